#pragma once

#include "widgets/bytes/BytePage.h"
#include "widgets/common/LongScrollArea.h"
#include "widgets/model/Inspection.h"

#include <QCoreApplication>

namespace unspool {

/// The whole stream in hex or binary, with the selection marked to the bit. It needs no schema. Of a carried
/// stream it can show the file instead, and offsets here then count in that.
class HexView : public LongScrollArea {
    Q_DECLARE_TR_FUNCTIONS(unspool::HexView)

public:
    explicit HexView(Inspection& inspection, QWidget* parent = nullptr);

    void setBinary(bool binary);
    void setShowsFile(bool shows);
    u64 bytesPerLine() const { return m_bytesPerLine; }
    /// Where a visible byte's digits are in the viewport.
    QRectF digitsRect(u64 offset) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    using Shade = ShownByte::Shade;

    struct Hit {
        u64 offset = 0;
        u8 mask = 0;
    };

    struct Page {
        u64 first = 0;
        std::vector<ShownByte> bytes;
    };

    bool showsFile() const { return m_wantsFile && m_inspection.store.isCarried(); }
    const Stream* shownStream() const;
    u64 streamSize() const;
    int digitsPerByte() const { return m_binary ? 8 : 2; }
    /// In characters from the left. `bytesPerLine` columns lead to the text.
    int columnStart(u64 column) const;
    QRectF characterRect(u64 offset) const;
    Hit hitAt(const QPointF& position) const;
    void updateLines();
    void followSelection(Selection::Move move);
    /// Where some bits of the stream start, as far as they lie together.
    ByteRange shownPlaceOf(const BitRange& bits) const;
    bool isSelected(u64 offset) const;
    void select(const Hit& hit);
    void extendTo(u64 offset);

    Page readPage() const;
    void paintBackground(QPainter& painter, const Page& page) const;
    static void paintBits(QPainter& painter, const QRectF& digits, u8 mask, const QBrush& brush);
    void paintText(QPainter& painter, const Page& page) const;

    Inspection& m_inspection;
    bool m_binary = false;
    bool m_wantsFile = false;
    u64 m_bytesPerLine = 16;
    int m_offsetDigits = 8;
    double m_characterWidth;
    u64 m_reach = 0;  ///< The end of the selection that Shift moves.
    u64 m_anchor = 0; ///< Its other end.
    bool m_selecting = false;
};

} // namespace unspool
