#pragma once

#include "decoder/schema/xtce/Expressions.h"
#include "decoder/schema/xtce/Operand.h"

#include <optional>
#include <string>
#include <vector>

namespace unspool::xtce {

/// A test that one raw integer, which every packet has read by then, lies in a set.
struct ValueTest {
    std::string key;
    std::string name;
    Ranges values;
    u32 unsignedBits = 0; ///< Its width, if it is plain unsigned binary.
    FixedBits position;   ///< Only of such a number in big-endian order.
};

struct Term {
    Formula formula;
    std::optional<ValueTest> test; ///< What the formula says, where it is that simple.
};

/// All of `terms` must hold, and so must those that could not be lowered.
struct Criteria {
    std::vector<Term> terms; ///< No two test the same parameter's values.
    std::vector<Refusal> refusals;
};

/// `match` holds a Comparison, a ComparisonList or a BooleanExpression.
Criteria criteriaOf(Lowering& lowering, const Element& match, const Subject& subject = {});

/// Adds a term to some that `op` joins, as part of an earlier one where both test the same parameter's values.
void addTerm(std::vector<Term>& terms, Op op, Term term);

Formula allOf(const std::vector<Term>& terms);

/// criteriaOf() as one formula. Throws Refusal.
Formula conditionOf(Lowering& lowering, const Element& match, const Subject& subject = {});

} // namespace unspool::xtce
