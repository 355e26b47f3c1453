#include "widgets/packets/StreamStrip.h"

#include "decoder/query/Clock.h"
#include "decoder/query/Violations.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TimeText.h"
#include "widgets/common/Wording.h"
#include "widgets/model/KindColors.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace unspool {
namespace {

constexpr int kKindLane = 20;
constexpr int kTroubleLane = 9;
constexpr int kLanes = kKindLane + kTroubleLane;
constexpr int kLimitLane = 8;
/// How far from a mark, in pixels, a click still means it.
constexpr int kReach = 3;

bool isInTroubleLane(const QPoint& position)
{
    return position.x() >= kKindLane && position.x() < kLanes;
}

} // namespace

StreamStrip::StreamStrip(Inspection& inspection, QWidget* parent) : QWidget(parent), m_inspection(inspection)
{
    setAccessibleName(tr("Map of the stream"));
    setFixedWidth(kLanes);
    setCursor(Qt::PointingHandCursor);
    connect(&inspection.store, &PacketStore::changed, this, &StreamStrip::fitWidth);
    connect(&inspection.bookmarks, &BookmarkModel::edited, this, [this] { update(); });
}

void StreamStrip::setMap(StreamMap map)
{
    m_map = std::move(map);
    m_picture = {};
    update();
}

int StreamStrip::lanesWidth() const
{
    return kLanes + (m_violations ? kLimitLane : 0);
}

void StreamStrip::fitWidth()
{
    setFixedWidth(lanesWidth() + (m_inspection.store.clock() != nullptr ? fontMetrics().height() + 2 : 0));
}

void StreamStrip::setViolations(std::shared_ptr<const Violations> violations)
{
    m_violations = violations && !violations->marks.empty() ? std::move(violations) : nullptr;
    m_picture = {};
    fitWidth();
    update();
}

void StreamStrip::setTimes(std::vector<TimeMark> times)
{
    m_times = std::move(times);
    update();
}

/// A label leaves out the decimals, or the time of day, where the samples differ by far more; and else the date.
std::map<int, QString> StreamStrip::timeLabels() const
{
    const Clock* clock = m_inspection.store.clock();
    std::map<int, QString> labels;
    if (clock == nullptr || m_times.empty() || m_map.bytes == 0)
        return labels;
    const auto [least, most] = std::ranges::minmax(m_times, {}, &TimeMark::ticks);
    const i128 seconds = (i128{most.ticks} - least.ticks) / Time::kSecond;
    int free = 0;
    for (const TimeMark& mark : m_times) {
        QString text = timeText(*clock, mark.ticks);
        text = text.left(text.indexOf('.') + (seconds < 30 ? 4 : 0));
        text = !clock->hasDate() ? text + " s" : seconds < 86'400 ? text.section(' ', 1) : text.section(':', 0, 1);
        const int y = heightOf(mark.offset);
        const int length = fontMetrics().horizontalAdvance(text) + kReach;
        if (y >= free && y + length <= height()) {
            labels[y] = text;
            free = y + length + 2 * fontMetrics().height();
        }
    }
    return labels;
}

void StreamStrip::paintTimes(QPainter& painter) const
{
    painter.save();
    painter.setPen(colors().dim);
    painter.translate(width(), 0);
    painter.rotate(90);
    for (const auto& [y, text] : timeLabels()) {
        painter.drawLine(y, 1, y, width() - lanesWidth() - 1);
        painter.drawText(QRect(y + kReach, 0, height(), width() - lanesWidth()), Qt::AlignVCenter, text);
    }
    painter.restore();
}

QString StreamStrip::toolTipAt(int y) const
{
    const ByteOffset offset{offsetAt(y)};
    QString text = tr("Byte %1\nKinds on the left; gaps (orange) and problems (red) on the right")
                       .arg(countText(m_inspection.store.fileOffsetOf(offset)));
    if (m_violations)
        text += '\n' + tr("Beyond those, values out of limits: warnings (narrow) and alarms (wide)");
    const auto after = std::ranges::upper_bound(m_times, offset, {}, &TimeMark::offset);
    const Clock* clock = m_inspection.store.clock();
    return clock == nullptr || after == m_times.begin() ? text
                                                        : "≈ " + timeWithUnit(*clock, after[-1].ticks) + '\n' + text;
}

void StreamStrip::setVisibleBytes(ByteOffset first, ByteOffset end)
{
    m_firstVisible = first;
    m_endVisible = end;
    update();
}

bool StreamStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        m_picture = {};
    if (event->type() != QEvent::ToolTip || m_map.bytes == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos().y()), this);
    return true;
}

void StreamStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    if (m_map.bytes == 0)
        return;
    if (m_picture.isNull())
        drawMap();
    painter.drawImage(rect(), m_picture);
    paintTimes(painter);
    const BookmarkModel& bookmarks = m_inspection.bookmarks;
    for (int position = 0; position < bookmarks.rowCount(); ++position)
        painter.fillRect(kKindLane + 1, heightOf(bookmarks.offsetInStream(position)) - 1, kTroubleLane, 3,
                         colors().accent);

    const int top = std::min(heightOf(m_firstVisible), height() - 5);
    const QRect visible(0, top, lanesWidth() - 1, std::max(4, std::min(heightOf(m_endVisible), height() - 1) - top));
    painter.setPen(palette().color(QPalette::Text));
    painter.setBrush(tint(palette().color(QPalette::Base), 0.35F));
    painter.drawRect(visible);
}

