#pragma once

#include "widgets/common/LongScrollArea.h"
#include "widgets/model/Inspection.h"

#include <QCoreApplication>

namespace unspool {

/// How a stream is cut into the rows of a raster, and drawn.
struct RasterSetup {
    static constexpr int kMostRowBits = 1 << 23;
    static constexpr int kMostZoom = 16;

    bool showsBits = false; ///< Otherwise bytes, and the two lengths are whole ones.
    bool byPacket = true;   ///< Where there are packets or a carrier's units, each is a row.
    int rowBits = 512;
    int skippedBits = 0; ///< Before the first row.
    int zoom = 8;        ///< Pixels across a bit or a byte.

    bool operator==(const RasterSetup&) const = default;
};

/// The stream as a picture, in which fields show as stripes. Above each column of bits stands how often it changes.
class RasterView : public LongScrollArea {
    Q_DECLARE_TR_FUNCTIONS(unspool::RasterView)

public:
    explicit RasterView(Inspection& inspection, QWidget* parent = nullptr);

    const RasterSetup& setup() const { return m_setup; }
    void setSetup(const RasterSetup& setup);
    /// Whether RasterSetup::byPacket has anything to go by.
    bool hasPackets() const;

    /// For each column of bits in sight: the share of neighbouring rows that differ in it, from the top row on.
    std::vector<double> changeRates() const;
    /// Where a bit of a row is in the viewport.
    QPoint placeOf(u64 line, u64 bit) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool isByPacket() const { return m_setup.byPacket && hasPackets(); }
    u64 cellBits() const { return m_setup.showsBits ? 1 : 8; }
    u64 firstCell() const;
    u64 cellsInSight() const;
    BitRange rowAt(u64 line) const;
    /// The 8 bits of the stream from any one.
    u8 byteAt(u64 bit) const;
    /// The cells of the pressed row from the pressed one to that at `x`.
    BitRange draggedTo(int x) const;
    void updateLines();
    void updateWidth();
    void followSelection(Selection::Move move);
    void paintRates();

    Inspection& m_inspection;
    RasterSetup m_setup;
    std::unique_ptr<RowList> m_rows; ///< Null without packets, and while it is hidden.
    QWidget* m_chart;
    std::optional<BitRange> m_dragged;
    BitRange m_pressedRow;
    u64 m_pressedCell = 0;
};

} // namespace unspool
