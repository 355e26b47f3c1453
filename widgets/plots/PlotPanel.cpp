#include "widgets/plots/PlotPanel.h"

#include "widgets/common/ListView.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/TermDrag.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/status/NoticeBar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

/// The entries and the buttons in one row, or in two where one would leave no room to type.
class ControlRows : public QWidget {
public:
    ControlRows(QLayout* entries, QLayout* buttons)
        : m_rows(new QBoxLayout(QBoxLayout::LeftToRight, this)), m_buttons(buttons)
    {
        m_rows->setContentsMargins(6, 2, 6, 4);
        m_rows->setSpacing(6);
        m_rows->addLayout(entries, 1);
        m_rows->addLayout(buttons);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        const bool fits = width() - m_buttons->sizeHint().width() >= 34 * fontMetrics().horizontalAdvance('0');
        m_rows->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }

private:
    QBoxLayout* m_rows;
    QLayout* m_buttons;
};

} // namespace

PlotPanel::PlotPanel()
    : m_entry(new TermEdit), m_xEntry(new TermEdit), m_raw(new QCheckBox(tr("Raw"))), m_reset(new QToolButton),
      m_save(new QToolButton), m_notices(new NoticeBar), m_scroll(new QScrollArea), m_invitation(new QLabel),
      m_taskLine(new TaskLine)
{
    m_invitation->setText(
        tr("<p><b>See a value across the whole stream</b></p><p>Right-click any number and choose "
           "Plot This, or type its name above. Terms such as <tt>max(samples)</tt> and <tt>a - b</tt> "
           "work too, and an array shows as a waveform or a waterfall.</p>"));
    m_invitation->setWordWrap(true);
    m_invitation->setAlignment(Qt::AlignCenter);
    m_invitation->setMargin(24);
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    stackWidgets(page, {m_invitation});
    m_scroll->setWidget(page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    stackWidgets(this, {makeControls(), m_notices, m_scroll, m_taskLine})->setStretchFactor(m_scroll, 1);
    setFocusProxy(m_entry);
    setAcceptDrops(true);
    updateControls();
    page->installEventFilter(this);
    m_scroll->viewport()->installEventFilter(this);
}

/// Scrolling moves the page. Its layout has placed the frames before this hears of an event.
bool PlotPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show) {
        lineUp();
        emit sightChanged();
    }
    return false;
}

void PlotPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!termsIn(*event->mimeData()).isEmpty());
}

/// Terms join the plot that they fall on, and anywhere else get plots of their own.
void PlotPanel::dropEvent(QDropEvent* event)
{
    const QWidget* target = childAt(event->position().toPoint());
    const auto frame = std::find_if(m_frames.begin(), m_frames.end(), [&](const PlotFrame* each) {
        return each->isAncestorOf(target) && !each->chart().plot().takesOneTerm();
    });
    const auto plot = frame != m_frames.end() ? std::optional(positionOf(*frame)) : std::nullopt;
    for (const QString& term : termsIn(*event->mimeData()))
        emit addRequested(term, plot);
    event->acceptProposedAction();
}

