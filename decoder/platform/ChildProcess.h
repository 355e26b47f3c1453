#pragma once

#include "decoder/base/Units.h"

namespace unspool {

struct ChildLimits {
    u64 seconds = 0;
    u64 memoryBytes = 0;
    u64 fileBytes = 0;
};

/// For a child between fork and exec. Gives it a process group of its own, and limits that its children inherit.
void confineThisChild(const ChildLimits& limits);

/// Ends a confined child and all that it started.
void killConfinedChild(i64 processId);

} // namespace unspool
