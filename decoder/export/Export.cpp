#include "decoder/export/Export.h"

#include "decoder/export/Sink.h"
#include "decoder/platform/OutputPaths.h"
#include "decoder/platform/Provenance.h"
#include "decoder/tables/Sequencer.h"

#include <chrono>
#include <set>

namespace unspool {
namespace {

constexpr std::chrono::milliseconds kProgressInterval(50);
/// A GPU's batch must give every thread several slices.
constexpr u64 kGpuBytesForEachThread = 4 * kMiB;

/// The checkpoints from the first chosen packet to the last; nothing where that is the whole stream or not known.
std::optional<PacketRange> stretchOf(const PacketChoice& choice, const StreamIndex* index)
{
    if (choice.isAll())
        return std::nullopt;
    const u64 count = choice.countBefore(index->packets);
    if (!index->complete && choice.countBefore(~u64{0}) != count)
        return std::nullopt;
    if (count == 0)
        return PacketRange{{}, ByteOffset{index->preambleBytes}, ByteOffset{index->preambleBytes}};
    const u64 first = choice.at(0, index->packets) / kCheckpointPackets;
    const u64 after = choice.at(count - 1, index->packets) / kCheckpointPackets + 1;
    return PacketRange{PacketNumber{first * kCheckpointPackets}, index->checkpoints[first].offset,
                       after * kCheckpointPackets < index->packets ? index->checkpoints[after].offset
                                                                   : ByteOffset{index->packetsEnd}};
}

void checkOutput(const ExportPlan& plan)
{
    if (plan.format.whyUnavailable != nullptr) {
        if (const Message reason = plan.format.whyUnavailable(); !reason.empty())
            throw Error(reason);
    }
    if (plan.format.needsFile() && isStreamingOutput(plan.request.path)) {
        throw Error(Message(UNSPOOL_TEXT("Export", "%1 cannot go to a pipe or a device. Name a file or a folder."),
                            plan.format.title));
    }
    if (plan.isFolder && isStreamingOutput(plan.request.path))
        throw Error(Message(UNSPOOL_TEXT("Export", "A split cannot go to a pipe or a device. Name a folder.")));
}

} // namespace

void warnOfHiddenTables(const std::vector<std::string>& fileNames, ExportResult& result)
{
    std::set<std::string> hidden;
    for (const std::string& name : fileNames) {
        if (name.starts_with('_') && name.find('=') == std::string::npos)
            hidden.insert(name);
    }
    if (!hidden.empty()) {
        result.warnings.emplace_back(UNSPOOL_TEXT("Export", "Spark does not read a table whose name starts with an "
                                                            "underscore, such as %1. To use it there, rename it."),
                                     *hidden.begin());
    }
}

ExportOutline outlineExport(const QuerySource& source, const ExportRequest& request)
{
    const ExportPlan compiled(source, request);
    return {compiled.format.hasTables() ? compiled.tables->tables.size() : 0, compiled.isFolder};
}

ExportResult runExport(Decoder& decoder, const ExportSource& source, const ExportRequest& request,
                       DecodeOptions options, const std::function<void(const ExportProgress&)>& onProgress)
{
    const bool hasIndex = source.index && source.index->plan == source.plan && source.index->stream == source.stream;
    const ExportPlan plan({source.plan, source.stream, hasIndex ? source.index->clock : nullptr}, request);
    checkOutput(plan);
    std::vector<std::string> inputs = request.protectedFiles;
    const std::vector<std::string>& schemaFiles = source.plan->layout->schema->files;
    inputs.insert(inputs.end(), schemaFiles.begin(), schemaFiles.end());
    inputs.push_back(source.stream->path());
    if (const auto& provenance = source.stream->provenance())
        inputs.insert(inputs.end(), provenance->paths.begin(), provenance->paths.end());

    options.backend = options.backend == Backend::Auto ? Backend::Threads : options.backend;
    options.earlier = nullptr;
    options.range = hasIndex ? stretchOf(plan.choice, source.index.get()) : std::nullopt;
    SliceBudget budget(options, plan.format.hasTables() ? &*plan.tables : nullptr, plan.format.batchBytes,
                       plan.format.fixedMemory != nullptr ? plan.format.fixedMemory(*plan.tables) : FixedMemory());
    options.threads = budget.threads;
    // The few long packets of a short stream gain little from being held whole until their turn.
    budget.threadBytes = std::min(budget.threadBytes, std::max(budget.sliceBytes, source.stream->size()));
    if (options.tuning.chunkBytes == 0 && plan.format.batchBytes != 0) {
        const u64 share = std::min(source.stream->size() / budget.threads, budget.threadBytes / 16);
        options.tuning.chunkBytes = static_cast<u32>(std::max(std::min<u64>(plan.format.batchBytes, share), 64 * kKiB));
    }
    if (options.tuning.batchBytes == 0)
        options.tuning.batchBytes = budget.threads * kGpuBytesForEachThread;
    const std::unique_ptr<Sink> sink = plan.format.needsFile()
                                           ? makeTableSink(plan, source, budget, inputs, options.stop)
                                           : makeByteSink(plan, source, budget, inputs);

    const u64 begin = options.range ? valueOf(options.range->begin) : 0;
    const u64 end = options.range ? valueOf(options.range->end) : source.stream->size();
    std::chrono::steady_clock::time_point nextProgress;
    Sequencer sequencer(plan.choice, plan.keys, *sink, budget, options, [&](u64 offset, u64 packets) {
        if (const auto now = std::chrono::steady_clock::now(); onProgress && now >= nextProgress) {
            nextProgress = now + kProgressInterval;
            onProgress({static_cast<double>(offset - begin) / static_cast<double>(end - begin), packets});
        }
    });
    options.consumer = &sequencer;

    ExportResult result;
    try {
        result.decode = decoder.decode(source.plan, source.stream, options);
        if (!result.decode.cancelled && sequencer.isWhole())
            sink->finish(result);
    } catch (const Error&) {
        // A writer may throw in order to stop.
        if (!options.stop.stop_requested())
            throw;
    }
    result.decode.cancelled = result.decode.cancelled || options.stop.stop_requested();
    if (result.decode.cancelled)
        return result;
    sink->commit(result);
    result.packets = sequencer.packets();
    return result;
}

} // namespace unspool
