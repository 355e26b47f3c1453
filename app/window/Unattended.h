#pragma once

// Runs with no user. Each looks into the window as a user would, waits for it, and tells failures on standard error.

#include <QStringList>

namespace unspool {

class WindowKeeper;

/// Saves the window as PNG, and prints its status line.
bool saveScreenshot(const WindowKeeper& keeper, const QString& path);

/// Runs the benchmark, and saves the timing panel to each of `outputs`. A `saved` result, if named, is shown beside it,
/// or alone where no stream is open.
bool saveTiming(const WindowKeeper& keeper, const QStringList& outputs, const QString& saved);

/// Opens the timing panel on a saved result, once the window has begun to decode. It does not wait.
void showSavedTiming(const WindowKeeper& keeper, const QString& path);

} // namespace unspool
