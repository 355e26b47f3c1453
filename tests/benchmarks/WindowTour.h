#pragma once

#include "decoder/engine/Decoder.h"

#include <QStringList>

namespace unspool {

/// Opens a schema and a stream, and does what makes heavy shapes costly. Prints the longest stall of each step and the
/// peak of memory, and returns 1 if one misses its target.
int tourWindow(const QStringList& files, Backend backend);

} // namespace unspool
