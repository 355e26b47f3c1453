#include "widgets/timing/Chart.h"

#include "widgets/common/Theme.h"

namespace unspool {

Chart::Chart(const QString& name, double lines)
{
    setAccessibleName(name);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setLocale(QLocale());
    setBackground(palette().base());
    setAutoAddPlottableToLegend(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(qRound((lines + 3.5) * fontMetrics().height()));
    applyPalette(xAxis);
    applyPalette(yAxis);
}

void Chart::applyPalette(QCPAxis* axis)
{
    axis->setBasePen(colors().dim);
    axis->setTickPen(colors().dim);
    axis->setSubTicks(false);
    axis->setTickLength(0, 3);
    axis->setLabelFont(font());
    axis->setTickLabelFont(font());
    axis->setLabelColor(colors().dim);
    axis->setTickLabelColor(palette().text().color());
    axis->grid()->setPen(colors().line);
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

QColor Chart::phaseColor(Phase phase)
{
    // Okabe and Ito's colours, which stay apart for colour-blind readers, on light and dark alike.
    constexpr QRgb kColors[kPhaseCount] = {0xCC79A7, 0x56B4E9, 0x0072B2, 0xE69F00, 0xF0E442, 0x009E73, 0xD55E00};
    return kColors[valueOf(phase)];
}

void Chart::showLegend(int columns)
{
    legend->setVisible(true);
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
    legend->setFont(font());
    legend->setTextColor(palette().text().color());
    legend->setIconSize(fontMetrics().height(), fontMetrics().height() + 4);
    legend->setIconTextPadding(4);
    legend->setRowSpacing(0);
    legend->setWrap(columns);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    plotLayout()->addElement(1, 0, legend);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setRowStretchFactor(1, 0.001);
    setFixedHeight(minimumHeight() + legend->minimumOuterSizeHint().height());
}

void Chart::setRows(const QStringList& names)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int row = 0; row < names.size(); ++row)
        ticker->addTick(row, names[row]);
    yAxis->setTicker(ticker);
    yAxis->setTickLength(0);
    yAxis->grid()->setVisible(false);
    yAxis->setRange(-0.6, static_cast<double>(names.size()) - 0.4);
    yAxis->setRangeReversed(true);
}

QCPItemText* Chart::addLabel(const QString& text, double x, double y)
{
    auto* label = new QCPItemText(this);
    label->setText(text);
    label->setFont(font());
    label->setColor(palette().text().color());
    label->setPadding({5, 0, 0, 0});
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label->setClipToAxisRect(false);
    label->position->setCoords(x, y);
    return label;
}

void Chart::paintEvent(QPaintEvent* event)
{
    if (m_paints)
        QCustomPlot::paintEvent(event);
}

void Chart::renderAsVectors(QWidget& widget, QPaintDevice& device)
{
    QList<Chart*> charts;
    for (QWidget* child : widget.findChildren<QWidget*>()) {
        if (auto* chart = dynamic_cast<Chart*>(child)) {
            chart->m_paints = false;
            charts.append(chart);
        }
    }
    QCPPainter painter(&device);
    widget.render(&painter);
    painter.setModes({QCPPainter::pmVectorized, QCPPainter::pmNoCaching});
    for (Chart* chart : charts) {
        painter.save();
        painter.translate(chart->mapTo(&widget, QPoint()));
        chart->toPainter(&painter, chart->width(), chart->height());
        painter.restore();
        chart->m_paints = true;
    }
}

} // namespace unspool
