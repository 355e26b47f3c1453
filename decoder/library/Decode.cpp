#include "decoder/library/Internals.h"
#include "decoder/tables/ChunkSink.h"

namespace unspool::api {

Summary decode(const Schema& schema, const std::string& streamPath, const Request& request,
               const std::function<void(const Rows&)>& receive)
try {
    const std::shared_ptr<const Plan>& plan = Internals::planOf(schema);
    const TableSelection selection(*plan, request.structures, request.fields);
    const std::shared_ptr<const Stream> stream = Stream::open(streamPath);
    const PacketKeys keys({plan, stream}, selection.asksFor("@channel"), selection.asksFor("@time"));
    const auto plans = std::make_shared<const TablePlans>(*plan, selection, ValueOptions{request.raw}, false, keys);
    const DecodeOptions options{.backend = request.onGpu ? Backend::Cuda : Backend::Threads,
                                .threads = request.threads,
                                .memory = request.memory};
    Decoder decoder;
    const DecodeResult result =
        readTables(decoder, plan, stream, *plans, PacketChoice(nullptr, {}, selection.required),
                   options, [&](const std::shared_ptr<const TableChunk>& chunk) {
                       receive(Internals::rowsOf({plans, &plans->tables[chunk->table].table}, chunk));
                   });
    return {result.index->packets, result.index->marked, result.index->gaps, result.index->gapBytes};
} catch (const unspool::Error& error) {
    throw Error(error.what());
}

} // namespace unspool::api
