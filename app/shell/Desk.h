#pragma once

#include "decoder/base/Units.h"

#include <QMainWindow>

#include <vector>

namespace unspool {

/// The page of the window that holds the packet list, and the panels in docks around it.
class Desk : public QMainWindow {
public:
    /// Where a panel is in the default layout. Panels of one place are tabs, the first one in front.
    enum class Place : u8 { Left, BottomLeft, BottomRight, Right };
    /// Those at the right always start closed.
    enum class Start : u8 { Open, Closed };

    /// `panelMenu` gets an entry for each panel.
    Desk(QWidget* centre, QMenu& panelMenu);

    /// Puts a panel in a dock. `name` is its key in the remembered layout.
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel, Place place,
                          Start start = Start::Open);
    /// Puts every panel in its default place.
    void arrange();

private:
    struct Panel {
        QDockWidget* dock;
        Place place;
        Start start;
    };

    QMenu& m_panelMenu;
    std::vector<Panel> m_panels;
};

/// Opens a panel's dock, brings it to the front and gives it the focus.
void showPanel(QWidget* panel);

} // namespace unspool
