#pragma once

// Sizes, counts and places, which XTCE gives as a FixedValue, a DynamicValue or a DiscreteLookupList. One that has no
// value in a packet is far below zero, so that the packet is marked. All of these throw Refusal.

#include "decoder/schema/xtce/Lowering.h"

namespace unspool::xtce {

Formula amountIn(Lowering& lowering, const Element& holder);

/// Gives a member its size in bits, as whole bytes where it is always that.
void setSize(Member& member, Formula bits);

/// The number of items in each dimension of a <DimensionList>, the outermost first.
std::vector<Formula> dimensionsIn(Lowering& lowering, const Element& list);

FixedBits fixedValueOf(const Formula& formula);

} // namespace unspool::xtce
