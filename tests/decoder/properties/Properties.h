#pragma once

// What must hold for every schema and every stream. Each check gives what is wrong, or an empty string.

#include "decoder/engine/Decoder.h"

#include <string>

namespace unspool {

/// One decode, with its packets as lines of JSON.
struct Outcome {
    DecodeResult result;
    std::string json;
};

/// Throws Error where the preamble does not frame.
Outcome decodeWith(Decoder& decoder, const std::shared_ptr<const Plan>& plan,
                   const std::shared_ptr<const Layout>& layout, const std::shared_ptr<const Stream>& stream,
                   DecodeOptions options);

/// Digests, counts and values are equal.
std::string findDifference(const Outcome& expected, const Outcome& actual);

/// The browser's rows tile the stream, add up to the index's counts, hold the exported values, and each gap and mark
/// has a reason.
std::string findFaultInRows(const Outcome& outcome);

/// Verifies the plan, and runs both checks on every CPU backend, with chunks of that size.
std::string findFaultOnCpu(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Layout>& layout,
                           const std::shared_ptr<const Stream>& stream, u32 chunkBytes);

} // namespace unspool
