#pragma once

// A packet of an IRIG 106 Chapter 10 recording. All its numbers are little-endian.

#include "decoder/source/UnitWriter.h"
#include "decoder/source/carriers/Tmats.h"

#include <cstring>
#include <optional>

namespace unspool {

class Chapter10Packet {
public:
    static constexpr u64 kHeader = 24;
    static constexpr u8 kFirstSyncByte = 0x25;
    /// Each body starts with a word that is particular to its data type.
    static constexpr u64 kChannelWord = 4;
    enum Type : u8 { kSetup = 0x01, kLastComputerGenerated = 0x07, kPcm = 0x09, kTime = 0x11 };

    Chapter10Packet(const u8* data, u64 at) : m_data(data), m_at(at) {}

    /// Whether the header's sync pattern, checksum and lengths hold.
    bool isValid() const;

    u32 channel() const { return read<u16>(m_at + 2); }
    ByteRange whole() const { return {m_at, read<u32>(m_at + 4)}; }
    ByteRange body() const { return {m_at + kHeader + ((flags() & 0x80) != 0 ? 12 : 0), read<u32>(m_at + 8)}; }
    u8 sequence() const { return m_data[m_at + 13]; }
    u8 type() const { return m_data[m_at + 15]; }
    bool followsOverflow() const { return (flags() & 0x10) != 0; }
    /// The recorder's clock, of 48 bits at 10 MHz.
    u64 counter() const { return read<u64>(m_at + 16) & lowMask(48); }
    static i64 nanosecondsBetween(u64 counter, u64 later)
    {
        return (static_cast<i64>((later - counter) << 16) >> 16) * 100;
    }

    bool hasChecksum() const { return checksumBytes() != 0; }
    bool checksumHolds() const;

    /// What a time packet says, in nanoseconds since 1970, if it has the year.
    std::optional<i64> date() const;

    /// Gives a PCM packet's bits or minor frames. `time` is the packet's own, and `frame` may be null.
    void givePcm(const MinorFrame* frame, i64 time, UnitWriter& out) const;

private:
    template <class Number>
    Number read(u64 at) const
    {
        Number number = 0;
        std::memcpy(&number, m_data + at, sizeof number);
        return number;
    }
    template <class Word>
    bool sumsTo(u64 from, u64 sumAt) const;

    u8 flags() const { return m_data[m_at + 14]; }
    u64 checksumBytes() const { return (1U << (flags() & 3)) / 2; }
    i64 delayOfStamp(u64 stampAt, u64 firstStampAt) const;

    const u8* m_data;
    u64 m_at;
};

} // namespace unspool
