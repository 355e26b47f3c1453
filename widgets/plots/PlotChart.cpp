#include "widgets/plots/PlotChart.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace unspool {
namespace {

constexpr double kZoomStep = 0.7;
/// A box that is flatter or narrower than this leaves that axis alone.
constexpr double kLeastBox = 12;
/// Values in columns so near to the mouse compete for it by their height too.
constexpr double kReach = 8;

Extent zoomed(const Extent& range, double fixed, double factor)
{
    return {fixed + (range.low - fixed) * factor, fixed + (range.high - fixed) * factor};
}

Extent shifted(const Extent& range, double share)
{
    const double distance = share * (range.high - range.low);
    return {range.low + distance, range.high + distance};
}

/// Nothing for a range that shows all of `whole`.
std::optional<Extent> confined(const Extent& range, const Extent& whole, const Scale& scale)
{
    const double span = std::max(range.high - range.low, scale.leastSpan(range));
    if (span >= (whole.high - whole.low) * 0.999999)
        return std::nullopt;
    const double low = std::max(whole.low, std::min((range.low + range.high - span) / 2, whole.high - span));
    return Extent{low, low + span};
}

/// The range, unless an axis cannot show it.
Extent showable(const Extent& range, const Scale& scale)
{
    const double span = range.high - range.low;
    return span < scale.leastSpan(range) || span > 1e249 ? scale.around(range, 0) : range;
}

double middleOf(const Extent& range)
{
    return (range.low + range.high) / 2;
}

QString placeText(const Scale& scale, const Extent& edges)
{
    if (scale.isInteger && std::ceil(edges.low) < edges.high)
        return scale.name + ' ' + scale.text({std::ceil(edges.low), std::ceil(edges.high) - 1});
    // No more digits than the cell's width can tell.
    const double grain = std::pow(10, std::floor(std::log10(edges.high - edges.low)));
    const double value = std::round(middleOf(edges) / grain) * grain;
    return scale.name + " ≈ " + scale.text({value, value});
}

} // namespace

PlotChart::PlotChart(PlotSetup::Plot plot) : PlotCanvas(std::move(plot))
{
    setAccessibleName(tr("Plot of %1").arg(this->plot().terms.join(", ")));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
}

void PlotChart::setZoom(const PlotZoom& zoom)
{
    setXRange(zoom.x);
    setYRange(zoom.y);
    setColorRange(zoom.colors);
    emit moved();
}

void PlotChart::showX(const Extent& range)
{
    setXRange(plot().isScatter() ? showable(range, xScale()) : confined(range, whole(), xScale()));
    emit moved();
}

void PlotChart::showY(const Extent& range)
{
    if (!plot().isGrid() || plot().isScatter()) {
        setYRange(showable(range, yScale()));
    } else if (data()) {
        setYRange(confined(range, data()->wholeItems, yScale()));
    }
    emit moved();
}

void PlotChart::zoomAt(const QPointF& point, double factor)
{
    const Projection place = projection();
    factor = std::max(factor, xScale().leastSpan(place.x) / (place.x.high - place.x.low));
    if (plot().isScatter())
        showY(zoomed(place.y, place.yAt(point.y()), factor));
    showX(zoomed(place.x, place.xAt(point.x()), factor));
}

void PlotChart::zoomColors(double pixel, double factor)
{
    const Projection scale = colorProjection();
    setColorRange(zoomed(scale.y, scale.yAt(std::clamp(pixel, scale.area.top(), scale.area.bottom())), factor));
    emit moved();
}

std::optional<PlotSpot> PlotChart::spotAt(const QPointF& point) const
{
    if (!data() || isFaded() || !projection().area.adjusted(-kReach, -kReach, kReach, kReach).contains(point))
        return std::nullopt;
    return plot().isScatter() ? scatterSpotAt(point) : plot().isGrid() ? gridSpotAt(point) : traceSpotAt(point);
}

