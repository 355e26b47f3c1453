#pragma once

// A hypothesis about how a stream is cut into packets. Offsets count from its *anchor*: some byte that lies at the same
// place in each packet. The search finds anchors first, and only then where packets start.

#include "decoder/core/Bits.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace unspool::guess {

/// Some bits of an unsigned integer of 1 to 8 bytes.
struct Field {
    i32 offset = 0;
    u32 bytes = 1;
    bool isLittle = false;
    u32 shift = 0;
    u32 bits = 8;

    static Field whole(i32 offset, u32 bytes, bool isLittle) { return {offset, bytes, isLittle, 0, 8 * bytes}; }
    /// The one whose least significant bit is bit `shift` of the byte at `low`.
    static Field endingAt(i32 low, bool isLittle, u32 shift, u32 bits)
    {
        const u32 bytes = divideUp(shift + bits, 8);
        return {isLittle ? low : low + 1 - static_cast<i32>(bytes), bytes, isLittle && bytes > 1, shift, bits};
    }

    i32 end() const { return offset + static_cast<i32>(bytes); }
    bool isWhole() const { return bits == 8 * bytes; }
    u64 read(const u8* anchor) const
    {
        u64 word = 0;
        memcpy(&word, anchor + offset, sizeof word);
        return (isLittle ? word : swapBytes(word) >> (64 - 8 * bytes)) >> shift & lowMask(bits);
    }
    /// Its bits in the byte at an offset.
    u8 maskAt(i32 at) const
    {
        if (at < offset || at >= end())
            return 0;
        return static_cast<u8>(lowMask(bits) << shift >> 8 * (isLittle ? at - offset : end() - 1 - at));
    }
    bool operator==(const Field&) const = default;
};

/// What tells a packet's length.
struct Rule {
    enum class Type : u8 {
        Fixed,  ///< `addend`.
        Length, ///< `field` times `scale`, plus `addend`.
        Table,  ///< `lengths`, by `field`.
        Split,  ///< The next `word`, which the carrier `split` finds.
        Unit,   ///< The carrier's units are the packets.
    };

    Type type = Type::Fixed;
    Field field = {};
    u32 scale = 1;
    i32 addend = 0;
    std::map<u64, u32> lengths = {};
    std::string word = {};
    bool wordIsLast = false;

    static Rule fixed(u32 length) { return {.addend = static_cast<i32>(length)}; }
    static Rule length(Field field, u32 scale, i32 addend) { return {Type::Length, field, scale, addend}; }

    bool hasField() const { return type == Type::Length || type == Type::Table; }
    /// 0 or less where there is none.
    i64 lengthAt(const u8* anchor) const
    {
        if (type == Type::Length)
            return static_cast<i64>(field.read(anchor) * scale) + addend;
        if (type != Type::Table)
            return addend;
        const auto found = lengths.find(field.read(anchor));
        return found == lengths.end() ? 0 : found->second;
    }
    /// Bits that it takes to state the rule, beyond those for the plainest.
    double oddity() const;
    bool operator==(const Rule&) const = default;
};

/// Bits that all packets have in a byte.
struct Mark {
    i32 offset = 0;
    u8 mask = 0;
    u8 value = 0;
    double weight = 0; ///< What they would cost by chance.

    bool holds(const u8* anchor) const { return (anchor[offset] & mask) == value; }
};

inline double weightOf(std::span<const Mark> marks)
{
    double weight = 0;
    for (const Mark& mark : marks)
        weight += mark.weight;
    return weight;
}

struct Extent {
    u32 offset = 0;
    u32 length = 0;

    u32 end() const { return offset + length; }
};

inline u64 bytesIn(std::span<const Extent> packets)
{
    u64 bytes = 0;
    for (const Extent& packet : packets)
        bytes += packet.length;
    return bytes;
}

constexpr u32 kLongestPacket = 4 * kMiB;

struct Framing {
    Rule rule;
    std::vector<Mark> marks = {}; ///< In order.
    u32 shortest = 1;
    u32 longest = kLongestPacket;
    u32 confirm = 3;        ///< As in a schema.
    bool isCarried = false; ///< It applies to the units or channels of a carrier.

    // What it makes of the sample.
    std::vector<Extent> packets = {};
    u64 bytes = 0;   ///< Of those.
    u32 breaks = 0;  ///< Packets that the next one does not follow at once.
    u32 misfits = 0; ///< Breaks, and places where packets follow each other but look nothing alike.
    double savedBits = 0;
    bool isEasyToFit = false; ///< To any data that repeats itself.
    double startChance = 0;   ///< That packets start where it says, and not some bytes away.
};

/// A rule, and some anchors at which it seems to hold.
struct Lead {
    Rule rule;
    std::vector<u32> anchors;
    double share = 1; ///< Of the places that were tried.
};

} // namespace unspool::guess
