#pragma once

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <optional>

namespace unspool::guess {

struct FoundChecksum {
    std::string name; ///< As a schema spells it.
    /// Where its offset is negative, that counts from the packet's end.
    Field field;
    u32 from = 0;
    bool coversEnd = false; ///< Otherwise it covers the bytes up to itself.

    u32 tried = 0;
    u32 held = 0;
    double savedBits = 0;
};

/// Tries the schema language's checksums, and each of its CRCs' polynomials with the other usual parameters. No packet
/// is shorter than `shortest`.
std::optional<FoundChecksum> findChecksum(const Sample& sample, std::span<const Extent> packets, u32 shortest,
                                          const Effort& effort);

/// How much later packets must start so that a checksum near their end covers bytes of its own packet only. Mostly 0.
i32 shiftByChecksum(const Sample& sample, std::span<const Extent> packets, const Effort& effort);

} // namespace unspool::guess
