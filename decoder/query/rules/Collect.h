#pragma once

#include "decoder/query/rules/Values.h"

namespace unspool::query {

/// Packs a term's values into one array. An index stands for a block of packets.
template <class T>
struct Collect {
    using Result = NoResult;

    Values values;
    u64 packets = 0;
    u64 blockPackets = 1;
    /// For each block, the place of its first value. Without `cells` the task writes how many values it has instead.
    u64* places = nullptr;
    u8* cells = nullptr;
    u32 cellBytes = 8;

    UNSPOOL_RULE void store(u64 place, T value) const
    {
        if constexpr (!std::is_same_v<T, double>)
            storeValue(cells, cellBytes, place, static_cast<i64>(value));
        else if (cellBytes == sizeof(float))
            reinterpret_cast<float*>(cells)[place] = static_cast<float>(value);
        else
            reinterpret_cast<double*>(cells)[place] = value;
    }

    UNSPOOL_RULE void run(u64 first, u64 end) const
    {
        for (u64 block = first; block < end; ++block) {
            u64 place = cells != nullptr ? places[block] : 0;
            values.forEach<T>(block * blockPackets, lesser((block + 1) * blockPackets, packets),
                              [&](u64, u64, u64, T value) {
                                  if (cells != nullptr)
                                      store(place, value);
                                  ++place;
                              });
            if (cells == nullptr)
                places[block] = place;
        }
    }
};

} // namespace unspool::query
