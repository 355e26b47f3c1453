#pragma once

#include "decoder/core/Problem.h"
#include "decoder/generate/Solver.h"

#include <span>

namespace unspool::generate {

/// Writes valid packets, one at a time. Each thread has its own.
///
/// It walks the layout as a decoder would. At each expression it decides what it wants, lets the Solver change earlier
/// elements to get that, and keeps the result as a constraint. A sized element's content comes first and its size
/// after, where the size allows that. After a dead end it takes back the case, the item or the packet, and tries again.
class PacketWriter {
public:
    using Bytes = std::optional<std::span<const u8>>; ///< They last until the next call.

    explicit PacketWriter(const PreparedLayout& prepared);

    /// Comes once, before any packet. The same `random` gives the same preamble.
    Bytes writePreamble(Random random);
    /// `number` sets the signals. Gives up after `attempts`, or sooner where each takes long.
    Bytes writePacket(u64 number, Random random, u32 attempts);

    /// On a tour each switch takes its cases in turn, before it takes them at random.
    void setTouring(bool isTouring);

    /// The different switches that the tour has come to.
    u64 switchesReached() const;
    u64 deadEnds() const { return m_deadEnds; }
    /// Why the attempt that got furthest failed.
    Message explainFailure() const;

private:
    /// A sized element, or the packet. Its end is open until the two bounds meet. All positions are in bits.
    struct Extent {
        i64 start = 0;
        i64 leastEnd = 0;
        i64 mostEnd = 0;
        i64 furthest = 0;
        bool fillsZeros = false;
    };
    struct Checkpoint {
        OpenValues::Mark values;
        Extent extent;
        i64 at;
        std::size_t usedBytes;
        std::size_t checksums;
    };
    struct OpenStructure {
        i64 start = 0;
        i64 end = 0; ///< Of its overlays.
    };
    struct PendingChecksum {
        NodeId node;
        ValueId value;
        std::optional<PlacedExpression> from, to, append;
    };

    // The walk, in PacketWriter.cpp.
    Bytes writeRoot(NodeId root, u32 attempts);
    bool writeMembers(NodeId id);
    bool writeMember(NodeId id, OpenStructure& structure);
    bool writePresent(NodeId id, i64 structureStart);
    bool writeSeek(NodeId id, i64 structureStart);
    /// The bit that a seek or an overlay leads to.
    std::optional<i64> chooseTarget(NodeId id, ExpressionId bits, i64 structureStart);
    bool writeCounted(NodeId id, u32 bits);
    bool writeUntil(NodeId id, u32 bits);
    bool writeToEnd(NodeId id, u32 bits);
    bool writeItem(NodeId id, u32 bits, u64 index);
    bool writeArrayItem(NodeId id, u32 bits, u64 index);
    bool writeSized(NodeId id);
    std::optional<ValueRange> writeInExtent(NodeId id, Extent inner);
    bool writeContent(NodeId id);
    bool writeSwitch(NodeId id);

    // In PacketWriterOverlays.cpp.
    bool writePlaced(NodeId id, OpenStructure& structure);
    bool leavesOut(NodeId optional, i64 at);
    bool writeComputed(NodeId id);
    /// Settles which items an expression names, and returns them.
    std::vector<ValueId> chooseItems(const PreparedExpression& expression, NodeId id);

    Checkpoint checkpoint() const;
    void restore(const Checkpoint& checkpoint);
    template <class Attempt>
    bool retry(u32 times, Attempt attempt);

    // Values and decisions, in PacketWriterValues.cpp.
    bool writeNumber(NodeId id, u32 bits, u64 index);
    /// Gives a number that was just written its variable, its constant and its checksum.
    bool bindNumber(NodeId id, ValueId open, const BitField& field, bool isCutOff);
    bool writeFreeNumbers(NodeId id, u32 bits, i64 count);
    bool writeRun(NodeId first);
    bool writeNoise(NodeId id, i64 bits);
    u64 freshBits(NodeId id, u32 bits, u64 index);
    bool writeSizedText(NodeId id);
    bool writeText(NodeId id, const std::string* text, i64 bits);
    bool writeTerminatedText(NodeId id);
    const std::string* chooseText(NodeId id);
    /// Tells a string's variable, if it has one, what it holds.
    void noteText(NodeId id, const std::string& text);
    std::string inventText(const Member& member, std::size_t bytes);
    bool putText(NodeId id, std::string_view bytes, i64 bits, bool mustStay);
    bool writeChecksums(i64 length);
    NodeId chooseCase(NodeId id, const PlacedExpression& placed);
    bool steerToCase(const Node& node, NodeId wanted, const PlacedExpression& placed);

    // In PacketWriterCoded.cpp.
    bool writeCodedNumber(NodeId id, u64 index);
    std::string inventCodedBytes(NodeId id, u64 index);
    i64 freshInteger(NodeId id, u64 index);
    bool writePackedText(NodeId id);

    PlacedExpression place(ExpressionId source, NodeId id);
    i64 evaluate(const PlacedExpression& placed) const { return m_values.evaluate(placed.expression->tree, placed); }
    /// Requires that the expression keeps meeting the goal. Its remaining() becomes final.
    void settle(const PlacedExpression& placed, Goal goal);
    /// Settles on a result from `least` to `most`, and if it can, on one up to `usual`.
    std::optional<i64> choose(const PlacedExpression& placed, i64 least, i64 usual, i64 most);
    bool decide(const PlacedExpression& placed, bool wish);

    /// Bits that the node may take and still leave enough for what follows.
    i64 room(NodeId id) const { return greater<i64>(m_extent.mostEnd - m_at - m_prepared.nodes[id].leastBitsAfter, 0); }
    /// Bits before too-short.
    i64 reach() const { return (m_extent.fillsZeros ? m_mostBits : m_extent.mostEnd) - m_at; }
    /// A usual size or count. It shrinks after a dead end.
    i64 modest(i64 amount) const { return amount >> m_shrinkBits; }
    bool advance(NodeId id, i64 bits);
    bool fail(NodeId id, Problem problem);

    const PreparedLayout& m_prepared;
    const Layout& m_layout;
    const i64 m_mostBits;
    Random m_random;
    PacketBits m_bits;
    OpenValues m_values;
    Solver m_solver;
    OpenValues::Mark m_afterPreamble;
    std::vector<PendingChecksum> m_checksums;
    std::vector<u64> m_visits; ///< By switch, on a tour.

    u64 m_number = 0;
    i64 m_at = 0;
    Extent m_extent;
    bool m_inPreamble = false;
    u32 m_shrinkBits = 0;
    i64 m_retriesLeft = 0;
    u64 m_work = 0;
    u64 m_deadEnds = 0;
    NodeId m_failedNode = 0;
    Problem m_failure = Problem::TooShort;
};

} // namespace unspool::generate
