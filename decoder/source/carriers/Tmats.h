#pragma once

#include "decoder/base/Units.h"

#include <map>
#include <memory>
#include <string_view>

namespace unspool {

/// A PCM minor frame, as the setup record of a Chapter 10 recording describes it.
struct MinorFrame {
    u32 bits = 0;
    u32 syncBits = 0;
    u32 words = 0; ///< After the sync pattern.
    u32 commonWordBits = 0;
    std::map<u32, u32> otherWordBits; ///< By the word's number, from 1.
    /// With each word padded to a multiple of 16 bits. It is 0 if the words do not add up to `bits`.
    u32 unpackedBits = 0;
};

/// Reads attributes such as `P-1\MF2:512;` (IRIG 106 Chapter 9), and gives the frame of each PCM channel that has one.
std::map<u32, std::shared_ptr<const MinorFrame>> minorFramesIn(std::string_view tmats);

} // namespace unspool
