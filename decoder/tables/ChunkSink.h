#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/tables/PacketChoice.h"
#include "decoder/tables/SliceBudget.h"
#include "decoder/tables/SliceSink.h"
#include "decoder/tables/TablePlan.h"

#include <atomic>

namespace unspool {

/// Is handed each table's chunks in the order of their rows, one at a time among all tables, on any thread. What it
/// returns, if anything, is done later beside other work.
using TakeChunk = std::function<SliceSink::Work(std::shared_ptr<const TableChunk>)>;

/// Makes the chunks of slices side by side, and hands them on in order.
class ChunkSink final : public SliceSink {
public:
    ChunkSink(const TablePlans& plans, const SliceBudget& budget, TakeChunk take);

    Prepared prepare(const Batch& batch, std::span<const u32> packets,
                     const std::function<const Defer&()>& awaitTurn) override;

    /// Times that no date can stand for, and that were left absent.
    u64 lostTimes() const { return m_lostTimes; }

private:
    class Spares;

    const TablePlans& m_plans;
    const u64 m_threadBytes;
    const TakeChunk m_take;
    const std::shared_ptr<Spares> m_spares;
    std::atomic<u64> m_lostTimes = 0;
};

/// Decodes a stream into the tables of its chosen packets, in bounded memory. It sets the options' consumer. What
/// `receive` throws ends the decode, and comes out of this call.
DecodeResult readTables(Decoder& decoder, const std::shared_ptr<const Plan>& plan,
                        const std::shared_ptr<const Stream>& stream, const TablePlans& tables,
                        const PacketChoice& choice, DecodeOptions options,
                        const std::function<void(std::shared_ptr<const TableChunk>)>& receive);

} // namespace unspool
