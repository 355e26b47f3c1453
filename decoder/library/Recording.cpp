#include "decoder/library/Internals.h"
#include "decoder/library/Session.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Provenance.h"

namespace unspool::api {
namespace {

template <class Work>
auto withPublicErrors(const Work& work)
try {
    return work();
} catch (const unspool::Error& error) {
    throw Error(error.what());
}

} // namespace

struct Recording::Data : Session {
    using Session::Session;
};

Recording::Recording(const Schema& schema, const RecordingFiles& files, const Resources& resources)
{
    m_data = withPublicErrors([&] {
        const Session::Setup setup{files.via.empty() ? std::nullopt : std::optional(parseChain(files.via)),
                                   {files.time, files.epoch, files.wrap},
                                   {.backend = resources.onGpu ? Backend::Cuda : Backend::Threads,
                                    .threads = resources.threads,
                                    .memory = resources.memory,
                                    .gpuMemory = resources.gpuMemory}};
        const Chain named = setup.via ? *setup.via : ownChain(*Internals::planOf(schema, false)->layout->schema);
        const auto plan = Internals::planOf(schema, files.unitFraming || unitsArePackets(named));
        return std::make_shared<Data>(plan, unspool::Recording(files.paths).parts(), setup);
    });
}

RecordingSummary Recording::summary() const
{
    const std::shared_ptr<const StreamIndex> index = withPublicErrors([&] { return m_data->index(); });
    const Recognition& recognition = m_data->recognition();
    RecordingSummary summary{{index->packets, index->marked, index->gaps, index->gapBytes},
                             recognition.chain.empty() ? "" : textOf(recognition.chain),
                             0,
                             recognition.warning.empty() ? "" : recognition.warning.text()};
    if (const Provenance* provenance = index->stream->provenance()) {
        for (const CarrierReport& report : provenance->carriers)
            summary.losses += report.lost();
    }
    return summary;
}

std::uint64_t Recording::count(const Scope& scope) const
{
    return withPublicErrors([&] { return m_data->count({scope.where, scope.each}); });
}

Statistics Recording::statistics(const std::string& term, const Scope& scope) const
{
    const unspool::Statistics found = withPublicErrors([&] {
        return m_data->statistics(term, false, 2, {scope.where, scope.each});
    });
    const auto number = [](const std::optional<Finding>& finding) { return finding ? toDouble(finding->value) : NAN; };
    return {found.count, toDouble(found.sum), number(found.min), number(found.max), found.mean, found.deviation};
}

void Recording::read(const Selection& selection, const Scope& scope,
                     const std::function<void(const Rows&)>& receive) const
{
    TableQuery query{selection.structures, selection.fields, {scope.where, scope.each}, {}, selection.raw};
    for (const Selection::Term& term : selection.terms)
        query.terms.push_back({term.name, term.text});
    withPublicErrors([&] {
        const std::shared_ptr<const TableJob> job = m_data->prepare(query);
        m_data->read(*job, [&](const std::shared_ptr<const TableChunk>& chunk) {
            receive(Internals::rowsOf({job, &job->plans.tables[chunk->table].table}, chunk));
        });
    });
}

bool Recording::isOnDevice() const
{
    return m_data->isOnDevice();
}

RecordingSummary decodeRecording(const Schema& schema, const RecordingFiles& files, const Request& request,
                                 const std::function<void(const Rows&)>& receive)
{
    const Recording recording(schema, files, {request.onGpu, request.threads, request.memory});
    recording.read({request.structures, request.fields, {}, request.raw}, {}, receive);
    return recording.summary();
}

Summary decode(const Schema& schema, const std::string& streamPath, const Request& request,
               const std::function<void(const Rows&)>& receive)
{
    const RecordingSummary summary = decodeRecording(schema, {.paths = {streamPath}}, request, receive);
    return {summary.packets, summary.marked, summary.gaps, summary.gapBytes};
}

} // namespace unspool::api
