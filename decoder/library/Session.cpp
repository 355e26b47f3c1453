#include "decoder/library/Session.h"

#include "decoder/plan/Plan.h"
#include "decoder/platform/Process.h"
#include "decoder/query/StructureRows.h"
#include "decoder/tables/ChunkSink.h"

namespace unspool {
namespace {

constexpr const char* kWhereColumn = "@where";

/// Gives what `compile()` gives. A QueryError comes to show the text, with carets under its place.
template <class Compile>
auto quoting(std::string text, const Compile& compile)
try {
    return compile();
} catch (const QueryError& error) {
    const auto columnAt = [&](std::size_t byte) {
        const std::string_view before = std::string_view(text).substr(0, byte);
        return std::ranges::count_if(before, [](u8 each) { return each < 0x80 || each >= 0xC0; });
    };
    std::ranges::replace_if(
        text, [](u8 each) { return each < ' '; }, ' ');
    const auto indent = columnAt(error.begin());
    const std::string carets(std::max<i64>(columnAt(error.end()) - indent, 1), '^');
    throw QueryError(
        Message::verbatim(error.message().text() + "\n  " + text + "\n  " + std::string(indent, ' ') + carets),
        error.begin(), error.end());
}

Term termOf(const QuerySource& source, const std::string& text, bool raw)
{
    return quoting(text, [&] { return compileTerm(source, text, raw); });
}

std::optional<Term> filterOf(const QuerySource& source, const std::string& text)
{
    return text.empty() ? std::nullopt : std::optional(quoting(text, [&] { return compileFilter(source, text); }));
}

void keepColumns(TablePlan& plan, const std::vector<std::string>& names)
{
    std::unordered_map<std::string_view, std::size_t> places;
    for (const Column& column : plan.table.columns)
        places.emplace(column.name, places.size());
    std::vector<Column> columns;
    std::vector<ColumnPlan> sources;
    for (const std::string& name : names) {
        const auto place = places.find(name);
        if (place == places.end())
            throw Error(Message::verbatim("The table " + plan.table.name + " has no column " + name + '.'));
        columns.push_back(plan.table.columns[place->second]);
        sources.push_back(plan.columns[place->second]);
    }
    plan.table.columns = std::move(columns);
    plan.columns = std::move(sources);
}

} // namespace

Watch Watch::part(double from, double to) const
{
    return {stop, [whole = onProgress, from, to](double share) { whole(from + (to - from) * share); }};
}

struct Session::Worker {
    Decoder decoder;
    QueryEngine engine{decoder};
    Process process;
    std::atomic<bool> isLent = false;
};

Session::Session(std::shared_ptr<const Plan> plan, std::vector<std::shared_ptr<const Stream>> parts, const Setup& setup,
                 const Watch& watch)
    : m_options(setup.options), m_source(std::move(plan)), m_worker(std::make_unique<Worker>())
{
    if (parts.empty())
        throw Error(Message::verbatim("A recording needs at least one file."));
    if (setup.time.term.empty() && !(setup.time.epoch.empty() && setup.time.wrap.empty()))
        throw Error(Message::verbatim("An epoch or a wrap needs a time."));
    Recording recording(std::move(parts));
    if (setup.headBytes != 0) {
        m_recognition = setup.via ? Recognition{recording.completed(*setup.via)} : recognise(recording, m_source.plan);
        m_source.stream = recording.head(m_recognition.chain, m_source.plan, setup.headBytes);
    } else {
        OpenedRecording opened = openRecording(recording, setup.via, m_source.plan,
                                               {.threads = m_options.threadCount(),
                                                .memory = m_options.memory,
                                                .stop = watch.stop,
                                                .onProgress = watch.onProgress});
        m_recognition = std::move(opened.recognition);
        m_source.stream = std::move(opened.stream);
    }
    if (!m_source.stream)
        throw QueryStopped();
    if (!setup.time.term.empty())
        m_source.clock =
            quoting(setup.time.term, [&] { return Clock::of(m_source.plan, m_source.stream, setup.time); });
}

Session::~Session()
{
    if (!m_worker->process.isThisOne())
        std::ignore = m_worker.release();
}

std::shared_ptr<Session::Worker> Session::borrow()
{
    const std::lock_guard lock(m_mutex);
    if (!m_worker->process.isThisOne()) {
        std::ignore = m_worker.release();
        m_worker = std::make_unique<Worker>();
    }
    if (m_worker->isLent.exchange(true))
        return std::make_shared<Worker>();
    return {m_worker.get(), [](Worker* worker) { worker->isLent = false; }};
}

GpuInfo Session::startGpu()
{
    GpuInfo info = borrow()->decoder.gpu();
    m_hasGpu = info.usable;
    return info;
}

bool Session::isOnDevice()
{
    return borrow()->decoder.isOnDevice(*m_source.stream);
}

DecodeOptions Session::optionsFor(const Watch& watch) const
{
    DecodeOptions options = m_options;
    options.stop = watch.stop;
    options.onProgress = [watch](const std::shared_ptr<const StreamIndex>& index) {
        watch.onProgress(static_cast<double>(index->bytesDone) / static_cast<double>(index->stream->size() + 1));
    };
    return options;
}

std::shared_ptr<const StreamIndex> Session::keptIndex()
{
    const std::lock_guard lock(m_mutex);
    return m_index;
}

void Session::keep(const DecodeResult& result)
{
    if (result.cancelled)
        throw QueryStopped();
    const std::lock_guard lock(m_mutex);
    if (!m_index && result.index->complete) {
        const auto index = std::make_shared<StreamIndex>(*result.index);
        index->clock = m_source.clock;
        m_index = index;
    }
}

std::shared_ptr<const StreamIndex> Session::index(Worker& worker, Backend backend, const Watch& watch)
{
    m_source.stream->verify();
    if (!keptIndex()) {
        DecodeOptions options = optionsFor(watch);
        options.backend = backend;
        keep(worker.decoder.decode(m_source.plan, m_source.stream, options));
    }
    return keptIndex();
}

std::shared_ptr<const StreamIndex> Session::index(const Watch& watch)
{
    return index(*borrow(), m_options.backend, watch);
}

std::vector<PacketRange> Session::cut(u32 count, const Watch& watch)
{
    const std::shared_ptr<const StreamIndex> whole = index(watch);
    const u64 checkpoints = divideUp(whole->packets, kCheckpointPackets);
    const auto offsetOf = [&](u64 at) {
        return at < checkpoints ? whole->checkpoints[at].offset : ByteOffset{whole->packetsEnd};
    };
    std::vector<PacketRange> ranges;
    for (u64 first = 0, end = 0; ranges.size() < count; first = end) {
        const i128 share = i128{whole->packetsEnd} * (ranges.size() + 1) / count;
        while (end < checkpoints && valueOf(offsetOf(end)) <= share)
            ++end;
        ranges.push_back({PacketNumber{first * kCheckpointPackets}, offsetOf(first), offsetOf(end)});
    }
    return ranges;
}

QuerySource Session::sourceFor(const RowQuery& rows) const
{
    QuerySource source = m_source;
    source.each = rows.each.empty() ? nullptr : occurrencesNamed(source.plan, rows.each);
    return source;
}

/// Takes the work up to the share `to`. The scope reports the rest.
QueryScope Session::choose(Worker& worker, Backend backend, const RowQuery& rows, const Watch& watch, double to)
{
    const std::optional<Term> filter = filterOf(sourceFor(rows), rows.where);
    const double indexed = keptIndex() ? 0 : filter ? to / 2 : to;
    QueryScope scope{index(worker, backend, watch.part(0, indexed)), nullptr, m_options};
    scope.options.backend = backend;
    scope.options.stop = watch.stop;
    scope.onProgress = watch.part(indexed, to).onProgress;
    if (filter)
        scope.packets = worker.engine.filter(scope, *filter);
    scope.onProgress = watch.part(filter ? to : indexed, 1).onProgress;
    return scope;
}

u64 Session::count(const RowQuery& rows, const Watch& watch)
{
    const std::shared_ptr<const StructureRows> each = sourceFor(rows).each;
    const std::shared_ptr<Worker> worker = borrow();
    const QueryScope scope = choose(*worker, m_options.backend, rows, watch, 0.9);
    if (scope.packets)
        return scope.packets->count();
    return each ? worker->engine.count(scope, each)->count() : scope.index->packets;
}

Statistics Session::statistics(const std::string& term, bool raw, u32 bins, const RowQuery& rows, const Watch& watch)
{
    const Term compiled = termOf(sourceFor(rows), term, raw);
    const std::shared_ptr<Worker> worker = borrow();
    return worker->engine.statistics(choose(*worker, m_options.backend, rows, watch, 0.5), compiled, bins);
}

ValueArray Session::values(const std::string& term, bool raw, bool onDevice, const RowQuery& rows, const Watch& watch)
{
    const Term compiled = termOf(sourceFor(rows), term, raw);
    const bool mayUseGpu = m_options.backend == Backend::Auto || m_options.backend == Backend::Cuda;
    const Backend backend = onDevice ? Backend::Cuda : mayUseGpu ? Backend::Threads : m_options.backend;
    const std::shared_ptr<Worker> worker = borrow();
    return collectValues(worker->engine, choose(*worker, backend, rows, watch, 0.5), compiled);
}

std::shared_ptr<const TableJob> Session::prepare(TableQuery query) const
{
    const Plan& plan = *m_source.plan;
    const QuerySource source = sourceFor(query.rows);
    const std::optional<Term> filter = filterOf(source, query.rows.where);
    const TableSelection selection(plan, query.structures, query.fields, source.each.get());
    PacketKeys keys(m_source, selection.asksFor("@channel"), m_source.clock || selection.asksFor("@time"));
    for (const NamedTerm& term : query.terms)
        termOf(source, term.text, query.raw);
    keys.addTerms(source, query.terms, query.raw);
    if (filter && query.range) {
        keys.terms.emplace_back(source, NamedTerm{kWhereColumn, "packet"}, true).term = *filter;
        query.rows.where.clear();
        if (query.columns)
            query.columns->emplace_back(kWhereColumn);
    }
    TablePlans plans(plan, selection, ValueOptions{query.raw}, query.oneTable, std::move(keys));
    plans.rows.each = source.each;
    for (u32 table = 0; query.kind && table < plans.tables.size(); ++table) {
        if (table != *query.kind)
            plans.tables[table] = {};
    }
    if (query.columns)
        keepColumns(plans.tables.at(query.kind.value_or(0)), *query.columns);
    return std::make_shared<TableJob>(TableJob{std::move(query), std::move(plans), selection.required});
}

void Session::read(const TableJob& job, const Receive& receive, const Watch& watch)
{
    const TableQuery& query = job.query;
    const double chosen = query.rows.where.empty() ? 0 : 0.3;
    std::shared_ptr<const PacketSet> packets;
    std::optional<TablePlans> narrowed;
    if (chosen != 0) {
        const std::shared_ptr<Worker> worker = borrow();
        const QueryScope scope = choose(*worker, m_options.backend, query.rows, watch.part(0, chosen), 1);
        packets = scope.packets;
        if (job.plans.rows.each) {
            narrowed.emplace(job.plans).rows = {worker->engine.count(scope, job.plans.rows.each), scope.packets};
            packets = narrowed->rows.each->packetsOf(*scope.packets);
        }
    }

    DecodeOptions options = optionsFor(watch.part(chosen, 1));
    options.range = query.range;
    // A receiver spends time on each column of each chunk, so chunks are larger than a decode alone would take.
    const u64 share = lesser(m_source.stream->size(), options.memoryLimit() / 256) / options.threadCount();
    const u64 wanted = greater<u64>(kMiB, 256 * m_source.plan->fields.size());
    options.tuning.chunkBytes = static_cast<u32>(std::clamp(lesser(wanted, share), 64 * kKiB, 8 * kMiB));
    // Tables are made on the host, so a GPU saves too little of their time to repay its start.
    if (options.backend == Backend::Auto && !m_hasGpu)
        options.backend = Backend::Threads;
    // A table may be left half read, and should then not keep the kept worker from other questions.
    const bool mayUseGpu = options.backend == Backend::Auto || options.backend == Backend::Cuda;
    const std::shared_ptr<Worker> worker = mayUseGpu ? borrow() : std::make_shared<Worker>();
    keep(readTables(worker->decoder, m_source.plan, m_source.stream, narrowed ? *narrowed : job.plans,
                    PacketChoice(packets, {}, job.required), options, receive));
}

} // namespace unspool
