// Cuts every element out of the stream into its column, with no branch on the packet's kind.
//
// A warp takes a *unit*: consecutive rows of one run, so that its branches are uniform and its stores coalesce however
// rare the run is. Its rows lie scattered, and each cache line holds parts of several runs. To fetch a line from device
// memory only once, the grid goes through the batch in *slices*: each takes the same fraction of every run's rows,
// which is about the same stretch of the stream, and the L2 cache holds that stretch meanwhile.
//
// Fields: a scattered load costs the same at any width, so a lane fetches its row's group in aligned 16-byte loads and
// shifts it into place in registers. Each field is then a few shifts, the same for every kind of field: see Cut.
// Tails: a lane makes 16 aligned bytes of the column. Most lie within one row. Those that hold a boundary between
// rows are made beforehand, a lane for each boundary, so that the two kinds of work do not hold each other up. They are
// stored with their neighbours, since a cache line that is written in parts costs the L2 cache several times as much.

#include "decoder/cuda/Warp.cuh"

namespace unspool {
namespace {

constexpr u32 kWarpsPerBlock = 4;
// Turing runs at most 32 warps on a multiprocessor.
#if __CUDA_ARCH__ >= 800
constexpr u32 kBlocksPerMultiprocessor = 10;
#else
constexpr u32 kBlocksPerMultiprocessor = 8;
#endif
constexpr u32 kLaneRows = kUnitRows / kWarp;

/// The `Words` peeks of 32 bits from `bit` on. Only `bits` are right.
template <u32 Words>
__device__ __forceinline__ void loadPeeks(const u8* data, u32 bit, u32 bits, bool lsbFirst, u32 (&peeks)[Words + 1])
{
    constexpr u32 kVectors = Words / 4 + 1;
    u32 words[4 * kVectors];
    if constexpr (Words == 1) {
        const u32* const first = wordHolding(data, bit);
        words[0] = __ldg(first);
        words[1] = bit + bits > 32 ? __ldg(first + 1) : 0;
    } else {
        const u32 skew = reinterpret_cast<std::uintptr_t>(data) % 16;
        bit += skew * 8;
        const uint4* const first = reinterpret_cast<const uint4*>(data - skew) + bit / 128;
#pragma unroll
        for (u32 i = 0; i < kVectors; ++i) {
            const uint4 v = bit % 128 + bits > 128 * i ? __ldg(first + i) : uint4{};
            words[4 * i] = v.x, words[4 * i + 1] = v.y, words[4 * i + 2] = v.z, words[4 * i + 3] = v.w;
        }
        // Registers cannot be indexed at run time, so the words move down by two and by one where needed.
#pragma unroll
        for (u32 i = 0; i < Words + 2; ++i)
            words[i] = (bit & 64) != 0 ? words[i + 2] : words[i];
#pragma unroll
        for (u32 i = 0; i < Words + 1; ++i)
            words[i] = (bit & 32) != 0 ? words[i + 1] : words[i];
    }
    if (lsbFirst) {
#pragma unroll
        for (u32 i = 0; i < Words; ++i)
            peeks[i] = peekOfWords(words[i], words[i + 1], bit, true);
    } else {
#pragma unroll
        for (u32 i = 0; i < Words; ++i)
            peeks[i] = peekOfWords(words[i], words[i + 1], bit, false);
    }
    peeks[Words] = 0;
}

/// Stores a lane's two rows. Written as predicated stores, since the compiler would branch on the size.
__device__ __forceinline__ void storeBoth(u8* to, u32 bytes, const u32 (&values)[kLaneRows], bool second)
{
    asm volatile(
        "{ .reg .pred p, s; setp.ne.u32 s, %4, 0;"
        "setp.eq.u32 p, %1, 4; @p st.global.u32 [%0], %2; and.pred p, p, s; @p st.global.u32 [%0 + 128], %3;"
        "setp.eq.u32 p, %1, 2; @p st.global.u16 [%0], %2; and.pred p, p, s; @p st.global.u16 [%0 + 64], %3;"
        "setp.eq.u32 p, %1, 1; @p st.global.u8 [%0], %2; and.pred p, p, s; @p st.global.u8 [%0 + 32], %3; }" ::"l"(to),
        "r"(bytes), "r"(values[0]), "r"(values[1]), "r"(second ? 1 : 0));
}

template <u32 Words>
__device__ __forceinline__ void extractPlainFields(const u8* data, const RunColumns& columns, const FieldGroup& group,
                                                   const uint4* next, u32 row)
{
    const u32 rows = columns.rows;
    const u32* const stored = columns.stored;
    u32 peeks[kLaneRows][Words + 1];
    u32 bits[kLaneRows];
    // Columns have room for whole warps of rows, so lanes past the last row may repeat it.
    const bool second = row - laneIndex() + kWarp < rows;
#pragma unroll
    for (u32 r = 0; r < kLaneRows; ++r)
        bits[r] = __ldg(columns.positions + lesser(row + r * kWarp, rows - 1)) + group.offset;
#pragma unroll
    for (u32 r = 0; r < kLaneRows; ++r)
        loadPeeks<Words>(data, bits[r], group.bits, group.lsbFirst, peeks[r]);
#pragma unroll
    for (u32 r = 0; r < kLaneRows && stored != nullptr; ++r) {
        const u32 held = lesser(__ldg(stored + lesser(row + r * kWarp, rows - 1)), 2 * kRunBits);
        const int left = static_cast<int>(held) - group.offset;
#pragma unroll
        for (u32 i = 0; i < Words; ++i)
            peeks[r][i] = keepFirst(peeks[r][i], max(left - static_cast<int>(32 * i), 0), group.lsbFirst);
    }

    u8* const values = inDeviceMemory(columns.values);
    const u32 paddedRows = columns.paddedRows;
    auto cut = sameBits<Cut>(__ldg(next));
#pragma unroll
    for (u32 word = 0; word < Words; ++word) {
        u32 low[kLaneRows];
        u32 high[kLaneRows];
        for (u32 r = 0; r < kLaneRows; ++r) {
            low[r] = group.lsbFirst ? peeks[r][word] : peeks[r][word + 1];
            high[r] = group.lsbFirst ? peeks[r][word + 1] : peeks[r][word];
        }
#pragma unroll 1
        while (cut.column >> 24 == word) {
            const u32 bytes = cut.shifts >> 24;
            u8* const to = values + u64{cut.column & 0xFFFFFF} * paddedRows + row * bytes;
            u32 v[kLaneRows];
            for (u32 r = 0; r < kLaneRows; ++r) {
                const u32 x = __byte_perm(__funnelshift_rc(low[r], high[r], cut.shifts & 0xFF), 0, cut.permutation);
                v[r] = static_cast<i32>(__funnelshift_l(0, x, cut.shifts >> 8)) >> (cut.shifts >> 16 & 31) & cut.mask;
            }
            cut = sameBits<Cut>(__ldg(++next));
            storeBoth(to, bytes, v, second);
        }
    }
}

__device__ __forceinline__ void extractFieldGroup(const ExtractionJob& job, const RunColumns& columns, u32 index,
                                                  u32 unit)
{
    static_assert(kLaneRows == 2 && kFieldGroupBytes == 48);
    const auto both = sameBits<FieldGroupCuts>(__ldg(reinterpret_cast<const uint4*>(job.fieldGroups + index)));
    const FieldGroup group = both.group;
    const auto* const cuts = reinterpret_cast<const uint4*>(job.cuts + both.firstCut);
    const u32 firstRow = unit * kUnitRows + laneIndex();
    if (group.bits <= 32)
        extractPlainFields<1>(job.data, columns, group, cuts, firstRow);
    else if (group.bits <= 128)
        extractPlainFields<4>(job.data, columns, group, cuts, firstRow);
    else if (group.bits <= 256)
        extractPlainFields<8>(job.data, columns, group, cuts, firstRow);
    else
        extractPlainFields<12>(job.data, columns, group, cuts, firstRow);

    for (u32 i = 0; i < group.fieldCount && !group.allPlain; ++i) {
        const RunField field = job.fields[group.firstField + i];
        for (u32 row = firstRow; row < lesser(columns.rows, firstRow + kUnitRows) && !field.plain; row += kWarp) {
            storeValue(inDeviceMemory(columns.column(field)), field.bytes, row,
                       readNumber(job.data, columns.positions[row] + field.offset, field.bits, field.format,
                                  storedEndOf(columns, row)));
        }
    }
}

/// The rows of a tail's unit. Those past its last row are empty.
struct TailRows {
    u32 firstItems[kWarp];
    u32 firstBits[kWarp];
    u32 storedEnds[kWarp];
    uint4 boundaries[kWarp]; ///< The group in which each starts, if it is the first to start within one.

