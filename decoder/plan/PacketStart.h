#pragma once

// What every packet that frames has in common. It speeds up framing, and never changes its result.

#include "decoder/core/Tables.h"
#include "decoder/schema/Layout.h"

namespace unspool {

/// The most telling byte among those at a fixed distance from the packet's start.
Sieve findSieve(const Layout& layout);

/// A length in bytes that no packet is below.
u32 findMinLength(const Layout& layout);

} // namespace unspool
