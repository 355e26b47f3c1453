#pragma once

// The causes of loss that several carriers of frames share.

#include "decoder/platform/Provenance.h"

namespace unspool {

inline constexpr LossCause kNoFrame{"no-frame", UNSPOOL_TEXT("Carrier", "no frame starts here")};
inline constexpr LossCause kCutFrame{"cut-frame", UNSPOOL_TEXT("Carrier", "the frame is cut short")};
inline constexpr LossCause kBadChecksum{"bad-checksum", UNSPOOL_TEXT("Carrier", "the frame's checksum is wrong")};
inline constexpr LossCause kBadHeader{"bad-header", UNSPOOL_TEXT("Carrier", "the frame's header is damaged")};
inline constexpr LossCause kCounterJump{"counter-jump", UNSPOOL_TEXT("Carrier", "the channel's counter jumps")};
inline constexpr LossCause kBadPointer{"bad-pointer",
                                       UNSPOOL_TEXT("Carrier", "the pointer disagrees with the lengths before it")};
inline constexpr LossCause kMissingStart{"no-start", UNSPOOL_TEXT("Carrier", "the start of the unit is missing")};
inline constexpr LossCause kMissingEnd{"no-end", UNSPOOL_TEXT("Carrier", "the rest of the unit is missing")};
inline constexpr LossCause kOverlongUnit{"too-long", UNSPOOL_TEXT("Carrier", "the unit is longer than the limit")};

inline constexpr LossCause kCorrectedFrame{"corrected", UNSPOOL_TEXT("Carrier", "errors in the frame were corrected"),
                                           false};

} // namespace unspool
