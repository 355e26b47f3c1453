#pragma once

#include "decoder/columns/PacketTree.h"
#include "decoder/index/StreamIndex.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace unspool {

/// A packet or a gap. Rows tile the stream after its preamble.
struct StreamRow {
    u64 row = 0;
    bool isGap = false;
    PacketNumber packet{}; ///< For a gap, the packet after it.
    ByteOffset offset{};
    u64 length = 0;
    u32 kind = 0;
    Problems problems = 0;
};

/// Why a packet is marked, or why none was accepted at a gap's first byte.
struct Reason {
    Problem problem = Problem::TooShort;
    bool cut = false;     ///< The stream ends inside the packet.
    NodeId node = kNone;  ///< The member at fault, if one is.
    Location location;    ///< Its place in the schema, or the packet's.
    BitOffset position{}; ///< Of that member, from the row's offset.
    u64 bits = 0;
    Message message; ///< Names the element, its value, what was expected and the schema's line.
};

/// Finds rows again from an index, by walking their bytes on the CPU. Cheap to make; one thread uses each.
class StreamBrowser {
public:
    explicit StreamBrowser(std::shared_ptr<const StreamIndex> index);
    StreamBrowser(const StreamBrowser&) = delete;
    StreamBrowser& operator=(const StreamBrowser&) = delete;
    ~StreamBrowser();

    const StreamIndex& index() const { return *m_index; }
    u64 rowCount() const { return m_index->packets + m_index->gaps; }

    /// Frames from the checkpoint before the row, which is then cached. `row` is below rowCount().
    StreamRow row(u64 row);
    std::optional<StreamRow> rowOfPacket(PacketNumber packet);
    std::optional<StreamRow> rowAt(ByteOffset offset);

    /// The packet of a kind that has `ordinal` such packets before it. Frames up to one block.
    std::optional<StreamRow> packetOfKind(u32 kind, u64 ordinal);
    /// How many packets of a kind come before `packet`.
    u64 countOfKindBefore(u32 kind, PacketNumber packet);

    /// The nearest gap or marked packet after, or before, a row.
    std::optional<StreamRow> nextTrouble(u64 row, bool backwards = false);
    /// Calls `visit` for each gap and marked packet in order, until it returns false. Skips clean checkpoints.
    void forEachTrouble(const std::function<bool(const StreamRow&)>& visit, const std::stop_token& stop = {});

    /// A packet's structures and elements. For a gap, what was read at its first byte before the failure.
    PacketTree tree(const StreamRow& row, u64 mostWork = ~u64{0}, const std::stop_token& stop = {});
    /// One for each failure in a marked packet; one for a gap.
    std::vector<Reason> reasons(const StreamRow& row);

private:
    struct State;
    std::shared_ptr<const StreamIndex> m_index;
    std::unique_ptr<State> m_state;
};

} // namespace unspool
