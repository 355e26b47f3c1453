#include "decoder/source/carriers/TransferFrame.h"

#include "decoder/core/Checksum.h"
#include "decoder/source/carriers/ReedSolomon.h"

#include <array>
#include <span>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace unspool {
namespace {

constexpr u32 kPolynomial = 0x1021;

/// The CRC of the frame error control field. Over a frame with that field, it is 0.
class FrameCrc {
public:
    explicit FrameCrc(u16 initial) : m_algorithm{ChecksumType::Crc, 16, false, kPolynomial, initial} {}

    bool isZeroOver(std::span<const u8> first, std::span<const u8> second = {}) const
    {
        static const auto table = [&] {
            std::array<u32, kCrcTableWords> words = {};
            fillCrcTable(m_algorithm, words.data());
            return words;
        }();
        RunningChecksum crc(ChecksumType::Crc, m_algorithm, table.data());
        crc.add(first.data(), first.data() + first.size());
        crc.add(second.data(), second.data() + second.size());
        return crc.result(16) == 0;
    }

private:
    ChecksumAlgorithm m_algorithm;
};

#ifdef __x86_64__
// Tables would take longer than all else that is done to a frame. Carry-less multiplication folds 16 bytes onto later
// ones without changing the remainder, until 16 are left.

constexpr i64 powerOfX(u32 exponent)
{
    u32 rest = 1;
    for (; exponent > 0; --exponent)
        rest = (rest << 1 ^ ((rest & 0x8000) != 0 ? kPolynomial : 0)) & 0xFFFF;
    return rest;
}

__attribute__((target("ssse3"))) inline __m128i reversed(__m128i bytes)
{
    return _mm_shuffle_epi8(bytes, _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

__attribute__((target("ssse3"))) inline __m128i blockAt(const u8* at)
{
    return reversed(_mm_loadu_si128(reinterpret_cast<const __m128i*>(at)));
}

template <u32 bytes>
__attribute__((target("pclmul"))) inline __m128i folded(__m128i block, __m128i onto)
{
    constexpr i64 high = powerOfX(8 * bytes + 64);
    constexpr i64 low = powerOfX(8 * bytes);
    const __m128i powers = _mm_set_epi64x(high, low);
    return _mm_clmulepi64_si128(block, powers, 0x11) ^ _mm_clmulepi64_si128(block, powers, 0x00) ^ onto;
}

/// For at least 64 bytes.
__attribute__((target("pclmul,ssse3"))) bool foldsToZero(const u8* at, const u8* end)
{
    const __m128i initial = _mm_set_epi16(-1, 0, 0, 0, 0, 0, 0, 0);
    __m128i a = blockAt(at) ^ initial, b = blockAt(at + 16), c = blockAt(at + 32), d = blockAt(at + 48);
    for (at += 64; end - at >= 64; at += 64) {
        a = folded<64>(a, blockAt(at));
        b = folded<64>(b, blockAt(at + 16));
        c = folded<64>(c, blockAt(at + 32));
        d = folded<64>(d, blockAt(at + 48));
    }
    a = folded<48>(a, folded<32>(b, folded<16>(c, d)));
    for (; end - at >= 16; at += 16)
        a = folded<16>(a, blockAt(at));
    std::array<u8, 16> rest = {};
    _mm_storeu_si128(reinterpret_cast<__m128i*>(rest.data()), reversed(a));
    return FrameCrc(0).isZeroOver(rest, {at, end});
}
#endif

} // namespace

bool FrameFormat::crcHolds(const u8* frame) const
{
#ifdef __x86_64__
    if (length >= 64 && __builtin_cpu_supports("pclmul"))
        return foldsToZero(frame, frame + length);
#endif
    return FrameCrc(0xFFFF).isZeroOver({frame, length});
}

std::optional<u32> FrameFormat::correctedIdOf(const u8* frame) const
{
    if (!hasHeaderControl)
        return idOf(frame);
    const auto bits = correctedHeader(idOf(frame) << 8 | frame[5], static_cast<u16>(readSimple(frame, 48, 16, false)));
    return bits ? std::optional(*bits >> 8) : std::nullopt;
}

bool FrameFormat::follows(const u8* earlier, const u8* later) const
{
    const bool isSameChannel = idOf(earlier) == idOf(later);
    const bool countsOn = countOf(later) == countAfter(countOf(earlier));
    if (isAos)
        return isSameChannel && countsOn;
    // Space packets of one length look much like TM, but for the master channel's counter.
    if (isSameChannel)
        return countsOn && later[2] != earlier[2];
    return masterOf(idOf(earlier)) == masterOf(idOf(later)) && later[2] == static_cast<u8>(earlier[2] + 1);
}

} // namespace unspool
