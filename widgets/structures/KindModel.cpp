#include "widgets/structures/KindModel.h"

#include "decoder/schema/Layout.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/model/KindColors.h"

#include <algorithm>
#include <array>
#include <utility>

namespace unspool {
namespace {

int alignmentOf(int column)
{
    return ((column == KindModel::NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

} // namespace

void KindModel::setIndex(std::shared_ptr<const StreamIndex> index)
{
    m_colors.clear();
    if (index && m_index && index->layout->kinds == m_index->layout->kinds) {
        m_index = std::move(index);
        emit dataChanged(this->index(0, 0), this->index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_index = std::move(index);
    endResetModel();
}

int KindModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_index ? 0 : static_cast<int>(m_index->kinds.size());
}

QVariant KindModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto kind = static_cast<u32>(index.row());
    const Tally& tally = m_index->kinds[kind];
    const auto name = [&] { return QString::fromStdString(m_index->layout->kinds[kind]); };
    const double share = static_cast<double>(tally.bytes) / static_cast<double>(std::max<u64>(m_index->bytesDone, 1));
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() != ShareColumn)
            return index.column() == NameColumn ? name() : countText(tally.packets);
        return share > 0 && share < 0.001 ? tr("<%L1%").arg(0.1) : tr("%L1%").arg(100 * share, 0, 'f', 1);
    case kSortRole:
        if (index.column() == NameColumn)
            return name().toLower();
        return index.column() == PacketsColumn ? QVariant(qulonglong{tally.packets}) : QVariant(share);
    case Qt::DecorationRole:
        if (std::exchange(m_lineColor, colors().line) != colors().line || m_colors.empty())
            m_colors = kindColors(*m_index);
        return index.column() == NameColumn ? swatch(m_colors.at(kind)) : QVariant();
    case Qt::ForegroundRole:
        return tally.packets == 0 ? colors().dim : QVariant();
    case Qt::ToolTipRole:
        return tr("<b>%1</b><br>Packets: %2<br>Bytes: %3")
            .arg(name().toHtmlEscaped(), countText(tally.packets), countText(tally.bytes));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    default:
        return {};
    }
}

QVariant KindModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? std::array{tr("Kind"), tr("Packets"), tr("Bytes")}.at(section) : QVariant();
}

} // namespace unspool
