// Cuts every element out of the stream into its column, with no branch on the packet's kind.
//
// A warp takes a *unit*: consecutive rows of one run, so that its branches are uniform and its stores coalesce however
// rare the run is. Its rows lie scattered, and each cache line holds parts of several runs. To fetch a line from device
// memory only once, the grid goes through the batch in *slices*: each takes the same fraction of every run's rows,
// which is about the same stretch of the stream, and the L2 cache holds that stretch meanwhile.
//
// Fields: a scattered load costs the same at any width, so a lane fetches its row's piece in aligned 16-byte loads and
// shifts it into place in registers. Each field is then a funnel shift and a shift.
// Tails: a lane makes 8 aligned bytes of the column, joining the bits of as many rows as those bytes span.

#include "decoder/cuda/Warp.cuh"

namespace unspool {
namespace {

constexpr u32 kWarpsPerBlock = 4;
constexpr u32 kLaneRows = kUnitRows / kWarp;

template <class T>
__device__ __forceinline__ T* inDeviceMemory(T* pointer)
{
    __builtin_assume(__isGlobal(pointer));
    return pointer;
}

/// The `Words` windows of 32 bits from `bit` on, most significant bit first in either order. Only `bits` are right.
template <u32 Words>
__device__ __forceinline__ void loadWindows(const u8* data, u32 bit, u32 bits, bool lsbFirst, u32 (&windows)[Words + 1])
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
            windows[i] = __brev(windowOfWords(words[i], words[i + 1], bit, true));
    } else {
#pragma unroll
        for (u32 i = 0; i < Words; ++i)
            windows[i] = windowOfWords(words[i], words[i + 1], bit, false);
    }
    windows[Words] = 0;
}

template <u32 Words>
__device__ __forceinline__ void extractPlainFields(const Tables& tables, const u8* data, const RunColumns& columns,
                                                   const Piece& piece, u32 row)
{
    const u32 rows = columns.rows;
    const u32* const stored = columns.stored;
    u32 windows[kLaneRows][Words + 1];
    u32 bits[kLaneRows];
    // Columns have room for whole warps of rows, so lanes past the last row may repeat it.
    const bool second = row - laneIndex() + kWarp < rows;
#pragma unroll
    for (u32 r = 0; r < kLaneRows; ++r)
        bits[r] = __ldg(columns.positions + lesser(row + r * kWarp, rows - 1)) + piece.offset;
#pragma unroll
    for (u32 r = 0; r < kLaneRows; ++r)
        loadWindows<Words>(data, bits[r], piece.bits, piece.lsbFirst, windows[r]);
#pragma unroll
    for (u32 r = 0; r < kLaneRows && stored != nullptr; ++r) {
        const int left = static_cast<int>(__ldg(stored + lesser(row + r * kWarp, rows - 1))) - piece.offset;
#pragma unroll
        for (u32 i = 0; i < Words; ++i)
            windows[r][i] &= ~__funnelshift_rc(~0U, 0, max(left - static_cast<int>(32 * i), 0));
    }

    u8* const values = inDeviceMemory(columns.values);
    const u32 paddedRows = columns.paddedRows;
    const uint4* next = reinterpret_cast<const uint4*>(tables.fields + piece.firstField);
    u32 left = piece.fieldCount;
    auto field = sameBits<Field>(__ldg(next));
#pragma unroll
    for (u32 word = 0; word < Words; ++word) {
#pragma unroll 1
        for (; left != 0 && static_cast<u32>(field.offset - piece.offset) < 32 * (word + 1); --left) {
            const Field f = field;
            field = sameBits<Field>(__ldg(next += left > 1 ? 1 : 0));
            if (!f.plain)
                continue;
            const u32 spare = 32 - f.bits;
            u32 v[kLaneRows];
            for (u32 r = 0; r < kLaneRows; ++r)
                v[r] = __funnelshift_l(windows[r][word + 1], windows[r][word], f.offset - piece.offset);
            if (piece.lsbFirst) {
                for (u32& x : v)
                    x = f.swapped ? swapBytes(__brev(x)) : __brev(x) << spare;
            } else if (f.swapped) {
                for (u32& x : v)
                    x = swapBytes(x) << spare;
            }
            for (u32& x : v)
                x = f.format.type == NumberType::Signed ? static_cast<i32>(x) >> spare : x >> spare;

            u8* const to = values + u64{f.column} * paddedRows + row * f.bytes;
            const auto store = [&](auto* column) {
                column[0] = v[0];
                if (second)
                    column[kWarp] = v[1];
            };
            if (f.bytes == 4)
                store(reinterpret_cast<u32*>(to));
            else if (f.bytes == 2)
                store(reinterpret_cast<u16*>(to));
            else
                store(to);
        }
    }
}

