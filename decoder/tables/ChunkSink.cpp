#include "decoder/tables/ChunkSink.h"

#include "decoder/tables/ChunkMaker.h"
#include "decoder/tables/Sequencer.h"

namespace unspool {
namespace {

/// Whoever takes chunks spends some time on each column of each, however few rows that has.
constexpr u32 kBatchBytes = 2 * kMiB;

} // namespace

ChunkSink::ChunkSink(const TablePlans& plans, const SliceBudget& budget, TakeChunk take)
    : m_plans(plans), m_threadBytes(budget.threadBytes), m_take(std::move(take))
{
}

SliceSink::Prepared ChunkSink::prepare(const Batch& batch, std::span<const u32> packets,
                                       const std::function<const Defer&()>& awaitTurn)
{
    const auto chunks = std::make_shared<std::vector<std::shared_ptr<TableChunk>>>();
    const auto handOn = [this, chunks](const Defer& defer) {
        for (std::shared_ptr<TableChunk>& chunk : std::exchange(*chunks, {}))
            defer(m_take(std::move(chunk)));
    };
    u64 bytes = 0;
    const auto next = [&]() -> TableChunk& {
        if (bytes > m_threadBytes) {
            handOn(awaitTurn());
            bytes = 0;
        }
        return *chunks->emplace_back(std::make_shared<TableChunk>());
    };
    m_lostTimes += makeChunks(m_plans, batch, packets, m_threadBytes / 2, next,
                              [&](const TableChunk& chunk) { bytes += chunk.bytes(); });
    return {bytes, handOn};
}

DecodeResult readTables(Decoder& decoder, const std::shared_ptr<const Plan>& plan,
                        const std::shared_ptr<const Stream>& stream, const TablePlans& tables,
                        const PacketChoice& choice, DecodeOptions options,
                        const std::function<void(std::shared_ptr<const TableChunk>)>& receive)
{
    const SliceBudget budget(options, &tables, kBatchBytes);
    ChunkSink sink(tables, budget, [&](std::shared_ptr<const TableChunk> chunk) {
        receive(std::move(chunk));
        return SliceSink::Work();
    });
    options.threads = budget.threads;
    Sequencer sequencer(choice, tables.keys, sink, budget, options, [](u64, u64) {});
    options.consumer = &sequencer;
    DecodeResult result = decoder.decode(plan, stream, options);
    // A stop that comes after the last batch is framed still drops its slices.
    result.cancelled = result.cancelled || !sequencer.isWhole();
    return result;
}

} // namespace unspool
