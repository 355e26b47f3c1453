#include "widgets/plots/PlotCanvas.h"

#include "decoder/query/Dropout.h"
#include "widgets/common/Theme.h"
#include "widgets/plots/ColorScheme.h"

#include <qcustomplot.h>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr double kValueMargin = 0.07;
constexpr int kRightMargin = 16;

class Drawing : public QCPLayerable {
public:
    Drawing(QCustomPlot* chart, const QString& layer, std::function<void(QPainter&)> paint, bool isClipped = true)
        : QCPLayerable(chart, layer), m_paint(std::move(paint)), m_isClipped(isClipped)
    {
    }

protected:
    QRect clipRect() const override { return m_isClipped ? mParentPlot->axisRect()->rect() : mParentPlot->viewport(); }
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
    bool m_isClipped;
};

/// A series' colour, drawn most of the way to that of the text, so that it is as plain and yet another.
QColor referenceColor(const QColor& own, const QColor& text)
{
    const auto mix = [](int a, int b) { return (a + 2 * b) / 3; };
    return {mix(own.red(), text.red()), mix(own.green(), text.green()), mix(own.blue(), text.blue())};
}

/// In brackets, since a lone letter on its side is hard to read.
QString unitLabel(const Scale& scale)
{
    return scale.unit.isEmpty() ? QString() : '[' + scale.unit + ']';
}

Extent rangeOf(const QCPAxis& axis)
{
    return {axis.range().lower, axis.range().upper};
}

void setTicks(QCPAxis& axis, const QMap<double, QString>& ticks)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
}

void setTicks(QCPAxis& axis, const Scale& scale, int pixels)
{
    setTicks(axis, scale.ticks(rangeOf(axis), pixels, QFontMetrics(axis.tickLabelFont()), axis.orientation()));
}

} // namespace

PlotCanvas::PlotCanvas(PlotSetup::Plot plot) : m_plot(std::move(plot)), m_chart(new QCustomPlot(this))
{
    m_chart->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_chart->setFocusPolicy(Qt::NoFocus);
    new Drawing(m_chart, "main", [this](QPainter& painter) { paintData(painter); });
    new Drawing(m_chart, "overlay", [this](QPainter& painter) { paintOverlay(painter); });
    const auto paintKeys = [this](QPainter& painter) {
        const QRect area = m_chart->axisRect()->rect();
        painter.setFont(font());
        painter.setPen(palette().text().color());
        paintLegend(painter, {area.left(), 0, area.width(), area.top()}, legend(), m_data ? m_data->keys.others : 0);
    };
    new Drawing(m_chart, "legend", paintKeys, false);
    for (QCPAxis* axis : {m_chart->xAxis, m_chart->yAxis})
        axis->grid()->setVisible(m_plot.style != PlotSetup::Style::Polar);
    if (m_plot.isGrid() && !m_plot.isKeyed()) {
        m_colorScale = new QCPColorScale(m_chart);
        m_chart->plotLayout()->addElement(0, 1, m_colorScale);
        m_chart->plotLayout()->setColumnSpacing(0);
        m_colorScale->setGradient(gradientOf(m_plot));
        m_colorScale->setBarWidth(12);
        auto* group = new QCPMarginGroup(m_chart);
        m_colorScale->setMarginGroup(QCP::msTop | QCP::msBottom, group);
        m_chart->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, group);
    }
    applyPalette();
    QObject::connect(m_chart, &QCustomPlot::beforeReplot, this, [this] {
        if (m_inSight)
            layOutIfStale();
        else
            m_isStale = true;
    });
}

