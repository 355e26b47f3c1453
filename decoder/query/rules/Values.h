#pragma once

#include "decoder/query/rules/ColumnView.h"

namespace unspool::query {

/// A column, and the offsets that lead from a packet to its rows.
struct Series {
    ColumnView view;
    u32 depth = 0;
    const u64* offsets[kMostLevels - 1] = {};

    UNSPOOL_RULE u64 firstRowOf(u64 packet) const
    {
        for (u32 i = 0; i < depth; ++i)
            packet = offsets[i][packet];
        return packet;
    }
};

/// All that a term has in the packets of a partition that a query covers.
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
            const ColumnView view = first.view;
            const PacketMask mask = scope;
            if (mask.words == nullptr && view.present == nullptr && forEachPlain<T>(firstPacket, endPacket, visit))
                return;
            for (u64 packet = firstPacket; packet < endPacket; ++packet) {
                if (mask.has(packet) && view.has(packet))
                    visit(packet, packet, u64{0}, view.get<T>(packet));
            }
            return;
        }
        for (u64 packet = firstPacket; packet < endPacket; ++packet) {
            u64 item = 0;
            for (u32 i = 0; i < count && scope.has(packet); ++i) {
                const Series& series = count == 1 ? first : all[i];
                const ColumnView view = series.view;
                for (u64 row = series.firstRowOf(packet), end = series.firstRowOf(packet + 1); row < end; ++row) {
                    if (view.has(row))
                        visit(packet, row, item++, view.get<T>(row));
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
                const auto mask = static_cast<i64>(lowMask(first.view.isSigned ? 64 : 8 * sizeof *values));
                for (u64 packet = firstPacket; packet < endPacket; ++packet)
                    visit(packet, packet, u64{0}, values[packet] & mask);
                return true;
            };
            if (first.view.bytes == 2)
                return loop(reinterpret_cast<const std::int16_t*>(first.view.values));
            if (first.view.bytes == 4)
                return loop(reinterpret_cast<const i32*>(first.view.values));
        }
#endif
        return false;
    }
};

constexpr u64 kNoPacket = ~u64{0};

} // namespace unspool::query