std::optional<PlotSpot> PlotChart::traceSpotAt(const QPointF& point) const
{
    const Projection place = projection();
    const auto heightOf = [&](double value) {
        return std::clamp(place.pixelOfY(value), place.area.top(), place.area.bottom());
    };
    std::optional<PlotSpot> best;
    std::pair<double, double> least{HUGE_VAL, HUGE_VAL};
    for (size_t series = 0; series < data()->cells.size(); ++series) {
        for (u32 i = 0; i < data()->cells[series].size(); ++i) {
            const Extent& cell = data()->cells[series][i];
            if (cell.empty())
                continue;
            const double across = std::abs(place.pixelOfX(middleOf(data()->x, i)) - point.x());
            const double top = heightOf(cell.high);
            const double bottom = heightOf(cell.low);
            const std::pair distance{std::max(across, kReach),
                                     std::hypot(across, std::clamp(point.y(), top, bottom) - point.y())};
            if (distance >= least)
                continue;
            least = distance;
            // An end is the one value of a cell that can be seen, so it draws the mouse.
            const double y = point.y() <= std::min(top + kReach, (top + bottom) / 2) ? cell.high
                             : point.y() >= bottom - kReach                          ? cell.low
                                                                                     : place.yAt(point.y());
            best = PlotSpot{series, edgesOf(data()->x, i), {}, y};
        }
    }
    return best;
}

std::optional<PlotSpot> PlotChart::gridSpotAt(const QPointF& point) const
{
    const PlotData& shown = *data();
    if (shown.cells.empty() || shown.cells.front().empty())
        return std::nullopt;
    const u32 row = cellAt(shown.items, projection().yAt(point.y()));
    const double x = projection().xAt(point.x());
    std::optional<PlotSpot> best;
    for (u32 i = 0; i < shown.x.cells; ++i) {
        const Extent& cell = shown.cells.front()[size_t{i} * shown.items.cells + row];
        if (!cell.empty() && (!best || std::abs(middleOf(shown.x, i) - x) < std::abs(middleOf(best->x) - x)))
            best = PlotSpot{0, edgesOf(shown.x, i), edgesOf(shown.items, row), valueShown(cell)};
    }
    return best;
}

std::optional<PlotSpot> PlotChart::scatterSpotAt(const QPointF& point) const
{
    const PlotData& shown = *data();
    if (shown.cells.empty() || shown.cells.front().empty())
        return std::nullopt;
    const Projection place = projection();
    const auto columnAt = [&](double way) { return cellAt(shown.x, place.xAt(point.x() + way)); };
    const auto rowAt = [&](double way) { return cellAt(shown.items, place.yAt(point.y() - way)); };
    std::optional<PlotSpot> best;
    double least = kReach;
    for (u32 column = columnAt(-kReach), last = columnAt(kReach); column <= last; ++column) {
        for (u32 row = rowAt(-kReach), top = rowAt(kReach); row <= top; ++row) {
            const Extent& cell = shown.cells.front()[size_t{column} * shown.items.cells + row];
            const double distance = std::hypot(place.pixelOfX(middleOf(shown.x, column)) - point.x(),
                                               place.pixelOfY(middleOf(shown.items, row)) - point.y());
            if (!cell.empty() && distance < least) {
                least = distance;
                best = PlotSpot{0, edgesOf(shown.x, column), edgesOf(shown.items, row), cell.high};
            }
        }
    }
    return best;
}

QString PlotChart::describe(const PlotSpot& spot) const
{
    const PlotData& shown = *data();
    QStringList parts{placeText(xScale(), spot.x)};
    size_t cell = cellAt(shown.x, middleOf(spot.x));
    if (spot.items) {
        parts << placeText(yScale(), *spot.items);
        cell = cell * shown.items.cells + cellAt(shown.items, middleOf(*spot.items));
    }
    if (plot().style == PlotSetup::Style::Polar) {
        const QLineF way(0, 0, middleOf(spot.x), -middleOf(*spot.items));
        const double half = (spot.x.high - spot.x.low) / 2;
        parts = {placeText({plot().terms.front(), xScale().unit}, {way.length() - half, way.length() + half}),
                 QLocale().toString(std::fmod(450 - way.angle(), 360), 'f', 1) + u'°'};
    }
    for (size_t series = 0; series < shown.cells.size(); ++series) {
        if (plot().isKeyed() && series != spot.series)
            continue;
        if (cell < shown.cells[series].size() && shown.cells[series][cell].low <= shown.cells[series][cell].high) {
            const Scale& scale = seriesScales().at(series);
            parts << scale.name + " = " + scale.text(shown.cells[series][cell]);
        }
    }
    return parts.join("  ·  ");
}

void PlotChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton) {
        event->ignore();
        return;
    }
    const bool isBox = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
    m_drag = Drag{event->position(), projection(), isBox};
}

void PlotChart::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const std::optional<PlotSpot> spot = spotAt(event->position());
        emit pointed(spot ? std::optional(middleOf(spot->x)) : std::nullopt, spot ? describe(*spot) : QString());
        return;
    }
    const QPointF way = event->position() - m_drag->start;
    m_drag->moved = m_drag->moved || way.manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag->moved)
        return;
    emit pointed({}, {});
    const Projection& from = m_drag->projection;
    if (m_drag->isBox) {
        setBox(QRectF(m_drag->start, event->position()).normalized());
        return;
    }
    setCursor(Qt::ClosedHandCursor);
    if (yRange() || plot().isScatter())
        showY(shifted(from.y, way.y() / from.area.height()));
    showX(shifted(from.x, -way.x() / from.area.width()));
}

void PlotChart::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    setCursor(Qt::CrossCursor);
    setBox({});
    if (drag && drag->moved && drag->isBox) {
        zoomToBox(QRectF(drag->start, event->position()).normalized());
    } else if (drag && !drag->moved && event->button() == Qt::LeftButton) {
        if (const std::optional<PlotSpot> spot = spotAt(drag->start))
            emit picked(*spot);
    } else if (drag && !drag->moved) {
        emit menuRequested(event->globalPosition().toPoint());
    }
}

void PlotChart::zoomToBox(const QRectF& box)
{
    const Projection place = projection();
    if (box.height() >= kLeastBox || plot().hasEqualAxes())
        showY({place.yAt(box.bottom()), place.yAt(box.top())});
    if (box.width() >= kLeastBox / 4)
        showX({place.xAt(box.left()), place.xAt(box.right())});
}

void PlotChart::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        resetZoom();
    else
        mousePressEvent(event);
}

void PlotChart::wheelEvent(QWheelEvent* event)
{
    const Projection place = projection();
    const QPointF point = event->position();
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const double factor = std::pow(kZoomStep, notches.y());
    emit pointed({}, {});
    if (std::abs(notches.x()) > std::abs(notches.y()))
        showX(shifted(place.x, -notches.x() / 10));
    else if (hasColorScale() && point.x() > place.area.right())
        zoomColors(point.y(), factor);
    else if (!plot().hasEqualAxes() &&
             (event->modifiers().testFlag(Qt::ControlModifier) || point.x() < place.area.left()))
        showY(zoomed(place.y, place.yAt(point.y()), factor));
    else
        zoomAt(point, factor);
}

void PlotChart::keyPressEvent(QKeyEvent* event)
{
    const Extent x = projection().x;
    const std::optional<double>& marked = mark().x;
    QPointF fixed = projection().area.center();
    if (marked && *marked >= x.low && *marked <= x.high && !plot().isScatter())
        fixed.setX(projection().pixelOfX(*marked));
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomAt(fixed, 0.5);
    case Qt::Key_Minus:
        return zoomAt(fixed, 2);
    case Qt::Key_Left:
        return showX(shifted(x, -0.2));
    case Qt::Key_Right:
        return showX(shifted(x, 0.2));
    case Qt::Key_Home:
        return resetZoom();
    case Qt::Key_Menu:
        return emit menuRequested(mapToGlobal(fixed.toPoint()));
    case Qt::Key_Escape:
        m_drag.reset();
        return setBox({});
    default:
        event->ignore();
    }
}

void PlotChart::leaveEvent(QEvent* /*event*/)
{
    emit pointed({}, {});
}

void PlotChart::resizeEvent(QResizeEvent* event)
{
    PlotCanvas::resizeEvent(event);
    emit resized();
}

} // namespace unspool
