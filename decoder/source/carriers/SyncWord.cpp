#include "decoder/source/carriers/SyncWord.h"

#include "decoder/core/Bits.h"
#include "decoder/source/carriers/FrameLosses.h"

#include <array>
#include <cmath>
#include <cstring>
#include <string>

namespace unspool {
namespace {

constexpr u64 kEachByte = 0x0101'0101'0101'0101;

/// Noise has this much once in 128 MiB. A clean word of 32 bits is enough alone, so single bursts are found.
constexpr u32 kEnoughEvidence = 30;

/// For each byte under the word and each value of it: the bits that differ, at all 8 shifts, a byte for each.
struct Distances {
    u64 word = 0;
    u32 bits = 0;
    std::array<std::array<u64, 256>, 9> byByte = {};
};

const Distances& distancesOf(u64 word, u32 bits)
{
    // There may be a finder for each of many thousand channels, so none has a table of its own.
    thread_local const auto last = std::make_unique<Distances>();
    if (last->word == word && last->bits == bits)
        return *last;
    *last = {word, bits};
    for (u32 shift = 0; shift < 8; ++shift) {
        for (u32 bit = 0; bit < bits; ++bit) {
            const u32 place = shift + bit;
            for (u64 value = 0; value < 256; ++value)
                last->byByte[place / 8][value] += ((value >> (7 - place % 8) ^ word >> (63 - bit)) & 1) << 8 * shift;
        }
    }
    return *last;
}

} // namespace

SyncWord::SyncWord(std::string_view hexDigits, u32 mostErrors)
    : m_word(std::stoull(std::string(hexDigits), nullptr, 16) << (64 - 4 * hexDigits.size())),
      m_bits(4 * static_cast<u32>(hexDigits.size())), m_mostErrors(mostErrors)
{
    if (mostErrors > m_bits / 4)
        throw Error(Message(UNSPOOL_TEXT("Carrier", "With a sync word of %1 bits, \"errors\" can be at most %2."),
                            m_bits, m_bits / 4));
}

u32 SyncWord::distanceAt(const u8* data, u64 at) const
{
    return countOnes((peek64(data + at / 8, at % 8, false) ^ m_word) >> (64 - m_bits));
}

u32 SyncWord::errorsAt(const u8* data, u64 at) const
{
    const u32 distance = distanceAt(data, at);
    return lesser(distance, m_bits - distance);
}

u64 SyncWord::find(const u8* data, u64 from, u64 to) const
{
    const auto& byByte = distancesOf(m_word, m_bits).byByte;
    const u32 bytes = divideUp(m_bits + 7, 8);
    // Added to a distance, these carry into its top bit if it is too great for the word, or enough for its inverse.
    const u64 tooFar = (127 - m_mostErrors) * kEachByte;
    const u64 farEnough = (128 - (m_bits - m_mostErrors)) * kEachByte;
    u64 shifts = 0x80 * kEachByte << from % 8 * 8;
    for (u64 byte = from / 8; byte * 8 < to; ++byte, shifts = 0x80 * kEachByte) {
        const u8* const at = data + byte;
        u64 distances = byByte[0][at[0]] + byByte[1][at[1]] + byByte[2][at[2]] + byByte[3][at[3]] + byByte[4][at[4]];
        for (u32 i = 5; i < bytes; ++i)
            distances += byByte[i][at[i]];
        if (const u64 found = (~(distances + tooFar) | (distances + farEnough)) & shifts; found != 0)
            return lesser(byte * 8 + static_cast<u64>(__builtin_ctzll(found)) / 8, to);
    }
    return to;
}

u32 SyncWord::evidenceAt(const u8* data, u64 at) const
{
    double patterns = 1;
    double withSoMany = 1;
    for (u32 errors = errorsAt(data, at), i = 1; i <= errors; ++i) {
        withSoMany = withSoMany * (m_bits + 1 - i) / i;
        patterns += withSoMany;
    }
    // Either polarity will do, which costs one bit.
    return static_cast<u32>(greater(1.0, m_bits - 1 - std::log2(patterns)));
}

void copyBits(const u8* data, u64 at, bool inverts, std::span<u8> into)
{
    const u8* const from = data + at / 8;
    const u32 shift = at % 8;
    const u64 flip = inverts ? ~u64{0} : 0;
    u64 i = 0;
    for (; i + 8 <= into.size(); i += 8) {
        const u64 word = swapBytes(peek64(from + i, shift, false) ^ flip);
        std::memcpy(into.data() + i, &word, 8);
    }
    for (; i < into.size(); ++i)
        into[i] = static_cast<u8>(readSimple(from + i, shift, 8, false) ^ flip);
}

u64 SyncFinder::confirmedLengthAt(const View& view, u64 at, Claim claim) const
{
    // A damaged word between good ones keeps the lock, since the data too may have the word in frame after frame.
    if (claim == Claim::Expected) {
        at += m_frameBits;
        if (view.ends && at + m_word.bits() > view.end)
            return 0;
    }
    const u32 leastWords = claim == Claim::Rival ? 2 : 1;
    u32 evidence = 0;
    for (u32 words = 0; evidence < kEnoughEvidence || words < leastWords; ++words, at += m_frameBits) {
        if (at + m_word.bits() > view.end) {
            if (!view.ends)
                return kUndecided;
            return words >= 2 || (at <= view.end && view.end - at < 8) ? m_frameBits : 0;
        }
        if (!m_word.matches(view.data, at))
            return 0;
        evidence += m_word.evidenceAt(view.data, at);
    }
    return m_frameBits;
}

void SyncFinder::takeFrame(const Frame& frame, UnitWriter& out)
{
    if (m_word.matches(frame.data, frame.at))
        takeMarked(frame, out);
    else
        out.lose(kBadHeader, {frame.at / 8, frame.length / 8});
}

} // namespace unspool
