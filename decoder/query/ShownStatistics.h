#pragma once

// Statistics for people to read.

#include "decoder/query/Answers.h"

#include <array>

namespace unspool {

/// Statistics without rounding noise. Its bins no longer say exactly which values they hold.
Statistics withoutNoise(Statistics statistics, const Format& format);

/// For the mean and the edges of bins: `least`, or more where the values are large and close together.
int digitsWithin(const Statistics& statistics, int least);

/// For a row of a table, without units: the minimum, maximum, mean, deviation and sum. Empty where there is none.
std::array<std::string, 5> shownFigures(Statistics statistics, const Term& term, int digits);

} // namespace unspool
