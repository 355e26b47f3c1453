#include "app/timing/TimingDock.h"

#include "app/document/Document.h"
#include "app/shell/Desk.h"
#include "app/shell/Workspace.h"
#include "app/timing/TimingController.h"
#include "widgets/common/Icons.h"
#include "widgets/timing/TimingPanel.h"

#include <QDockWidget>
#include <QToolBar>

namespace unspool {

void addTimingDock(const Document& document, Workspace& workspace, Desk& desk, QToolBar& toolBar)
{
    auto* panel = new TimingPanel;
    auto* controller = new TimingController(panel);
    QDockWidget* dock = desk.addPanel("timing", TimingPanel::tr("Timing"), panel, Desk::Place::Right);
    workspace.addBusyFlag([controller] { return controller->isBusy(); });

    QAction* action = dock->toggleViewAction();
    action->setIcon(icon(Icon::Timing));
    action->setShortcut(TimingPanel::tr("Ctrl+Shift+T"));
    action->setToolTip(TimingPanel::tr("Compare the CPU and the GPU on this stream"));
    toolBar.addAction(action);
    QObject::connect(panel, &TimingPanel::widthRequested, dock, [dock](int width) {
        if (dock->isFloating())
            dock->resize(width + dock->width() - dock->widget()->width(), dock->height());
        else
            static_cast<QMainWindow*>(dock->parentWidget())->resizeDocks({dock}, {width + 4}, Qt::Horizontal);
    });

    // A decode would take the cores, and the GPU, from what is being timed.
    QObject::connect(&document, &Document::stateChanged, controller, [controller, &document] {
        if (const auto& index = document.index(); index && document.state() == Document::State::Done)
            controller->setInputs(index->layout, index->stream);
        else
            controller->setInputs(nullptr, nullptr);
    });
}

} // namespace unspool
