#pragma once

// Values as text. Nothing here depends on the locale.

#include "decoder/values/Labels.h"
#include "decoder/values/Precision.h"
#include "decoder/values/Value.h"

namespace unspool {

/// Every digit: a number as toText() gives it, a time in ISO 8601, bytes in lowercase hex. Empty for no value.
std::string exactText(const Value& value);

/// exactText() as exports write it, where a whole real number ends in ".0".
std::string exportedText(const Value& value);

/// A real number to so many significant digits, and an integer whole.
std::string roundedText(const Quantity& quantity, int digits);

/// How the numbers of an element or a term are shown to people.
struct Format {
    std::string unit;
    std::shared_ptr<const Labels> labels; ///< May be null.
    std::optional<Epoch> epoch;           ///< Where they are seconds after it.
    Precision precision;

    std::optional<std::string> labelOf(const Quantity& quantity) const;
    /// To the microsecond. Nothing without an epoch, or outside the years 1 to 9999.
    std::optional<Time> timeOf(long double seconds) const;

    /// Without rounding noise.
    Quantity clean(const Quantity& quantity) const;
    /// The digits of clean().
    std::string number(const Quantity& quantity) const;
    /// The label, or else the number with its unit.
    std::string text(const Quantity& quantity) const;
    std::string withUnit(const std::string& number) const { return unit.empty() ? number : number + ' ' + unit; }
};

} // namespace unspool