QWidget* PlotPanel::makeControls()
{
    m_entry->setPlaceholderText(tr("Plot an element or term"));
    m_entry->setAccessibleName(m_entry->placeholderText());
    m_xEntry->setPlaceholderText("packet");
    m_xEntry->setAccessibleName(tr("Horizontal axis"));
    m_xEntry->setToolTip(tr("The element or term along the horizontal axis, such as a time"));
    m_xEntry->setClearButtonEnabled(true);
    m_raw->setToolTip(tr("Plot raw values in place of engineering values"));
    m_reset->setText(tr("Show All"));
    m_reset->setToolTip(tr("Undo all zooming (Home, or a double click)"));
    m_save->setText(tr("Save…"));
    m_save->setToolTip(tr("Save the plots as PNG or PDF"));
    auto* more = new QToolButton;
    more->setText(tr("More"));
    more->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(more);
    m_joined = menu->addAction(tr("&Join the Values with Lines"), this,
                               [this](bool on) { edit([on](PlotSetup& setup) { setup.joined = on; }); });
    m_joined->setCheckable(true);
    m_removeAll = menu->addAction(tr("&Remove All Plots"), this, [this] { setSetup({}); });
    more->setMenu(menu);

    auto* entries = new QHBoxLayout;
    entries->addWidget(m_entry, 3);
    entries->addWidget(new QLabel(tr("against")));
    entries->addWidget(m_xEntry, 2);
    auto* buttons = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{m_raw, m_reset, m_save, more})
        buttons->addWidget(control);

    connect(m_entry, &QLineEdit::returnPressed, this, [this] { emit addRequested(m_entry->text(), {}); });
    connect(m_entry, &QLineEdit::textEdited, this, [this] { setError({}); });
    connect(m_xEntry, &QLineEdit::editingFinished, this, [this] { emit xRequested(m_xEntry->text()); });
    connect(m_xEntry, &QLineEdit::textEdited, this, [this](const QString& text) {
        setError({});
        if (text.isEmpty())
            emit xRequested({});
    });
    connect(m_raw, &QCheckBox::clicked, this, [this](bool on) { edit([on](PlotSetup& setup) { setup.raw = on; }); });
    connect(m_reset, &QToolButton::clicked, this, &PlotPanel::resetZoom);
    connect(m_save, &QToolButton::clicked, this, &PlotPanel::saveRequested);
    return new ControlRows(entries, buttons);
}

PlotFrame* PlotPanel::makeFrame(const PlotSetup::Plot& plot)
{
    using Plot = PlotSetup::Plot;
    auto* frame = new PlotFrame(plot);
    PlotChart* chart = &frame->chart();
    const auto editPlot = [this, frame](const std::function<void(Plot&)>& change) {
        edit([&](PlotSetup& setup) { change(setup.plots.at(positionOf(frame))); });
    };
    connect(frame, &PlotFrame::addRequested, this,
            [this, frame](const QString& term) { emit addRequested(term, positionOf(frame)); });
    connect(frame, &PlotFrame::removeRequested, this,
            [editPlot](int series) { editPlot([series](Plot& edited) { edited.terms.removeAt(series); }); });
    connect(frame, &PlotFrame::closeRequested, this, [editPlot] { editPlot([](Plot& edited) { edited = {}; }); });
    connect(frame, &PlotFrame::changed, this,
            [editPlot](const Plot& changed) { editPlot([&changed](Plot& edited) { edited = changed; }); });
    connect(frame, &PlotFrame::rangeRequested, this,
            [this, frame](bool exports) { emit rangeRequested(positionOf(frame), exports); });
    connect(frame, &PlotFrame::moveRequested, this,
            [this, frame](int series, int direction) { moveSeries(positionOf(frame), series, direction); });
    connect(frame, &PlotFrame::statisticsRequested, this, &PlotPanel::statisticsRequested);
    connect(chart, &PlotChart::moved, this, [this, chart] { follow(*chart); });
    connect(chart, &PlotChart::resized, this, &PlotPanel::sightChanged);
    connect(chart, &PlotChart::picked, this,
            [this, frame](const PlotSpot& spot) { emit picked(positionOf(frame), spot); });
    connect(chart, &PlotChart::pointed, this, [this, chart](std::optional<double> x, const QString& text) {
        m_taskLine->setReadOut(text);
        for (const PlotFrame* other : m_frames) {
            const Plot& own = chart->plot();
            const bool sharesAxis = own.isLinked()        ? other->chart().plot().isLinked()
                                    : own.isOfSelection() ? other->chart().plot().isOfSelection()
                                                          : &other->chart() == chart;
            if (sharesAxis && !own.isScatter())
                other->chart().setCursorX(x);
        }
    });
    if (plot.isLinked())
        chart->setXRange(m_xRange);
    return frame;
}

