#pragma once

// Cheap ways to come upon rules. They only propose: followLead() and the evidence decide.

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

namespace unspool::guess {

/// From runs of bytes that recur, as a sync word does: what explains the distances between them?
std::vector<Lead> leadsFromWords(const Sample& sample, const Effort& effort);

/// From trying each plain rule in turn: does it hop from one like header to the next?
std::vector<Lead> leadsFromHops(const Sample& sample, const Effort& effort);

/// Where a word lies in the sample, in order.
std::vector<u32> placesOf(const Sample& sample, std::string_view word);

} // namespace unspool::guess
