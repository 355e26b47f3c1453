#include "widgets/plots/PlotCanvas.h"

#include "widgets/common/Theme.h"

#include <qcustomplot.h>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr double kValueMargin = 0.07;
constexpr int kRightMargin = 16;
/// A waterfall's column reaches at most so many cells towards the next.
constexpr u32 kWidestColumn = 16;

class Drawing : public QCPLayerable {
public:
    Drawing(QCustomPlot* chart, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(chart, layer), m_paint(std::move(paint))
    {
    }

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

QCPColorGradient gradient()
{
    // Lightness rises all along it, so it reads in grey and for colour-blind readers.
    QCPColorGradient result;
    result.setColorStops({{0, 0x3B1A66}, {0.25, 0x3A5BA0}, {0.5, 0x1F968B}, {0.75, 0x6CCB5A}, {1, 0xF9E23A}});
    return result;
}

/// In brackets, since a lone letter on its side is hard to read.
QString unitLabel(const Scale& scale)
{
    return scale.unit.isEmpty() ? QString() : '[' + scale.unit + ']';
}

void setTicks(QCPAxis& axis, const Scale& scale, int pixels)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(scale.ticks({axis.range().lower, axis.range().upper}, pixels, QFontMetrics(axis.tickLabelFont()),
                                 axis.orientation()));
    axis.setTicker(ticker);
}

} // namespace

