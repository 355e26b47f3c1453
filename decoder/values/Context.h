#pragma once

#include "decoder/expression/Expression.h"
#include "decoder/schema/Layout.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// What a packet has held so far, for the calibrations that name earlier elements. It is told, in reading order, of
/// every number and text for which Conversions::isInContext() holds, hidden ones too.
class Context {
public:
    void clear() { m_entries.clear(); }
    void remember(const Node& node, i64 raw);
    void remember(const Node& node, std::string_view bytes);

    /// The value of a Variable, WasRead or TextIs.
    i64 answer(const Expression& leaf) const;

private:
    struct Entry {
        u32 variable = 0;
        i64 raw = 0;
        std::string bytes;
    };

    std::size_t placeOf(i64 variable) const;
    Entry& entryOf(u32 variable);

    std::vector<Entry> m_entries; ///< Sorted by their variables.
};

} // namespace unspool
