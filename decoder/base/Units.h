#pragma once

#include <cstdint>
#include <type_traits>

namespace unspool {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
/// Holds every signed and unsigned 64-bit value, and any sum of them.
__extension__ using i128 = __int128;

/// Bytes from the start of the stream.
enum class ByteOffset : u64 {};
/// Bits from the start of a packet.
enum class BitOffset : u64 {};
/// Counts packets from 0 over the whole stream.
enum class PacketNumber : u64 {};

template <class Unit>
constexpr std::underlying_type_t<Unit> valueOf(Unit unit)
{
    return static_cast<std::underlying_type_t<Unit>>(unit);
}

/// An index that names nothing.
constexpr u32 kNone = ~u32{0};

constexpr u64 kKiB = 1024;
constexpr u64 kMiB = 1024 * kKiB;
constexpr u64 kGiB = 1024 * kMiB;

} // namespace unspool
