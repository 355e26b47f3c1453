#pragma once

#include "decoder/core/StreamView.h"
#include "decoder/plan/Plan.h"

#include <optional>

namespace unspool {

struct Preamble {
    u32 bytes = 0;
    std::vector<i64> values; ///< For Plan::tables().
};

/// An empty one if the schema has none. Nothing if the stream does not have it at `offset`, or `work` runs out first.
std::optional<Preamble> readPreamble(const Plan& plan, const StreamView& stream, i64& work, u64 offset = 0);

} // namespace unspool
