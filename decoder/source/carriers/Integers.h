#pragma once

#include "decoder/base/HostDevice.h"

#include <concepts>

namespace unspool {

template <std::unsigned_integral T>
UNSPOOL_RULE T littleEndian(const u8* bytes)
{
    T value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

template <std::unsigned_integral T>
UNSPOOL_RULE T bigEndian(const u8* bytes)
{
    return static_cast<T>(__builtin_bswap64(littleEndian<T>(bytes)) >> (64 - 8 * sizeof(T)));
}

template <std::unsigned_integral T>
UNSPOOL_RULE T eitherEndian(const u8* bytes, bool isBig)
{
    return isBig ? bigEndian<T>(bytes) : littleEndian<T>(bytes);
}

} // namespace unspool
