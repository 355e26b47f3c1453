#pragma once

#include <vector>

namespace unspool {

struct Term;

/// An end of a range in which the schema expects an element's values.
struct TermLimit {
    double value = 0;
    bool isUpper = false;   ///< The values above it stand out; otherwise those below.
    bool isWarning = false; ///< Otherwise an alarm.

    bool operator==(const TermLimit&) const = default;
};

/// Those that all of a field's elements have, where the term is that field or its min(), max() or raw(). `raw` is as it
/// was compiled. Only a scale can take a limit from raw values to engineering values or back.
std::vector<TermLimit> limitsOf(const Term& term, bool raw);

} // namespace unspool