__device__ __forceinline__ void extractPiece(const Tables& tables, const u8* data, const RunColumns& columns,
                                             const Piece piece, u32 unit)
{
    static_assert(kLaneRows == 2 && kPieceBytes == 48);
    const u32 firstRow = unit * kUnitRows + laneIndex();
    if (piece.bits <= 32)
        extractPlainFields<1>(tables, data, columns, piece, firstRow);
    else if (piece.bits <= 128)
        extractPlainFields<4>(tables, data, columns, piece, firstRow);
    else if (piece.bits <= 256)
        extractPlainFields<8>(tables, data, columns, piece, firstRow);
    else
        extractPlainFields<12>(tables, data, columns, piece, firstRow);

    for (u32 i = 0; i < piece.fieldCount && !piece.allPlain; ++i) {
        const Field field = tables.fields[piece.firstField + i];
        for (u32 row = firstRow; row < lesser(columns.rows, firstRow + kUnitRows) && !field.plain; row += kWarp) {
            storeValue(inDeviceMemory(columns.column(field)), field.bytes, row,
                       readNumber(data, columns.positions[row] + field.offset, field.bits, field.format,
                                  storedEndOf(columns, row)));
        }
    }
}

/// The rows of a tail's unit. Those past its last row are empty.
struct TailRows {
    u32 firstItems[kWarp + 1];
    u32 firstBits[kWarp];
    u32 storedEnds[kWarp];

    __device__ __forceinline__ u32 rowOf(u32 item) const
    {
        u32 row = 0;
#pragma unroll
        for (u32 step = kWarp / 2; step != 0; step /= 2)
            row += firstItems[row + step] <= item ? step : 0;
        return row;
    }
};

/// The items at the start of a window, each widened to a T. `window` has its first bit at the top.
template <class T>
__device__ __forceinline__ u64 spread(u64 window, u32 bits, NumberFormat format)
{
    constexpr u32 kPerHalf = 4 / sizeof(T);
    if (format.lsbFirst && bits == 8 * sizeof(T))
        return __brevll(window);
    if (sizeof(T) == 1 && bits == 8)
        return swapBytes(window);
    const u32 keep = format.type == NumberType::Signed ? ~0U : ~0U >> (32 - bits);
    u32 halves[2];
#pragma unroll
    for (u32 half = 0; half < 2; ++half) {
        const u32 source = static_cast<u32>(window << half * kPerHalf * bits >> 32);
        const u32 mirrored = __brev(source);
        const auto item = [&](u32 i) {
            const u32 top = format.lsbFirst ? mirrored << (32 - (i + 1) * bits) : source << i * bits;
            return static_cast<u32>(static_cast<i32>(top) >> (32 - bits));
        };
        if constexpr (sizeof(T) == 4)
            halves[half] = item(0) & keep;
        else if constexpr (sizeof(T) == 2)
            halves[half] = __byte_perm(item(0), item(1), 0x5410) & (keep & 0xFFFF) * 0x10001;
        else
            halves[half] =
                __byte_perm(__byte_perm(item(0), item(1), 0x40), __byte_perm(item(2), item(3), 0x40), 0x5410) &
                (keep & 0xFF) * 0x1010101;
    }
    return u64{halves[1]} << 32 | halves[0];
}

template <class T>
__device__ __forceinline__ void unpackItems(const u8* data, const TailRows& rows, T* column, u32 bits,
                                            NumberFormat format, bool masked, u32 first, u32 step)
{
    constexpr u32 kGroup = 8 / sizeof(T);
    const u32 begin = rows.firstItems[0];
    const u32 end = rows.firstItems[kWarp];
    for (u32 group = begin / kGroup + first; group < divideUp(end, kGroup); group += step) {
        const u32 from = greater(group * kGroup, begin);
        const u32 to = lesser(group * kGroup + kGroup, end);
        u64 joined = 0;
        for (u32 item = from, row = rows.rowOf(from); item < to; ++row) {
            const u32 count = lesser(rows.firstItems[row + 1], to) - item;
            const u32 bit = rows.firstBits[row] + (item - rows.firstItems[row]) * bits;
            const u32 stored = masked ? lesser(count * bits, greater(rows.storedEnds[row], bit) - bit) : count * bits;
            if (stored != 0) {
                const u64 window = format.lsbFirst ? __brevll(window64(data, bit, true)) : window64(data, bit, false);
                joined |= (window & ~u64{0} << (64 - stored)) >> item % kGroup * bits;
            }
            item += count;
        }
        const u64 values = spread<T>(joined, bits, format);
        if (to - from == kGroup) {
            reinterpret_cast<u64*>(column)[group] = values;
        } else {
            // The other items of these 8 bytes are another unit's.
#pragma unroll 1
            for (u32 item = from; item < to; ++item)
                column[item] = static_cast<T>(values >> item % kGroup * 8 * sizeof(T));
        }
    }
}

