#pragma once

#include "decoder/query/Term.h"

#include <optional>

namespace unspool {

/// A filter that tests the items of an array holds for the whole packet if it does for any item. The other items then
/// come along, and two tests may be met by different ones. Taking each item as a row cures both.
struct MixedItems {
    std::string structure; ///< Of the innermost items that hold all the elements which are tested in that way.
    std::vector<NodeId> uses;
    u32 tests = 0;

    /// Whether a term has values from those items.
    bool areIn(const Term& term) const;
};

/// Nothing where the filter tests no such items, or where its rows are occurrences already.
std::optional<MixedItems> itemsMixedBy(const Term& filter);

} // namespace unspool
