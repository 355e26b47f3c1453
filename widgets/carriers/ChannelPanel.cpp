#include "widgets/carriers/ChannelPanel.h"

#include "decoder/base/Plural.h"
#include "decoder/platform/Stream.h"
#include "decoder/query/FieldNames.h"
#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/model/Inspection.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace unspool {
namespace {

constexpr int kMeasuredNames = 256;

} // namespace

ChannelPanel::ChannelPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_summary(new ElidedLabel), m_showAll(new QToolButton),
      m_view(new ListView(tr("Channels")))
{
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_showAll->setText(tr("Clear the filter"));
    m_showAll->setAutoRaise(true);
    m_summary->setMinimumHeight(m_showAll->sizeHint().height());
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 1, 6, 1);
    row->addWidget(m_summary, 1);
    row->addWidget(m_showAll);

    m_view->setModel(&m_model);
    m_view->setColumnDigits({12, 9, 12, 10, 6});
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSortIndicator(ChannelModel::NameColumn, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);
    m_view->setPlaceholder(tr("Carriers such as udp, can and tm sort a recording into channels."));
    stackWidgets(this, {bar, m_view});
    setFocusProxy(m_view);
    followFilter();

    m_view->onChosen([this](const QModelIndex& index) { choose(index.row()); });
    connect(m_showAll, &QToolButton::clicked, this, [&inspection] { inspection.filter.request({}); });
    connect(&inspection.store, &PacketStore::changed, this, &ChannelPanel::followStore);
    connect(&inspection.filter, &ViewFilter::changed, this, &ChannelPanel::followFilter);
}

void ChannelPanel::followStore()
{
    const PacketStore& store = m_inspection.store;
    if (!store.stream() || m_shown.lock() != store.stream()) {
        m_shown = store.stream();
        // A followed file keeps its channels' numbers, so the user keeps their place.
        const int scrolled = m_view->verticalScrollBar()->value();
        const int current = m_view->currentIndex().row();
        const u32 number = current < 0 ? kMostChannels : m_model.numberAt(current);
        m_model.setStream(store.stream());
        m_view->setCurrentIndex(m_model.index(m_model.rowOf(number), 0));
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(scrolled);
        int widest = fontMetrics().horizontalAdvance(QString(12, '0'));
        for (int row = 0; row < std::min(m_model.rowCount(), kMeasuredNames); ++row)
            widest = std::max(widest, fontMetrics().horizontalAdvance(QString::fromStdString(m_model.at(row).name)));
        m_view->fitColumn(ChannelModel::NameColumn, widest, true);
        m_view->setColumnHidden(ChannelModel::RateColumn,
                                m_model.rowCount() == 0 || store.stream()->provenance()->times == nullptr);
    }
    const auto channels = static_cast<u64>(m_model.rowCount());
    const QString count = tr("%1 channels", nullptr, pluralOf(channels)).arg(countText(channels));
    m_summary->setText(channels == 0   ? QString()
                       : store.index() ? tr("%1. A click filters by one.").arg(count)
                                       : tr("%1. A click goes to one's first bytes.").arg(count));
}

void ChannelPanel::followFilter()
{
    const bool isFiltered = m_inspection.filter.text().contains("@channel");
    m_showAll->setVisible(isFiltered);
    if (!isFiltered)
        m_view->clearSelection();
}

void ChannelPanel::choose(int row)
{
    if (m_inspection.store.index()) {
        m_inspection.filter.request(QString::fromStdString("@channel == " + spellText(m_model.at(row).name)),
                                    ViewFilter::joinFor(QApplication::keyboardModifiers()));
        return;
    }
    const UnitList units = m_inspection.store.stream()->units();
    for (u64 unit = 0; unit < units.count; ++unit) {
        if (units.marks[unit].channel() == m_model.numberAt(row)) {
            const u64 begin = units.beginOf(unit);
            m_inspection.selection.selectBits(BitRange::ofBytes(begin, units.marks[unit].end() - begin));
            return;
        }
    }
}

} // namespace unspool
