#pragma once

// Building blocks for expression trees. Long lists become balanced trees, so that no schema meets the limit on depth.

#include "decoder/schema/Schema.h"

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace unspool::xtce {

/// A set of raw values: sorted, and apart from one another.
using Ranges = std::vector<ValueRange>;

Ranges united(Ranges a, const Ranges& b = {});
Ranges intersected(const Ranges& a, const Ranges& b);
Ranges complemented(const Ranges& ranges);
bool contains(const Ranges& ranges, i64 value);

Expression parameterValue(std::string key);
Expression withConstant(Op op, Expression a, i64 b);
Expression withReal(Op op, Expression a, double b);
Expression toReal(Expression value, NumberType type = NumberType::Signed, u32 bits = 64);
Expression isIn(const Expression& value, const Ranges& ranges);

/// Joins terms with an associative operation. Without any, it is `empty`.
Expression joined(Op op, std::vector<Expression> terms, i64 empty);

struct Choice {
    Expression test;
    Expression value;
};

/// The value of the first choice whose test holds.
Expression firstMatch(std::span<const Choice> choices, Expression otherwise);

std::size_t nodeCount(const Expression& expression);
std::size_t depthOf(const Expression& expression);

} // namespace unspool::xtce