    __device__ __forceinline__ u32 end() const { return firstItems[kWarp - 1]; }
    __device__ __forceinline__ u32 bitOf(u32 row, u32 item, u32 bits) const
    {
        return firstBits[row] + (item - firstItems[row]) * bits;
    }

    __device__ __forceinline__ u32 rowOf(u32 item) const
    {
        u32 row = 0;
#pragma unroll
        for (u32 step = kWarp / 2; step != 0; step /= 2)
            row += firstItems[row + step] <= item ? step : 0;
        return row;
    }
};

/// Unpacks plain items of one width into a column of T.
template <class T, bool LsbFirst>
struct Unpacker {
    static constexpr u32 kPerWord = 4 / sizeof(T);
    static constexpr u32 kHalf = 2 * kPerWord;
    static constexpr u32 kGroup = 2 * kHalf;

    const u8* data;
    TailRows& rows;
    T* column;
    u32 bits;
    u32 keep; ///< Of an item whose top bit was extended.

    /// The items at the start of a peek, each widened to a T.
    __device__ __forceinline__ u32 spread(u32 peek) const
    {
        const auto item = [&](u32 i) {
            return static_cast<u32>(static_cast<i32>(peek << (LsbFirst ? 32 - (i + 1) * bits : i * bits)) >>
                                    (32 - bits));
        };
        if constexpr (sizeof(T) == 4)
            return item(0) & keep;
        else if constexpr (sizeof(T) == 2)
            return __byte_perm(item(0), item(1), 0x5410) & (keep & 0xFFFF) * 0x10001;
        else
            return __byte_perm(__byte_perm(item(0), item(1), 0x40), __byte_perm(item(2), item(3), 0x40), 0x5410) &
                   (keep & 0xFF) * 0x1010101;
    }

