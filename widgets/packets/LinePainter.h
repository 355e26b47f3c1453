#pragma once

#include "widgets/packets/ListColumns.h"

#include <QPainter>

class QHeaderView;

namespace unspool {

/// Paints the lines of the packet view.
class LinePainter {
public:
    static constexpr int kIndent = 16;
    static constexpr int kCellMargin = 6;

    struct Source {
        const Inspection& inspection;
        const PacketLines& lines;
        const ListColumns& columns;
        const QHeaderView& header;
        bool isTable;
    };

    LinePainter(QWidget& viewport, const Source& source);

    void paint(u64 line, const QRect& box, bool selected);
    /// Where a click opens or closes a line, given its first cell.
    static QRect chevronRect(const QRect& cell, int depth);

private:
    QRect paintDecoration(const PacketLines::Line& line, int column, QRect box);
    void paintText(const QRect& box, Qt::Alignment alignment, const ListColumns::Cell& cell);

    const QWidget& m_viewport;
    Source m_source;
    QPainter m_painter;
    std::vector<QColor> m_kindColors;
};

} // namespace unspool
