#pragma once

#include "decoder/generate/Signal.h"
#include "decoder/schema/Layout.h"

namespace unspool::generate {

/// An expression whose Variable leaves count into `variables`. remaining() is such a leaf too, and stands as kNone.
struct PreparedExpression {
    /// An array's item is a leaf too. Which one it is, is settled before the rest.
    struct Item {
        u32 place = 0;    ///< In `variables`.
        u32 distance = 0; ///< The operand of Op::Item, in PreparedLayout::expressions.
    };

    Expression tree;
    std::vector<u32> variables;
    std::vector<Item> items;
};

/// What the generator works out once about a node.
struct PreparedNode {
    i64 leastItemBits = 0;
    /// The least that follows it up to the end of the nearest sized element, or of the packet.
    i64 leastBitsAfter = 0;
    /// How many packets it takes to visit every case inside it.
    u64 variants = 1;
    /// For a case: the variants of the cases up to and including it.
    u64 variantsSoFar = 0;
    /// A number that nothing depends on, and that may have any value.
    bool isFree = false;
    /// The free numbers of fixed width that stand in a row from this one on, and their bits. They take a short cut.
    u32 runLength = 0;
    i64 runBits = 0;
    /// A number that decides a size, a count, a case or a presence.
    bool shapesPacket = false;
    std::vector<u32> scopeOf; ///< Variables that each of its items starts afresh.
    Signal signal;
    std::vector<u32> crcTable;
};

/// A layout, prepared for writing. Immutable, so the threads share it.
struct PreparedLayout {
    PreparedLayout(const Layout& source, u64 seed, bool wantsNoise);

    const Layout& layout;
    bool noise = false;
    /// Whether two elements can share bits, through a seek or a change of bit order.
    bool hasOverlaps = false;
    std::vector<PreparedNode> nodes;
    std::vector<PreparedExpression> expressions; ///< By ExpressionId, and then the distances of items.
    /// For each variable: what expressions compare its text with.
    std::vector<std::vector<std::string>> texts;
    /// For each variable: values of the cases that are chosen by it.
    std::vector<std::vector<i64>> caseValues;
};

} // namespace unspool::generate