void PlotCanvas::applyPalette()
{
    m_chart->setBackground(palette().base());
    QList<QCPAxis*> axes{m_chart->xAxis, m_chart->yAxis};
    if (m_colorScale != nullptr)
        axes << m_colorScale->axis();
    for (QCPAxis* axis : axes) {
        axis->setBasePen(colors().dim);
        axis->setTickPen(colors().dim);
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setTickLabelPadding(axis->axisType() == QCPAxis::atRight ? 6 : 2);
        axis->setLabelPadding(2);
        axis->setPadding(3);
        axis->setLabelFont(font());
        axis->setTickLabelFont(font());
        axis->setLabelColor(colors().dim);
        axis->setTickLabelColor(palette().text().color());
        axis->grid()->setPen(tint(colors().line, 0.6F));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void PlotCanvas::setScales(Scale x, std::vector<Scale> series, Scale rows)
{
    m_rowScale = std::move(rows);
    m_xScale = std::move(x);
    m_series = std::move(series);
    layOut();
}

Scale PlotCanvas::valueScale() const
{
    Scale common = m_series.empty() ? Scale{} : m_series.front();
    common.limits.clear();
    QStringList units;
    for (const Scale& scale : m_series) {
        units << scale.unit;
        common.limits.insert(common.limits.end(), scale.limits.begin(), scale.limits.end());
        common.isInteger = common.isInteger && scale.isInteger;
        Format& format = common.format;
        if (format.labels && !(scale.format.labels && *format.labels == *scale.format.labels))
            format.labels.reset();
        if (format.epoch != scale.format.epoch)
            format.epoch.reset();
        format.precision = Precision::either(format.precision, scale.format.precision);
    }
    units.removeAll(QString());
    units.removeDuplicates();
    common.unit = units.join(", ");
    return common;
}

Scale PlotCanvas::yScale() const
{
    return m_plot.isGrid() ? m_rowScale : valueScale();
}

void PlotCanvas::setData(std::shared_ptr<const PlotData> data)
{
    m_data = std::move(data);
    m_faded = false;
    m_values = m_data ? m_data->finiteExtent() : Extent{};
    m_hasValues = m_data && m_data->hasValues();
    if (m_data) {
        m_whole = m_data->whole;
        for (const double key : m_data->keys.values)
            m_keyColors.try_emplace(key, m_keyColors.size());
    }
    m_usualSteps.resize(m_data && !m_plot.isGrid() ? m_data->cells.size() + m_data->referenceCells.size() : 0);
    for (size_t i = 0; i < m_usualSteps.size(); ++i) {
        const size_t own = m_data->cells.size();
        if (const u32 step = usualStepOf(i < own ? m_data->cells[i] : m_data->referenceCells[i - own]); step != 0)
            m_usualSteps[i] = step * (m_data->x.end - m_data->x.begin) / m_data->x.cells;
    }
    colorGrid();
    layOut();
}

QColor PlotCanvas::colorOf(size_t series) const
{
    const bool isKey = m_data && series < m_data->keys.values.size();
    return seriesColor(isKey ? m_keyColors.at(m_data->keys.values[series]) : series);
}

double PlotCanvas::valueShown(const Extent& cell) const
{
    return m_plot.style == PlotSetup::Style::LowWaterfall ? cell.low : cell.high;
}

void PlotCanvas::colorGrid()
{
    m_grid = {};
    if (!m_plot.isGrid() || !m_hasValues)
        return;
    const bool isDensity = showsDensity(m_plot);
    const Extent range = m_colorRange.value_or(isDensity ? Extent{0, std::log10(std::max(m_values.high, 10.0))}
                                                         : valueScale().around(m_values, 0));
    if (m_colorScale != nullptr)
        m_colorScale->setDataRange({range.low, range.high});
    QCPColorGradient shades = gradientOf(m_plot);
    const std::vector<double>& keys = m_data->keys.values;
    const auto colorOfCell = [&](const Extent& cell) {
        const double value = isDensity ? std::log10(cell.high) : valueShown(cell);
        if (m_plot.isKeyed()) {
            const auto key = std::lower_bound(keys.begin(), keys.end(), value);
            return (key != keys.end() && *key == value ? colorOf(key - keys.begin()) : colors().dim).rgb();
        }
        if (!std::isfinite(value))
            return (std::isnan(value) ? colors().dim : colors().problem).rgb();
        return shades.color(std::clamp(value, range.low, range.high), {range.low, range.high});
    };
    // Whole numbers have a cell each.
    const bool isCellEach = m_xScale.isInteger && m_data->x.end - m_data->x.begin == m_data->x.cells;
    using Shape = GridPicture::Shape;
    m_grid = {*m_data,
              m_plot.isScatter()                    ? Shape::Points
              : m_plot.isWaterfall() && !isCellEach ? Shape::Columns
                                                    : Shape::Cells,
              colorOfCell};
}

void PlotCanvas::fade()
{
    m_faded = m_data != nullptr;
    redraw(false);
}

void PlotCanvas::setXRange(const std::optional<Extent>& range)
{
    m_xRange = range;
    layOut();
}

void PlotCanvas::setYRange(const std::optional<Extent>& range)
{
    m_yRange = range;
    layOut();
}

void PlotCanvas::setColorRange(const std::optional<Extent>& range)
{
    m_colorRange = range ? std::optional((showsDensity(m_plot) ? Scale() : valueScale()).around(*range, 0)) : range;
    colorGrid();
    layOut();
}

Projection PlotCanvas::colorProjection() const
{
    return {projection().area, {}, {m_colorScale->dataRange().lower, m_colorScale->dataRange().upper}};
}

void PlotCanvas::setWhole(const Extent& whole)
{
    if (whole.low == m_whole.low && whole.high == m_whole.high)
        return;
    m_whole = whole;
    layOut();
}

Projection PlotCanvas::projection() const
{
    layOutIfStale();
    const QCPRange x = m_chart->xAxis->range();
    const QCPRange y = m_chart->yAxis->range();
    // QCustomPlot counts up from the last row of pixels, not from below it.
    const QRect area = m_chart->axisRect()->rect();
    return {
        QRectF(area.topLeft() - QPoint(0, 1), area.size().expandedTo({1, 1})), {x.lower, x.upper}, {y.lower, y.upper}};
}

PlotSight PlotCanvas::sight() const
{
    // Out of sight, the insets of the plots in sight stand in for its own.
    const QSizeF area =
        m_inSight || m_plot.isGrid() ? projection().area.size() : size().shrunkBy(m_leastInsets).expandedTo({1, 1});
    const QSize pixels = (area * devicePixelRatio()).toSize();
    PlotSight sight{m_xRange, {}, static_cast<u32>(pixels.width())};
    if (m_plot.isGrid()) {
        sight.items = m_yRange;
        sight.rows = static_cast<u32>(pixels.height());
    }
    return sight;
}

void PlotCanvas::setInSight(bool inSight)
{
    if (std::exchange(m_inSight, inSight) == inSight)
        return;
    // The chart keeps pictures of its own size, which add up over many plots.
    if (!inSight)
        m_chart->resize(1, 1);
    layOut();
}

void PlotCanvas::setJoined(bool joined)
{
    m_joined = joined;
    layOut();
}

void PlotCanvas::setShowsXLabels(bool shows)
{
    m_chart->xAxis->setTickLabels(shows);
    setMinimumHeight((m_plot.isScatter() ? 14 : shows ? 9 : 6) * fontMetrics().height());
    layOut();
}

QMargins PlotCanvas::insets() const
{
    layOutIfStale();
    const QRect area = m_chart->axisRect()->rect();
    return {area.left(), 0, m_chart->viewport().right() - area.right(), 0};
}

void PlotCanvas::setLeastInsets(const QMargins& insets)
{
    if (std::exchange(m_leastInsets, insets) != insets)
        layOut();
}

void PlotCanvas::updateTicks() const
{
    setTicks(*m_chart->xAxis, m_xScale, m_chart->axisRect()->width());
    setTicks(*m_chart->yAxis, yScale(), m_chart->axisRect()->height());
    if (m_colorScale == nullptr)
        return;
    QCPAxis& axis = *m_colorScale->axis();
    const int height = m_chart->axisRect()->height();
    if (showsDensity(m_plot))
        setTicks(axis, densityTicks(rangeOf(axis), height / fontMetrics().height() * 2 / 3));
    else
        setTicks(axis, valueScale(), height);
}

void PlotCanvas::layOut()
{
    m_isStale = true;
    if (m_inSight)
        m_chart->setGeometry(rect());
    redraw(false);
}

void PlotCanvas::redraw(bool onlyOverlay)
{
    if (!m_inSight)
        return;
    if (onlyOverlay)
        m_chart->layer("overlay")->replot();
    else
        m_chart->replot(QCustomPlot::rpQueuedReplot);
}

/// Of x and y. A plot that fits its values also takes in the limits that some of them pass.
std::pair<Extent, Extent> PlotCanvas::ranges() const
{
    const Scale vertical = yScale();
    Extent fitted = m_values;
    for (const TermLimit& limit : vertical.limits) {
        if (limit.isUpper ? m_values.high > limit.value : m_values.low < limit.value)
            fitted = {std::min(fitted.low, limit.value), std::max(fitted.high, limit.value)};
    }
    Extent x = m_xRange.value_or(m_whole);
    Extent y =
        m_yRange.value_or(m_plot.isGrid() && m_data ? m_data->wholeItems : vertical.around(fitted, kValueMargin));
    if (const QSize area = m_chart->axisRect()->size(); m_plot.hasEqualAxes() && !area.isEmpty())
        equalize(x, y, area.width(), area.height());
    return {x, y};
}

/// Works out the axes and the plotting area.
void PlotCanvas::layOutIfStale() const
{
    if (!std::exchange(m_isStale, false))
        return;
    const Scale vertical = yScale();
    const auto setRanges = [this] {
        const auto [x, y] = ranges();
        m_chart->xAxis->setRange(x.low, x.high);
        m_chart->yAxis->setRange(y.low, y.high);
    };
    setRanges();
    m_chart->xAxis->setLabel(m_chart->xAxis->tickLabels() ? m_xScale.title() : QString());
    m_chart->yAxis->setLabel(m_plot.isGrid() && m_plot.style != PlotSetup::Style::Scatter ? vertical.title()
                                                                                          : unitLabel(vertical));
    m_chart->yAxis->setTicks(m_hasValues || m_yRange);
    if (m_colorScale != nullptr) {
        m_colorScale->setLabel(showsDensity(m_plot) ? valueScale().name : unitLabel(valueScale()));
        m_colorScale->axis()->setTicks(m_hasValues);
    }
    m_chart->setViewport(rect());
    const int top = legend().empty() ? fontMetrics().height() / 2 + 3 : fontMetrics().height() + 6;
    // The ticks depend on the area's size, and that on the ticks.
    for (int round = 0; round < 2; ++round) {
        updateTicks();
        const int scaleWidth = m_colorScale != nullptr ? m_colorScale->outerRect().width() : 0;
        m_chart->axisRect()->setMinimumMargins(
            {m_leastInsets.left(), top, std::max(kRightMargin, m_leastInsets.right() - scaleWidth), 8});
        for (const auto phase :
             {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
            m_chart->plotLayout()->update(phase);
        if (m_plot.hasEqualAxes())
            setRanges();
    }
}

void PlotCanvas::setMark(Mark mark)
{
    m_mark = std::move(mark);
    redraw(true);
}

void PlotCanvas::setCursorX(const std::optional<double>& x)
{
    if (std::exchange(m_cursor, x) != x)
        redraw(true);
}

void PlotCanvas::setBox(const QRectF& box)
{
    m_box = box;
    redraw(true);
}

void PlotCanvas::setNote(const QString& note)
{
    if (std::exchange(m_note, note) != note)
        redraw(false);
}

QString PlotCanvas::note() const
{
    if (!m_note.isEmpty() || !m_data || m_hasValues || m_faded)
        return m_note;
    return !m_plot.isOfSelection()
               ? QCoreApplication::translate("unspool::PlotChart", "There are no values here.")
               : QCoreApplication::translate("unspool::PlotChart", "This packet has no such values.");
}

void PlotCanvas::paintData(QPainter& painter) const
{
    if (!m_hasValues)
        return;
    const Projection place = projection();
    painter.setOpacity(m_faded ? 0.3 : 1);
    painter.setFont(font());
    if (const QVector<double> ticks = m_chart->yAxis->tickVector();
        m_plot.style == PlotSetup::Style::Polar && ticks.size() > 1)
        paintCompass(painter, place, ticks[1] - ticks[0]);
    if (m_plot.isGrid())
        m_grid.paint(painter, place);
    else
        paintTraces(painter);
    if (m_plot.style == PlotSetup::Style::Scatter)
        paintLimits(painter, place, m_rowScale);
    else if (!m_plot.isGrid())
        paintLimits(painter, place, valueScale());
}

void PlotCanvas::paintTraces(QPainter& painter) const
{
    const Axis& axis = m_data->x;
    const double cell = (axis.end - axis.begin) / axis.cells;
    const auto paintAll = [&](const std::vector<std::vector<Extent>>& all, bool isReference) {
        const size_t firstStep = isReference ? m_data->cells.size() : 0;
        for (size_t series = 0; series < all.size(); ++series) {
            TracePen pen{isReference ? referenceColor(colorOf(series), palette().text().color()) : colorOf(series),
                         m_joined};
            if (const double step = m_usualSteps[firstStep + series]; m_data->hasDropouts && step > 0)
                pen.longestJoin = kDropoutFactor * std::max(step, cell) + cell / 2;
            paintTrace(painter, projection(), axis, all[series], pen);
        }
    };
    paintAll(m_data->referenceCells, true);
    paintAll(m_data->cells, false);
}

std::vector<std::pair<QColor, QString>> PlotCanvas::legend() const
{
    std::vector<std::pair<QColor, QString>> entries;
    for (const QString& name : m_data ? m_data->keys.names : QStringList())
        entries.emplace_back(colorOf(entries.size()), name);
    if (m_data && !m_data->referenceCells.empty())
        entries.emplace_back(referenceColor(seriesColor(0), palette().text().color()), m_data->referenceName);
    return entries;
}

void PlotCanvas::paintOverlay(QPainter& painter) const
{
    const Projection place = projection();
    const auto paintLine = [&](double x, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QLineF(place.pixelOfX(x), place.area.top(), place.pixelOfX(x), place.area.bottom()));
    };
    if (m_cursor)
        paintLine(*m_cursor, QPen(colors().dim, 1, Qt::DotLine));
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().text().color();
    const auto paintRing = [&](double x, double y) {
        painter.setPen(QPen(ink, 1.5));
        painter.drawEllipse({place.pixelOfX(x), place.pixelOfY(y)}, 4.5, 4.5);
    };
    if (m_mark.x && m_data) {
        // Dashed, so that a spike shows through.
        if (m_plot.isWaterfall())
            paintLine(*m_mark.x, QPen(palette().base(), 1, Qt::DotLine));
        if (!m_plot.isScatter())
            paintLine(*m_mark.x, QPen(tint(ink, 0.7F), 1, Qt::DashLine));
        for (const std::optional<double>& y : m_mark.y) {
            if (y)
                paintRing(*m_mark.x, *y);
        }
    }
    if (m_data) {
        for (const QPointF& point : m_mark.points)
            paintRing(point.x(), point.y());
    }
    if (!m_box.isNull()) {
        painter.setPen(colors().accent);
        painter.setBrush(tint(colors().accent, 0.15F));
        painter.drawRect(m_box);
    }
    painter.setPen(colors().dim);
    painter.setFont(font());
    painter.drawText(place.area, Qt::AlignCenter | Qt::TextWordWrap, note());
}

void PlotCanvas::paintOn(QPaintDevice& device, bool vectors, const std::function<void(QPainter&)>& draw)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, vectors);
    draw(painter);
}

void PlotCanvas::draw(QPainter& painter)
{
    layOutIfStale();
    const std::optional<double> cursor = std::exchange(m_cursor, std::nullopt);
    m_chart->toPainter(static_cast<QCPPainter*>(&painter), width(), height());
    m_cursor = cursor;
}

void PlotCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void PlotCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyPalette();
        layOut();
    }
}

} // namespace unspool
