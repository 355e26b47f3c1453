#pragma once

class QMenu;
class QToolBar;

namespace unspool {

/// Where controllers put their commands. Each appends its own, so they stand in the order of the controllers.
struct Menus {
    QMenu& file;
    QMenu& edit;
    QMenu& view;
    QMenu& go;
    QMenu& help;
    QToolBar& toolBar;
};

} // namespace unspool
