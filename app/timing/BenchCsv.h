#pragma once

#include "decoder/bench/BenchResult.h"

#include <QByteArray>

namespace unspool {

/// A header, and a line for each timed run and each point of a sweep. It never depends on the locale.
QByteArray benchToCsv(const std::vector<const BenchResult*>& results);

} // namespace unspool
