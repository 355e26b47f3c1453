#include "app/timing/TimingDock.h"

#include "app/timing/TimingController.h"
#include "app/window/MainWindow.h"
#include "widgets/common/Icons.h"
#include "widgets/status/NoticeBar.h"
#include "widgets/timing/TimingPanel.h"

#include <QApplication>
#include <QDockWidget>
#include <QTextStream>
#include <QToolBar>

#include <algorithm>
#include <cstdio>

namespace unspool {

TimingController* addTimingDock(MainWindow& window)
{
    auto* panel = new TimingPanel;
    auto* controller = new TimingController(panel);
    QDockWidget* dock = window.addPanel("timing", TimingPanel::tr("Timing"), panel, MainWindow::Place::Right);

    QAction* action = dock->toggleViewAction();
    action->setIcon(icon(Icon::Timing));
    action->setShortcut(TimingPanel::tr("Ctrl+Shift+T"));
    action->setToolTip(TimingPanel::tr("Compare the CPU and the GPU on this stream"));
    window.toolBar().addAction(action);
    QObject::connect(panel, &TimingPanel::widthRequested, dock, [dock](int width) {
        if (dock->isFloating())
            dock->resize(width + dock->width() - dock->widget()->width(), dock->height());
        else
            static_cast<QMainWindow*>(dock->parentWidget())->resizeDocks({dock}, {width + 4}, Qt::Horizontal);
    });

    // A decode would take the cores, and the GPU, from what is being timed.
    const Document* document = &window.document();
    QObject::connect(document, &Document::stateChanged, controller, [controller, document] {
        if (const auto& index = document->index(); index && document->state() == Document::State::Done)
            controller->setInputs(index->layout, index->stream);
        else
            controller->setInputs(nullptr, nullptr);
    });
    return controller;
}

void showSavedTiming(MainWindow& window, const QString& path)
{
    // The docks take their places once a file is open.
    const auto show = [&window, path] {
        window.showPanel(window.timing().panel());
        window.timing().open(path);
    };
    QObject::connect(&window.document(), &Document::stateChanged, &window.timing(), show,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

bool saveTiming(MainWindow& window, const QStringList& outputs, const QString& saved)
{
    const auto tell = [](const QString& text) { QTextStream(stderr) << text << Qt::endl; };
    TimingController& timing = window.timing();
    QObject::connect(&timing, &TimingController::failed, tell);
    while (window.isBusy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.showPanel(timing.panel());
    if (!saved.isEmpty() && !timing.open(saved))
        return false;
    if (saved.isEmpty() || !window.document().streamSource().path().isEmpty()) {
        if (window.document().state() != Document::State::Done) {
            tell((window.notices().text() + '\n' + TimingPanel::tr("There is no decoded stream to time.")).trimmed());
            return false;
        }
        timing.run(true);
        while (timing.isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (timing.panel()->result(TimingPanel::Source::Local) == nullptr)
            return false;
    }
    return std::all_of(outputs.begin(), outputs.end(), [&](const QString& path) { return timing.save(path); });
}

} // namespace unspool