size_t PlotPanel::positionOf(const PlotFrame* frame) const
{
    return std::find(m_frames.begin(), m_frames.end(), frame) - m_frames.begin();
}

void PlotPanel::edit(const std::function<void(PlotSetup&)>& change)
{
    PlotSetup setup = m_setup;
    change(setup);
    setSetup(std::move(setup));
}

void PlotPanel::moveSeries(size_t plot, int series, int direction)
{
    edit([=](PlotSetup& setup) {
        std::vector<PlotSetup::Plot>& plots = setup.plots;
        PlotSetup::Plot moved = plots[plot];
        moved.terms = {plots[plot].terms.takeAt(series)};
        const size_t target = plot + direction;
        if (direction != 0 && target < plots.size() && plots[target].style == moved.style && !moved.takesOneTerm() &&
            !plots[target].takesOneTerm()) {
            plots[target].terms << moved.terms;
            plots[target].terms.removeDuplicates();
        } else {
            // It passes a plot that cannot take it.
            const size_t place = direction < 0 ? plot - std::min<size_t>(plot, 1) : std::min(target + 1, plots.size());
            plots.insert(plots.begin() + static_cast<ptrdiff_t>(place), moved);
        }
    });
}

void PlotPanel::setSetup(PlotSetup setup)
{
    std::erase_if(setup.plots, [](const PlotSetup::Plot& plot) { return plot.terms.isEmpty(); });
    setError({});
    if (setup == m_setup)
        return;
    const bool sameValues = setup.x == m_setup.x && setup.raw == m_setup.raw;
    if (setup.x != m_setup.x || (!sameValues && !setup.x.isEmpty()) || setup.plots.empty())
        m_xRange.reset();
    m_setup = std::move(setup);

    std::vector<PlotFrame*> old = std::exchange(m_frames, {});
    auto* stack = static_cast<QBoxLayout*>(m_scroll->widget()->layout());
    // Showing each frame would otherwise place all the others again.
    stack->setEnabled(false);
    while (stack->count() > 1)
        delete stack->takeAt(stack->count() - 1);
    PlotFrame* newest = nullptr;
    for (auto plot = m_setup.plots.begin(); plot != m_setup.plots.end(); ++plot) {
        const auto kept = std::find_if(old.begin(), old.end(), [&](const PlotFrame* frame) {
            return sameValues && frame->chart().plot() == *plot;
        });
        PlotFrame* frame = kept != old.end() ? *kept : (newest = makeFrame(*plot));
        if (kept != old.end())
            old.erase(kept);
        m_frames.push_back(frame);
        // Linked plots that follow one another have the axis's labels once.
        const auto next = plot + 1;
        const bool labelled = next == m_setup.plots.end() || !plot->isLinked() || !next->isLinked();
        frame->chart().setShowsXLabels(labelled);
        frame->chart().setJoined(m_setup.joined);
        stack->addWidget(frame, plot->isScatter() ? 8 : labelled ? 4 : 3);
        frame->show();
    }
    if (!old.empty())
        m_insets = {};
    for (const PlotFrame* frame : m_frames)
        frame->chart().setLeastInsets(m_insets);
    for (PlotFrame* frame : old) {
        frame->disconnect(this);
        frame->chart().disconnect(this);
        if (frame->isAncestorOf(window()->focusWidget()) && m_frames.empty())
            m_entry->setFocus();
        else if (frame->isAncestorOf(window()->focusWidget()))
            (newest != nullptr ? newest : m_frames.back())->chart().setFocus();
        frame->hide();
        frame->deleteLater();
    }
    stack->setEnabled(true);
    if (newest != nullptr && sameValues)
        QTimer::singleShot(0, newest, [this, newest] { m_scroll->ensureWidgetVisible(newest); });
    m_xEntry->setText(m_setup.x);
    m_taskLine->setReadOut({});
    updateControls();
    stack->update();
    emit setupChanged();
}

