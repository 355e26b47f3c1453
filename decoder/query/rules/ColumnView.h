#pragma once

// The columns that queries keep, as host and device read them.
//
// A *level* is the packets of a partition, or the items of one array in them. A column has a cell for each row of its
// level, present or not, so that columns of one level line up. A level's offsets lead to it from its parent's rows.

#include "decoder/core/Columns.h"
#include "decoder/values/Quantity.h"

namespace unspool::query {

__extension__ using u128 = unsigned __int128;

/// In the order in which they widen.
enum class ValueType : u8 {
    Integer, ///< 64 bits that wrap.
    Wide,    ///< 128 bits, for unsigned values from 2^63 and for sums.
    Real,
};

/// The most levels that one expression spans, with the packets'.
constexpr u32 kMostLevels = 8;

UNSPOOL_RULE i128 joinHalves(i64 low, i64 high)
{
    return static_cast<i128>(static_cast<u128>(high) << 64 | static_cast<u64>(low));
}

struct ColumnView {
    u8* values = nullptr;  ///< Null for a column that only tells presence: its values are 0.
    u8* present = nullptr; ///< A byte for each; null where all are.
    u32 bytes = 0;         ///< 1, 2, 4, 8 or 16. A real is a double.
    bool isSigned = false;

    UNSPOOL_RULE bool has(u64 row) const { return present == nullptr || present[row] != 0; }

    /// T is i64, i128 or double.
    template <class T>
    UNSPOOL_RULE T get(u64 row) const
    {
        if constexpr (std::is_same_v<T, double>) {
            return reinterpret_cast<const double*>(values)[row];
        } else {
            if (std::is_same_v<T, i128> && bytes == 16)
                return static_cast<T>(reinterpret_cast<const i128*>(values)[row]);
            const i64 value = loadValue(values, bytes, isSigned, row);
            return isSigned ? static_cast<T>(value) : static_cast<T>(static_cast<u64>(value));
        }
    }

    template <class T>
    UNSPOOL_RULE void set(u64 row, T value) const
    {
        if constexpr (std::is_same_v<T, i64>)
            storeValue(values, bytes, row, value);
        else
            reinterpret_cast<T*>(values)[row] = value;
        if (present != nullptr)
            present[row] = 1;
    }
};

/// Some packets of the stream, as a partition sees them.
struct PacketMask {
    const u32* words = nullptr; ///< Null for all.
    u64 firstPacket = 0;        ///< Of the partition.

    UNSPOOL_RULE bool has(u64 packet) const
    {
        return words == nullptr || (words[(firstPacket + packet) / 32] >> (firstPacket + packet) % 32 & 1) != 0;
    }
};

/// Maps doubles to integers of the same order.
UNSPOOL_RULE u64 orderedKey(double value)
{
    const auto bits = sameBits<u64>(value);
    return bits >> 63 != 0 ? ~bits : bits | u64{1} << 63;
}

UNSPOOL_RULE double fromOrderedKey(u64 key)
{
    return sameBits<double>(key >> 63 != 0 ? key & ~(u64{1} << 63) : ~key);
}

template <class T>
UNSPOOL_RULE bool isNan(T value)
{
    if constexpr (std::is_same_v<T, double>)
        return !(value <= HUGE_VAL);
    else
        return false;
}

template <class T>
UNSPOOL_RULE bool isFinite(T value)
{
    if constexpr (std::is_same_v<T, double>)
        return fabs(value) < HUGE_VAL;
    else
        return true;
}

/// Integers wrap, as in expressions.
template <class T>
UNSPOOL_RULE T added(T a, T b)
{
    if constexpr (std::is_same_v<T, double>)
        return a + b;
    else
        return static_cast<T>(static_cast<u128>(a) + static_cast<u128>(b));
}

/// What a task gives that only writes to memory.
struct NoResult {};

} // namespace unspool::query
