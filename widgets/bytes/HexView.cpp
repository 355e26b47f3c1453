#include "widgets/bytes/HexView.h"

#include "decoder/platform/Stream.h"
#include "widgets/common/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>
#include <array>
#include <bit>

namespace unspool {
namespace {

constexpr u64 kMostBytesPerLine = 32;
constexpr u64 kGroupBytes = 8;
/// A few bits are easy to miss, so they are underlined too.
constexpr u64 kLongestUnderlined = 64;

} // namespace

HexView::HexView(Inspection& inspection, QWidget* parent)
    : LongScrollArea(parent), m_inspection(inspection),
      m_characterWidth(QFontMetricsF(fixedFont()).horizontalAdvance('0'))
{
    setAccessibleName(tr("Bytes of the stream"));
    setFont(fixedFont());
    setLineHeight(rowHeight(font()) - 2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&inspection.selection, &Selection::changed, this, &HexView::followSelection);
    connect(&inspection.store, &PacketStore::changed, this, [this](PacketStore::Change change) {
        if (change == PacketStore::Change::Replaced)
            setTopLine(0);
        updateLines();
    });
}

void HexView::setBinary(bool binary)
{
    m_binary = binary;
    updateLines();
    followSelection(Selection::Move::Step);
}

void HexView::setShowsFile(bool shows)
{
    m_wantsFile = shows;
    updateLines();
    followSelection(Selection::Move::Jump);
}

QRectF HexView::digitsRect(u64 offset) const
{
    const u64 line = offset / m_bytesPerLine - topLine();
    return {columnStart(offset % m_bytesPerLine) * m_characterWidth, static_cast<double>(line) * lineHeight(),
            digitsPerByte() * m_characterWidth, static_cast<double>(lineHeight())};
}

const Stream* HexView::shownStream() const
{
    return (showsFile() ? m_inspection.store.file() : m_inspection.store.stream()).get();
}

u64 HexView::streamSize() const
{
    return shownStream() != nullptr ? shownStream()->size() : 0;
}

int HexView::columnStart(u64 column) const
{
    return m_offsetDigits + 3 + static_cast<int>(column) * (digitsPerByte() + 1) +
           static_cast<int>(column / kGroupBytes);
}

/// Null in binary, which leaves no room for text.
QRectF HexView::characterRect(u64 offset) const
{
    if (m_binary)
        return {};
    const int start = columnStart(m_bytesPerLine) + static_cast<int>(offset % m_bytesPerLine);
    return {start * m_characterWidth, digitsRect(offset).top(), m_characterWidth, static_cast<double>(lineHeight())};
}

HexView::Hit HexView::hitAt(const QPointF& position) const
{
    const double x = position.x() / m_characterWidth;
    const double inText = x - columnStart(m_bytesPerLine);
    u64 column = 0;
    u8 mask = 0xFF;
    if (inText >= 0 && !m_binary) {
        column = std::min(static_cast<u64>(inText), m_bytesPerLine - 1);
    } else {
        while (column + 1 < m_bytesPerLine && x >= columnStart(column + 1) - 0.5)
            ++column;
        mask = static_cast<u8>(0x80 >>
                               std::clamp(static_cast<int>((x - columnStart(column)) * 8 / digitsPerByte()), 0, 7));
    }
    return {std::min(lineAt(static_cast<int>(position.y())) * m_bytesPerLine + column, streamSize() - 1), mask};
}

void HexView::updateLines()
{
    const u64 topOffset = topLine() * m_bytesPerLine;
    const u64 fileSize = m_inspection.store.file() ? m_inspection.store.file()->size() : 0;
    m_offsetDigits = std::max(6, (static_cast<int>(std::bit_width(fileSize)) + 3) / 4);
    m_bytesPerLine = kMostBytesPerLine;
    while (m_bytesPerLine > 1 &&
           (columnStart(m_bytesPerLine) + (m_binary ? -1 : static_cast<int>(m_bytesPerLine))) * m_characterWidth >
               viewport()->width())
        m_bytesPerLine /= 2;
    setLines((streamSize() + m_bytesPerLine - 1) / m_bytesPerLine, topOffset / m_bytesPerLine);
}

void HexView::followSelection(Selection::Move move)
{
    viewport()->update();
    if (move == Selection::Move::Refresh || m_selecting || !m_inspection.store.stream())
        return;
    const Selection& selection = m_inspection.selection;
    const bool isInFile = showsFile() && selection.fileBytes();
    m_reach = m_anchor = isInFile      ? selection.fileBytes()->offset
                         : showsFile() ? m_inspection.store.fileOffsetOf(selection.cursor())
                                       : valueOf(selection.cursor());
    if (selection.isOnByte() || isInFile) {
        reveal(m_reach / m_bytesPerLine, move == Selection::Move::Jump);
        return;
    }
    // As much as fits of the packet, then of the element, with their starts in sight.
    for (const BitRange& range : {selection.packet() ? selection.packet()->bits({}) : BitRange{}, selection.bits()}) {
        const ByteRange place = shownPlaceOf(range);
        const u64 first = place.offset / m_bytesPerLine;
        const u64 last = (place.end() - 1) / m_bytesPerLine;
        if (last - first >= pageLines() && range != selection.bits())
            continue;
        if (first < topLine() || last >= topLine() + pageLines())
            setTopLine(moved(first, last - first + 1 < pageLines() ? -1 : 0));
    }
}

ByteRange HexView::shownPlaceOf(const BitRange& bits) const
{
    const ByteRange bytes{bits.firstByte(), std::max(bits.endByte(), bits.firstByte() + 1) - bits.firstByte()};
    if (!showsFile())
        return bytes;
    const ByteRange screenful{bytes.offset, std::min(bytes.length, pageLines() * m_bytesPerLine)};
    return m_inspection.store.stream()->provenance()->placesOf(screenful).front();
}

void HexView::select(const Hit& hit)
{
    // Digits that spell a unit all select its first byte, and the cursor must not jump back there.
    const QScopedValueRollback guard(m_selecting, true);
    m_reach = m_anchor = hit.offset;
    if (showsFile())
        m_inspection.selection.selectFileByte(hit.offset, hit.mask, Selection::Move::Step);
    else
        m_inspection.selection.selectByte(ByteOffset{hit.offset}, hit.mask, Selection::Move::Step);
    reveal(m_reach / m_bytesPerLine, false);
}

void HexView::extendTo(u64 offset)
{
    const QScopedValueRollback guard(m_selecting, true);
    m_reach = offset;
    const u64 first = std::min(m_anchor, offset);
    if (showsFile())
        m_inspection.selection.selectFileBytes({first, std::max(m_anchor, offset) - first + 1}, Selection::Move::Step);
    else
        m_inspection.selection.extendTo(ByteOffset{offset});
    reveal(m_reach / m_bytesPerLine, false);
}

void HexView::resizeEvent(QResizeEvent* /*event*/)
{
    updateLines();
}

void HexView::keyPressEvent(QKeyEvent* event)
{
    const auto line = static_cast<i64>(m_bytesPerLine);
    const i64 page = line * static_cast<i64>(pageLines());
    const auto all = static_cast<i64>(streamSize());
    const std::array<std::pair<int, i64>, 8> steps{{{Qt::Key_Left, -1},
                                                    {Qt::Key_Right, 1},
                                                    {Qt::Key_Up, -line},
                                                    {Qt::Key_Down, line},
                                                    {Qt::Key_PageUp, -page},
                                                    {Qt::Key_PageDown, page},
                                                    {Qt::Key_Home, -all},
                                                    {Qt::Key_End, all}}};
    const auto* step =
        std::find_if(steps.begin(), steps.end(), [&](const auto& each) { return each.first == event->key(); });
    if (step == steps.end() || all == 0) {
        event->ignore();
        return;
    }
    const auto offset = static_cast<u64>(std::clamp<i64>(static_cast<i64>(m_reach) + step->second, 0, all - 1));
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        extendTo(offset);
    else
        select({offset, 0xFF});
}

void HexView::mousePressEvent(QMouseEvent* event)
{
    if (streamSize() == 0 || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)) {
        event->ignore();
        return;
    }
    const Hit hit = hitAt(event->position());
    if (event->button() == Qt::RightButton && isSelected(hit.offset))
        return;
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        extendTo(hit.offset);
    else
        select(hit);
}