void PlotPanel::setData(size_t plot, std::shared_ptr<const PlotData> data)
{
    PlotChart& answered = chart(plot);
    answered.setData(std::move(data));
    for (const PlotFrame* frame : m_frames) {
        if (answered.data() && answered.plot().isLinked() && frame->chart().plot().isLinked())
            frame->chart().setWhole(answered.whole());
    }
    lineUp();
    emit sightChanged();
}

void PlotPanel::lineUp(bool all)
{
    const QRect sight = m_scroll->viewport()->rect().translated(-m_scroll->widget()->pos());
    // Until the page has grown to hold new frames, they are all squeezed into sight.
    if (!all && m_scroll->widget()->height() < m_scroll->widget()->layout()->minimumSize().height())
        return;
    for (const PlotFrame* frame : m_frames) {
        const bool inSight = frame->geometry().intersects(sight);
        frame->chart().setInSight(inSight);
        if (inSight || all)
            m_insets = m_insets | frame->chart().insets();
    }
    for (const PlotFrame* frame : m_frames)
        frame->chart().setLeastInsets(m_insets);
}

void PlotPanel::follow(const PlotChart& leader)
{
    if (leader.plot().isLinked()) {
        m_xRange = leader.xRange();
        for (const PlotFrame* frame : m_frames) {
            if (&frame->chart() != &leader && frame->chart().plot().isLinked())
                frame->chart().setXRange(m_xRange);
        }
    }
    lineUp();
    updateControls();
    emit sightChanged();
}

void PlotPanel::resetZoom()
{
    for (const PlotFrame* frame : m_frames)
        frame->chart().resetZoom();
}

void PlotPanel::updateControls()
{
    m_invitation->setVisible(m_frames.empty());
    m_taskLine->setVisible(!m_frames.empty());
    m_raw->setChecked(m_setup.raw);
    m_joined->setChecked(m_setup.joined);
    m_removeAll->setEnabled(!m_frames.empty());
    m_reset->setEnabled(std::any_of(m_frames.begin(), m_frames.end(),
                                    [](const PlotFrame* frame) { return frame->chart().isZoomed(); }));
}

void PlotPanel::setError(const QString& text)
{
    m_notices->post("error", {Notice::Tone::Error, text});
}

QString PlotPanel::error() const
{
    return m_notices->text();
}

void PlotPanel::setCanSave(bool canSave)
{
    m_save->setEnabled(canSave);
}

void PlotPanel::setInSight(bool inSight)
{
    m_inSight = inSight;
    emit sightChanged();
}

QSize PlotPanel::pictureSize(const QString& caption) const
{
    int height = caption.isEmpty() ? 0 : 2 * fontMetrics().height();
    for (const PlotFrame* frame : m_frames)
        height += frame->headingHeight() + frame->chart().height();
    return {m_scroll->widget()->width(), height};
}

void PlotPanel::draw(QPainter& painter, const QString& caption)
{
    lineUp(true);
    painter.fillRect(QRect({}, pictureSize(caption)), palette().base());
    for (PlotFrame* frame : m_frames)
        frame->draw(painter);
    const QRect place(8, 0, pictureSize(caption).width() - 16, 2 * fontMetrics().height());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(place, Qt::AlignVCenter, fontMetrics().elidedText(caption, Qt::ElideRight, place.width()));
}

QImage PlotPanel::picture(const QString& caption)
{
    QImage image(pictureSize(caption) * devicePixelRatio(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    PlotCanvas::paintOn(image, false, [&](QPainter& painter) { draw(painter, caption); });
    return image;
}

void PlotPanel::writePdf(QIODevice& device, const QString& caption)
{
    QPdfWriter pdf(&device);
    pdf.setCreator("Unspool");
    pdf.setResolution(logicalDpiY());
    pdf.setPageSize(
        QPageSize(QSizeF(pictureSize(caption)) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    PlotCanvas::paintOn(pdf, true, [&](QPainter& painter) { draw(painter, caption); });
}

} // namespace unspool