    __device__ __forceinline__ uint2 spread(u64 peek) const
    {
        const auto low = static_cast<u32>(peek);
        const auto high = static_cast<u32>(peek >> 32);
        if (sizeof(T) == 1 && bits == 8)
            return LsbFirst ? uint2{low, high} : uint2{swapBytes(high), swapBytes(low)};
        return LsbFirst ? uint2{spread(low), spread(__funnelshift_rc(low, high, kPerWord * bits))}
                        : uint2{spread(high), spread(__funnelshift_lc(low, high, kPerWord * bits))};
    }

    /// A group, from any rows and with any bits missing. `row` is at or before its first item's.
    __device__ __forceinline__ void unpackAnyhow(u32 group, u32 row, void* into) const
    {
        auto* half = static_cast<uint2*>(into);
#pragma unroll 1
        for (u32 first = group; first != group + kGroup; first += kHalf) {
            const u32 to = lesser(first + kHalf, rows.end());
            u64 joined = 0;
            for (u32 item = greater(first, rows.firstItems[0]); item < to;) {
                while (rows.firstItems[row + 1] <= item)
                    ++row;
                const u32 count = lesser(rows.firstItems[row + 1], to) - item;
                const u32 bit = rows.bitOf(row, item, bits);
                if (const u32 stored = lesser(count * bits, greater(rows.storedEnds[row], bit) - bit); stored != 0) {
                    const u64 peek = keepFirst(peek64(data, bit, LsbFirst), stored, LsbFirst);
                    joined |= LsbFirst ? peek << (item - first) * bits : peek >> (item - first) * bits;
                }
                item += count;
            }
            *half++ = spread(joined);
        }
    }

