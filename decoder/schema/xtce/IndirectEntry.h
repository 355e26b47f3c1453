#pragma once

#include "decoder/schema/xtce/Values.h"

namespace unspool::xtce {

/// An <IndirectParameterRefEntry>: a switch among all the parameters whose name or alias its instance can spell. Throws
/// Refusal.
LoweredMember indirectValue(Lowering& lowering, const Element& entry, FixedBits position);

} // namespace unspool::xtce
