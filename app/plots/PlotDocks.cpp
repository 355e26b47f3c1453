#include "app/plots/PlotDocks.h"

#include "app/plots/PlotController.h"
#include "app/plots/PlotJson.h"
#include "app/shell/Desk.h"
#include "app/shell/Workspace.h"
#include "app/statistics/StatisticsController.h"
#include "widgets/model/Inspection.h"
#include "widgets/packets/PacketView.h"
#include "widgets/plots/PlotPanel.h"
#include "widgets/statistics/StatisticsPanel.h"

#include <QDockWidget>
#include <QLayout>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

/// Five, and one that the filter's line may take.
constexpr int kLeastListLines = 6;

/// Lets a dock under the packet list grow to so many percent of the desk. Anywhere else the user has placed it.
void makeRoom(QDockWidget& dock, int widthPercent, int heightPercent)
{
    auto* desk = qobject_cast<QMainWindow*>(dock.parentWidget());
    if (desk == nullptr || dock.isFloating() || desk->dockWidgetArea(&dock) != Qt::BottomDockWidgetArea)
        return;
    desk->layout()->activate();
    QList<QDockWidget*> row;
    int rowWidth = 0;
    for (QDockWidget* other : desk->findChildren<QDockWidget*>()) {
        if (other->isVisible() && !other->isFloating() && other->y() == dock.y() && other->x() >= 0) {
            row << other;
            rowWidth += other->width();
        }
    }
    const int width = rowWidth * widthPercent / 100;
    if (row.size() > 1 && dock.width() < width) {
        QList<int> widths;
        for (const QDockWidget* other : std::as_const(row))
            widths << (other == &dock ? width : other->width() * (rowWidth - width) / (rowWidth - dock.width()));
        desk->resizeDocks(row, widths, Qt::Horizontal);
    }
    int height = desk->height() * heightPercent / 100;
    if (const auto* list = desk->findChild<PacketView*>(); list != nullptr && list->isVisible())
        height = std::min(height, dock.height() + list->viewport()->height() - kLeastListLines * list->lineHeight());
    if (dock.height() < height)
        desk->resizeDocks({&dock}, {height}, Qt::Vertical);
}

Workspace::State stateOf(PlotController& plots)
{
    const auto save = [&plots](QJsonObject& json) {
        if (plots.setup() != PlotSetup{})
            json["plots"] = toJson(plots.setup());
        else if (json.value("plots").isObject())
            json.remove("plots");
    };
    return {Workspace::Subject::Schema, save,
            [&plots](const QJsonObject& json) { plots.setSetup(plotSetupFrom(json["plots"].toObject())); }};
}

Workspace::State zoomStateOf(PlotController& plots)
{
    const auto save = [&plots](QJsonObject& json) {
        if (const QJsonObject zoom = toJson(plots.zooms()); !zoom.isEmpty())
            json["zoom"] = zoom;
        else
            json.remove("zoom");
    };
    return {Workspace::Subject::Sight, save,
            [&plots](const QJsonObject& json) { plots.setZooms(plotZoomsFrom(json["zoom"].toObject())); }};
}

/// The share of the desk's height that plots should start with, in percent.
int heightFor(const PlotSetup& setup)
{
    const bool hasScatter =
        std::any_of(setup.plots.begin(), setup.plots.end(), std::mem_fn(&PlotSetup::Plot::isScatter));
    return hasScatter ? 76 : setup.plots.size() > 1 ? 68 : setup.plots.empty() ? 0 : 56;
}

} // namespace

void addPlotDocks(Document& document, Inspection& inspection, Workspace& workspace, Desk& desk,
                  ReferenceController& reference, const std::function<void()>& exportFiltered, QObject* owner)
{
    auto* plots = new PlotPanel;
    auto* statistics = new StatisticsPanel;
    QDockWidget* plotDock = desk.addPanel("plots", PlotPanel::tr("Plots"), plots, Desk::Place::BottomRight);
    QDockWidget* statisticsDock =
        desk.addPanel("statistics", StatisticsPanel::tr("Statistics"), statistics, Desk::Place::BottomRight);
    auto* controller = new PlotController(document, inspection, reference, *plots, owner);
    new StatisticsController(document, inspection, *statistics, owner);
    workspace.addState(stateOf(*controller));
    workspace.addState(zoomStateOf(*controller));
    QObject::connect(controller, &PlotController::exportRequested, owner, exportFiltered);
    workspace.addBusyFlag([controller] { return controller->isBusy(); });
    // A tab behind another counts as visible to its widgets.
    QObject::connect(plotDock, &QDockWidget::visibilityChanged, plots, &PlotPanel::setInSight);
    QObject::connect(statisticsDock, &QDockWidget::visibilityChanged, statistics, &StatisticsPanel::setInSight);

    const auto show = [&desk](QWidget* panel) {
        QWidget* focused = desk.window()->focusWidget();
        showPanel(panel);
        if (focused != nullptr && focused->isVisible())
            focused->setFocus();
    };
    const TermRequests* requests = &inspection.terms;
    QObject::connect(requests, &TermRequests::plotRequested, controller, [=](const QString& term) {
        show(plots);
        controller->add(term);
    });
    QObject::connect(statistics, &StatisticsPanel::plotRequested, controller, [=](const QString& term) {
        show(plots);
        controller->add(term, {}, statistics->key());
    });
    QObject::connect(requests, &TermRequests::statisticsRequested, controller, [=](const QString& term) {
        show(statistics);
        statistics->setTerm(term);
    });
    QObject::connect(requests, &TermRequests::groupingRequested, controller, [=](const QString& key) {
        show(statistics);
        statistics->setKey(key);
    });
    QObject::connect(plots, &PlotPanel::setupChanged, controller, [=, height = 0]() mutable {
        if (const int before = std::exchange(height, heightFor(plots->setup())); height > before) {
            show(plots);
            makeRoom(*plotDock, 64, height);
        }
    });
    QObject::connect(statistics, &StatisticsPanel::questionChanged, controller, [=, first = true]() mutable {
        if (std::exchange(first, false))
            makeRoom(*statisticsDock, 58, 44);
    });
}

} // namespace unspool
