#pragma once

#include "decoder/expression/Parser.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/StructureRows.h"

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace unspool::query {

/// What the names in one filter stand for. The filter's syntax must outlive it.
class NameLookup {
public:
    NameLookup(const Layout& layout, const Syntax& filter, const StructureRows* each);

    /// Nothing for what is no name, a word of the language, an enum's item or in the preamble. Throws Error for an
    /// unknown name.
    std::optional<std::vector<NodeId>> field(const Syntax& syntax);
    /// Nothing unless the path has two parts, and starts with an enum. Throws Error for an unknown item.
    std::optional<i64> enumItem(const std::vector<std::string>& path);

private:
    const Layout& m_layout;
    const StructureRows* m_each; ///< Null where the rows are packets.
    FieldFinder m_fields;
    /// The items of the enums that were asked for.
    std::unordered_map<std::string_view, std::unordered_map<std::string_view, i64>> m_items;
};

} // namespace unspool::query
