#include "decoder/source/carriers/Chapter10Packet.h"

#include "decoder/source/carriers/FrameLosses.h"

#include <chrono>

namespace unspool {
namespace {

constexpr LossCause kNoFrameLength{"no-tmats",
                                   UNSPOOL_TEXT("Carrier", "TMATS gives no minor frame that fits this PCM packet")};

/// PCM bits as they are stored: in little-endian words of 2 or 4 bytes, each from its most significant bit.
struct StoredBits {
    const u8* words;
    u64 wordBytes;

    u8 byte(u64 index) const { return words[index ^ (wordBytes - 1)]; }

    void copyTo(u8* into, u64 bytes) const
    {
        for (u64 i = 0; i < bytes; ++i)
            into[i] = byte(i);
    }

    /// Leaves out the padding above each word, so that a frame reads the same in each mode.
    void packTo(u8* into, const MinorFrame& frame) const
    {
        u64 from = 0;
        u32 waiting = 0;
        u32 waitingBits = 0;
        const auto take = [&](u32 wordBits) {
            for (u32 bits = (wordBits - 1) % 16 + 1; wordBits > 0; wordBits -= bits, bits = 16, from += 2) {
                waiting = waiting << bits | static_cast<u32>((byte(from) << 8 | byte(from + 1)) & lowMask(bits));
                for (waitingBits += bits; waitingBits >= 8; waitingBits -= 8)
                    *into++ = static_cast<u8>(waiting >> (waitingBits - 8));
            }
        };
        // A long sync pattern is split evenly, and its later parts get the odd bits.
        for (u32 parts = divideUp(frame.syncBits, 16), part = 0; part < parts; ++part)
            take((frame.syncBits + part) / parts);
        auto other = frame.otherWordBits.begin();
        for (u32 word = 1; word <= frame.words; ++word)
            take(other != frame.otherWordBits.end() && other->first == word ? other++->second : frame.commonWordBits);
        if (waitingBits != 0)
            *into = static_cast<u8>(waiting << (8 - waitingBits));
    }
};

} // namespace

template <class Word>
bool Chapter10Packet::sumsTo(u64 from, u64 sumAt) const
{
    Word sum = 0;
    for (; from < sumAt; from += sizeof(Word))
        sum = static_cast<Word>(sum + read<Word>(from));
    return sum == read<Word>(sumAt);
}

bool Chapter10Packet::isValid() const
{
    return read<u16>(m_at) == 0xEB25 && sumsTo<u16>(m_at, m_at + kHeader - 2) &&
           body().end() + checksumBytes() <= whole().end() && whole().length <= kLongestUnit / 2;
}

bool Chapter10Packet::checksumHolds() const
{
    const u64 from = body().offset;
    const u64 sumAt = whole().end() - checksumBytes();
    switch (checksumBytes()) {
    case 1:
        return sumsTo<u8>(from, sumAt);
    case 2:
        return sumsTo<u16>(from, sumAt);
    case 4:
        return sumsTo<u32>(from, sumAt);
    default:
        return true;
    }
}

std::optional<i64> Chapter10Packet::date() const
{
    constexpr u32 kHasYear = 1 << 9;
    if (type() != kTime || body().length < kChannelWord + 8 || (read<u32>(body().offset) & kHasYear) == 0)
        return std::nullopt;
    const auto digits = [&](u64 byte, u32 mask) {
        const u32 both = m_data[body().offset + kChannelWord + byte] & mask;
        return both / 16 * 10 + both % 16;
    };
    using namespace std::chrono;
    const auto yearNumber = static_cast<int>(digits(7, 0x3F) * 100 + digits(6, 0xFF));
    const year_month_day calendar{year(yearNumber), month(digits(5, 0x1F)), day(digits(4, 0xFF))};
    if (!calendar.ok() || yearNumber < 1900 || yearNumber > 2200)
        return std::nullopt;
    const auto time = sys_days(calendar) + hours(digits(3, 0x3F)) + minutes(digits(2, 0x7F)) +
                      seconds(digits(1, 0x7F)) + milliseconds(10 * digits(0, 0xFF));
    return nanoseconds(time.time_since_epoch()).count();
}

/// A stamp is a reading of the counter, or else has the form of the secondary header's time.
i64 Chapter10Packet::delayOfStamp(u64 stampAt, u64 firstStampAt) const
{
    if ((flags() & 0x40) == 0)
        return nanosecondsBetween(counter(), read<u64>(stampAt));
    const auto change = [&](u64 at) {
        return i64{static_cast<i32>(read<u32>(stampAt + at) - read<u32>(firstStampAt + at))};
    };
    constexpr u32 kIeee1588 = 1;
    constexpr u32 kExtendedCounter = 2;
    const u32 form = flags() >> 2 & 3;
    return form == kIeee1588          ? change(4) % 86'400 * 1'000'000'000 + change(0)
           : form == kExtendedCounter ? change(0)
                                      : 0;
}

void Chapter10Packet::givePcm(const MinorFrame* frame, i64 time, UnitWriter& out) const
{
    if (body().length < kChannelWord)
        return out.lose(kBadHeader, whole());
    const u32 mode = read<u32>(body().offset);
    const bool isUnpacked = (mode >> 18 & 1) != 0;
    const bool isThroughput = (mode >> 20 & 1) != 0;
    const u64 wordBytes = (mode >> 21 & 1) != 0 ? 4 : 2;
    const u64 stampAndStatus = (mode >> 30 & 1) != 0 ? 8 + wordBytes : 0;
    const ByteRange stored{body().offset + kChannelWord, (body().length - kChannelWord) / wordBytes * wordBytes};
    if (stored.length == 0)
        return;
    if (isThroughput) {
        StoredBits{m_data + stored.offset, wordBytes}.copyTo(out.addMade(stored.length, stored), stored.length);
        return out.endUnit();
    }

    const u64 storedBits = frame == nullptr ? 0 : isUnpacked ? frame->unpackedBits : frame->bits;
    const u64 storedBytes = divideUp(storedBits, 8 * wordBytes) * wordBytes;
    // Some recorders count the filler that rounds a packet up to 4 bytes.
    if (storedBits == 0 || stored.length % (stampAndStatus + storedBytes) >= 4)
        return out.lose(kNoFrameLength, whole());
    const u64 bytes = divideUp(frame->bits, 8);
    for (u64 at = stored.offset + stampAndStatus; at + storedBytes <= stored.end();
         at += stampAndStatus + storedBytes) {
        if (stampAndStatus != 0)
            out.setTime(time + delayOfStamp(at - stampAndStatus, stored.offset));
        const StoredBits bits{m_data + at, wordBytes};
        if (storedBits == frame->bits) {
            u8* const made = out.addMade(bytes, {at, bytes});
            bits.copyTo(made, bytes);
            made[bytes - 1] &= static_cast<u8>(0xFF << (8 * bytes - frame->bits));
        } else {
            bits.packTo(out.addMade(bytes, {at, storedBytes}), *frame);
        }
        out.endUnit();
    }
}

} // namespace unspool
