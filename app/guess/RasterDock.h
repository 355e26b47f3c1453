#pragma once

class QDockWidget;

namespace unspool {

class Desk;
class RasterPanel;
class Workspace;

/// Gives the raster its dock, and its setup a place in projects.
QDockWidget* addRasterDock(RasterPanel* panel, Workspace& workspace, Desk& desk);

} // namespace unspool
