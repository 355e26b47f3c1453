#pragma once

#include "decoder/expression/Lexer.h"
#include "decoder/expression/Operators.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// An expression or a filter as it was written.
struct Syntax {
    enum class Form : u8 {
        Number,
        Text, ///< In `words[0]`.
        Word, ///< One name without backquotes, which may be one of the language's own.
        Path, ///< In a schema its words may end in `[]`, with an operand for each.
        Call, ///< Of the function `words[0]`, in lower case.
        /// `op` of its operands. A chain of one associative operator is one operation, to be taken from the left.
        Operation,
        In,   ///< The first operand, among the others. `op` is Equal, or NotEqual for `not in`.
        Span, ///< `a..b` in a set.
    };

    Form form = Form::Number;
    u32 begin = 0; ///< In bytes.
    u32 end = 0;
    Op op = Op::Constant;
    Literal number;
    std::vector<std::string> words;
    std::vector<Syntax> operands;
    u32 height = 1;
};

/// These keep whatever walks a tree within its stack.
struct SyntaxLimits {
    u32 nesting; ///< Of brackets, calls, choices and prefix operators.
    u32 height;  ///< Of the tree. `a + b - c` nests no deeper as it is written, but its tree grows.
};

constexpr SyntaxLimits limitsOf(Dialect dialect)
{
    return dialect != Dialect::Filter ? SyntaxLimits{256, 1024} : SyntaxLimits{64, 256};
}

/// Parses UTF-8 text. Throws SyntaxError, as do the next two.
Syntax parseSyntax(std::string_view text, Dialect dialect);

/// Refuses a tree that is `height` high, if that is past the limit.
void checkHeight(const Syntax& syntax, u64 height, Dialect dialect);
/// Refuses a call of a function of the operator table with the wrong number of values.
void checkArguments(const Syntax& call, Op function);

} // namespace unspool
