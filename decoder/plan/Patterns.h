#pragma once

// The shapes of expression that a step handles by itself, without running code.

#include "decoder/schema/Schema.h"

#include <optional>

namespace unspool {

/// variable × multiply + add; a constant has no variable.
struct LinearForm {
    u32 variable = kNone;
    i64 multiply = 0;
    i64 add = 0;
};

/// True where variable & mask, less `low`, is at most `span` as an unsigned number.
struct RangeTest {
    u32 variable = kNone;
    i64 mask = -1;
    i64 low = 1;
    u64 span = ~u64{1};
};

std::optional<LinearForm> asLinear(const Expression& expression);
std::optional<RangeTest> asRangeTest(const Expression& expression);

} // namespace unspool
