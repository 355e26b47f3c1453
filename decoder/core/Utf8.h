#pragma once

#include "decoder/base/HostDevice.h"

namespace unspool {

/// One character, or one maximal ill-formed part.
struct Utf8Sequence {
    u32 bytes = 1;
    bool isValid = false;
};

/// `size` is not 0.
UNSPOOL_RULE Utf8Sequence utf8SequenceAt(const u8* text, u64 size)
{
    const u8 lead = text[0];
    const u32 length = lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    // The second byte's narrower ranges rule out overlong forms, surrogates and code points past U+10FFFF.
    u8 low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    u8 high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    u32 taken = 1;
    for (; taken < length && taken < size && text[taken] >= low && text[taken] <= high; ++taken) {
        low = 0x80;
        high = 0xBF;
    }
    return {taken, taken == length};
}

} // namespace unspool
