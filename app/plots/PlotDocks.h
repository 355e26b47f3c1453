#pragma once

class QObject;

namespace unspool {

class MainWindow;
class PlotController;

/// Gives the window its plot and statistics panels. The controllers become children of `owner`.
PlotController* addPlotDocks(MainWindow& window, QObject* owner);

} // namespace unspool
