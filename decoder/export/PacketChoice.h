#pragma once

#include "decoder/export/ExportRequest.h"

namespace unspool {

/// The packets that a request's set and spans leave. Immutable, so any thread may read it.
class PacketChoice {
public:
    explicit PacketChoice(const ExportRequest& request);

    bool isAll() const { return m_isAll; }
    bool contains(u64 packet) const;
    u64 countBefore(u64 packet) const;
    /// The one that has `position` others before it, among the first `packets` of the stream.
    u64 at(u64 position, u64 packets) const;

private:
    struct Span {
        u64 begin;
        u64 end;
        u64 countBefore;
    };

    u64 membersBefore(u64 packet) const;
    /// The last that begins at a packet or before it; else null.
    const Span* spanAt(u64 packet) const;

    std::shared_ptr<const PacketSet> m_set;
    std::vector<Span> m_spans; ///< Sorted and apart.
    bool m_isAll;
};

} // namespace unspool
