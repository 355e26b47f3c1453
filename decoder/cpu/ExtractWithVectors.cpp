// Extraction with vector instructions. Highway compiles this file once for each instruction set; one is picked at run
// time.
//
// Fields: the rows of a run lie scattered, so a block of them is first transposed into one short array for each 32-bit
// word of a group. After that a field is two shifts of two such arrays, 8 rows at a time.
// Tails: 8 items take a whole number of bytes, so one byte shuffle and two shifts unpack any 8 of them alike.

#include "decoder/cpu/Extract.h"
#include "decoder/plan/Plan.h"

#include <algorithm>

// AVX-512 added little, and the other sets are too old to be worth their build time.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS                                                                                           \
    (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "decoder/cpu/ExtractWithVectors.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace unspool::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

void extractBatch(const Batch& batch, const u8* data)
{
    extractPortably(batch, data);
}

#else

namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<u32, 8>;
using Vector = hn::Vec<Words>;
constexpr Words kWords;
constexpr u32 kLanes = hn::MaxLanes(kWords);

constexpr u32 kBlockRows = 128;
constexpr u32 kGroupWords = kFieldGroupBytes / 4;

template <class D>
HWY_INLINE hn::Vec<D> shuffleBytes(D d, hn::Vec<D> words, hn::Vec<hn::Repartition<u8, D>> order)
{
    return hn::BitCast(d, hn::TableLookupBytes(hn::BitCast(hn::Repartition<u8, D>(), words), order));
}

HWY_INLINE Vector swapEach(Vector words)
{
    alignas(16) static constexpr u8 kOrder[16] = {3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12};
    return shuffleBytes(kWords, words, hn::LoadDup128(hn::Repartition<u8, Words>(), kOrder));
}

/// Moves values down from the top of their lanes, and stores them as `T`.
template <class T, class D>
HWY_INLINE void storeFromTop(D d, hn::Vec<D> top, hn::Vec<D> spare, hn::Vec<D> keep, u8* to)
{
    const hn::RebindToSigned<D> signedWords;
    const auto values =
        hn::And(hn::BitCast(d, hn::Shr(hn::BitCast(signedWords, top), hn::BitCast(signedWords, spare))), keep);
    if constexpr (sizeof(T) == 4)
        hn::StoreU(values, d, reinterpret_cast<u32*>(to));
    else
        hn::StoreU(hn::TruncateTo(hn::Rebind<T, D>(), values), hn::Rebind<T, D>(), reinterpret_cast<T*>(to));
}

/// What to keep of a value whose top bit was extended.
u32 keptBits(NumberFormat format, u32 bits)
{
    return format.type == NumberType::Signed ? ~0U : static_cast<u32>(lowMask(bits));
}

/// A group of a block of rows. `words[k][row]` is the peek at bit 32 k of that row's group.
struct Block {
    HWY_ALIGN u32 words[kGroupWords + 4][kBlockRows] = {};
    u32 firstRow = 0;
    u32 rows = 0;
};

/// The 16 bytes of a row, and in a wider vector those of the row that is 4 further on.
template <class D>
HWY_INLINE hn::Vec<D> loadRows(D d, const u8* data, const u32* offsets)
{
    const hn::Full128<u8> bytes;
    const auto first = hn::LoadU(bytes, data + offsets[0]);
    if constexpr (hn::MaxLanes(D()) == 4)
        return hn::BitCast(d, first);
    else
        return hn::BitCast(d, hn::Combine(hn::Repartition<u8, D>(), hn::LoadU(bytes, data + offsets[4]), first));
}

/// Fills `Count` words of a block, 2 or 4, from each row's bytes.
template <u32 Count, bool LsbFirst>
void gatherWords(u32 (*words)[kBlockRows], const u8* data, const u32* offsets, u32 rows)
{
    const hn::Repartition<u64, Words> pairs;
    for (u32 row = 0; row < rows; row += kLanes) {
        const auto put = [&](u32 k, Vector upper, Vector lower) HWY_ATTR {
            const auto a = hn::BitCast(pairs, upper);
            const auto b = hn::BitCast(pairs, lower);
            const Vector even = hn::BitCast(kWords, hn::InterleaveLower(pairs, a, b));
            const Vector odd = hn::BitCast(kWords, hn::InterleaveUpper(pairs, a, b));
            hn::Store(LsbFirst ? even : swapEach(even), kWords, &words[k][row]);
            hn::Store(LsbFirst ? odd : swapEach(odd), kWords, &words[k + 1][row]);
        };
        const Vector a = loadRows(kWords, data, offsets + row);
        const Vector b = loadRows(kWords, data, offsets + row + 1);
        const Vector c = loadRows(kWords, data, offsets + row + 2);
        const Vector d = loadRows(kWords, data, offsets + row + 3);
        put(0, hn::InterleaveLower(kWords, a, b), hn::InterleaveLower(kWords, c, d));
        if constexpr (Count == 4)
            put(2, hn::InterleaveUpper(kWords, a, b), hn::InterleaveUpper(kWords, c, d));
    }
}

void transpose(Block& block, const RunColumns& columns, const FieldGroup& group, const u8* data)
{
    const u32* const positions = columns.positions + block.firstRow;
    const u32 rows = block.rows;
    const u32 count = divideUp<u32>(group.bits, 32);
    const Vector groupOffset = hn::Set(kWords, group.offset);
    const Vector seven = hn::Set(kWords, 7);
    HWY_ALIGN u32 offsets[kBlockRows];
    Vector phases = hn::Zero(kWords);
    for (u32 row = 0; row < rows; row += kLanes) {
        const Vector bit = hn::IfThenElseZero(hn::FirstN(kWords, rows - row),
                                              hn::Add(hn::LoadU(kWords, positions + row), groupOffset));
        phases = hn::Or(phases, bit);
        hn::Store(hn::ShiftRight<3>(bit), kWords, offsets + row);
    }
    const bool shifts = !hn::AllFalse(kWords, hn::Ne(hn::And(phases, seven), hn::Zero(kWords)));
    for (u32 k = 0, needed = count + (shifts ? 1 : 0); k < needed; k += 4) {
        const auto gather = needed - k <= 2 ? (group.lsbFirst ? gatherWords<2, true> : gatherWords<2, false>)
                                            : (group.lsbFirst ? gatherWords<4, true> : gatherWords<4, false>);
        gather(block.words + k, data + 4 * k, offsets, rows);
    }

    const Vector one = hn::Set(kWords, 1);
    for (u32 row = 0; row < rows && shifts; row += kLanes) {
        const Vector phase = hn::And(hn::Add(hn::LoadU(kWords, positions + row), groupOffset), seven);
        const Vector rest = hn::Sub(hn::Set(kWords, 31), phase);
        for (u32 k = 0; k < count; ++k) {
            const Vector word = hn::Load(kWords, &block.words[k][row]);
            const Vector next = hn::Load(kWords, &block.words[k + 1][row]);
            hn::Store(group.lsbFirst ? hn::Or(hn::Shr(word, phase), hn::Shl(hn::ShiftLeft<1>(next), rest))
                                     : hn::Or(hn::Shl(word, phase), hn::Shr(hn::ShiftRight<1>(next), rest)),
                      kWords, &block.words[k][row]);
        }
    }

    for (u32 row = 0; row < rows && columns.stored != nullptr; row += kLanes) {
        const hn::RebindToSigned<Words> d;
        auto left =
            hn::Sub(hn::BitCast(d, hn::LoadU(kWords, columns.stored + block.firstRow + row)), hn::Set(d, group.offset));
        if (hn::AllFalse(d, hn::Lt(left, hn::Set(d, group.bits))))
            continue;
        for (u32 k = 0; k < count; ++k, left = hn::Sub(left, hn::Set(d, 32))) {
            const Vector kept = hn::BitCast(kWords, hn::Min(hn::Max(left, hn::Zero(d)), hn::Set(d, 31)));
            const Vector all = hn::Sub(hn::Zero(kWords), one);
            const Vector lost = hn::And(group.lsbFirst ? hn::Shl(all, kept) : hn::Shr(all, kept),
                                        hn::BitCast(kWords, hn::VecFromMask(d, hn::Lt(left, hn::Set(d, 32)))));
            hn::Store(hn::AndNot(lost, hn::Load(kWords, &block.words[k][row])), kWords, &block.words[k][row]);
        }
    }
}

template <class T>
void cutField(const Block& block, const RunField& field, u32 offset, u8* column)
{
    const u32* const first = block.words[offset / 32];
    const u32* const second = block.words[offset / 32 + 1];
    const Vector shift = hn::Set(kWords, offset % 32);
    const Vector rest = hn::Set(kWords, 31 - offset % 32);
    const Vector spare = hn::Set(kWords, 32U - field.bits);
    const Vector keep = hn::Set(kWords, keptBits(field.format, field.bits));
    u8* const to = column + block.firstRow * sizeof(T);
    const u32 rows = block.rows;
    const auto each = [&](auto top) HWY_ATTR {
        for (u32 row = 0; row < rows; row += kLanes) {
            storeFromTop<T>(kWords, top(hn::Load(kWords, first + row), hn::Load(kWords, second + row)), spare, keep,
                            to + row * sizeof(T));
        }
    };
    const auto msb = [&](Vector a, Vector b)
                         HWY_ATTR { return hn::Or(hn::Shl(a, shift), hn::Shr(hn::ShiftRight<1>(b), rest)); };
    const auto lsb = [&](Vector a, Vector b)
                         HWY_ATTR { return hn::Or(hn::Shr(a, shift), hn::Shl(hn::ShiftLeft<1>(b), rest)); };
    if (!field.format.lsbFirst && !field.swapped)
        each(msb);
    else if (!field.format.lsbFirst)
        each([&](Vector a, Vector b) HWY_ATTR { return hn::Shl(swapEach(msb(a, b)), spare); });
    else if (!field.swapped)
        each([&](Vector a, Vector b) HWY_ATTR { return hn::Shl(lsb(a, b), spare); });
    else
        each([&](Vector a, Vector b) HWY_ATTR { return swapEach(lsb(a, b)); });
}

/// A field that isPlain(), and has over 32 bits.
void cutWideField(const Block& block, const RunField& field, u32 offset, u8* column)
{
    const u32(*const words)[kBlockRows] = block.words + offset / 32;
    const u32 shift = offset % 32;
    const u32 spare = 64U - field.bits;
    const bool lsbFirst = field.format.lsbFirst;
    const bool swapped = swapsBytes(field.format, field.bits);
    const u64 keep = field.format.type == NumberType::Signed ? ~u64{0} : lowMask(field.bits);
    u64* const to = reinterpret_cast<u64*>(column) + block.firstRow;
    for (u32 row = 0, rows = block.rows; row < rows; ++row) {
        const u64 both = joinPeeks(words[0][row], words[1][row], lsbFirst);
        const u64 third = words[2][row];
        const u64 peek = lsbFirst ? both >> shift | third << 32 << (32 - shift) : both << shift | third >> (32 - shift);
        const u64 top = (swapped ? __builtin_bswap64(peek) : peek) << (lsbFirst != swapped ? spare : 0);
        to[row] = static_cast<u64>(static_cast<i64>(top) >> spare) & keep;
    }
}

void extractFields(const Plan& plan, const Run& run, const RunColumns& columns, const u8* data, Block& block)
{
    for (block.firstRow = 0; block.firstRow < columns.rows; block.firstRow += kBlockRows) {
        block.rows = lesser(kBlockRows, columns.rows - block.firstRow);
        for (u32 p = run.firstGroup; p < run.firstGroup + run.groupCount; ++p) {
            const FieldGroup group = plan.fieldGroups[p];
            transpose(block, columns, group, data);
            for (u32 f = group.firstField; f < group.firstField + group.fieldCount; ++f) {
                const RunField& field = plan.fields[f];
                const u32 offset = field.offset - group.offset;
                if (field.bits > 32 && isPlain(field.format, field.bits))
                    cutWideField(block, field, offset, columns.column(field));
                else if (!field.plain)
                    extractFieldPortably(columns, field, data, block.firstRow, block.firstRow + block.rows);
                else if (field.bytes == 1)
                    cutField<u8>(block, field, offset, columns.column(field));
                else if (field.bytes == 2)
                    cutField<u16>(block, field, offset, columns.column(field));
                else
                    cutField<u32>(block, field, offset, columns.column(field));
            }
        }
    }
}

/// Calls `unpack(bit, count, to)` for each row whose items are all stored. It may write past them, since later rows
/// are written later.
template <class Unpack>
HWY_INLINE void forEachTail(const Run& run, const RunColumns& columns, const u8* data, Unpack unpack)
{
    const RunColumns c = columns;
    const u32 before = run.bits;
    for (u32 row = 0; row < c.rows; ++row) {
        const u32 first = c.itemOffsets[row];
        const u32 count = c.itemOffsets[row + 1] - first;
        if (c.stored != nullptr && c.stored[row] < before + count * c.uniformBits)
            extractTailPortably(run, columns, data, row);
        else
            unpack(row, c.positions[row] + before, count, c.tail + u64{first} * c.tailBytes);
    }
}

/// Items of up to 25 bits, or of whole bytes, which therefore lie within 4 bytes. A vector of `D` must span at most
/// 16 bytes of the stream.
template <class T, class D>
void unpackTails(D d, const Run& run, const RunColumns& columns, const u8* data)
{
    constexpr u32 kStep = hn::MaxLanes(D());
    const u32 bits = columns.uniformBits;
    const bool swapped = swapsBytes(run.tailFormat, bits);
    const bool little = run.tailFormat.lsbFirst != swapped;

    struct Pattern {
        HWY_ALIGN u8 order[32];
        HWY_ALIGN u32 toTop[8];
    };
    Pattern patterns[8];
    u32 made = 0;
    const auto patternFor = [&](u32 phase) -> const Pattern& {
        Pattern& pattern = patterns[phase];
        for (u32 item = 0; item < 8 && (made >> phase & 1) == 0; ++item) {
            const u32 bit = phase + item * bits - item / kStep * kStep * bits / 8 * 8;
            for (u32 byte = 0; byte < 4; ++byte)
                pattern.order[item * 4 + byte] = static_cast<u8>((bit / 8 + (little ? byte : 3 - byte)) % 16);
            pattern.toTop[item] = little ? 32 - bits - bit % 8 : bit % 8;
        }
        made |= 1U << phase;
        return pattern;
    };

    const hn::Repartition<u8, D> bytes;
    const auto spare = hn::Set(d, 32 - bits);
    const auto keep = hn::Set(d, keptBits(run.tailFormat, bits));
    forEachTail(run, columns, data, [&](u32 row, u32 bit, u32 count, u8* to) HWY_ATTR {
        if (bit % 8 != 0 && (swapped || bits > 25))
            return extractTailPortably(run, columns, data, row);
        const Pattern& pattern = (made >> bit % 8 & 1) != 0 ? patterns[bit % 8] : patternFor(bit % 8);
        const u8* from = data + bit / 8;
        for (u32 done = 0; done < count; done += 16) {
            for (u32 group = 0; group < 2; ++group, from += bits) {
                for (u32 item = 0; item < 8; item += kStep, to += kStep * sizeof(T)) {
                    const auto source = hn::BitCast(d, hn::LoadDup128(bytes, from + item * bits / 8));
                    const auto words = shuffleBytes(d, source, hn::Load(bytes, pattern.order + item * 4));
                    storeFromTop<T>(d, hn::Shl(words, hn::Load(d, pattern.toTop + item)), spare, keep, to);
                }
            }
        }
    });
}

/// May read and write a step more. Most tails are short, and memcpy() would branch on their every size.
HWY_INLINE void copyRoughly(u8* to, const u8* from, u64 bytes)
{
    constexpr u64 kStep = kColumnSlack / 2;
    if (bytes > 8 * kStep) {
        memcpy(to, from, bytes);
        return;
    }
    const hn::ScalableTag<u8> d;
    for (u64 at = 0; at < bytes; at += kStep) {
        for (u64 i = 0; i < kStep; i += hn::MaxLanes(d))
            hn::StoreU(hn::LoadU(d, from + at + i), d, to + at + i);
    }
}

void extractTails(const Run& run, const RunColumns& columns, const u8* data)
{
    const u32 bits = columns.uniformBits;
    const hn::CappedTag<u32, 4> half;
    const bool plain = bits != 0 && isPlain(run.tailFormat, bits);
    // Bytes that start at any bit are unpacked like narrower items.
    const auto startsAtByte = [&](u32 position) { return (position + run.bits) % 8 == 0; };
    if (plain && bits == columns.tailBytes * 8U && (bits == 8 || run.tailFormat.littleEndian) &&
        (bits != 8 || std::all_of(columns.positions, columns.positions + columns.rows, startsAtByte))) {
        forEachTail(run, columns, data, [&](u32 row, u32 bit, u32 count, u8* to) HWY_ATTR {
            if (bit % 8 == 0)
                copyRoughly(to, data + bit / 8, u64{count} * (bits / 8));
            else
                extractTailPortably(run, columns, data, row);
        });
    } else if (!plain || (bits > 25 && bits != 32)) {
        for (u32 row = 0; row < columns.rows; ++row)
            extractTailPortably(run, columns, data, row);
    } else if (bits <= 8) {
        unpackTails<u8>(kWords, run, columns, data);
    } else if (bits <= 15) {
        unpackTails<u16>(kWords, run, columns, data);
    } else if (bits == 16) {
        unpackTails<u16>(half, run, columns, data);
    } else {
        unpackTails<u32>(half, run, columns, data);
    }
}

} // namespace

void extractBatch(const Batch& batch, const u8* data)
{
    Block block;
    for (std::size_t i = 0; i < batch.runs.size(); ++i) {
        const Run& run = batch.plan->runs[i];
        extractFields(*batch.plan, run, batch.runs[i], data, block);
        if (batch.runs[i].items != 0)
            extractTails(run, batch.runs[i], data);
    }
}

#endif

} // namespace unspool::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace unspool {

void extractWithVectors(const Batch& batch, const u8* data)
{

#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma"))
        return N_AVX2::extractBatch(batch, data);
#endif
    HWY_STATIC_DISPATCH(extractBatch)(batch, data);
}

} // namespace unspool
#endif
