#pragma once

#include "decoder/search/MatchRule.h"

#include <span>

namespace unspool {

/// Whether this processor has the vector instructions for sift().
bool canSift();

/// Sets a bit of `passed` for each byte from `data` on in which some probe lets a place pass: the byte's first bit, or
/// with 8 `phases` any of its bits. Returns how often a probe let a place pass.
u64 sift(const MatchTables& tables, const u8* data, u32 phases, std::span<u64> passed);

} // namespace unspool
