#pragma once

#include "decoder/base/Message.h"

#include <cstdint>

namespace unspool {

/// The `n` for tr() that picks the plural form of a count, which may be too large for an int.
constexpr int pluralOf(std::uint64_t count)
{
    // Some languages go by a number's last digits.
    constexpr std::uint64_t kLarge = 1'000'000'000;
    return static_cast<int>(count < kLarge ? count : kLarge + count % kLarge);
}

/// A Message has no plural forms, so it takes these as its arguments.
inline Message countOfBytes(std::integral auto count)
{
    return Message(count == 1 ? UNSPOOL_TEXT("Plural", "%1 byte") : UNSPOOL_TEXT("Plural", "%1 bytes"), count);
}

inline Message countOfBits(std::integral auto count)
{
    return Message(count == 1 ? UNSPOOL_TEXT("Plural", "%1 bit") : UNSPOOL_TEXT("Plural", "%1 bits"), count);
}

} // namespace unspool
