#include "widgets/dropouts/DropoutPanel.h"

#include "decoder/base/Plural.h"
#include "decoder/query/Clock.h"
#include "decoder/query/Dropout.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/ListView.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/TimeText.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>

namespace unspool {
namespace {

constexpr int kSortRole = Qt::UserRole;
constexpr int kPacketRole = Qt::UserRole + 1;
constexpr u64 kMostExpanded = 30;
constexpr int kMostColumnDigits = 40;
constexpr Qt::Alignment kRight = Qt::AlignRight | Qt::AlignVCenter;
constexpr Qt::Alignment kLeft = Qt::AlignLeft | Qt::AlignVCenter;

using Status = ApidTally::Status;
using Row = QList<QStandardItem*>;

QStandardItem* makeItem(const QString& text, double order, Qt::Alignment alignment = kRight)
{
    auto* item = new QStandardItem(text);
    item->setEditable(false);
    item->setData(order, kSortRole);
    item->setTextAlignment(alignment);
    return item;
}

QStandardItem* countItem(u64 count, bool standsOut = true)
{
    QStandardItem* item = makeItem(countText(count), static_cast<double>(count));
    QFont font;
    font.setBold(standsOut && count != 0);
    item->setFont(font);
    return item;
}

QString inSeconds(u64 ticks)
{
    return DropoutPanel::tr("%1 s").arg(QString::fromStdString(secondsText(i128{ticks})));
}

Row rowOf(const Continuity::Break& at, const Clock* clock)
{
    const auto packet = static_cast<double>(valueOf(at.packet));
    Row row{makeItem(DropoutPanel::tr("Packet %1").arg(valueOf(at.packet)), packet, kLeft),
            makeItem({}, packet),
            makeItem({}, packet),
            makeItem(at.dropout != 0 ? inSeconds(at.dropout) : QString(), static_cast<double>(at.dropout)),
            makeItem(at.isJump ? QString("%1 → %2").arg(at.from).arg(at.to) : QString(), packet),
            makeItem(at.isJump ? countText(at.skipped) : QString(), static_cast<double>(at.skipped)),
            makeItem(at.ticks ? timeWithUnit(*clock, *at.ticks) : QString(), packet, kLeft)};
    row.front()->setData(qulonglong{valueOf(at.packet)}, kPacketRole);
    return row;
}

QString noteOn(const Continuity& source, Status status)
{
    QStringList notes;
    if (status != Status::Known)
        notes << (status == Status::Idle ? DropoutPanel::tr("idle") : DropoutPanel::tr("not in the schema"));
    if (source.usualStep != 0)
        notes << DropoutPanel::tr("usually every %1 s")
                     .arg(QString::fromStdString(roughText(static_cast<double>(source.usualStep) / Time::kSecond)));
    if (source.breakCount > source.breaks.size())
        notes << DropoutPanel::tr("not listed: %1").arg(countText(source.breakCount - source.breaks.size()));
    return notes.join(", ");
}

Row rowOf(const ContinuityRequest& request, const Continuity& source, Status status, int place)
{
    QString name = QString::fromStdString(request.key.format.text(source.key));
    if (request.isByApid)
        name += QString(" (0x%1)").arg(QString::number(name.toUInt(), 16).toUpper().rightJustified(3, '0'));
    const std::optional<double> rate = source.rate();
    Row row{makeItem(name, place, kLeft),
            countItem(source.packets, false),
            makeItem(rate ? DropoutPanel::tr("%1/s").arg(QString::fromStdString(roughText(*rate))) : QString(),
                     rate.value_or(0)),
            countItem(source.dropouts),
            countItem(source.jumps),
            countItem(source.skipped),
            makeItem(noteOn(source, status), static_cast<double>(source.usualStep), kLeft)};
    const PacketNumber packet = source.breaks.empty() ? source.firstPacket : source.breaks.front().packet;
    row.front()->setData(qulonglong{valueOf(packet)}, kPacketRole);
    for (const Continuity::Break& at : source.breaks)
        row.front()->appendRow(rowOf(at, request.source.clock.get()));
    return row;
}

} // namespace

DropoutPanel::DropoutPanel(QWidget* parent)
    : QWidget(parent), m_keyEdit(new TermEdit), m_counterEdit(new TermEdit), m_setTime(new QToolButton),
      m_error(new ErrorLine), m_summary(new QLabel), m_model(new QStandardItemModel(this)),
      m_view(new ListView(tr("Dropouts"))), m_taskLine(new TaskLine)
{
    m_keyEdit->setAccessibleName(tr("What tells the sources apart"));
    m_counterEdit->setAccessibleName(tr("A counter that goes up by 1 in each source"));
    m_setTime->setText(tr("Set the Time…"));
    m_setTime->hide();
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(5, 3, 5, 3);
    for (const auto& [title, edit] : {std::pair(tr("By:"), m_keyEdit), {tr("Counter:"), m_counterEdit}}) {
        edit->setToolTip(edit->accessibleName());
        row->addWidget(new QLabel(title));
        row->addWidget(edit);
        connect(edit, &QLineEdit::editingFinished, this,
                [this] { setTerms(m_keyEdit->text(), m_counterEdit->text()); });
    }
    row->addWidget(m_setTime);
    connect(m_setTime, &QToolButton::clicked, this, &DropoutPanel::timeRequested);

    m_model->setHorizontalHeaderLabels(
        {tr("Source"), tr("Packets"), tr("Rate"), tr("Dropouts"), tr("Counter jumps"), tr("Missing"), QString()});
    for (int column = PacketsColumn; column < NoteColumn; ++column)
        m_model->horizontalHeaderItem(column)->setTextAlignment(kRight);
    m_model->horizontalHeaderItem(RateColumn)->setToolTip(tr("Packets in a second, from the earliest to the latest"));
    m_model->horizontalHeaderItem(DropoutsColumn)
        ->setToolTip(tr("Steps in time of more than %1 times the source's usual one").arg(kDropoutFactor));
    m_model->setSortRole(kSortRole);
    m_summary->setMargin(5);
    m_summary->setWordWrap(true);
    m_summary->hide();
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(true);
    m_view->setColumnDigits({13, 7, 6, 8, 11, 6, 18});
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(KeyColumn, Qt::AscendingOrder);
    m_view->onChosen([this](const QModelIndex& index) {
        emit packetChosen(index.siblingAtColumn(KeyColumn).data(kPacketRole).toULongLong());
    });
    connect(m_view, &QTreeView::expanded, this, &DropoutPanel::fitColumns);
    stackWidgets(this, {controls, m_error, m_summary, m_view, m_taskLine});
    setFocusProxy(m_view);
}

void DropoutPanel::setTerms(const QString& key, const QString& counter)
{
    if (key.trimmed() == m_key && counter.trimmed() == m_counter)
        return;
    m_keyEdit->setText(m_key = key.trimmed());
    m_counterEdit->setText(m_counter = counter.trimmed());
    emit termsChanged();
}

void DropoutPanel::setDefaults(const ContinuityRequest& request)
{
    m_keyEdit->setPlaceholderText(QString::fromStdString(request.key.text));
    m_counterEdit->setPlaceholderText(request.counter && m_key.isEmpty() ? tr("The sequence count")
                                                                         : tr("An element or term"));
    m_setTime->setVisible(!request.source.clock);
    m_taskLine->setHint(request.source.clock ? tr("Click a row to go to its packet.")
                                             : tr("These packets have no time. Set it to see rates and dropouts."));
}

void DropoutPanel::setReport(const ContinuityRequest& request, const std::vector<Continuity>& report)
{
    clearReport();
    m_model->horizontalHeaderItem(KeyColumn)->setText(QString::fromStdString(request.key.text));
    u64 listed = 0;
    for (const Continuity& source : report) {
        const Status status =
            request.isByApid ? m_statuses.value(static_cast<u32>(std::get<i128>(source.key))) : Status::Known;
        m_model->appendRow(rowOf(request, source, status, m_model->rowCount()));
        listed += source.breaks.size();
    }
    m_model->sort(m_view->header()->sortIndicatorSection(), m_view->header()->sortIndicatorOrder());
    for (const int column : {RateColumn, DropoutsColumn})
        m_view->setColumnHidden(column, !request.source.clock);
    for (const int column : {JumpsColumn, SkippedColumn})
        m_view->setColumnHidden(column, !request.counter);
    for (int row = 0; listed <= kMostExpanded && row < m_model->rowCount(); ++row) {
        if (m_model->item(row)->hasChildren())
            m_view->expand(m_model->index(row, KeyColumn));
    }
    fitColumns();
}

void DropoutPanel::fitColumns()
{
    for (int column = KeyColumn; column <= NoteColumn; ++column) {
        if (!m_view->isColumnHidden(column))
            m_view->growToContents(column, kMostColumnDigits);
        m_view->fitColumn(column, fontMetrics().horizontalAdvance(m_model->horizontalHeaderItem(column)->text()),
                          false);
    }
}

void DropoutPanel::clearReport()
{
    m_model->setRowCount(0);
}

void DropoutPanel::setFraming(const std::vector<ApidTally>& tallies, const std::optional<Occurrences>& unusedBytes,
                              u64 packets)
{
    u64 idle = 0;
    u64 unknown = 0;
    u64 counted = 0;
    m_statuses.clear();
    for (const ApidTally& tally : tallies) {
        m_statuses[tally.apid] = tally.status;
        idle += tally.status == ApidTally::Status::Idle ? tally.packets : 0;
        unknown += tally.status == ApidTally::Status::Unknown ? tally.packets : 0;
        counted += tally.packets;
    }
    QStringList sentences;
    if (!tallies.empty())
        sentences << tr("Idle packets: %1. Packets of unknown APIDs: %2.").arg(countText(idle), countText(unknown));
    if (unusedBytes) {
        sentences << tr("Packets that end with unused bytes: %1 (%2).")
                         .arg(countText(unusedBytes->count), sizeText(unusedBytes->items));
    }
    if (!tallies.empty() && counted != packets)
        sentences << tr("This covers the first %1 packets; Reload counts all.", nullptr, pluralOf(counted))
                         .arg(countText(counted));
    m_summary->setText(sentences.join(' '));
    m_summary->setVisible(!sentences.isEmpty());
}

QString DropoutPanel::summary() const
{
    return m_summary->text();
}

} // namespace unspool
