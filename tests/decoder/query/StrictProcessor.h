#pragma once

#include "decoder/query/Processor.h"

namespace unspool::query {

/// A processor on the CPU that asks of queries what a GPU does, for machines without one. The host crashes where it
/// touches its memory, and each task runs in many small shares, the last one first.
std::shared_ptr<Processor> makeStrictProcessor();

} // namespace unspool::query
