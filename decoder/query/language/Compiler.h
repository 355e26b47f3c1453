#pragma once

#include "decoder/expression/Parser.h"
#include "decoder/query/Term.h"
#include "decoder/query/language/Fragment.h"

namespace unspool::query {

/// An expression's values, and what they are values of.
struct Compiled {
    Alternatives values;
    std::vector<NodeId> nodes; ///< The field whose meaning they keep, if one.
    bool isRaw = false;
    bool isField = false; ///< They are that field's own, and no sum or extreme.
    bool isSum = false;
};

// These throw QueryError. With `raw`, every field has its raw values.

Syntax parseFilter(std::string_view text);
Compiled compileValues(const QuerySource& source, const Syntax& syntax, bool raw);
/// One truth for each packet.
Fragment compileTruth(const QuerySource& source, const Syntax& syntax);

} // namespace unspool::query
