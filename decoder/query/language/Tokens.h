#pragma once

#include "decoder/query/Quantity.h"

#include <string_view>

namespace unspool::query {

struct Token {
    enum class Sort : u8 { End, Number, Text, Word, QuotedName, Symbol };

    Sort sort = Sort::End;
    u32 begin = 0;
    u32 end = 0;
    std::string text; ///< Without quotes and escapes.
    Quantity number;
};

/// The first token at or after a byte. Throws QueryError.
Token tokenAt(std::string_view filter, u32 from);

} // namespace unspool::query
