#pragma once

// abs(), sqrt(), sin() and their like.

#include "decoder/query/language/Fragment.h"

namespace unspool::query {

const std::vector<std::string_view>& mathFunctions();
bool isMathFunction(std::string_view name);
/// Whether it is abs(), floor(), ceil() or round(). All others give reals.
bool keepsIntegers(std::string_view name);

/// Throws Error for the wrong number of arguments.
Alternatives mathOf(const Layout& layout, std::string_view name, std::vector<Alternatives> arguments);
/// floor(), ceil() or round() of an integer over a denominator, exactly.
Fragment wholeOf(std::string_view name, Fragment numerator, i128 denominator);

} // namespace unspool::query
