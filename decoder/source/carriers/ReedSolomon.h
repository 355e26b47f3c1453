#pragma once

// The Reed-Solomon codes of CCSDS 131.0-B and 732.0-B. libfec corrects; what is here finds out fast that it need not.

#include "decoder/base/Units.h"

#include <optional>

namespace unspool {

/// Interleaved words of the (255,223) code, which may be shortened.
struct Codeblock {
    static constexpr u32 kMostData = 223;
    static constexpr u32 kParity = 32;

    u32 interleave = 0;
    u32 dataSymbols = 0; ///< In each word.
    bool isDualBasis = true;

    /// Returns how many symbols it changed, or nothing if there are too many errors.
    std::optional<u32> correct(u8* block) const;
};

/// The frame header error control of AOS, for the first two bytes of a header and its sixth.
u16 headerControlOf(u32 protectedBits);
/// Those 24 bits as they were sent, or nothing if there are too many errors.
std::optional<u32> correctedHeader(u32 protectedBits, u16 control);

} // namespace unspool
