#include "widgets/structures/StructurePanel.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/PacketStore.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace unspool {
namespace {

class ShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = option.rect.adjusted(4, 3, -1, -3);
        bar.setWidth(bar.width() * index.data(KindModel::kSortRole).toDouble());
        painter->fillRect(bar, tint(colors().accent, 0.22F));
    }
};

} // namespace

StructurePanel::StructurePanel(const PacketStore& store, QWidget* parent) : ListView(tr("Kinds of packets"), parent)
{
    m_sorted.setSourceModel(&m_kinds);
    m_sorted.setSortRole(KindModel::kSortRole);
    // Rows must not move under the mouse while the counts grow.
    m_sorted.setDynamicSortFilter(false);
    setModel(&m_sorted);
    setSortingEnabled(true);
    sortByColumn(KindModel::PacketsColumn, Qt::DescendingOrder);

    setColumnDigits({12, 6, 6}, KindModel::NameColumn);
    setItemDelegateForColumn(KindModel::ShareColumn, new ShareDelegate(this));
    setPlaceholder(tr("The kinds of packets appear here once a stream is decoded."));
    onChosen([this](const QModelIndex& index) {
        emit kindChosen(index.siblingAtColumn(KindModel::NameColumn).data().toString());
    });
    connect(&store, &PacketStore::changed, this, [this, &store] { followStore(store); });
}

void StructurePanel::setChosenKind(const QString& name)
{
    const QModelIndexList found =
        name.isEmpty() ? QModelIndexList()
                       : m_sorted.match(m_sorted.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
    if (found.isEmpty())
        clearSelection();
    else if (!selectionModel()->isSelected(found.front()))
        setCurrentIndex(found.front());
}

void StructurePanel::followStore(const PacketStore& store)
{
    const bool first = m_kinds.rowCount() == 0;
    m_kinds.setIndex(store.index());
    if (!store.index())
        return;
    if (first || store.index()->complete)
        m_sorted.sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    const auto& kinds = store.index()->kinds;
    // The packet's own kind is only what is left when no switch picks another.
    setRowHidden(m_sorted.mapFromSource(m_kinds.index(0, 0)).row(), {}, kinds.size() > 1 && kinds.front().packets == 0);
    u64 most = 0;
    for (const Tally& tally : kinds)
        most = std::max(most, tally.packets);
    const QString title = m_kinds.headerData(KindModel::PacketsColumn, Qt::Horizontal, Qt::DisplayRole).toString();
    fitColumn(KindModel::PacketsColumn,
              std::max(fontMetrics().horizontalAdvance(title), fontMetrics().horizontalAdvance(countText(most))), true);
}

} // namespace unspool