void HexView::mouseMoveEvent(QMouseEvent* event)
{
    if (streamSize() == 0 || !event->buttons().testFlag(Qt::LeftButton))
        return;
    if (const u64 offset = hitAt(event->position()).offset; offset != m_reach)
        extendTo(offset);
}

bool HexView::isSelected(u64 offset) const
{
    const Selection& selection = m_inspection.selection;
    if (showsFile() && selection.fileBytes())
        return offset - selection.fileBytes()->offset < selection.fileBytes()->length;
    const std::optional<u64> own = showsFile() ? m_inspection.store.fileMap().offsetOf(offset) : offset;
    return own && selection.bits().maskAt(*own) != 0;
}

void HexView::paintEvent(QPaintEvent* /*event*/)
{
    if (streamSize() == 0) {
        paintPlaceholder(m_inspection.store.stream() ? tr("The stream is empty.") : tr("No stream is open."));
        return;
    }
    QPainter painter(viewport());
    const Page page = readPage();
    paintBackground(painter, page);
    paintText(painter, page);
}

HexView::Page HexView::readPage() const
{
    const u64 first = std::min(topLine() * m_bytesPerLine, streamSize());
    const ByteRange bytes{first, std::min(streamSize() - first, (pageLines() + 1) * m_bytesPerLine)};
    return {first, showsFile() ? readFilePage(m_inspection, bytes) : readStreamPage(m_inspection, bytes)};
}

