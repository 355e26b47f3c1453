// Sifting with vector instructions. Highway compiles this file once for each instruction set; one is picked at run
// time.
//
// One key: its bytes are compared with as many overlapping loads, 32 places at a time. At another bit than a byte's
// first it is the key that is shifted, not the stream.
// Many keys: a byte shuffle makes the keys of 8 neighbouring places, and a gather fetches their words of the table.

#include "decoder/search/Sift.h"

#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS                                                                                           \
    (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "decoder/search/SiftWithVectors.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace unspool::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128

namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<u8, 32> kBytes;
constexpr hn::CappedTag<u32, 8> kWords;
constexpr hn::CappedTag<i32, 8> kSignedWords;

template <class D>
HWY_INLINE u64 bitsOf(D d, hn::Mask<D> mask)
{
    u8 bytes[8] = {};
    hn::StoreMaskBits(d, mask, bytes);
    u64 bits = 0;
    memcpy(&bits, bytes, (hn::MaxLanes(D()) + 7) / 8);
    return bits;
}

/// The key covers `Count` bytes.
template <u32 Count>
u64 siftByComparing(const Probe& probe, const u8* data, u32 phase, std::span<u64> passed)
{
    hn::Vec<decltype(kBytes)> values[Count];
    hn::Vec<decltype(kBytes)> masks[Count];
    for (u32 i = 0; i < Count; ++i) {
        values[i] = hn::Set(kBytes, static_cast<u8>(u64{probe.key} << 8 >> phase >> (32 - 8 * i)));
        masks[i] = hn::Set(kBytes, static_cast<u8>(u64{probe.mask} << 8 >> phase >> (32 - 8 * i)));
    }
    u64 count = 0;
    for (u64& word : passed) {
        // The processor's own prefetcher stops at each page's end.
        __builtin_prefetch(data + 4096, 0, 2);
        u64 bits = 0;
#pragma GCC unroll 4
        for (u32 at = 0; at < 64; at += hn::MaxLanes(kBytes)) {
            auto wrong = hn::Zero(kBytes);
#pragma GCC unroll 5
            for (u32 i = 0; i < Count; ++i)
                wrong = hn::Or(wrong, hn::Xor(hn::And(hn::LoadU(kBytes, data + at + i), masks[i]), values[i]));
            bits |= bitsOf(kBytes, hn::Eq(wrong, hn::Zero(kBytes))) << at;
        }
        word |= bits;
        count += countOnes(bits);
        data += 64;
    }
    return count;
}

template <bool IsShifted>
u64 siftByLookingUp(const MatchTables& tables, const Probe& probe, const u8* data, u32 phase, std::span<u64> passed)
{
    alignas(32) static constexpr u8 kOrder[32] = {3, 2, 1, 0, 4, 3, 2, 1, 5, 4, 3, 2, 6,  5, 4, 3,
                                                  7, 6, 5, 4, 8, 7, 6, 5, 9, 8, 7, 6, 10, 9, 8, 7};
    const auto order = hn::Load(kBytes, kOrder);
    const auto mask = hn::Set(kWords, probe.mask);
    const auto salt = hn::Set(kWords, probe.salt);
    const auto wordShift = hn::Set(kWords, tables.lookUpShift);
    const u32* const lookUp = tables.lookUp;
    u64 count = 0;
    for (u64& word : passed) {
        __builtin_prefetch(data + 4096, 0, 2);
        u64 bits = 0;
#pragma GCC unroll 8
        for (u32 at = 0; at < 64; at += hn::MaxLanes(kWords)) {
            auto keys = hn::BitCast(kWords, hn::TableLookupBytes(hn::LoadDup128(kBytes, data + at), order));
            if constexpr (IsShifted) {
                const auto next =
                    hn::BitCast(kWords, hn::TableLookupBytes(hn::LoadDup128(kBytes, data + at + 1), order));
                keys = hn::Or(hn::Shl(keys, hn::Set(kWords, phase)), hn::Shr(next, hn::Set(kWords, 8 - phase)));
            }
            keys = hn::And(keys, mask);
            // mayHoldKey(), with the two bits moved to the top of the word.
            const auto wordHash = hn::Add(hn::Mul(keys, hn::Set(kWords, kWordHashFactor)), salt);
            const auto words = hn::GatherIndex(kWords, lookUp, hn::BitCast(kSignedWords, hn::Shr(wordHash, wordShift)));
            const auto bitHash = hn::Mul(keys, hn::Set(kWords, kBitHashFactor));
            const auto both = hn::And(hn::Shl(words, hn::ShiftRight<27>(bitHash)),
                                      hn::Shl(words, hn::And(hn::ShiftRight<22>(bitHash), hn::Set(kWords, 31))));
            bits |= bitsOf(kSignedWords, hn::Lt(hn::BitCast(kSignedWords, both), hn::Zero(kSignedWords))) << at;
        }
        word |= bits;
        count += countOnes(bits);
        data += 64;
    }
    return count;
}

} // namespace

u64 siftBlock(const MatchTables& tables, const u8* data, u32 phases, std::span<u64> passed)
{
    u64 count = 0;
    for (const Probe& probe : std::span(tables.probes, tables.probeCount)) {
        const u8* const keys = data + probe.anchor;
        const bool compares = probe.hasOneKey != 0;
        count += compares ? siftByComparing<4>(probe, keys, 0, passed)
                          : siftByLookingUp<false>(tables, probe, keys, 0, passed);
        for (u32 phase = 1; phase < phases; ++phase) {
            count += compares ? siftByComparing<5>(probe, keys, phase, passed)
                              : siftByLookingUp<true>(tables, probe, keys, phase, passed);
        }
    }
    return count;
}

#endif

} // namespace unspool::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace unspool {
namespace {

using Sifter = u64 (*)(const MatchTables&, const u8*, u32, std::span<u64>);

Sifter bestSifter()
{
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma"))
        return N_AVX2::siftBlock;
#endif
#if HWY_STATIC_TARGET == HWY_SCALAR || HWY_STATIC_TARGET == HWY_EMU128
    return nullptr;
#else
    return HWY_STATIC_DISPATCH(siftBlock);
#endif
}

} // namespace

bool canSift()
{
    return bestSifter() != nullptr;
}

u64 sift(const MatchTables& tables, const u8* data, u32 phases, std::span<u64> passed)
{
    return bestSifter()(tables, data, phases, passed);
}

} // namespace unspool
#endif
