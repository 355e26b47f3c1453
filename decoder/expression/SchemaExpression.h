#pragma once

#include "decoder/base/Message.h"
#include "decoder/expression/Expression.h"

#include <optional>
#include <string_view>

namespace unspool {

struct ParsedExpression {
    std::optional<Expression> expression; ///< With names as Op::Name, and nothing folded.
    Message error;                        ///< Why there is no expression.
};

/// Parses UTF-8 text in the schema language. The tree is no higher than limitsOf() allows.
ParsedExpression parseExpression(std::string_view text);
/// The same with real literals and functions. The tree means nothing until typedAsReal() has given it types.
ParsedExpression parseRealExpression(std::string_view text);

} // namespace unspool
