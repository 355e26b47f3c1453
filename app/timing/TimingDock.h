#pragma once

#include <QStringList>

namespace unspool {

class MainWindow;
class TimingController;

/// Gives the window its timing panel, which times the window's document.
TimingController* addTimingDock(MainWindow& window);

/// Opens the panel on a saved result, once the window has begun to decode.
void showSavedTiming(MainWindow& window, const QString& path);

/// For a run without a user: waits for the decode, runs the benchmark, and saves the panel to each of `outputs`. A
/// `saved` result, if named, is shown beside it, or alone where no stream is open. Failures go to standard error.
bool saveTiming(MainWindow& window, const QStringList& outputs, const QString& saved);

} // namespace unspool
