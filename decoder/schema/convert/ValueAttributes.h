#pragma once

// Spells what an element of the model holds, and what that means, as attributes of the native language.

#include "decoder/schema/Schema.h"
#include "decoder/schema/foreign/Tag.h"

namespace unspool::convert {

/// What is left out without changing a raw value, as noun phrases.
using Losses = std::vector<Message>;

std::string rangesText(const std::vector<ValueRange>& ranges);

/// `bits` is the text of its width. A number that expressions name stays a number. Throws Unsayable.
void setNumberType(Tag& tag, const Member& member, const std::string& bits, bool isNamed, Losses& losses);
/// Throws Unsayable.
void setTextFormat(Tag& tag, const Member& member, Losses& losses);
/// All but its enum. The tag has its name.
void setMeaning(Tag& tag, const Meaning& meaning, Losses& losses);
/// Empty where there is none.
std::string checksumName(const ChecksumAlgorithm& algorithm, u64 bits);

} // namespace unspool::convert
