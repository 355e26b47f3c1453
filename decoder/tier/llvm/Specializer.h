#pragma once

#include "decoder/tier/Specialization.h"

namespace llvm {
class Module;
}

namespace unspool {

/// Gives the rules what core/Generating.h declares. Afterwards each exported function holds all that it calls, with a
/// copy of a loop's body for each node of its graph.
void specialize(llvm::Module& rules, const Specialization& request);

} // namespace unspool
