#pragma once

// Spells the model's expressions in the native language. These throw Unsayable.

#include "decoder/base/Message.h"
#include "decoder/expression/Expression.h"

#include <optional>

namespace unspool::convert {

/// The native language has no words for something.
struct Unsayable {
    Message what; ///< A noun phrase.
};

/// Spells a Variable or Self. With `asksPresence`, whether it was read.
using LeafNamer = std::function<std::string(const Expression& leaf, bool asksPresence)>;

std::string integerText(const Expression& expression, const LeafNamer& name);
/// Of a tree that gives a double.
std::string realExpressionText(const Expression& expression, const LeafNamer& name);

/// An eighth of it, where that is always whole.
std::optional<Expression> inBytes(const Expression& bits);

} // namespace unspool::convert
