#pragma once

#include "decoder/core/Operation.h"

#include <optional>

namespace unspool {

/// What is known of a real number from how it is computed, to tell its digits from rounding noise. An integer times
/// 0.01, less 273.15, has two decimals: so 15.000000000000057 stands for 15.
struct Precision {
    /// The most that the number would have without rounding errors, where that is known.
    std::optional<int> decimals;
    /// The largest constant that went into it as a summand. If it is larger than the number, its noise is the number's.
    double summand = 0;
    /// It was read or written down, and not computed: all its digits count.
    bool isExact = false;
    std::optional<double> constant;

    static Precision ofInteger() { return {0, 0, true}; }
    static Precision ofStoredReal() { return {std::nullopt, 0, true}; }
    static Precision ofConstant(double value);
    /// Of the result of an operation on two real numbers.
    static Precision after(Op op, const Precision& a, const Precision& b);
    /// Of one with one operand. `detail` is what apply() takes in place of a second.
    static Precision after(Op op, const Precision& a, i64 detail);
    /// Of a number that is one or the other.
    static Precision either(const Precision& a, const Precision& b);

    /// The nearest number that has no more digits than are known.
    double clean(double value) const;
};

/// How many digits of a computed number are worth showing. 15 leave out the noise of a product such as 4787 × 0.01, but
/// seconds since an epoch need one more for their microseconds.
int digitsFor(double value);

/// A constant as the schema's author wrote it: 0.001 is nearer to a thousandth than a double can be.
long double asWritten(double constant);

} // namespace unspool
