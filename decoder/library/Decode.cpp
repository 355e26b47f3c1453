// A decode for the library is an export whose chunks go to the caller, and to no file.

#include "decoder/export/Sequencer.h"
#include "decoder/library/Internals.h"
#include "decoder/tables/ChunkMaker.h"

namespace unspool::api {
namespace {

class CallerSink : public Sink {
public:
    CallerSink(const TablePlans& plans, const ExportBudget& budget, const std::function<void(const Rows&)>& receive)
        : m_plans(plans), m_threadBytes(budget.threadBytes), m_receive(receive)
    {
        for (const TablePlan& plan : plans.tables)
            m_tables.push_back(std::make_shared<Table>(plan.table));
    }

    Prepared prepare(const Batch& batch, std::span<const u32> packets,
                     const std::function<const Defer&()>& awaitTurn) override
    {
        std::vector<std::shared_ptr<TableChunk>> chunks;
        u64 bytes = 0;
        const auto next = [&]() -> TableChunk& {
            if (bytes > m_threadBytes) {
                awaitTurn();
                deliver(std::exchange(chunks, {}));
                bytes = 0;
            }
            return *chunks.emplace_back(std::make_shared<TableChunk>());
        };
        makeChunks(m_plans, batch, packets, m_threadBytes / 2, next,
                   [&](const TableChunk& chunk) { bytes += chunk.bytes(); });
        return {bytes, [this, chunks = std::move(chunks)](const Defer&) { deliver(chunks); }};
    }

    void finish(ExportResult& /*result*/) override {}
    void commit(ExportResult& /*result*/) override {}

private:
    void deliver(const std::vector<std::shared_ptr<TableChunk>>& chunks) const
    {
        for (const std::shared_ptr<TableChunk>& chunk : chunks)
            m_receive(Internals::rowsOf(m_tables[chunk->table], chunk));
    }

    const TablePlans& m_plans;
    const u64 m_threadBytes;
    const std::function<void(const Rows&)>& m_receive;
    std::vector<std::shared_ptr<const Table>> m_tables;
};

} // namespace

Summary decode(const Schema& schema, const std::string& streamPath, const Request& request,
               const std::function<void(const Rows&)>& receive)
try {
    // The format only decides the tables' shape, so its module is not needed.
    const ExportRequest wanted{
        .format = "parquet", .structures = request.structures, .fields = request.fields, .raw = request.raw};
    const ExportPlan plan(*Internals::planOf(schema), wanted);
    DecodeOptions options{.backend = request.onGpu ? Backend::Cuda : Backend::Threads,
                          .threads = request.threads,
                          .memory = request.memory};
    const ExportBudget budget(options, plan.format);
    CallerSink sink(*plan.tables, budget, receive);
    Sequencer sequencer(plan, sink, budget, options, [](u64, u64) {});
    options.consumer = &sequencer;
    const DecodeResult result = Decoder().decode(Internals::planOf(schema), Stream::open(streamPath), options);
    return {result.index->packets, result.index->marked, result.index->gaps, result.index->gapBytes};
} catch (const unspool::Error& error) {
    throw Error(error.what());
}

} // namespace unspool::api
