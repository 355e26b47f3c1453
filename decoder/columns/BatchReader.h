#pragma once

#include "decoder/columns/ValueVisitor.h"
#include "decoder/core/Problem.h"

#include <vector>

namespace unspool {

class Batch;
struct RunMember;

struct PacketInfo {
    PacketNumber number{};
    ByteOffset offset{};
    u32 length = 0;
    u32 kind = 0;
    Problems problems = 0;
};

/// Puts packets together again from a batch's columns alone; it never sees the stream. Fastest in stream order.
class BatchReader {
public:
    explicit BatchReader(const Batch& batch);

    u32 packetCount() const;
    PacketInfo packet(u32 index) const;
    void visit(u32 index, ValueVisitor& visitor);

private:
    u32 firstRowFrom(u32 run, u32 owner);
    u32 rowWith(const RunMember& member, u32 owner);
    u32 endOf(const RunMember& member, u32 row) const;
    void visitMember(NodeId id, u32 owner);
    bool visitItem(NodeId id, u32 owner);

    const Batch& m_batch;
    ValueVisitor* m_visitor = nullptr;
    u32 m_packetStart = 0;
    NodeId m_kindCase = kNone;
    std::vector<u32> m_cursors; ///< For each run, the row that was looked at last.
};

} // namespace unspool
