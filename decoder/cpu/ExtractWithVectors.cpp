// Extraction with vector instructions. Highway compiles this file once for each instruction set; one is picked at run
// time.
//
// Fields: the rows of a run lie scattered, so a block of them is first transposed, a 32-bit word at a time, into one
// short array for each word of a group. After that a field is two shifts of two such arrays, 8 rows at a time.
// Tails: 8 items take a whole number of bytes, so one byte shuffle and two shifts unpack any 8 of them alike.

#include "decoder/cpu/Extract.h"
#include "decoder/plan/Plan.h"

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
    HWY_ALIGN u32 words[kGroupWords + 2][kBlockRows] = {};
    u32 firstRow = 0;
    u32 rows = 0;
};

void transpose(Block& block, const RunColumns& columns, const FieldGroup& group, const u8* data)
{
    const u32* const positions = columns.positions + block.firstRow;
    const u32 rows = block.rows;
    const u32 count = divideUp<u32>(group.bits, 32);
    u32 phases = 0;
    for (u32 row = 0; row < rows; ++row) {
        const u32 bit = positions[row] + group.offset;
        const u8* const from = data + bit / 8;
        phases |= bit;
        for (u32 k = 0; k <= count; k += 2) {
            memcpy(&block.words[k][row], from + k * 4, 4);
            memcpy(&block.words[k + 1][row], from + k * 4 + 4, 4);
        }
    }

    const bool shifts = phases % 8 != 0;
    const Vector one = hn::Set(kWords, 1);
    const Vector last = hn::Set(kWords, 31);
    for (u32 row = 0; row < rows && (shifts || !group.lsbFirst); row += kLanes) {
        const Vector phase =
            hn::And(hn::Add(hn::LoadU(kWords, positions + row), hn::Set(kWords, group.offset)), hn::Set(kWords, 7));
        const Vector rest = hn::Sub(last, phase);
        for (u32 k = 0; k < count; ++k) {
            Vector word = hn::Load(kWords, &block.words[k][row]);
            const Vector next = hn::Load(kWords, &block.words[k + 1][row]);
            if (group.lsbFirst)
                word = hn::Or(hn::Shr(word, phase), hn::Shl(hn::ShiftLeft<1>(next), rest));
            else if (shifts)
                word = hn::Or(hn::Shl(swapEach(word), phase), hn::Shr(hn::ShiftRight<1>(swapEach(next)), rest));
            else
                word = swapEach(word);
            hn::Store(word, kWords, &block.words[k][row]);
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
                if (!field.plain)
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

void extractTails(const Run& run, const RunColumns& columns, const u8* data)
{
    const u32 bits = columns.uniformBits;
    const hn::CappedTag<u32, 4> half;
    const bool plain = bits != 0 && isPlain(run.tailFormat, bits);
    if (plain && bits == columns.tailBytes * 8U && (bits == 8 || run.tailFormat.littleEndian)) {
        forEachTail(run, columns, data, [&](u32 row, u32 bit, u32 count, u8* to) HWY_ATTR {
            if (bit % 8 == 0)
                memcpy(to, data + bit / 8, u64{count} * (bits / 8));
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
