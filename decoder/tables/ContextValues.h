#pragma once

#include "decoder/columns/ValueVisitor.h"
#include "decoder/values/Conversion.h"

#include <span>

namespace unspool {

class Batch;

/// The engineering values that depend on what their packet held before them. Columns cannot give those one at a time,
/// so they are worked out first, in reading order.
class ContextValues : private ValueVisitor {
public:
    /// Of the sorted `nodes`, in the packets of a batch from the first to the last of `packets`.
    ContextValues(const Batch& batch, std::span<const NodeId> nodes, std::span<const u32> packets);

    /// `item` counts within an array of numbers that one row holds.
    const Value& at(NodeId node, u32 row, u32 item) const;

private:
    struct Track {
        u32 firstRow = 0;
        std::vector<u32> starts; ///< In `values`, for each row from the first.
        std::vector<Value> values;
    };

    void beginStructure(NodeId /*node*/, u32 /*position*/) override {}
    void endStructure(NodeId /*node*/) override {}
    void beginArray(NodeId /*node*/, u32 /*position*/) override {}
    void endArray(NodeId /*node*/) override {}
    void number(NodeId node, u32 position, u32 bits, i64 raw) override;
    void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) override;
    void text(NodeId node, u32 position, std::string_view bytes) override;

    /// Null for a node that is not wanted.
    Track* beginRow(NodeId node);

    const Batch& m_batch;
    std::span<const NodeId> m_nodes;
    std::vector<Track> m_tracks;
    const Layout& m_layout;
    const Conversions& m_conversions;
    Context m_context;
    u32 m_packet = 0;
};

} // namespace unspool
