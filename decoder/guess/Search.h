#pragma once

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <optional>

namespace unspool::guess {

/// The framing with the most evidence, if any has enough. Its marks are only those that a schema should insist on, and
/// they hold all over the stream.
std::optional<Framing> findFraming(const Sample& sample, const Effort& effort);

} // namespace unspool::guess
