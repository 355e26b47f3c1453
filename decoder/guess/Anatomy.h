#pragma once

#include "decoder/guess/Checksums.h"
#include "decoder/guess/Columns.h"
#include "decoder/guess/Kinds.h"

namespace unspool::guess {

/// What follows the header in the packets of one kind.
struct Body {
    u64 key = 0;
    u64 packets = 0;
    std::vector<Column> columns;
    bool hasRest = false; ///< Some of the packets are longer than the columns.
    bool isRestText = false;
};

/// All that was found inside the packets: a header, a body of some kind, and a tail.
struct Anatomy {
    bool isLittle = false;
    std::optional<FoundChecksum> checksum;
    std::optional<Kinds> kinds;
    u32 headerBytes = 0;
    /// Without the bytes of the framing's field and whole marks, the kind and the checksum.
    std::vector<Column> header;
    std::vector<Body> bodies; ///< One without kinds. Rare kinds have none.
    u32 tailBytes = 0;        ///< A checksum at the end, and a trailer after it.
};

Anatomy dissect(const Sample& sample, const Framing& framing, const Effort& effort);

} // namespace unspool::guess
