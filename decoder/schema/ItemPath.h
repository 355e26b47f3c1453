#pragma once

#include "decoder/schema/FixedSizes.h"

#include <functional>
#include <string_view>

namespace unspool {

/// The most indices in one name, and the most dimensions of an array.
constexpr std::size_t kMostIndices = 8;

/// Where a name with indices leads. The walk keeps no values of items: it reads the wanted one again, at its distance
/// from the first. So the items must all be laid out alike.
struct ItemPath {
    struct Dimension {
        i64 count = 0; ///< No item has an index this high.
        i64 itemBits = 0;
    };

    NodeId element = kNone;
    std::vector<Dimension> dimensions;

    /// The operand of Op::Item, which is negative where an index is out of range.
    Expression distance(std::vector<Expression> indices) const;
};

/// A structure's member of a name, or kNone.
using MemberFinder = std::function<NodeId(NodeId structure, std::string_view name)>;

/// Follows a path such as `a[].b[][]` from the node that its first word names. Throws Error if it leads nowhere.
ItemPath followItemPath(const Layout& layout, FixedSizes& sizes, NodeId start, std::string_view path,
                        const MemberFinder& findMember);

} // namespace unspool
