#pragma once

#include "widgets/common/LongScrollArea.h"
#include "widgets/packets/ListColumns.h"

#include <array>

class QHeaderView;

namespace unspool {

/// The packet tree, or the packets of one kind as a table. It decodes only the lines that it paints.
class PacketView : public LongScrollArea {
    Q_OBJECT

public:
    explicit PacketView(Inspection& inspection, QWidget* parent = nullptr);

    /// The kind whose table is shown; empty for all packets.
    const QString& kindName() const { return m_kindName; }
    void showKind(const QString& name);
    void setPlaceholder(const QString& text);

    void expandSelected();
    void collapseAll();

    const PacketLines& lines() const { return m_lines; }
    const ListColumns& columns() const { return m_columns; }
    QHeaderView* header() const { return m_header; }
    /// In the viewport, for a visible line.
    QRect cellRect(u64 line, int column) const;
    /// The first and the end of the bytes of the visible rows.
    std::pair<ByteOffset, ByteOffset> visibleBytes() const;

signals:
    void kindChanged();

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

    void setUpHeader();
    void showHeaderMenu(const QPoint& position);
    void updateColumns();
    void sizeFixedColumns();
    void fitColumn(int column);
    void growForElements();
    void followEncodings();
    void updateWidth();

    void followStore(PacketStore::Change change);
    void followSelection(Selection::Move move);
    std::optional<u32> kind() const;
    void updateRows();
    void updateLines();
    void rememberTop();

    std::optional<u64> currentLine() const;
    void selectLine(u64 line, Selection::Move move);
    void setOpen(const Line& line, bool open);
    void stepSideways(u64 current, bool right);

    Inspection& m_inspection;
    PacketLines m_lines;
    ListColumns m_columns;
    QHeaderView* m_header;
    QString m_kindName;
    QString m_placeholder;
    /// The top line, in terms that outlast a snapshot.
    ByteOffset m_topOffset{};
    u64 m_topBranch = 0;
    u64 m_streamSize = 0;
    bool m_columnsFitted = false;
    bool m_sizing = false;
    QSet<int> m_sizedByUser;
    /// The widest texts that the lines of expanded packets have shown in the fixed columns.
    std::array<int, ListColumns::FixedCount> m_elementWidths{};
};

} // namespace unspool
