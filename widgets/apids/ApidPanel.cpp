#include "widgets/apids/ApidPanel.h"

#include "decoder/base/Plural.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>

#include <array>

namespace unspool {
namespace {

constexpr int kSortRole = Qt::UserRole;
constexpr int kStatusColumn = 4;
constexpr Qt::Alignment kRight = Qt::AlignRight | Qt::AlignVCenter;

QStandardItem* makeItem(const QString& text, u64 order, bool standsOut = false)
{
    auto* item = new QStandardItem(text);
    item->setEditable(false);
    item->setData(qulonglong{order}, kSortRole);
    item->setTextAlignment(kRight);
    QFont font;
    font.setBold(standsOut);
    item->setFont(font);
    return item;
}

} // namespace

ApidPanel::ApidPanel(QWidget* parent)
    : QWidget(parent), m_model(new QStandardItemModel(this)), m_summary(new QLabel), m_view(new ListView(tr("APIDs")))
{
    m_model->setHorizontalHeaderLabels(
        {tr("APID"), tr("Packets"), tr("Sequence jumps"), tr("Counts skipped"), tr("Status")});
    for (int column = 0; column < kStatusColumn; ++column)
        m_model->horizontalHeaderItem(column)->setTextAlignment(kRight);
    m_model->setSortRole(kSortRole);
    m_summary->setMargin(5);
    m_summary->setWordWrap(true);
    m_view->setModel(m_model);
    m_view->setColumnDigits({14, 12, 15, 15, 10});
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(0, Qt::AscendingOrder);

    m_view->setPlaceholder(tr("APIDs are counted where an XTCE schema is framed as CCSDS space packets."));
    stackWidgets(this, {m_summary, m_view});
    setFocusProxy(m_view);
}

void ApidPanel::setReport(const std::vector<ApidTally>& tallies, const std::optional<Occurrences>& unusedBytes,
                          u64 packets)
{
    m_model->setRowCount(0);
    const std::array statuses{tr("known"), tr("not in the schema"), tr("idle")};
    std::array<u64, statuses.size()> byStatus{};
    u64 counted = 0;
    u64 jumps = 0;
    for (const ApidTally& tally : tallies) {
        const QString apid =
            QString("%1 (0x%2)").arg(tally.apid).arg(QString::number(tally.apid, 16).toUpper().rightJustified(3, '0'));
        QStandardItem* status = makeItem(statuses.at(valueOf(tally.status)), valueOf(tally.status),
                                         tally.status == ApidTally::Status::Unknown);
        status->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        m_model->appendRow({makeItem(apid, tally.apid), makeItem(countText(tally.packets), tally.packets),
                            makeItem(countText(tally.jumps), tally.jumps, tally.jumps > 0),
                            makeItem(countText(tally.missing), tally.missing, tally.missing > 0), status});
        byStatus.at(valueOf(tally.status)) += tally.packets;
        counted += tally.packets;
        jumps += tally.jumps;
    }
    m_model->sort(m_view->header()->sortIndicatorSection(), m_view->header()->sortIndicatorOrder());

    QStringList sentences;
    if (!tallies.empty()) {
        sentences << tr("Idle packets: %1. Packets of unknown APIDs: %2. Sequence jumps: %3.")
                         .arg(countText(byStatus[valueOf(ApidTally::Status::Idle)]),
                              countText(byStatus[valueOf(ApidTally::Status::Unknown)]), countText(jumps));
    }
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

QString ApidPanel::summary() const
{
    return m_summary->text();
}

} // namespace unspool
