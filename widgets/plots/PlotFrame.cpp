#include "widgets/plots/PlotFrame.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/plots/ColorScheme.h"
#include "widgets/plots/PlotOptions.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <array>

namespace unspool {
namespace {

QToolButton* flatButton(const QString& text, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setText(QString(text).replace('&', "&&"));
    button->setToolTip(toolTip);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

PlotFrame::PlotFrame(const PlotSetup::Plot& plot)
    : m_chart(new PlotChart(plot)), m_entry(new TermEdit), m_options(new PlotOptions(plot)), m_style(makeStyleButton()),
      m_remark(new ElidedLabel), m_error(new ErrorLine)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    QToolButton* add = flatButton("+", tr("Add a series to this plot"));
    add->setAccessibleName(add->toolTip());
    add->setHidden(plot.takesOneTerm());
    QToolButton* close = flatButton(tr("Remove the Plot"), tr("Remove this plot"));
    close->setIcon(icon(Icon::Close));
    m_entry->setPlaceholderText(tr("Another element or term"));
    m_entry->setAccessibleName(m_entry->placeholderText());
    m_entry->hide();
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    m_remark->setContentsMargins(8, 0, 8, 0);
    m_error->setContentsMargins(8, 0, 8, 0);
    setError({});

    auto* heading = new QWidget;
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(0);
    for (int series = 0; series < plot.terms.size(); ++series)
        row->addWidget(makeSeriesButton(series));
    row->addWidget(add);
    row->addWidget(m_entry, 100);
    row->addWidget(m_options, plot.isScatter() ? 6 : 0);
    row->addWidget(m_remark, 1);
    row->addWidget(m_style);
    row->addWidget(close);
    stackWidgets(this, {heading, m_error, m_chart})->setStretchFactor(m_chart, 1);
    setOfArray(false);

    connect(add, &QToolButton::clicked, this, [this] {
        m_entry->setVisible(m_entry->isHidden());
        m_entry->setFocus();
    });
    connect(m_entry, &QLineEdit::returnPressed, this, [this] { emit addRequested(m_entry->text()); });
    connect(m_entry, &TermEdit::escaped, m_entry, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, &PlotFrame::closeRequested);
    connect(m_options, &PlotOptions::changed, this, &PlotFrame::changed);
    connect(m_chart, &PlotChart::menuRequested, this,
            [menu = makeContextMenu()](const QPoint& point) { menu->popup(point); });
}

QWidget* PlotFrame::makeSeriesButton(int series)
{
    const PlotSetup::Plot& plot = m_chart->plot();
    const QString term = plot.terms[series];
    QToolButton* button = flatButton(term, plainToolTip(term));
    button->setMinimumWidth(3 * fontMetrics().height());
    if (!plot.isGrid() && !plot.isKeyed()) {
        button->setIcon(swatch(seriesColor(series)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    auto* menu = new QMenu(button);
    menu->addAction(tr("&Statistics"), this, [this, term] { emit statisticsRequested(term); });
    menu->addSeparator();
    menu->addAction(tr("Move to the Plot &Above"), this, [this, series] { emit moveRequested(series, -1); });
    menu->addAction(tr("Move to the Plot &Below"), this, [this, series] { emit moveRequested(series, 1); });
    if (plot.terms.size() > 1)
        menu->addAction(tr("Move to a &New Plot"), this, [this, series] { emit moveRequested(series, 0); });
    menu->addSeparator();
    menu->addAction(tr("&Remove"), this, [this, series] { emit removeRequested(series); });
    button->setMenu(menu);
    return button;
}

QToolButton* PlotFrame::makeStyleButton()
{
    const std::array titles{tr("Trace"),   tr("Waveform"),        tr("Waterfall"), tr("Waterfall of Minima"),
                            tr("Scatter"), tr("Polar Plan View"), tr("Spectrum"),  tr("Spectrogram")};
    const PlotSetup::Plot& plot = m_chart->plot();
    QToolButton* button = flatButton({}, tr("Choose how the values are shown"));
    auto* menu = new QMenu(button);
    auto* group = new QActionGroup(menu);
    for (size_t i = 0; i < titles.size(); ++i) {
        PlotSetup::Plot styled = plot;
        styled.style = static_cast<PlotSetup::Style>(i);
        QAction* action = menu->addAction(titles.at(i), this, [this, styled] { emit changed(styled); });
        group->addAction(action)->setCheckable(true);
        action->setChecked(styled == plot);
        action->setEnabled(plot.terms.size() == 1 || !styled.takesOneTerm());
        m_styles << action;
    }
    menu->addSeparator();
    menu->addAction(plot.isScatter() ? tr("Colour by a Key…") : tr("Split by a Key…"), m_options,
                    &PlotOptions::askForKey)
        ->setEnabled(plot.terms.size() == 1 && (plot.isScatter() || plot.style == PlotSetup::Style::Trace));
    if (plot.isScatter())
        menu->addAction(tr("Shade by a Term…"), m_options, &PlotOptions::askForShade);
    if (plot.style == PlotSetup::Style::Scatter)
        menu->addAction(tr("Own Horizontal Axis…"), m_options, &PlotOptions::askForX);
    button->setMenu(menu);
    return button;
}

QMenu* PlotFrame::makeContextMenu()
{
    auto* menu = new QMenu(this);
    const QList<QAction*> ofRange{
        menu->addAction(tr("&Filter to the Range in Sight"), this, [this] { emit rangeRequested(false); }),
        menu->addAction(tr("&Export the Range in Sight…"), this, [this] { emit rangeRequested(true); })};
    QAction* reset = menu->addAction(tr("Show &All"), m_chart, &PlotChart::resetZoom);
    menu->addSeparator();
    menu->addActions(m_style->menu()->actions());
    connect(menu, &QMenu::aboutToShow, this, [this, ofRange, reset] {
        for (QAction* action : ofRange)
            action->setEnabled(m_chart->data() && (m_chart->plot().isLinked() || m_chart->plot().isScatter()));
        reset->setEnabled(m_chart->isZoomed());
    });
    return menu;
}

void PlotFrame::setNames(const std::shared_ptr<const StreamIndex>& index)
{
    m_entry->setNames(index);
    m_options->setNames(index);
}

void PlotFrame::setOfArray(bool ofArray)
{
    using Style = PlotSetup::Style;
    m_styles[valueOf(Style::Trace)]->setText(ofArray ? tr("Trace of All Items") : tr("Trace"));
    for (const Style style : {Style::Waveform, Style::Waterfall, Style::LowWaterfall})
        m_styles[valueOf(style)]->setVisible(ofArray || style == m_chart->plot().style);
    m_style->setText(m_styles[valueOf(m_chart->plot().style)]->text());
}

void PlotFrame::setRemark(const QString& text)
{
    m_remark->setText(text);
    m_remark->setToolTip(plainToolTip(text));
}

QString PlotFrame::remark() const
{
    return m_remark->text();
}

void PlotFrame::setError(const QString& text)
{
    m_error->setError(text);
}

QString PlotFrame::error() const
{
    return m_error->text();
}

int PlotFrame::headingHeight() const
{
    return fontMetrics().height() * 3 / 2;
}

void PlotFrame::draw(QPainter& painter)
{
    const int line = fontMetrics().height();
    QRect place(m_chart->insets().left(), 0, width(), headingHeight());
    painter.setFont(font());
    painter.setPen(palette().text().color());
    const PlotSetup::Plot& plot = m_chart->plot();
    for (int series = 0; series < plot.terms.size(); ++series) {
        QString title = plot.terms[series];
        if (plot.isKeyed())
            title = tr("%1 for each %2").arg(title, plot.key);
        else if (plot.isScatter() && !plot.shade.isEmpty())
            title = tr("%1 shaded by %2").arg(title, plot.shade);
        else if (!plot.isScatter() && !plot.isSpectral())
            title = m_chart->seriesScales().at(series).title();
        if (!plot.isGrid() && !plot.isKeyed()) {
            painter.fillRect(place.left(), place.center().y() - line / 4, line * 2 / 3, line * 2 / 3,
                             seriesColor(series));
            place.translate(line, 0);
        }
        painter.drawText(place, Qt::AlignVCenter, title);
        place.translate(fontMetrics().horizontalAdvance(title) + line, 0);
    }
    painter.translate(0, headingHeight());
    painter.save();
    m_chart->draw(painter);
    painter.restore();
    painter.translate(0, m_chart->height());
}

} // namespace unspool
