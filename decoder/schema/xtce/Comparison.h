#pragma once

#include "decoder/schema/xtce/Conditions.h"

namespace unspool::xtce {

/// A <Comparison> or a <Condition>. It is false where a parameter has no value. Throws Refusal.
Term comparisonOf(Lowering& lowering, const Element& element, const Subject& subject);

/// Whether an operand equals a literal. Throws Refusal at `where` if that is not one of its sort.
Term equalityOf(Lowering& lowering, const Element& where, const Operand& operand, std::string_view literal);

/// Compares doubles. `op` is one of the integer comparisons, from Op::Equal to Op::GreaterEqual.
Expression compareReals(Op op, Expression a, Expression b);

/// The Op for `==`, `<` and so on.
std::optional<Op> comparisonNamed(std::string_view name);

} // namespace unspool::xtce
