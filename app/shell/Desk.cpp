#include "app/shell/Desk.h"

#include "widgets/common/ListView.h"

#include <QDockWidget>
#include <QMenu>

#include <array>

namespace unspool {

Desk::Desk(QWidget* centre, QMenu& panelMenu) : m_panelMenu(panelMenu)
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(new QWidget);
    stackWidgets(centralWidget(), {centre});
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this,
            [](QDockWidget* dock) { dock->widget()->setFocus(); });
}

QDockWidget* Desk::addPanel(const char* name, const QString& title, QWidget* panel, Place place, Start start)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    // Until they are arranged the docks stand in one row, which would widen the window.
    dock->hide();
    m_panels.push_back({dock, place, start});
    m_panelMenu.addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void Desk::arrange()
{
    constexpr std::array kAreas{Qt::LeftDockWidgetArea, Qt::BottomDockWidgetArea, Qt::BottomDockWidgetArea,
                                Qt::RightDockWidgetArea};
    std::array<QDockWidget*, kAreas.size()> fronts{};
    for (const Panel& panel : m_panels) {
        panel.dock->setFloating(false);
        removeDockWidget(panel.dock);
    }
    for (size_t place = 0; place < kAreas.size(); ++place) {
        for (const Panel& panel : m_panels) {
            if (valueOf(panel.place) != place)
                continue;
            if (fronts.at(place) == nullptr)
                addDockWidget(kAreas.at(place), fronts.at(place) = panel.dock);
            else
                tabifyDockWidget(fronts.at(place), panel.dock);
            panel.dock->show();
        }
        fronts.at(place)->raise();
    }
    const int digit = fontMetrics().horizontalAdvance('0');
    resizeDocks({fronts[0], fronts[3]}, {38 * digit, window()->width() * 2 / 5}, Qt::Horizontal);
    resizeDocks({fronts[1], fronts[2]}, {window()->width() * 55 / 100, window()->width() * 45 / 100}, Qt::Horizontal);
    resizeDocks({fronts[1]}, {window()->height() * 46 / 100}, Qt::Vertical);
    for (const Panel& panel : m_panels) {
        if (panel.place == Place::Right || panel.start == Start::Closed)
            panel.dock->hide();
    }
}

void showPanel(QWidget* panel)
{
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
    panel->setFocus();
}

} // namespace unspool
