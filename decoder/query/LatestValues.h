#pragma once

#include "decoder/columns/PacketTree.h"
#include "decoder/job/DecodeOptions.h"
#include "decoder/query/Census.h"
#include "decoder/query/Parameters.h"

namespace unspool {

/// The last occurrence of a parameter up to some packet.
struct LatestValue {
    Sighting sighting;
    PacketTree tree;          ///< Of that packet.
    PacketTree::Handle entry; ///< A number, a text, or an array of numbers.
    /// Nanoseconds from that packet's time to the later one's, where both have one.
    std::optional<i128> age;
};

/// By parameter. With a clock they have ages. Of the options, the threads and the stop count. Throws QueryStopped and
/// Error.
std::vector<std::optional<LatestValue>> latestValues(const Census& census, const Parameters& parameters,
                                                     PacketNumber packet, const Clock* clock = nullptr,
                                                     const DecodeOptions& options = {});

/// Of its occurrences in the whole stream.
u64 countOf(const Census& census, const Parameter& parameter);

} // namespace unspool