__device__ __forceinline__ void extractTail(const Run& run, const u8* data, const RunColumns& columns,
                                            const Share& share, u32 unit)
{
    __shared__ TailRows rowsOfWarps[kWarpsPerBlock];
    TailRows& rows = rowsOfWarps[threadIdx.x / kWarp];
    const u32 firstRow = unit / share.parts * share.rowsPerUnit;
    const u32 endRow = lesser(firstRow + share.rowsPerUnit, columns.rows);
    const u32 own = firstRow + laneIndex();
    const u32 bits = columns.uniformBits;
    const u32 firstItem = __ldg(columns.itemOffsets + lesser(own, endRow));
    const u32 endItem = __ldg(columns.itemOffsets + lesser(own + 1, endRow));
    rows.firstItems[laneIndex()] = firstItem;
    if (laneIndex() == kWarp - 1)
        rows.firstItems[kWarp] = endItem;
    if (own < endRow) {
        const u32 bit = __ldg(columns.positions + own) + run.bits;
        const u32 storedEnd = storedEndOf(columns, own);
        rows.firstBits[laneIndex()] = bit;
        rows.storedEnds[laneIndex()] = storedEnd;
        // The loop below has one load in flight, so ask for the start of every row at once.
        const u32 end = lesser(lesser(bit + (endItem - firstItem) * bits, storedEnd), bit + 2048);
        for (u32 at = bit; at < end; at += 512)
            asm volatile("prefetch.global.L2 [%0];" ::"l"(data + at / 8));
    }
    __syncwarp();

    const NumberFormat format = run.tailFormat;
    const u32 first = unit % share.parts * kWarp + laneIndex();
    const u32 step = share.parts * kWarp;
    u8* const column = inDeviceMemory(columns.tail);
    const u32 bytes = columns.tailBytes;
    if (bits == 0 || bits > 32 || !isPlain(format, bits) || swapsBytes(format, bits)) {
        for (u32 item = rows.firstItems[0] + first; item < rows.firstItems[kWarp]; item += step) {
            const u32 row = rows.rowOf(item);
            const u32 width = bits != 0 ? bits : columns.itemBits[firstRow + row];
            const u32 bit = rows.firstBits[row] + (item - rows.firstItems[row]) * width;
            storeValue(column, bytes, item, readNumber(data, bit, width, format, rows.storedEnds[row]));
        }
    } else if (bytes == 1) {
        unpackItems(data, rows, column, bits, format, run.masked, first, step);
    } else if (bytes == 2) {
        unpackItems(data, rows, reinterpret_cast<u16*>(column), bits, format, run.masked, first, step);
    } else {
        unpackItems(data, rows, reinterpret_cast<u32*>(column), bits, format, run.masked, first, step);
    }
}

__global__ void __launch_bounds__(kWarpsPerBlock* kWarp, 8)
    extractKernel(const __grid_constant__ Tables tables, const u8* __restrict__ data,
                  const RunColumns* __restrict__ runs, const Share* __restrict__ shares, u32 shareCount, u32 sliceShift)
{
    if (threadInGrid() / kWarp >= shareCount)
        return;
    const Share share = shares[threadInGrid() / kWarp];
    const u32 unit = static_cast<u32>(u64{share.units} * blockIdx.y >> sliceShift) + share.index;
    if (unit >= u64{share.units} * (blockIdx.y + 1) >> sliceShift)
        return;
    if (share.piece != kNone)
        extractPiece(tables, data, runs[share.run], tables.pieces[share.piece], unit);
    else
        extractTail(tables.runs[share.run], data, runs[share.run], share, unit);
}

} // namespace

void extractColumns(const Tables& tables, const u8* data, const RunColumns* runs, const Share* shares, u32 shareCount,
                    u32 sliceShift, cudaStream_t queue)
{
    if (shareCount != 0) {
        extractKernel<<<dim3(divideUp(shareCount, kWarpsPerBlock), 1U << sliceShift), kWarpsPerBlock * kWarp, 0,
                        queue>>>(tables, data, runs, shares, shareCount, sliceShift);
    }
}

} // namespace unspool
