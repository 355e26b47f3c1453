#pragma once

#include "decoder/base/Fraction.h"
#include "decoder/base/Time.h"
#include "decoder/values/Calibration.h"

namespace unspool {

/// A calibration as whole multiples of its parts over one denominator, so that no integer passes through a double.
class ExactSum {
public:
    struct Summand {
        const Expression* expression = nullptr; ///< A part of the formula that gives a real number.
        /// That part only converts an integer, which counts in its place. Any other counts in fixed point.
        bool isInteger = false;
        i128 factor = 1;
    };

    /// The formula outlives it. `type` is that of Op::Self.
    ExactSum(const Expression& formula, NumberType type);

    const std::vector<Summand>& summands() const { return m_summands; }
    i128 constant() const { return m_constant; }
    i128 denominator() const { return m_denominator; }

    /// The sum as seconds after an epoch, to the nearest nanosecond. Nothing where that is no time.
    std::optional<Time> timeAfter(const Epoch& epoch, RawNumber raw, const Context& context) const;

private:
    /// False where the denominator grows too large.
    bool add(const Expression& part, const Fraction& factor);
    std::optional<i128> numeratorOf(const std::optional<Fraction>& fraction);

    NumberType m_type;
    std::vector<Summand> m_summands;
    i128 m_constant = 0;
    i128 m_denominator = 1;
};

} // namespace unspool