    __device__ __forceinline__ void unpack(u32 part, u32 parts) const
    {
        // A lane's boundary is its to do unless it falls between two groups, or its group holds an earlier one.
        const u32 boundary = rows.firstItems[laneIndex()];
        const u32 awkward = boundary / kGroup * kGroup;
        const u32 before = laneIndex() - (laneIndex() != 0 ? 1 : 0);
        const bool isDue = part == 0 && awkward != boundary && (laneIndex() == 0 || rows.firstItems[before] <= awkward);
        if (isDue)
            unpackAnyhow(awkward, before, rows.boundaries + laneIndex());
        __syncwarp();
        if (isDue && parts != 1 && laneIndex() != 0 && awkward + kGroup <= rows.end())
            *reinterpret_cast<uint4*>(column + awkward) = rows.boundaries[laneIndex()];

        // The other items of the first group and the last are other units'.
        const u32 whole = roundUp(rows.firstItems[0], kGroup);
        const u32 last = rows.end() / kGroup * kGroup;
        const bool isLast = laneIndex() >= kGroup;
        const u32 item = isLast ? last + laneIndex() - kGroup : whole - kGroup + laneIndex();
        if (part == 0 && laneIndex() < 2 * kGroup && item >= rows.firstItems[0] && item < rows.end() &&
            (!isLast || last >= whole))
            column[item] =
                reinterpret_cast<const T*>(rows.boundaries + (isLast ? rows.rowOf(last) + 1 : 0))[item % kGroup];

        for (u32 first = whole + (part * kWarp + laneIndex()) * kGroup; first < last; first += parts * kWarp * kGroup) {
            const u32 row = rows.rowOf(first);
            const u32 bit = rows.bitOf(row, first, bits);
            uint4 values;
            if (first + kGroup > rows.firstItems[row + 1]) {
                if (parts != 1)
                    continue;
                values = rows.boundaries[row + 1];
            } else if (bit + kGroup * bits > rows.storedEnds[row]) {
                unpackAnyhow(first, row, column + first);
                continue;
            } else {
                const u64 peeks[2] = {peek64(data, bit, LsbFirst), peek64(data, bit + kHalf * bits, LsbFirst)};
                const uint2 a = spread(peeks[0]);
                const uint2 b = spread(peeks[1]);
                values = {a.x, a.y, b.x, b.y};
            }
            *reinterpret_cast<uint4*>(column + first) = values;
        }
    }
};

__device__ __forceinline__ void extractTail(const Run& run, const u8* data, const RunColumns& columns,
                                            const Share& share, u32 unit)
{
    __shared__ TailRows rowsOfWarps[kWarpsPerBlock];
    TailRows& rows = rowsOfWarps[threadIdx.x / kWarp];
    const u32 part = share.parts == 1 ? 0 : unit % share.parts;
    const u32 firstRow = (share.parts == 1 ? unit : unit / share.parts) * share.rowsPerUnit;
    const u32 endRow = lesser(firstRow + share.rowsPerUnit, columns.rows);
    const u32 own = lesser(firstRow + laneIndex(), endRow - 1);
    const u32 bits = columns.uniformBits;
    const u32 firstItem = __ldg(columns.itemOffsets + lesser(firstRow + laneIndex(), endRow));
    const u32 bit = __ldg(columns.positions + own) + run.bits;
    const u32 storedEnd = storedEndOf(columns, own);
    rows.firstItems[laneIndex()] = firstItem;
    rows.firstBits[laneIndex()] = bit;
    rows.storedEnds[laneIndex()] = storedEnd;
    // The loops below have few loads in flight, so ask for the start of every row at once.
    const u32 end =
        lesser(bit + lesser((__shfl_down_sync(kAllLanes, firstItem, 1) - firstItem) * bits, 2048U), storedEnd);
#pragma unroll 1
    for (u32 at = bit; at < end; at += 512)
        prefetch(data + at / 8);
    __syncwarp();

    const NumberFormat format = run.tailFormat;
    u8* const column = inDeviceMemory(columns.tail);
    const u32 bytes = columns.tailBytes;
    const auto unpack = [&]<class T>(T* items) {
        const u32 keep = format.type == NumberType::Signed ? ~0U : ~0U >> (32 - bits);
        if (format.lsbFirst)
            Unpacker<T, true>{data, rows, items, bits, keep}.unpack(part, share.parts);
        else
            Unpacker<T, false>{data, rows, items, bits, keep}.unpack(part, share.parts);
    };
    if (bits == 0 || bits > 32 || !isPlain(format, bits) || swapsBytes(format, bits)) {
        for (u32 item = rows.firstItems[0] + part * kWarp + laneIndex(); item < rows.end();
             item += share.parts * kWarp) {
            const u32 row = rows.rowOf(item);
            const u32 width = bits != 0 ? bits : columns.itemBits[firstRow + row];
            storeValue(column, bytes, item,
                       readNumber(data, rows.bitOf(row, item, width), width, format, rows.storedEnds[row]));
        }
    } else if (bytes == 1) {
        unpack(column);
    } else if (bytes == 2) {
        unpack(reinterpret_cast<u16*>(column));
    } else {
        unpack(reinterpret_cast<u32*>(column));
    }
}

__global__ void __launch_bounds__(kWarpsPerBlock* kWarp, kBlocksPerMultiprocessor)
    extractKernel(const __grid_constant__ ExtractionJob job)
{
    if (threadInGrid() / kWarp >= job.shareCount)
        return;
    const Share share = job.shares[threadInGrid() / kWarp];
    const u32 unit = static_cast<u32>(u64{share.units} * blockIdx.y >> job.sliceShift) + share.index;
    if (unit >= u64{share.units} * (blockIdx.y + 1) >> job.sliceShift)
        return;
    if (share.group != kNone)
        extractFieldGroup(job, job.columns[share.run], share.group, unit);
    else
        extractTail(job.runs[share.run], job.data, job.columns[share.run], share, unit);
}

} // namespace

void extractColumns(const ExtractionJob& job, cudaStream_t queue)
{
    if (job.shareCount != 0)
        extractKernel<<<dim3(divideUp(job.shareCount, kWarpsPerBlock), 1U << job.sliceShift), kWarpsPerBlock * kWarp, 0,
                        queue>>>(job);
}

} // namespace unspool
