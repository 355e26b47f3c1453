#include "widgets/bytes/RasterView.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace unspool {
namespace {

/// The fewest rows that the rates of change are taken from.
constexpr u64 kRatedRows = 256;
constexpr int kBarPixels = 26;
// Both stand out from every grey, in either theme.
constexpr QColor kBlankColor(0x9D, 0xB4, 0xCC);
constexpr QColor kMarkColor(0xFF, 0x5A, 0x00);

} // namespace

RasterView::RasterView(Inspection& inspection, QWidget* parent)
    : LongScrollArea(parent), m_inspection(inspection), m_chart(new QWidget(this))
{
    setAccessibleName(tr("Raster of the stream"));
    m_chart->setToolTip(tr("How often each bit differs from the one in the row above. Constants are flat, noise is "
                           "half as high as the chart, and a counter rises in steps to its lowest bit."));
    m_chart->installEventFilter(this);
    setViewportMargins(0, kBarPixels + fontMetrics().height(), 0, 0);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setSingleStep(8);
    connect(&inspection.store, &PacketStore::changed, this, [this](PacketStore::Change change) {
        m_dragged.reset();
        updateLines();
        if (change == PacketStore::Change::Replaced)
            setTopLine(0);
    });
    connect(&inspection.listing, &Listing::changed, this, &RasterView::updateLines);
    connect(&inspection.selection, &Selection::changed, this, &RasterView::followSelection);
    connect(this, &LongScrollArea::scrolled, this, &RasterView::updateWidth);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, m_chart, qOverload<>(&QWidget::update));
}

void RasterView::setSetup(const RasterSetup& setup)
{
    const u64 topBit = lineCount() > 0 ? rowAt(topLine()).first : 0;
    m_setup = setup;
    updateLines();
    if (!isByPacket())
        setTopLine(topBit / static_cast<u64>(m_setup.rowBits));
}

bool RasterView::hasPackets() const
{
    const PacketStore& store = m_inspection.store;
    return store.index() || (store.stream() && store.stream()->units().count > 0);
}

u64 RasterView::firstCell() const
{
    return static_cast<u64>(horizontalScrollBar()->value());
}

u64 RasterView::cellsInSight() const
{
    return static_cast<u64>(viewport()->width() / m_setup.zoom) + 1;
}

QPoint RasterView::placeOf(u64 line, u64 bit) const
{
    const i64 cell = std::clamp<i64>(static_cast<i64>(bit / cellBits() - firstCell()), -1, viewport()->width());
    return QPoint(static_cast<int>(cell), static_cast<int>(line - topLine())) * m_setup.zoom;
}

BitRange RasterView::rowAt(u64 line) const
{
    const Stream& stream = *m_inspection.store.stream();
    if (!isByPacket()) {
        const auto bits = static_cast<u64>(m_setup.rowBits);
        const u64 first = static_cast<u64>(m_setup.skippedBits) + line * bits;
        return {first, std::min(bits, stream.size() * 8 - first)};
    }
    if (m_rows) {
        const StreamRow row = m_rows->at(line);
        return BitRange::ofBytes(valueOf(row.offset), row.length);
    }
    const UnitList units = stream.units();
    const Room room(units, line, units.beginOf(line));
    return BitRange::ofBytes(units.beginOf(line), room.bytes);
}

u8 RasterView::byteAt(u64 bit) const
{
    const u8* bytes = m_inspection.store.stream()->data() + bit / 8;
    return static_cast<u8>((bytes[0] << 8 | bytes[1]) >> (8 - bit % 8));
}

void RasterView::updateLines()
{
    const PacketStore& store = m_inspection.store;
    m_rows = isVisible() && store.index() ? m_inspection.listing.rows() : nullptr;
    u64 count = 0;
    if (isVisible() && isByPacket()) {
        count = store.index() ? (m_rows ? m_rows->count() : 0) : store.stream()->units().count;
    } else if (isVisible() && store.stream()) {
        const u64 bits = store.stream()->size() * 8;
        count =
            divideUp(bits - std::min(bits, static_cast<u64>(m_setup.skippedBits)), static_cast<u64>(m_setup.rowBits));
    }
    setLineHeight(m_setup.zoom);
    setLines(count, topLine());
}

void RasterView::updateWidth()
{
    u64 longest = 0;
    for (u64 line = topLine(); line < std::min(lineCount(), topLine() + pageLines() + 1); ++line)
        longest = std::max(longest, rowAt(line).count);
    const auto cells = static_cast<int>(std::min<u64>(longest, RasterSetup::kMostRowBits) / cellBits());
    const auto page = static_cast<int>(cellsInSight()) - 1;
    horizontalScrollBar()->setRange(0, std::max(0, cells - page));
    horizontalScrollBar()->setPageStep(page);
    m_chart->update();
}

void RasterView::followSelection(Selection::Move move)
{
    viewport()->update();
    const Selection& selection = m_inspection.selection;
    if (move == Selection::Move::Refresh || lineCount() == 0 || m_dragged || selection.bits().count == 0)
        return;
    const u64 bit = selection.bits().first;
    u64 line = 0;
    if (!isByPacket())
        line = (bit - std::min(bit, static_cast<u64>(m_setup.skippedBits))) / static_cast<u64>(m_setup.rowBits);
    else if (!m_rows)
        line = m_inspection.store.stream()->units().unitAt(bit / 8);
    else if (selection.packet())
        line = m_rows->positionOf(selection.packet()->row());
    else
        return;
    reveal(std::min(line, lineCount() - 1), true);
}