void StreamStrip::mousePressEvent(QMouseEvent* event)
{
    const QPoint at = event->pos();
    const bool isOfLimits = at.x() >= kLanes && at.x() < lanesWidth();
    if (event->button() != Qt::LeftButton)
        event->ignore();
    else if (!(isOfLimits ? goToViolationNear(at.y()) : isInTroubleLane(at) && goToTroubleNear(at.y())))
        goTo(at, Selection::Move::Jump);
}

void StreamStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton) && (event->pos().x() < kKindLane || event->pos().x() >= lanesWidth()))
        goTo(event->pos(), Selection::Move::Step);
}

u64 StreamStrip::offsetAt(int y) const
{
    const double share = std::clamp(static_cast<double>(y) / std::max(1, height() - 1), 0.0, 1.0);
    return std::min(static_cast<u64>(share * static_cast<double>(m_map.bytes)), std::max<u64>(m_map.bytes, 1) - 1);
}

int StreamStrip::heightOf(ByteOffset offset) const
{
    return static_cast<int>(static_cast<double>(valueOf(offset)) / static_cast<double>(m_map.bytes) * height());
}

void StreamStrip::goTo(const QPoint& position, Selection::Move move)
{
    const PacketStore& store = m_inspection.store;
    if (store.rowCount() == 0)
        return;
    const u64 offset = std::max(offsetAt(position.y()), store.index()->preambleBytes);
    const auto row = store.rowAt(ByteOffset{offset});
    m_inspection.selection.selectRow(row ? *row : store.browser().row(store.rowCount() - 1), move);
}

bool StreamStrip::goToTroubleNear(int y)
{
    const PacketStore& store = m_inspection.store;
    const auto here = store.rowAt(ByteOffset{offsetAt(y)});
    if (!here)
        return false;
    std::optional<StreamRow> nearest = here->isGap || here->problems != 0 ? here : std::nullopt;
    int distance = nearest ? 0 : kReach + 1;
    for (const bool backwards : {false, true}) {
        const auto row = store.browser().nextTrouble(here->row, backwards);
        if (row && std::abs(heightOf(row->offset) - y) < distance) {
            nearest = row;
            distance = std::abs(heightOf(row->offset) - y);
        }
    }
    if (nearest)
        m_inspection.selection.selectRow(*nearest, Selection::Move::Jump);
    return nearest.has_value();
}

/// Of marks that are equally near, the worst.
bool StreamStrip::goToViolationNear(int y)
{
    const Violations::Mark* nearest = nullptr;
    int distance = kReach + 1;
    for (u64 at = 0; m_map.bytes != 0 && at < m_violations->marks.size(); ++at) {
        const Violations::Mark& mark = m_violations->marks[at];
        const int away = std::abs(heightOf(ByteOffset{at * m_violations->markBytes}) - y);
        if (mark.alert != Alert::None &&
            (away < distance || (nearest != nullptr && away == distance && mark.alert > nearest->alert))) {
            nearest = &mark;
            distance = away;
        }
    }
    const auto row = nearest != nullptr ? m_inspection.store.browser().rowOfPacket(nearest->packet) : std::nullopt;
    if (row)
        m_inspection.selection.selectRow(*row, Selection::Move::Jump);
    return row.has_value();
}

void StreamStrip::drawViolations(QPainter& painter, int scale) const
{
    for (const Alert alert : {Alert::Warning, Alert::Alarm}) {
        const bool isAlarm = alert == Alert::Alarm;
        for (u64 at = 0; m_violations && at < m_violations->marks.size(); ++at) {
            if (m_violations->marks[at].alert != alert)
                continue;
            const int top = std::min(heightOf(ByteOffset{at * m_violations->markBytes}), height() - 2);
            const int lines = std::max(heightOf(ByteOffset{(at + 1) * m_violations->markBytes}) - top, 2);
            painter.fillRect((kLanes + 1) * scale, top * scale, (isAlarm ? kLimitLane - 2 : kLimitLane / 2 - 1) * scale,
                             lines * scale, isAlarm ? colors().problem : colors().warning);
        }
    }
}

// A line of pixels shows the kinds of one stretch, and the troubles of all that it covers.
void StreamStrip::drawMap()
{
    const auto scale = static_cast<int>(std::ceil(devicePixelRatioF()));
    m_picture = QImage(size() * scale, QImage::Format_ARGB32_Premultiplied);
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    drawViolations(painter, scale);
    const auto& index = m_inspection.store.index();
    const std::vector<QColor> kinds = index ? kindColors(*index) : std::vector<QColor>();
    const int lines = m_picture.height();
    const auto stretches = static_cast<int>(m_map.stretches.size());
    for (int y = 0; y < lines; ++y) {
        const int first = y * stretches / lines;
        const int end = std::max(first + 1, (y + 1) * stretches / lines);
        double filled = 0;
        const auto fill = [&](double share, const QColor& color) {
            const auto from = static_cast<int>(std::lround(filled * kKindLane * scale));
            filled += share;
            painter.fillRect(from, y, static_cast<int>(std::lround(filled * kKindLane * scale)) - from, 1, color);
        };
        for (const StreamMap::Share& share : m_map.stretches[first].kinds)
            fill(share.share, share.kind < kinds.size() ? kinds[share.kind] : colors().line);
        fill(m_map.stretches[first].gapShare, colors().gap);

        const int half = kTroubleLane * scale / 2;
        for (int i = first; i < end; ++i) {
            if (m_map.stretches[i].gapShare > 0)
                painter.fillRect((kKindLane + 1) * scale, y - scale + 1, half, 2 * scale, colors().gap);
            if (m_map.stretches[i].marked)
                painter.fillRect((kKindLane + 1) * scale + half, y - scale + 1, half, 2 * scale, colors().problem);
        }
    }
}

} // namespace unspool
