#include "decoder/tables/ChunkSink.h"

#include "decoder/platform/Process.h"
#include "decoder/tables/ChunkMaker.h"
#include "decoder/tables/Sequencer.h"

#include <mutex>

namespace unspool {
namespace {

/// Whoever takes chunks spends some time on each column of each, however few rows that has.
constexpr u32 kBatchBytes = 2 * kMiB;

} // namespace

/// Chunks that their taker has let go of. Filling one again saves the page faults of fresh memory.
class ChunkSink::Spares : public std::enable_shared_from_this<Spares> {
public:
    explicit Spares(std::size_t most) : m_most(most) { m_chunks.reserve(most); }

    /// It may outlive this.
    std::shared_ptr<TableChunk> take()
    {
        std::unique_ptr<TableChunk> chunk;
        if (const std::lock_guard lock(m_mutex); !m_chunks.empty()) {
            chunk = std::move(m_chunks.back());
            m_chunks.pop_back();
        }
        return {chunk ? chunk.release() : new TableChunk,
                [home = weak_from_this(), born = Process()](TableChunk* used) {
                    std::unique_ptr<TableChunk> owned(used);
                    // After a fork, the lock may be held by a thread that is gone.
                    if (const std::shared_ptr<Spares> spares = born.isThisOne() ? home.lock() : nullptr)
                        spares->keep(owned);
                }};
    }

private:
    void keep(std::unique_ptr<TableChunk>& chunk)
    {
        if (const std::lock_guard lock(m_mutex); m_chunks.size() < m_most)
            m_chunks.push_back(std::move(chunk));
    }

    const std::size_t m_most;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<TableChunk>> m_chunks;
};

ChunkSink::ChunkSink(const TablePlans& plans, const SliceBudget& budget, TakeChunk take)
    : m_plans(plans), m_threadBytes(budget.threadBytes), m_take(std::move(take)),
      // Among several tables, a small one's chunk could keep the memory of a large one's.
      m_spares(std::make_shared<Spares>(plans.tables.size() == 1 ? budget.threads + 1 : 0))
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
        return *chunks->emplace_back(m_spares->take());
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
