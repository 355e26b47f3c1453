#pragma once

#include "decoder/query/rules/Cells.h"

namespace unspool::query {

/// A column, and the offsets that lead from a packet to its rows.
struct Series {
    Cells cells;
    u32 depth = 0;
    const u64* offsets[kMostLevels - 1] = {};

    UNSPOOL_RULE u64 firstRowOf(u64 packet) const
    {
        for (u32 i = 0; i < depth; ++i)
            packet = offsets[i][packet];
        return packet;
    }
};

/// All that a term has in the packets of a window that a query covers.
struct Values {
    Series first;
    const Series* all = nullptr; ///< Only where there are several.
    u32 count = 0;
    PacketMask scope;

    /// Calls `visit(packet, row, item, value)` in stream order. `item` counts a packet's values.
    template <class T, class Visit>
    UNSPOOL_RULE void forEach(u64 firstPacket, u64 endPacket, Visit visit) const
    {
        if (count == 1 && first.depth == 0) {
            const Cells cells = first.cells;
            const PacketMask mask = scope;
            if (mask.words == nullptr && cells.present == nullptr && forEachPlain<T>(firstPacket, endPacket, visit))
                return;
            for (u64 packet = firstPacket; packet < endPacket; ++packet) {
                if (mask.has(packet) && cells.has(packet))
                    visit(packet, packet, u64{0}, cells.get<T>(packet));
            }
            return;
        }
        for (u64 packet = firstPacket; packet < endPacket; ++packet) {
            u64 item = 0;
            for (u32 i = 0; i < count && scope.has(packet); ++i) {
                const Series& series = count == 1 ? first : all[i];
                const Cells cells = series.cells;
                for (u64 row = series.firstRowOf(packet), end = series.firstRowOf(packet + 1); row < end; ++row) {
                    if (cells.has(row))
                        visit(packet, row, item++, cells.get<T>(row));
                }
            }
        }
    }

private:
    /// A loop for each common width spares a CPU the tests for each value. False where there is none.
    template <class T, class Visit>
    UNSPOOL_RULE bool forEachPlain([[maybe_unused]] u64 firstPacket, [[maybe_unused]] u64 endPacket,
                                   [[maybe_unused]] Visit& visit) const
    {
#ifndef __CUDA_ARCH__
        if constexpr (std::is_same_v<T, i64>) {
            const auto loop = [&](const auto* values) {
                const auto mask = static_cast<i64>(lowMask(first.cells.isSigned ? 64 : 8 * sizeof *values));
                for (u64 packet = firstPacket; packet < endPacket; ++packet)
                    visit(packet, packet, u64{0}, values[packet] & mask);
                return true;
            };
            if (first.cells.bytes == 2)
                return loop(reinterpret_cast<const std::int16_t*>(first.cells.values));
            if (first.cells.bytes == 4)
                return loop(reinterpret_cast<const i32*>(first.cells.values));
        }
#endif
        return false;
    }
};

constexpr u64 kNoPacket = ~u64{0};

} // namespace unspool::query
