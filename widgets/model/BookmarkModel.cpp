#include "widgets/model/BookmarkModel.h"

#include "widgets/common/Wording.h"

#include <algorithm>
#include <utility>

namespace unspool {

BookmarkModel::BookmarkModel(const PacketStore& store) : m_store(store)
{
    connect(&store, &PacketStore::changed, this, [this] {
        if (m_located.lock() != m_store.stream() || !m_store.stream())
            locate();
        if (!m_bookmarks.empty())
            emit dataChanged(index(0, PacketColumn), index(rowCount() - 1, PacketColumn));
    });
}

void BookmarkModel::setBookmarks(std::vector<Bookmark> bookmarks)
{
    beginResetModel();
    m_bookmarks = std::move(bookmarks);
    std::sort(m_bookmarks.begin(), m_bookmarks.end(),
              [](const Bookmark& a, const Bookmark& b) { return a.offset < b.offset; });
    locate();
    endResetModel();
    emit edited();
}

std::optional<int> BookmarkModel::find(ByteOffset offset, u64 length) const
{
    const auto found = m_positions.lower_bound(offset);
    if (found != m_positions.end() && valueOf(found->first) - valueOf(offset) < length)
        return found->second;
    return std::nullopt;
}

int BookmarkModel::add(ByteOffset offset)
{
    const auto after = std::partition_point(m_bookmarks.begin(), m_bookmarks.end(),
                                            [offset](const Bookmark& bookmark) { return bookmark.offset < offset; });
    const auto position = static_cast<int>(after - m_bookmarks.begin());
    beginInsertRows({}, position, position);
    m_bookmarks.insert(m_bookmarks.begin() + position, {offset, {}});
    locate();
    endInsertRows();
    emit edited();
    return position;
}

void BookmarkModel::remove(int position)
{
    beginRemoveRows({}, position, position);
    m_bookmarks.erase(m_bookmarks.begin() + position);
    locate();
    endRemoveRows();
    emit edited();
}

int BookmarkModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_bookmarks.size());
}

int BookmarkModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BookmarkModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const Bookmark& bookmark = m_bookmarks[index.row()];
    if (index.column() == NoteColumn)
        return bookmark.note;
    const auto offset = m_store.fileMap().offsetOf(valueOf(bookmark.offset));
    const auto row = offset ? m_store.rowAt(ByteOffset{*offset}) : std::nullopt;
    return row && !row->isGap ? countText(valueOf(row->packet))
                              : tr("byte %1").arg(countText(valueOf(bookmark.offset)));
}

QVariant BookmarkModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == PacketColumn ? tr("Packet") : tr("Note");
}

Qt::ItemFlags BookmarkModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NoteColumn);
}

bool BookmarkModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (index.column() != NoteColumn || role != Qt::EditRole)
        return false;
    m_bookmarks[index.row()].note = value.toString();
    emit dataChanged(index, index);
    emit edited();
    return true;
}

void BookmarkModel::locate()
{
    m_located = m_store.stream();
    m_inStream.clear();
    m_positions.clear();
    for (const Bookmark& bookmark : m_bookmarks) {
        const u64 inFile = valueOf(bookmark.offset);
        const std::optional<u64> own = m_store.isCarried() ? m_store.fileMap().offsetOf(inFile) : inFile;
        if (own)
            m_positions.emplace(ByteOffset{*own}, static_cast<int>(m_inStream.size()));
        m_inStream.push_back(ByteOffset{own ? *own : m_store.fileMap().offsetNear(inFile)});
    }
}

} // namespace unspool