std::vector<double> RasterView::changeRates() const
{
    const u64 firstBit = firstCell() * cellBits();
    const u64 bits = cellsInSight() * cellBits();
    std::vector<double> rates(bits);
    std::vector<u32> pairsEndingAt(bits + 1);
    const u64 end = std::min(lineCount(), topLine() + std::max(pageLines(), kRatedRows));
    BitRange above;
    for (u64 line = topLine(); line < end; ++line) {
        const BitRange row = rowAt(line);
        const u64 shared = std::clamp(std::min(row.count, above.count), firstBit, firstBit + bits) - firstBit;
        ++pairsEndingAt[shared];
        for (u64 bit = 0; bit < shared; bit += 8) {
            const int changes = byteAt(row.first + firstBit + bit) ^ byteAt(above.first + firstBit + bit);
            for (u64 i = 0; changes != 0 && i < std::min<u64>(8, shared - bit); ++i)
                rates[bit + i] += changes >> (7 - i) & 1;
        }
        above = row;
    }
    u32 pairs = 0;
    for (u64 bit = bits; bit-- > 0;) {
        pairs += pairsEndingAt[bit + 1];
        rates[bit] /= std::max(pairs, 1U);
    }
    return rates;
}

void RasterView::paintRates()
{
    QPainter painter(m_chart);
    if (lineCount() == 0)
        return;
    const double bitWidth = static_cast<double>(m_setup.zoom) / static_cast<double>(cellBits());
    const std::vector<double> rates = changeRates();
    QPolygonF outline{{0, static_cast<double>(m_chart->height() - 1)}};
    for (size_t bit = 0; bit < rates.size(); ++bit) {
        // A rare change still shows.
        const double top = m_chart->height() - 1 - (rates[bit] > 0 ? 1 + rates[bit] * (kBarPixels - 2) : 0);
        const double left = static_cast<double>(bit) * bitWidth;
        outline << QPointF(left, top) << QPointF(left + bitWidth, top);
    }
    outline << QPointF(outline.back().x(), outline.front().y());

    u64 step = 1;
    while (static_cast<double>(step) * 8 * bitWidth < fontMetrics().horizontalAdvance("000000"))
        step *= 2;
    for (u64 byte = divideUp(firstCell() * cellBits(), 8 * step) * step;; byte += step) {
        const int x = placeOf(topLine(), byte * 8).x();
        if (x >= m_chart->width())
            break;
        painter.fillRect(x, 2, 1, m_chart->height(), colors().line);
        painter.setPen(colors().dim);
        painter.drawText(x + 3, fontMetrics().ascent(), QString::number(byte));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().accent);
    painter.drawPolygon(outline);
}

bool RasterView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_chart && event->type() == QEvent::Paint)
        paintRates();
    return LongScrollArea::eventFilter(watched, event);
}

void RasterView::paintEvent(QPaintEvent* /*event*/)
{
    if (lineCount() == 0) {
        paintPlaceholder(tr("There are no rows to draw."));
        return;
    }
    const u64 lines = std::min(pageLines() + 1, lineCount() - topLine());
    const BitRange chosen = m_dragged.value_or(m_inspection.selection.bits());
    QImage image(static_cast<int>(cellsInSight()), static_cast<int>(lines), QImage::Format_RGB32);
    image.fill(kBlankColor);
    std::vector<QRect> marks;
    for (u64 y = 0; y < lines; ++y) {
        const BitRange row = rowAt(topLine() + y);
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(static_cast<int>(y)));
        for (u64 cell = firstCell(); cell < std::min(row.count / cellBits(), firstCell() + cellsInSight()); ++cell) {
            const int byte = byteAt(row.first + cell * cellBits());
            const int grey = m_setup.showsBits ? 255 * (byte >> 7) : byte;
            *pixels++ = qRgb(grey, grey, grey);
        }
        const u64 first = std::max(chosen.first, row.first);
        const u64 end = std::min(chosen.first + chosen.count, row.first + row.count);
        if (first < end) {
            marks.emplace_back(placeOf(topLine() + y, first - row.first),
                               placeOf(topLine() + y + 1, end - row.first + cellBits() - 1));
        }
    }
    QPainter painter(viewport());
    painter.drawImage(QRect({}, image.size() * m_setup.zoom), image);
    painter.setPen(kMarkColor);
    painter.setBrush(tint(kMarkColor, 0.4F));
    for (const QRect& mark : marks)
        painter.drawRect(mark.adjusted(-1, -1, -1, -1));
}

void RasterView::resizeEvent(QResizeEvent* event)
{
    m_chart->setGeometry(0, 0, viewport()->width(), viewportMargins().top());
    LongScrollArea::resizeEvent(event);
}

void RasterView::showEvent(QShowEvent* /*event*/)
{
    updateLines();
    followSelection(Selection::Move::Jump);
}

BitRange RasterView::draggedTo(int x) const
{
    const u64 cell =
        std::min(firstCell() + static_cast<u64>(std::max(x, 0) / m_setup.zoom), m_pressedRow.count / cellBits() - 1);
    const auto [first, last] = std::minmax(cell, m_pressedCell);
    return {m_pressedRow.first + first * cellBits(), (last - first + 1) * cellBits()};
}

void RasterView::mousePressEvent(QMouseEvent* event)
{
    const u64 line = lineAt(event->pos().y());
    if (event->button() != Qt::LeftButton || line >= lineCount()) {
        event->ignore();
        return;
    }
    m_pressedRow = rowAt(line);
    m_pressedCell = firstCell() + static_cast<u64>(std::max(event->pos().x(), 0) / m_setup.zoom);
    if (m_pressedCell < m_pressedRow.count / cellBits())
        m_dragged = draggedTo(event->pos().x());
    viewport()->update();
}

void RasterView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged)
        m_dragged = draggedTo(event->pos().x());
    viewport()->update();
}

void RasterView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_dragged)
        m_inspection.selection.selectBits(BitRange(*m_dragged));
    m_dragged.reset();
}

} // namespace unspool
