#include "widgets/carriers/ChannelModel.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <algorithm>
#include <array>
#include <utility>

namespace unspool {
namespace {

/// From its first unit to its last, which leaves one unit's share of the bytes out. 0 where that takes no time.
double bytesPerSecond(const Channel& channel)
{
    if (channel.firstTime == kNoTime || channel.lastTime <= channel.firstTime)
        return 0;
    const auto nanoseconds = static_cast<u64>(channel.lastTime) - static_cast<u64>(channel.firstTime);
    const double intervals = static_cast<double>(channel.units - 1) / static_cast<double>(channel.units);
    return static_cast<double>(channel.bytes) * intervals * 1e9 / static_cast<double>(nanoseconds);
}

double sortKey(const Channel& channel, int column)
{
    return std::array{static_cast<double>(channel.id), static_cast<double>(channel.units),
                      static_cast<double>(channel.bytes), bytesPerSecond(channel), static_cast<double>(channel.losses)}
        .at(column);
}

int alignmentOf(int column)
{
    return ((column == ChannelModel::NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

} // namespace

void ChannelModel::setStream(std::shared_ptr<const Stream> stream)
{
    beginResetModel();
    m_stream = std::move(stream);
    m_order.resize(m_stream && m_stream->provenance() != nullptr ? m_stream->provenance()->channels.size() : 0);
    updateOrder();
    endResetModel();
}

const Channel& ChannelModel::at(int row) const
{
    return m_stream->provenance()->channels[numberAt(row)];
}

int ChannelModel::rowOf(u32 number) const
{
    const auto found = std::find(m_order.begin(), m_order.end(), number);
    return found == m_order.end() ? -1 : static_cast<int>(found - m_order.begin());
}

int ChannelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int ChannelModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ChannelModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Channel& channel = at(index.row());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::ForegroundRole && index.column() == LossesColumn)
        return channel.losses > 0 ? colors().problem : colors().dim;
    if (role == Qt::ToolTipRole && index.column() == NameColumn)
        return plainToolTip(QString::fromStdString(channel.name));
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case NameColumn:
        return QString::fromStdString(channel.name);
    case UnitsColumn:
        return countText(channel.units);
    case BytesColumn:
        return countText(channel.bytes);
    case RateColumn:
        return bytesPerSecond(channel) > 0 ? rateText(bytesPerSecond(channel)) : QString();
    default:
        return countText(channel.losses);
    }
}

QVariant ChannelModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole && section == RateColumn)
        return tr("From the channel's first unit to its last");
    return role == Qt::DisplayRole
               ? std::array{tr("Channel"), tr("Units"), tr("Bytes"), tr("Rate"), tr("Losses")}.at(section)
               : QVariant();
}

void ChannelModel::sort(int column, Qt::SortOrder order)
{
    m_sortedColumn = std::max(column, 0);
    m_sortOrder = order;
    setStream(m_stream);
}

void ChannelModel::updateOrder()
{
    if (m_order.empty())
        return;
    const std::vector<Channel>& channels = m_stream->provenance()->channels;
    std::vector<std::pair<double, u32>> keys;
    keys.reserve(channels.size());
    for (u32 number = 0; number < channels.size(); ++number)
        keys.emplace_back(sortKey(channels[number], m_sortedColumn) * (m_sortOrder == Qt::AscendingOrder ? 1 : -1),
                          number);
    std::sort(keys.begin(), keys.end());
    std::transform(keys.begin(), keys.end(), m_order.begin(), [](const auto& key) { return key.second; });
}

} // namespace unspool
