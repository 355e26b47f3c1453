#include "widgets/search/MatchModels.h"

#include "decoder/search/PatternList.h"
#include "widgets/common/Wording.h"
#include "widgets/model/PacketStore.h"

#include <QLocale>

#include <array>

namespace unspool {
namespace {

constexpr std::size_t kLongestLabel = 200;

int alignment(bool isNumber)
{
    return ((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QString distanceText(u64 bits)
{
    return bits % 8 == 0 ? MatchModel::tr("%1 B").arg(countText(bits / 8))
                         : MatchModel::tr("%1 bit").arg(countText(bits));
}

} // namespace

void MatchModel::restart(std::shared_ptr<const PatternList> patterns, u64 firstNumber)
{
    beginResetModel();
    m_patterns = std::move(patterns);
    m_matches.clear();
    m_firstNumber = firstNumber;
    endResetModel();
}

void MatchModel::append(std::span<const Match> matches)
{
    if (matches.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(matches.size()) - 1);
    m_matches.insert(m_matches.end(), matches.begin(), matches.end());
    endInsertRows();
}

int MatchModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_matches.size());
}

int MatchModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : kColumnCount;
}

QVariant MatchModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return text(index.row(), index.column());
    return index.isValid() && role == Qt::TextAlignmentRole ? alignment(index.column() != PatternColumn) : QVariant();
}

QString MatchModel::text(int row, int column) const
{
    const Match& match = m_matches[row];
    if (column == OffsetColumn) {
        const QString offset = countText(m_store.fileOffsetOf(ByteOffset{match.bit / 8}));
        return match.bit % 8 == 0 ? offset : tr("%1, bit %2").arg(offset).arg(match.bit % 8);
    }
    if (column == PacketColumn) {
        const auto holder = m_store.rowAt(ByteOffset{match.bit / 8});
        return !holder ? QString() : holder->isGap ? tr("Gap") : countText(valueOf(holder->packet));
    }
    if (column == DistanceColumn)
        return row == 0 ? QString() : distanceText(match.bit - m_matches[row - 1].bit);
    const std::string_view label = m_patterns->label(match.pattern).substr(0, kLongestLabel);
    return QString::fromUtf8(label.data(), std::ssize(label));
}

QVariant MatchModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= kColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return std::array{tr("Offset"), tr("Packet"), tr("Distance"), tr("Pattern")}.at(section);
    if (role == Qt::ToolTipRole && section == DistanceColumn)
        return tr("From the start of the match before");
    return role == Qt::TextAlignmentRole ? alignment(section != PatternColumn) : QVariant();
}

void DistanceModel::setDistances(std::vector<Distance> distances, u64 total)
{
    if (distances == m_distances && total == m_total)
        return;
    beginResetModel();
    m_distances = std::move(distances);
    m_total = total;
    endResetModel();
}

int DistanceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_distances.size());
}

int DistanceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : kColumnCount;
}

QVariant DistanceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role != Qt::DisplayRole)
        return role == Qt::TextAlignmentRole ? alignment(true) : QVariant();
    const Distance& distance = at(index.row());
    if (index.column() == DistanceColumn)
        return distanceText(distance.bits);
    if (index.column() == CountColumn)
        return countText(distance.count);
    const double share = static_cast<double>(distance.count) / static_cast<double>(m_total);
    return tr("%1%").arg(QLocale().toString(100 * share, 'f', 1));
}

QVariant DistanceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= kColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return std::array{tr("Distance"), tr("Times"), tr("Share")}.at(section);
    if (role == Qt::ToolTipRole)
        return tr("The commonest distances from one match to the next. A click leads to the first example.");
    return role == Qt::TextAlignmentRole ? alignment(true) : QVariant();
}

} // namespace unspool
