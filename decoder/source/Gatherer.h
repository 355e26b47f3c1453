#pragma once

#include "decoder/platform/Store.h"
#include "decoder/platform/Stream.h"
#include "decoder/source/Ledger.h"

namespace unspool {

/// Copies the units that a carrier found into one flat stream, and keeps the lists that go with it.
class Gatherer {
public:
    Gatherer(const Carrier& carrier, bool keepsTimes, const std::shared_ptr<Allowance>& allowance, u64 inputBytes);

    /// Appends chunks, each copied by a thread. Their ranges lie in `bytes`, and their outer channels are `input`'s.
    void append(std::span<Chunk> chunks, const Stream& bytes, const Stream& input, u32 threads);

    /// All that there is so far. Later chunks leave it as it is.
    std::shared_ptr<const Stream> snapshot(const std::shared_ptr<const Stream>& input, bool knowsDate) const;

private:
    /// How much a chunk adds, or where it goes.
    struct Extent {
        u64 bytes = 0;
        u64 units = 0;
        u64 places = 0;
    };
    struct Task {
        Extent at;
        Ledger::Numbers numbers[2]; ///< By whether they are the scout's.
        std::vector<Channel> tallies[2];
        u64 longestUnit = 0;
    };

    template <class Visit>
    static void forEachPlace(const UnitWriter& writer, const Chunk::Piece& piece, const PlaceList& outer, Visit visit);
    void copy(Chunk& chunk, Task& task, const Stream& bytes, const PlaceList& outer) const;

    const Carrier& m_carrier;
    const bool m_keepsTimes;
    Ledger m_ledger;
    Store m_bytes;
    Store m_marks;
    Store m_times;
    Store m_places;
    u64 m_longestUnit = 0;
};

} // namespace unspool
