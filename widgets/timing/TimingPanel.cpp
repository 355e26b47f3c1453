#include "widgets/timing/TimingPanel.h"

#include "widgets/common/Theme.h"
#include "widgets/timing/Charts.h"
#include "widgets/timing/ResultView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QLabel>
#include <QPdfWriter>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace unspool {

TimingPanel::TimingPanel(QWidget* parent)
    : QWidget(parent), m_run(new QPushButton), m_sweeps(new QCheckBox(tr("Also by size and threads"))),
      m_progress(new QProgressBar), m_status(new QLabel), m_closeSaved(new QPushButton(tr("Close Saved"))),
      m_save(new QPushButton(tr("Save…"))), m_error(new QLabel), m_scroll(new QScrollArea)
{
    auto* open = new QPushButton(tr("Open…"));
    open->setToolTip(
        tr("Show a result of \"unspool-cli bench --json\", such as a GPU server's, beside this machine's"));
    m_save->setToolTip(tr("Save as JSON, CSV, PNG or PDF"));
    m_sweeps->setToolTip(tr("Also time growing parts of the stream, and growing numbers of CPU threads"));
    m_sweeps->setChecked(true);
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(160);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_error->setWordWrap(true);
    m_error->setMargin(6);
    m_error->hide();
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 4, 6, 4);
    controls->setSpacing(6);
    for (QWidget* control : QList<QWidget*>{m_run, m_sweeps, m_progress, m_status, m_closeSaved, open, m_save})
        controls->addWidget(control, control == m_status ? 1 : 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(m_error);
    layout->addWidget(m_scroll, 1);

    connect(m_run, &QPushButton::clicked, this, [this] {
        setError({});
        if (m_running)
            emit cancelRequested();
        else
            emit runRequested(m_sweeps->isChecked());
    });
    connect(open, &QPushButton::clicked, this, &TimingPanel::openRequested);
    connect(m_save, &QPushButton::clicked, this, &TimingPanel::saveRequested);
    connect(m_closeSaved, &QPushButton::clicked, this, [this] { clearResult(Source::Saved); });
    refresh();
}

void TimingPanel::setCanRun(bool canRun)
{
    m_canRun = canRun;
    updateControls();
}

void TimingPanel::setProgress(const BenchProgress* progress)
{
    m_running = progress != nullptr;
    if (m_running) {
        const QString stages[] = {tr("Timing %1…"), tr("Timing %1 by size…"), tr("Timing %1 by number…")};
        m_status->setText(stages[valueOf(progress->stage)].arg(backendName(progress->backend)));
        m_progress->setRange(0, static_cast<int>(progress->steps));
        m_progress->setValue(static_cast<int>(progress->step));
    }
    updateControls();
}

void TimingPanel::setError(const QString& text)
{
    m_error->setText(QString("<span style='color:%1'>%2</span>").arg(colors().problem.name(), text.toHtmlEscaped()));
    m_error->setVisible(!text.isEmpty());
}

void TimingPanel::setResult(Source source, const QString& title, BenchResult result)
{
    m_shown[valueOf(source)] = std::make_shared<ShownResult>(ShownResult{title, std::move(result)});
    refresh();
    if (m_shown[0] && m_shown[1] && width() < widthForTwo())
        emit widthRequested(widthForTwo());
}

void TimingPanel::clearResult(Source source)
{
    m_shown[valueOf(source)].reset();
    refresh();
}

const BenchResult* TimingPanel::result(Source source) const
{
    const std::shared_ptr<ShownResult>& shown = m_shown[valueOf(source)];
    return shown ? &shown->result : nullptr;
}

std::unique_ptr<QWidget> TimingPanel::makePage(bool forPicture) const
{
    auto page = std::make_unique<QWidget>();
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* columns = new QHBoxLayout(page.get());
    columns->setContentsMargins(12, 10, 12, 10);
    columns->setSpacing(24);
    for (const std::shared_ptr<ShownResult>& shown : m_shown) {
        if (shown)
            columns->addWidget(new ResultView(shown, forPicture), 1);
    }
    if (columns->isEmpty()) {
        auto* hint = new QLabel(tr("<b>Does the GPU help on your data?</b><br>Once a stream is decoded, Run Benchmark "
                                   "times it on every backend and checks that their results are identical."));
        hint->setWordWrap(true);
        hint->setAlignment(Qt::AlignCenter);
        columns->addWidget(hint);
    }
    return page;
}

int TimingPanel::widthForTwo() const
{
    return 156 * fontMetrics().averageCharWidth();
}

void TimingPanel::arrange()
{
    static_cast<QBoxLayout*>(m_scroll->widget()->layout())
        ->setDirection(width() < widthForTwo() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void TimingPanel::resizeEvent(QResizeEvent* event)
{
    arrange();
    QWidget::resizeEvent(event);
}

void TimingPanel::refresh()
{
    const int scrolled = m_scroll->verticalScrollBar()->value();
    m_scroll->setWidget(makePage(false).release());
    arrange();
    m_scroll->verticalScrollBar()->setValue(scrolled);
    updateControls();
}

void TimingPanel::updateControls()
{
    m_run->setText(m_running ? tr("Cancel") : tr("Run Benchmark"));
    m_run->setEnabled(m_running || m_canRun);
    m_sweeps->setVisible(!m_running);
    m_progress->setVisible(m_running);
    if (!m_running)
        m_status->clear();
    m_closeSaved->setVisible(result(Source::Saved) != nullptr);
    m_save->setEnabled(!m_running && (result(Source::Local) != nullptr || result(Source::Saved) != nullptr));
}

void TimingPanel::changeEvent(QEvent* event)
{
    // Charts and rich text hold copies of their colours and fonts.
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &TimingPanel::refresh, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

std::unique_ptr<QWidget> TimingPanel::laidOutPage() const
{
    std::unique_ptr<QWidget> page = makePage(true);
    const int width = 190 * page->fontMetrics().averageCharWidth();
    page->setAttribute(Qt::WA_DontShowOnScreen);
    page->setFixedWidth(width);
    page->show();
    // Showing has told each view its width, and so its number of columns, on which the height depends.
    for (ResultView* view : page->findChildren<ResultView*>())
        view->layout()->activate();
    page->setFixedHeight(page->heightForWidth(width));
    page->layout()->activate();
    return page;
}

QImage TimingPanel::picture() const
{
    return laidOutPage()->grab().toImage();
}

void TimingPanel::writePdf(QIODevice& device) const
{
    const std::unique_ptr<QWidget> page = laidOutPage();
    QPdfWriter pdf(&device);
    pdf.setCreator("Unspool");
    pdf.setResolution(page->logicalDpiY());
    pdf.setPageSize(QPageSize(QSizeF(page->size()) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    Charts::renderAsVectors(*page, pdf);
}

} // namespace unspool
