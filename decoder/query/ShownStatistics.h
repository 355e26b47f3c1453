#pragma once

// Statistics for people to read.

#include "decoder/query/Answers.h"

namespace unspool {

/// Statistics without rounding noise. Its bins no longer say exactly which values they hold.
Statistics withoutNoise(Statistics statistics, const Format& format);

/// For the mean and the edges of bins: `least`, or more where the values are large and close together.
int digitsWithin(const Statistics& statistics, int least);

} // namespace unspool
