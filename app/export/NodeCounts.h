#pragma once

#include "decoder/engine/Decoder.h"

namespace unspool {

/// How often each node occurs in the stream. `whole` is the decode of all of it; without that only kinds are counted.
std::vector<std::optional<u64>> occurrencesByNode(const StreamIndex& index, const DecodeResult* whole);

} // namespace unspool
