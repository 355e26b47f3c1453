#pragma once

#include "decoder/guess/Guess.h"
#include "decoder/guess/Sample.h"

namespace unspool::guess {

/// The start of a recording through some carriers. Without a plan, joined channels are the one with the most bytes.
Sample sampleOf(const Recording& recording, const Chain& chain, const std::shared_ptr<const Plan>& plan, u64 bytes);

/// Writes a schema for what a chain gives, if the sample of that shows packets. Its figures are left at 0.
std::optional<SchemaGuess> newSchema(const Recording& recording, const Chain& chain, const Sample& sample,
                                     const Effort& effort, const Message::Translator& translate);

} // namespace unspool::guess
