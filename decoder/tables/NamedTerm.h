#pragma once

#include <string>
#include <string_view>

namespace unspool {

/// A computed column: a term of the filter language.
struct NamedTerm {
    std::string name; ///< Without one, it is named after its text.
    std::string text;

    /// From `NAME=TERM`, or from a term alone.
    static NamedTerm parse(std::string_view spelling);
    std::string spelling() const { return name.empty() ? text : name + '=' + text; }
};

} // namespace unspool
