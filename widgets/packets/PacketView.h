#pragma once

#include "widgets/common/LongScrollArea.h"
#include "widgets/packets/ListHeader.h"

namespace unspool {

/// The packet tree, or as a table the packets of one kind or a structure's occurrences.
/// It decodes only the lines that it paints.
class PacketView : public LongScrollArea {
    Q_OBJECT

public:
    explicit PacketView(Inspection& inspection, QWidget* parent = nullptr);

    /// The kind whose table is shown; empty for all packets.
    const QString& kindName() const { return m_inspection.listing.kindName(); }
    void showKind(const QString& name);
    /// Leaves a kind's or a structure's table.
    void showAllPackets();
    /// The selected one of a structure's occurrences, by its number as a row of queries.
    std::optional<u64> currentOccurrence() const { return m_occurrence; }
    void setPlaceholder(const QString& text);

    void expandSelected();
    void collapseAll();

    const PacketLines& lines() const { return m_lines; }
    const ListColumns& columns() const { return m_columns; }
    ListHeader* header() const { return m_header; }
    /// In the viewport, for a visible line.
    QRect cellRect(u64 line, int column) const;
    /// The first and the end of the bytes of the visible rows.
    std::pair<ByteOffset, ByteOffset> visibleBytes() const;
    /// Selects what a cell shows, as a right click does. Returns false where there is none.
    bool pointAt(const QPoint& position);
    /// The column of the click that made the selection, if one did.
    std::optional<int> pointedColumn() const { return m_pointedColumn; }

signals:
    void kindChanged();
    void pointed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    using Line = PacketLines::Line;

    void updateWidth();

    void followStore(PacketStore::Change change);
    void followSelection(Selection::Move move);
    void followListing();
    void keepSelectionListed(std::optional<u64> lineInSight);
    void updateRows();
    void updateLines();
    void rememberTop();

    bool isTable() const;
    void findOccurrence();
    void takeOccurrence(u64 line);
    std::optional<u64> currentLine() const;
    void selectLine(u64 line, Selection::Move move);
    void moveTo(u64 line, Selection::Move move, Qt::KeyboardModifiers modifiers);
    void setOpen(const Line& line, bool open);
    void stepSideways(u64 current, bool right);
    QString placeholder() const;

    Inspection& m_inspection;
    PacketLines m_lines;
    ListColumns m_columns;
    ListHeader* m_header;
    QString m_placeholder;
    /// The top line, in terms that outlast a snapshot.
    ByteOffset m_topOffset{};
    u64 m_topBranch = 0;
    u64 m_streamSize = 0;
    Listing::Question m_shown;
    ByteOffset m_selectedOffset{};
    /// The packet that the user selected last, while a filter has moved the selection off it.
    std::optional<ByteOffset> m_missedOffset;
    std::shared_ptr<const StructureRows> m_each;
    std::optional<u64> m_occurrence; ///< It stays while the selection is outside all those of its packet.
    bool m_extending = false;
    std::optional<int> m_pointedColumn;
};

} // namespace unspool
