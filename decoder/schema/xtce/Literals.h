#pragma once

#include "decoder/schema/Schema.h"
#include "decoder/schema/xtce/Element.h"

#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace unspool::xtce {

/// Holds every double and every 64-bit integer, signed or not, so that comparing with a literal never rounds.
using Exact = long double;
static_assert(std::numeric_limits<Exact>::digits >= 64);

/// Decimal, or an integer after 0x, 0o or 0b.
std::optional<Exact> parseNumber(std::string_view text);

// These throw Refusal at `element` for any other text.
Exact numberIn(const Element& element, std::string_view text);
/// Unsigned values from 2^63 wrap, as raw values do.
i64 integerIn(const Element& element, std::string_view text);
std::string hexBytesIn(const Element& element, std::string_view text);
/// An XML date or dateTime, which is in UTC unless it says otherwise.
Time dateIn(const Element& element, std::string_view text);

double realAttribute(const Element& element, std::string_view name, double fallback);

/// The 64 bits of an integer from -2^63 to 2^64 - 1.
i64 wrapped(Exact integer);

/// Lowercase letters and digits alone, since tools differ in how they spell keywords.
std::string keyword(std::string_view text);

} // namespace unspool::xtce