PlotCanvas::PlotCanvas(PlotSetup::Plot plot) : m_plot(std::move(plot)), m_chart(new QCustomPlot(this))
{
    m_chart->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_chart->setFocusPolicy(Qt::NoFocus);
    new Drawing(m_chart, "main", [this](QPainter& painter) { paintData(painter); });
    new Drawing(m_chart, "overlay", [this](QPainter& painter) { paintOverlay(painter); });
    if (m_plot.isWaterfall()) {
        m_colorScale = new QCPColorScale(m_chart);
        m_chart->plotLayout()->addElement(0, 1, m_colorScale);
        m_chart->plotLayout()->setColumnSpacing(0);
        m_colorScale->setGradient(gradient());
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

void PlotCanvas::setScales(Scale x, std::vector<Scale> series)
{
    m_xScale = std::move(x);
    m_series = std::move(series);
    layOut();
}

Scale PlotCanvas::valueScale() const
{
    Scale common = m_series.empty() ? Scale{} : m_series.front();
    QStringList units;
    for (const Scale& scale : m_series) {
        units << scale.unit;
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
    return m_plot.isWaterfall() ? Scale{QCoreApplication::translate("unspool::PlotChart", "Item"), {}, true}
                                : valueScale();
}

void PlotCanvas::setData(std::shared_ptr<const PlotData> data)
{
    m_data = std::move(data);
    m_faded = false;
    m_values = m_data ? m_data->finiteExtent() : Extent{};
    m_hasValues = m_data && m_data->hasValues();
    if (m_data)
        m_whole = m_data->whole;
    if (m_plot.isWaterfall())
        colorWaterfall();
    layOut();
}

double PlotCanvas::valueShown(const Extent& cell) const
{
    return m_plot.style == PlotSetup::Style::LowWaterfall ? cell.low : cell.high;
}

void PlotCanvas::colorWaterfall()
{
    m_waterfall = {};
    if (!m_hasValues)
        return;
    const Extent range = m_colorRange.value_or(valueScale().around(m_values, 0));
    m_colorScale->setDataRange({range.low, range.high});
    const u32 rows = m_data->items.cells;
    const std::span<const Extent> cells = m_data->cells.front();
    std::vector<u32> filled;
    for (u32 x = 0; x < m_data->x.cells; ++x) {
        const auto column = cells.subspan(size_t{x} * rows, rows);
        if (std::any_of(column.begin(), column.end(), [](const Extent& cell) { return !cell.empty(); }))
            filled.push_back(x);
    }
    // Whole numbers have a cell each. Other packets that lie apart are as wide as the closest two allow.
    u32 width = m_xScale.isInteger && m_data->x.end - m_data->x.begin == m_data->x.cells ? 1 : kWidestColumn;
    for (size_t i = 1; i < filled.size(); ++i)
        width = std::min(width, filled[i] - filled[i - 1]);

    QCPColorGradient shades = gradient();
    m_waterfall = QImage(static_cast<int>(m_data->x.cells), static_cast<int>(rows), QImage::Format_ARGB32);
    m_waterfall.fill(Qt::transparent);
    for (u32 row = 0; row < rows; ++row) {
        auto* line = reinterpret_cast<QRgb*>(m_waterfall.scanLine(static_cast<int>(rows - 1 - row)));
        for (const u32 x : filled) {
            const Extent& cell = cells[size_t{x} * rows + row];
            if (cell.empty())
                continue;
            const double value = valueShown(cell);
            const QRgb color = std::isinf(value)
                                   ? colors().problem.rgb()
                                   : shades.color(std::clamp(value, range.low, range.high), {range.low, range.high});
            std::fill(line + x - std::min(x, width / 2), line + std::min(x + (width + 1) / 2, m_data->x.cells), color);
        }
    }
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
    m_colorRange = range ? std::optional(valueScale().around(*range, 0)) : std::nullopt;
    if (m_plot.isWaterfall())
        colorWaterfall();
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
    const QSizeF area = m_inSight || m_plot.isWaterfall() ? projection().area.size()
                                                          : size().shrunkBy(m_leastInsets).expandedTo({1, 1});
    const QSize pixels = (area * devicePixelRatio()).toSize();
    PlotSight sight{m_xRange, {}, static_cast<u32>(pixels.width())};
    if (m_plot.isWaterfall()) {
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
    setMinimumHeight((shows ? 8 : 6) * fontMetrics().height());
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
    if (m_colorScale != nullptr)
        setTicks(*m_colorScale->axis(), valueScale(), m_chart->axisRect()->height());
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

/// Works out the axes and the plotting area.
void PlotCanvas::layOutIfStale() const
{
    if (!std::exchange(m_isStale, false))
        return;
    const Scale vertical = yScale();
    const Extent x = m_xRange.value_or(m_whole);
    const Extent y = m_yRange.value_or(m_plot.isWaterfall() && m_data ? m_data->wholeItems
                                                                      : vertical.around(m_values, kValueMargin));
    m_chart->xAxis->setRange(x.low, x.high);
    m_chart->yAxis->setRange(y.low, y.high);
    m_chart->xAxis->setLabel(m_chart->xAxis->tickLabels() ? m_xScale.title() : QString());
    m_chart->yAxis->setLabel(m_plot.isWaterfall() ? vertical.name : unitLabel(vertical));
    m_chart->yAxis->setTicks(m_hasValues || m_yRange);
    if (m_colorScale != nullptr) {
        m_colorScale->setLabel(unitLabel(valueScale()));
        m_colorScale->axis()->setTicks(m_hasValues);
    }
    m_chart->setViewport(rect());
    // The ticks depend on the area's size, and that on the ticks.
    for (int round = 0; round < 2; ++round) {
        updateTicks();
        const int scaleWidth = m_colorScale != nullptr ? m_colorScale->outerRect().width() : 0;
        m_chart->axisRect()->setMinimumMargins({m_leastInsets.left(), fontMetrics().height() / 2 + 3,
                                                std::max(kRightMargin, m_leastInsets.right() - scaleWidth), 8});
        for (const auto phase :
             {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
            m_chart->plotLayout()->update(phase);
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
    return m_plot.isLinked() ? QCoreApplication::translate("unspool::PlotChart", "There are no values here.")
                             : QCoreApplication::translate("unspool::PlotChart", "This packet has no such values.");
}

void PlotCanvas::paintData(QPainter& painter) const
{
    if (!m_hasValues)
        return;
    const Projection place = projection();
    painter.setOpacity(m_faded ? 0.3 : 1);
    if (m_plot.isWaterfall()) {
        painter.drawImage(QRectF(QPointF(place.pixelOfX(m_data->x.begin), place.pixelOfY(m_data->items.end) + 1),
                                 QPointF(place.pixelOfX(m_data->x.end), place.pixelOfY(m_data->items.begin) + 1)),
                          m_waterfall);
        return;
    }
    for (size_t series = 0; series < m_data->cells.size(); ++series)
        paintTrace(painter, place, m_data->x, m_data->cells[series], seriesColor(series), m_joined);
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
    if (m_mark.x && m_data) {
        // Dashed, so that a spike shows through.
        const QColor ink = palette().text().color();
        if (m_plot.isWaterfall())
            paintLine(*m_mark.x, QPen(palette().base(), 1, Qt::DotLine));
        paintLine(*m_mark.x, QPen(tint(ink, 0.7F), 1, Qt::DashLine));
        painter.setPen(QPen(ink, 1.5));
        for (const std::optional<double>& y : m_mark.y) {
            if (y)
                painter.drawEllipse({place.pixelOfX(*m_mark.x), place.pixelOfY(*y)}, 4.5, 4.5);
        }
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
