#pragma once

#include "decoder/job/DecodeOptions.h"

/// Times the latest values and ages of 10,000 parameters in a stream of its own, and prints them beside the target.
/// Gives whether each value was from the right packet.
bool timeLatestValues(unspool::u64 packets, const unspool::DecodeOptions& options, int repeats);
