#pragma once

// What the cells of packet tables say. Each function gives nothing for a text that it does not understand.

#include "decoder/base/Units.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace unspool::table {

struct FieldType {
    std::string word; ///< A type of the native language without a width, or `fill`.
    u64 bits = 0;     ///< Where the spelling has a width.
    /// The bytes in stream order, with 1 as the most significant. `U12` has both this and `bits`.
    std::string order = {};
    std::string shape = {}; ///< What stands in brackets.
};

std::optional<FieldType> typeSpelt(std::string_view text);
/// `12` for big-endian and `21` for little-endian, or the digits themselves.
std::optional<std::string> byteOrderSpelt(std::string_view text);

std::optional<u64> wholeNumberSpelt(std::string_view text);
/// With a decimal point or comma. Nothing for the likes of 1,000, nor of 1.000 among decimal commas.
std::optional<double> realSpelt(std::string_view text, bool isAmongCommas = false);

/// The values and labels of `0=Off; 1=On`.
std::vector<std::pair<std::string, std::string>> statesSpelt(std::string_view text);

/// An attribute of the native language that calibrates the element `name`, and its value. The text is a formula in
/// `x`, or the coefficients of a polynomial from the constant up.
std::optional<std::pair<const char*, std::string>> formulaSpelt(std::string_view text, const std::string& name);

} // namespace unspool::table
