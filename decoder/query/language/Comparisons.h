#pragma once

// Truths about one value. A relation is a set of Orders.

#include "decoder/query/language/Fragment.h"

namespace unspool::query {

constexpr u8 kDiffers = Below | Above | Unordered;

/// The relation with its operands swapped.
u8 mirrored(u8 relation);

/// Exact, whatever the two types are.
Fragment compared(Fragment a, u8 relation, Fragment b);

/// Exact, like compared().
u8 orderOfConstants(const Quantity& a, const Quantity& b);

/// Inclusive ranges.
using NumberSet = std::vector<std::pair<Quantity, Quantity>>;
Fragment isAmong(Fragment value, const NumberSet& numbers, bool opposite = false);

/// Where something stands among the values of a type, in the terms of a Range.
struct Cut {
    i128 firstSame = 0;
    i128 firstAbove = 0;
};

/// Bisects a type's values by their Order against something else.
Cut cutBy(ValueType type, const std::function<u8(i128)>& order);
Fragment comparedAt(Fragment value, u8 relation, Cut cut);

} // namespace unspool::query
