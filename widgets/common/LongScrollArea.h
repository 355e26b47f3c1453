#pragma once

#include "decoder/base/Units.h"

#include <QAbstractScrollArea>

namespace unspool {

/// Scrolls over any 64-bit number of lines of one height. It keeps nothing for each line.
class LongScrollArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LongScrollArea(QWidget* parent = nullptr);

    u64 lineCount() const { return m_lineCount; }
    u64 topLine() const { return m_top; }
    void setTopLine(u64 line);
    int lineHeight() const { return m_lineHeight; }
    /// Lines that are wholly visible; at least 1.
    u64 pageLines() const;
    bool isAtEnd() const { return m_top == lastTop(); }

signals:
    void scrolled();

protected:
    void setLines(u64 count, u64 top);
    void setLineHeight(int height);
    /// Scrolls a line into view: as little as it takes, or else so that its surroundings show.
    void reveal(u64 line, bool withSurroundings);
    /// `line + distance`, kept among the lines.
    u64 moved(u64 line, i64 distance) const;
    /// The line at a height in the viewport. It may be past the last.
    u64 lineAt(int y) const;
    /// Says why there is nothing to show.
    void paintPlaceholder(const QString& text);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    u64 lastTop() const;
    u64 linesPerBarStep() const;
    int barValueOf(u64 line) const;
    void stepExactly(int action);

    u64 m_lineCount = 0;
    u64 m_top = 0;
    int m_lineHeight = 1;
    int m_wheelRest = 0;
    bool m_settingBar = false;
};

} // namespace unspool
