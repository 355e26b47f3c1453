#pragma once

#include "decoder/expression/Expression.h"
#include "decoder/values/Context.h"
#include "decoder/values/Precision.h"

#include <optional>
#include <vector>

namespace unspool {

/// The most common calibration, which needs no walk through its tree.
struct Scaling {
    double factor = 1;
    double summand = 0;

    double operator()(double value) const { return value * factor + summand; }
};

/// A number as the stream holds it.
struct RawNumber {
    NumberType type = NumberType::Unsigned;
    u32 bits = 64;
    i64 value = 0;

    double real() const { return realValue(type, value, bits); }
};

/// The type that an Op::ToReal converts.
inline NumberType sourceOf(const Expression& toReal)
{
    return static_cast<NumberType>(toReal.value >> 8);
}

/// The 64 bits that a part of a calibration's formula gives.
i64 evaluatePart(const Expression& part, RawNumber raw, const Context& context);

/// A formula that makes a real number of a raw one.
class Calibration {
public:
    /// A formula's summand, without the constants that it is multiplied by.
    struct Summand {
        const Expression* expression = nullptr; ///< A part of formula().
        long double factor = 1;
    };

    /// The formula outlives it, and its names are resolved. `isOfIntegers` says that Op::Self is always an integer.
    Calibration(const Expression& formula, bool isOfIntegers);

    double operator()(RawNumber raw, const Context& context) const;
    /// Calibrates with the sums and the scales in 64 bits of mantissa, so that no digit of a 64-bit count is lost.
    long double precisely(RawNumber raw, const Context& context) const;

    const Expression& formula() const { return *m_formula; }
    /// Where that is all that it does.
    const std::optional<Scaling>& scaling() const { return m_scaling; }
    /// The formula is their sum and a constant.
    const std::vector<Summand>& summands() const { return m_summands; }
    /// Adds that constant. Where a decimal fraction had to be rounded, the result errs upwards, so that an exact half
    /// of some unit is rounded up.
    long double plusConstant(long double sum) const;
    Precision precision() const { return m_precision; }

private:
    void addSummands(const Expression& expression, long double factor);

    const Expression* m_formula;
    std::optional<Scaling> m_scaling;
    std::vector<Summand> m_summands;
    long double m_constant = 0;
    bool m_isRounded = false; ///< Some factor, or the constant, is a decimal fraction.
    Precision m_precision;
};

} // namespace unspool
