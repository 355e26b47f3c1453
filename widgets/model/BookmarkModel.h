#pragma once

#include "widgets/model/PacketStore.h"

#include <QAbstractTableModel>

namespace unspool {

/// It holds an offset in the file, so that it stays on its bytes when the schema or the carriers change.
struct Bookmark {
    ByteOffset offset{};
    QString note;
    bool operator==(const Bookmark&) const = default;
};

/// The bookmarks, in the file's order.
class BookmarkModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : u8 { PacketColumn, NoteColumn, ColumnCount };

    explicit BookmarkModel(const PacketStore& store);

    const std::vector<Bookmark>& bookmarks() const { return m_bookmarks; }
    void setBookmarks(std::vector<Bookmark> bookmarks);
    /// The position of the first bookmark among these bytes of the stream.
    std::optional<int> find(ByteOffset offset, u64 length) const;
    /// Where a bookmark is in the stream, or what is next to it there.
    ByteOffset offsetInStream(int position) const { return m_inStream[position]; }
    /// At an offset in the file. Returns its position.
    int add(ByteOffset offset);
    void remove(int position);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited();

private:
    void locate();

    const PacketStore& m_store;
    std::vector<Bookmark> m_bookmarks;
    std::weak_ptr<const Stream> m_located; ///< The stream that the next two are about.
    std::vector<ByteOffset> m_inStream;
    std::multimap<ByteOffset, int> m_positions; ///< Of those whose byte a unit holds.
};

} // namespace unspool
