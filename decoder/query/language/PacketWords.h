#pragma once

// `@time`, `@backward` and `@channel`. Each throws QueryError where the stream's packets have no such thing.

#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Exact.h"

namespace unspool::query {

bool isOwnWord(const Syntax& syntax, std::string_view word);
/// Whether it needs the source's clock.
bool mentionsTime(const Syntax& syntax);

/// Any word of the language but `@time`.
Fragment wordOf(const QuerySource& source, const Syntax& word);
/// `@time` as its clock counts.
Fragment ticksOfPacket(const QuerySource& source, const Syntax& word);
/// `@time` since 1970, where a leap second repeats the second before it.
Exact secondsOfPacket(const QuerySource& source, const Syntax& word);

/// Compares `@time` with a text, leap seconds included.
Fragment testTime(const QuerySource& source, const Syntax& word, u8 relation, const Syntax& text);
/// A name that the stream lacks is no error, since another stream may have it.
Fragment testChannel(const QuerySource& source, const Syntax& word, bool opposite,
                     const std::vector<const Syntax*>& texts, const NumberSet& numbers);

/// The seconds from 1970 to a day's start. Months and days that run over count on.
Alternatives dateOf(const Layout& layout, const Alternatives& year, const Alternatives& month, const Alternatives& day);

} // namespace unspool::query
