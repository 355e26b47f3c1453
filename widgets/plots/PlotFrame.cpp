#include "widgets/plots/PlotFrame.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/ErrorLine.h"
#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/filter/TermEdit.h"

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
    : m_chart(new PlotChart(plot)), m_entry(new TermEdit), m_style(makeStyleButton()), m_remark(new ElidedLabel),
      m_error(new ErrorLine)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    QToolButton* add = flatButton("+", tr("Add a series to this plot"));
    add->setAccessibleName(add->toolTip());
    add->setHidden(plot.isWaterfall());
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
}

QWidget* PlotFrame::makeSeriesButton(int series)
{
    const PlotSetup::Plot& plot = m_chart->plot();
    const QString term = plot.terms[series];
    QToolButton* button = flatButton(term, plainToolTip(term));
    button->setMinimumWidth(3 * fontMetrics().height());
    if (!plot.isWaterfall()) {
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

QWidget* PlotFrame::makeStyleButton()
{
    const std::array titles{tr("Trace of All Items"), tr("Waveform"), tr("Waterfall"), tr("Waterfall of Minima")};
    const PlotSetup::Plot& plot = m_chart->plot();
    QToolButton* button = flatButton(titles.at(valueOf(plot.style)), tr("Choose how the array is shown"));
    auto* menu = new QMenu(button);
    for (size_t i = 0; i < titles.size(); ++i) {
        const auto style = static_cast<PlotSetup::Style>(i);
        QAction* action = menu->addAction(titles.at(i), this, [this, style] { emit styleChosen(style); });
        action->setCheckable(true);
        action->setChecked(style == plot.style);
        action->setEnabled(style != plot.style &&
                           (plot.terms.size() == 1 || !PlotSetup::Plot{{}, style}.isWaterfall()));
    }
    button->setMenu(menu);
    return button;
}

void PlotFrame::setOfArray(bool ofArray)
{
    m_style->setVisible(ofArray || m_chart->plot().style != PlotSetup::Style::Trace);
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
    for (size_t series = 0; series < m_chart->seriesScales().size(); ++series) {
        const QString title = m_chart->seriesScales()[series].title();
        if (!m_chart->plot().isWaterfall()) {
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
