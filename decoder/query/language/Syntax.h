#pragma once

#include "decoder/core/Operation.h"
#include "decoder/query/Quantity.h"

#include <string_view>
#include <vector>

namespace unspool::query {

/// A filter as it was written.
struct Syntax {
    enum class Form : u8 {
        Number,
        Text, ///< In `words[0]`.
        Word, ///< One name without backquotes, which may be one of the language's own.
        Path,
        Call,      ///< Of the function `words[0]`, in lower case.
        Operation, ///< `op` of one, two or, for Select, three operands.
        In,        ///< The first operand, among the others.
        Span,      ///< `a..b` in a set.
    };

    Form form = Form::Number;
    u32 begin = 0; ///< In bytes.
    u32 end = 0;
    Op op = Op::Constant;
    Quantity number;
    std::vector<std::string> words;
    std::vector<Syntax> operands;
    u32 height = 1;
};

/// Throws QueryError.
Syntax parseFilter(std::string_view text);

} // namespace unspool::query