void HexView::paintBackground(QPainter& painter, const Page& page) const
{
    const Selection& selection = m_inspection.selection;
    const u64 markedBits = selection.fileBytes() ? 8 * selection.fileBytes()->length : selection.bits().count;
    const QColor highlight = palette().color(QPalette::Highlight);
    for (u64 i = 0; i < page.bytes.size(); ++i) {
        const ShownByte& byte = page.bytes[i];
        const u64 offset = page.first + i;
        const QRectF digits = digitsRect(offset);
        const bool continues = (offset + 1) % m_bytesPerLine != 0 && i + 1 < page.bytes.size();
        const ShownByte next = continues ? page.bytes[i + 1] : ShownByte{};
        const QRectF between(digits.topRight(), continues ? digitsRect(offset + 1).bottomLeft() : digits.bottomRight());
        if (byte.shade == Shade::Gap || byte.shade == Shade::Selected) {
            const QColor color = byte.shade == Shade::Gap ? tint(colors().gap, 0.14F) : tint(highlight, 0.3F);
            painter.fillRect(next.shade == byte.shade && !next.startsRow ? digits.united(between) : digits, color);
            painter.fillRect(characterRect(offset), color);
        }
        if (byte.shade == Shade::Selected && !byte.isFiller)
            paintBits(painter, digits, static_cast<u8>(~byte.described), {tint(colors().dim, 0.5F), Qt::BDiagPattern});
        if (byte.startsRow)
            painter.fillRect(QRectF(digits.left() - 3, digits.top() + 2, 1, digits.height() - 4), colors().dim);
        if (byte.marked != 0) {
            paintBits(painter, digits, byte.marked, highlight);
            if (markedBits <= kLongestUnderlined)
                paintBits(painter, digits.adjusted(0, digits.height() - 2, 0, 0), byte.marked, colors().accent);
            painter.fillRect(characterRect(offset), highlight);
            if ((byte.marked & 1) != 0 && (next.marked & 0x80) != 0)
                painter.fillRect(between, highlight);
        }
        if (hasFocus() && (selection.isOnByte() || (showsFile() && selection.fileBytes())) && offset == m_reach) {
            painter.setPen(colors().accent);
            painter.drawRect(digits.adjusted(-1, 0, 1, -1));
        }
    }
}

/// Each bit has an eighth of its byte's width, so in hex a quarter of a digit.
void HexView::paintBits(QPainter& painter, const QRectF& digits, u8 mask, const QBrush& brush)
{
    for (int bit = 0; bit < 8;) {
        const int run = std::countl_one(static_cast<u8>(mask << bit));
        if (run > 0) {
            painter.fillRect(QRectF(digits.left() + bit * digits.width() / 8, digits.top(), run * digits.width() / 8,
                                    digits.height()),
                             brush);
        }
        bit += run + 1;
    }
}

// Bytes of one colour on one line are drawn as one string, which is many times faster than one by one.
void HexView::paintText(QPainter& painter, const Page& page) const
{
    const u8* bytes = shownStream()->data() + page.first;
    const QFontMetrics metrics = fontMetrics();
    const QPointF baseline(0, metrics.ascent() + (lineHeight() - metrics.height()) / 2.0);
    for (u64 i = 0; i < page.bytes.size();) {
        const u64 offset = page.first + i;
        const QPointF start = digitsRect(offset).topLeft() + baseline;
        if (offset % m_bytesPerLine == 0) {
            const u64 inFile = shownStream()->fileOffsetOf(offset);
            painter.setPen(colors().dim);
            painter.drawText(QPointF(m_characterWidth, start.y()),
                             QString::number(inFile, 16).toUpper().rightJustified(m_offsetDigits, '0'));
        }
        const Shade shade = page.bytes[i].shade;
        QString digits;
        QString characters;
        do {
            digits.resize(columnStart(i % m_bytesPerLine) - columnStart(offset % m_bytesPerLine), ' ');
            digits += page.bytes[i].isFiller
                          ? QString(digitsPerByte(), '-')
                          : QString::number(bytes[i], m_binary ? 2 : 16).rightJustified(digitsPerByte(), '0');
            characters += QChar(!page.bytes[i].isFiller && bytes[i] >= ' ' && bytes[i] <= '~' ? bytes[i] : u'·');
        } while (++i % m_bytesPerLine != 0 && i < page.bytes.size() && page.bytes[i].shade == shade);
        painter.setPen(shade == Shade::Gap         ? colors().gap
                       : shade == Shade::Elsewhere ? colors().dim
                                                   : palette().color(QPalette::Text));
        painter.drawText(start, digits.toUpper());
        if (!m_binary)
            painter.drawText(characterRect(offset).topLeft() + baseline, characters);
    }
}

} // namespace unspool
