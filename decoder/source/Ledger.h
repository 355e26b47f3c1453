#pragma once

#include "decoder/source/Chunk.h"

namespace unspool {

/// A carrier's channels and losses. It reads chunks in the order of the stream, so nothing in it depends on threads.
class Ledger {
public:
    /// The numbers of a writer's channels, by its own.
    using Numbers = std::vector<u32>;

    explicit Ledger(const Carrier& carrier);

    /// Numbers the piece's channels, counts its losses, and marks the units that follow one. `outer` is the provenance
    /// of the input's channels and `places` the map of its offsets.
    void admit(const Chunk::Piece& piece, UnitWriter& writer, Numbers& numbers, const Provenance* outer,
               const PlaceList& places);
    /// Adds to a channel's units, bytes and times.
    void count(u32 number, const Channel& tally);

    /// Fills in the channels and appends the report.
    void describe(Provenance& provenance, const Provenance* outer, u64 units) const;

private:
    /// The losses that a channel has seen, of its own and of all.
    struct Breaks {
        bool isPending = false;
        u64 generalOnesSeen = 0;
    };

    u32 numberOf(const UnitWriter::LocalChannel& local, const Provenance* outer);
    void drop(const UnitWriter::Dropped& dropped, u32 channel, const PlaceList& places);
    bool isBroken(u32 channel) const;

    const Carrier& m_carrier;
    CarrierReport m_report;
    std::vector<Channel> m_channels;
    std::vector<u32> m_outerOf; ///< By channel: the one around it that it stands for, or kNone.
    std::unordered_map<std::string, u32> m_numbersByName;
    std::unordered_map<ChannelKey, u32, UnitWriter::KeyHash> m_numbersByKey;

    std::vector<Breaks> m_breaks;
    u64 m_generalBreaks = 0;

    const LossCause* m_lastCause = nullptr;
    u64 m_lastEnd = 0; ///< In the input.
    bool m_isLastListed = false;
};

} // namespace unspool
