#pragma once

// Seconds without rounding: the term that gives packets their time, and sums and comparisons with `@time`.

#include "decoder/query/language/Compiler.h"
#include "decoder/query/language/Fields.h"

namespace unspool::query {

/// Numbers as numerators over one denominator.
struct Exact {
    Alternatives numerators;
    i128 denominator = 1;
    std::optional<Epoch> epoch; ///< Of the first time among its operands.
    bool isShort = false;       ///< A difference of times, whose numerators a double is likely to hold.

    /// It could not be kept exact, and `numerators` are the values themselves.
    bool isReal() const { return commonType(numerators) == ValueType::Real; }
};

/// Whether it is `@time`, or a sum, difference or remainder with that in it, or a function that keeps it exact.
bool isTimeArithmetic(const Syntax& syntax);

class ExactCompiler {
public:
    /// Compiles all that has no exact form.
    struct Ordinary {
        std::function<Compiled(const Syntax&)> values;
        std::function<Alternatives(const Syntax&)> truths;
    };

    /// With `isTimeTerm` no division truncates, and scaled fields are exact too. Otherwise it takes only what
    /// isTimeArithmetic(), whose other operands mean what they do in any filter.
    ExactCompiler(const QuerySource& source, Ordinary ordinary, bool isTimeTerm);

    /// A text is a time, in seconds since 1970.
    Exact compile(const Syntax& syntax) const;
    Alternatives comparison(const Syntax& left, u8 relation, const Syntax& right) const;

private:
    Exact call(const Syntax& syntax) const;
    Exact operand(const Syntax& syntax) const;
    Exact field(const std::vector<NodeId>& nodes) const;
    Exact choice(const Syntax& syntax) const;
    Exact operation(Op op, const Exact& a, const Exact& b) const;
    std::optional<Exact> exactly(Op op, Exact a, Exact b) const;

    const QuerySource& m_source;
    const Plan& m_plan;
    Ordinary m_ordinary;
    bool m_isTimeTerm;
};

/// Compiles the term that gives packets their time. Throws QueryError.
Exact compileSeconds(const QuerySource& source, const Syntax& syntax);

/// A number's engineering value.
Exact exactValueOf(const Plan& plan, const FieldPart& part);
/// Brings both to one denominator, with real numbers in fixed point. False, with neither changed, if there is none.
bool align(Exact& a, Exact& b);
Alternatives realsOf(const Exact& exact);

/// The nearest nanosecond, counted from 1970 as the epoch's clock counts. Absent where the seconds are no time.
Alternatives ticksOf(const Exact& seconds, const Epoch& epoch);
/// The same count for a given time.
i128 ticksAt(Time time, bool countsLeapSeconds);

/// Reads ISO 8601. Throws QueryError.
Time timeIn(const Syntax& text);

} // namespace unspool::query
