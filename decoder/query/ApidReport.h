#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/schema/xtce/FramingNodes.h"

#include <memory>
#include <vector>

namespace unspool {

struct ApidTally {
    enum class Status : u8 {
        Known,   ///< Also every APID where the schema's criteria name none.
        Unknown, ///< The schema's criteria name others.
        Idle,
    };

    u32 apid = 0;
    Status status = Status::Known;
    u64 packets = 0;
    u64 jumps = 0;   ///< Packets whose sequence count does not follow that of the APID's packet before.
    u64 missing = 0; ///< The counts that jumps forward left out. A repeat or a step back leaves out none.
};

/// Counts the packets and sequence jumps of each APID in a stream of CCSDS space packets.
class ApidReport : public BatchConsumer {
public:
    /// Null unless the layout has CCSDS framing.
    static std::unique_ptr<ApidReport> forLayout(const Layout& layout);

    ApidReport(const FramingNodes& nodes, std::vector<ValueRange> namedApids);

    std::function<void()> consume(const Batch& batch) override;
    std::optional<std::vector<NodeId>> onlyElements() const override;

    /// The APIDs that occurred, in order. Not to be called during a decode.
    std::vector<ApidTally> tallies() const;

private:
    /// One APID's packets in a stretch of the stream.
    struct Sequence {
        u64 packets = 0;
        u64 jumps = 0;
        u64 missing = 0;
        u32 first = 0;
        u32 last = 0;

        void add(u32 count);
        void append(const Sequence& later);
    };

    FramingNodes m_nodes;
    std::vector<ValueRange> m_namedApids;
    std::vector<Sequence> m_sequences; ///< By APID.
};

/// How many packets end with whole bytes that their XTCE containers do not describe, and how many bytes those are.
/// Nothing where the framing leaves no room for any.
std::optional<Occurrences> unusedBytesOf(const DecodeResult& result);

} // namespace unspool
