#include "decoder/library/Internals.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Provenance.h"
#include "decoder/query/Clock.h"
#include "decoder/source/Recognition.h"
#include "decoder/tables/ChunkSink.h"

namespace unspool::api {
namespace {

RecordingSummary summaryOf(const StreamIndex& index, const Recognition& recognition)
{
    RecordingSummary summary{{index.packets, index.marked, index.gaps, index.gapBytes},
                             recognition.chain.empty() ? "" : textOf(recognition.chain),
                             0,
                             recognition.warning.empty() ? "" : recognition.warning.text()};
    if (const Provenance* provenance = index.stream->provenance()) {
        for (const CarrierReport& report : provenance->carriers)
            summary.losses += report.lost();
    }
    return summary;
}

} // namespace

RecordingSummary decodeRecording(const Schema& schema, const RecordingFiles& files, const Request& request,
                                 const std::function<void(const Rows&)>& receive)
try {
    if (files.paths.empty())
        throw Error("A recording needs at least one file.");
    if (files.time.empty() && !(files.epoch.empty() && files.wrap.empty()))
        throw Error("An epoch or a wrap needs a time.");
    const std::optional<Chain> via = files.via.empty() ? std::nullopt : std::optional(parseChain(files.via));
    const Chain named = via ? *via : ownChain(*Internals::planOf(schema, false)->layout->schema);
    const std::shared_ptr<const Plan> plan = Internals::planOf(schema, files.unitFraming || unitsArePackets(named));
    const TableSelection selection(*plan, request.structures, request.fields);

    Recording recording(files.paths);
    const OpenedRecording opened =
        openRecording(recording, via, plan, {.threads = request.threads, .memory = request.memory});
    const auto clock =
        files.time.empty() ? nullptr : Clock::of(plan, opened.stream, {files.time, files.epoch, files.wrap});
    const PacketKeys keys({plan, opened.stream, clock}, selection.asksFor("@channel"),
                          clock || selection.asksFor("@time"));
    const auto plans = std::make_shared<const TablePlans>(*plan, selection, ValueOptions{request.raw}, false, keys);
    const DecodeOptions options{.backend = request.onGpu ? Backend::Cuda : Backend::Threads,
                                .threads = request.threads,
                                .memory = request.memory};
    Decoder decoder;
    const DecodeResult result =
        readTables(decoder, plan, opened.stream, *plans, PacketChoice(nullptr, {}, selection.required), options,
                   [&](const std::shared_ptr<const TableChunk>& chunk) {
                       receive(Internals::rowsOf({plans, &plans->tables[chunk->table].table}, chunk));
                   });
    return summaryOf(*result.index, opened.recognition);
} catch (const unspool::Error& error) {
    throw Error(error.what());
}

Summary decode(const Schema& schema, const std::string& streamPath, const Request& request,
               const std::function<void(const Rows&)>& receive)
{
    const RecordingSummary summary = decodeRecording(schema, {.paths = {streamPath}}, request, receive);
    return {summary.packets, summary.marked, summary.gaps, summary.gapBytes};
}

} // namespace unspool::api
