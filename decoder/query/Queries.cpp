#include "decoder/query/Queries.h"

namespace unspool::query {

void requireOneValue(const Term& term)
{
    if (term.isList) {
        throw Error(Message(UNSPOOL_TEXT("Query", "%1 has several values in a packet. Take its min(), max(), sum() or "
                                                  "count()."),
                            term.text));
    }
}

std::optional<Quantity> valueAt(Decoder& decoder, const std::shared_ptr<const Stream>& stream, const Term& term,
                                PacketNumber packet, ByteOffset offset, const std::stop_token& stop, u64 ordinal,
                                const StreamIndex* index)
{
    const auto decode = [&](const PacketRange& range, BatchConsumer& consumer) {
        decoder.decode(term.plan, stream,
                       {.backend = Backend::Single,
                        .tier = Tier::Tables,
                        .memory = 256 * kMiB,
                        .consumer = &consumer,
                        .range = range});
    };
    const TermColumns& columns = *term.columns;
    Partition partition(*stream, {packet, offset, ByteOffset{valueOf(offset) + 1}}, 1, term.each);
    partition.index = index;
    partition.provide(columns.series, *Processor::host(), decode, stop);
    const ColumnView& view = partition.viewOf(*columns.series.front());
    if (ordinal >= partition.packets() || !view.has(ordinal))
        return std::nullopt;
    return withType(columns.type, [&]<class T>(T) { return quantityOf(columns, view.get<T>(ordinal)); });
}

std::vector<SpecPointer> specsOf(const TermColumns& term)
{
    std::vector<SpecPointer> specs = term.series;
    for (const SpecPointer& series : term.series)
        specs.insert(specs.end(), series->path.begin(), series->path.end());
    return specs;
}

BoundValues bindValues(ColumnCache& cache, const ColumnCache::Visit& visit, const TermColumns& term)
{
    BoundValues bound;
    std::vector<Series> all;
    for (const SpecPointer& spec : term.series) {
        all.push_back(visit.partition.seriesOf(*spec));
        bound.rows += visit.partition.rowsOf(spec->level);
    }
    if (all.size() > 1)
        bound.memory = cache.processor().copyOf(all);
    bound.values = {all.front(), as<Series>(bound.memory), static_cast<u32>(all.size()), visit.scope};
    return bound;
}

std::shared_ptr<const PacketSet> match(ColumnCache& cache, const QueryScope& scope, const Program& test, double to)
{
    Processor& processor = cache.processor();
    const u64 packets = cache.rowCount();
    const u64 wordCount = divideUp(packets, 32);
    std::vector<u32> counts(divideUp(packets, PacketSet::kRankPackets));
    // The counts follow the words, so that both cross to the host at once.
    const u64 bytes = (wordCount + counts.size()) * sizeof(u32);
    const Buffer memory = processor.allocate(bytes);
    u32* const words = as<u32>(memory);

    cache.prepare(test.columns);
    const auto task = [&](const ColumnCache::Visit& visit) {
        const BoundProgram bound = visit.partition.bind(test, processor);
        processor.run(Match{bound.routine, visit.scope, words}, visit.packets);
    };
    cache.pass(scope, task, 0, to);
    processor.run(CountBits{words, wordCount, PacketSet::kRankPackets / 32, words + wordCount}, counts.size());

    const std::shared_ptr<const u8> onHost = processor.toHost(memory, bytes);
    const auto* const hostWords = reinterpret_cast<const u32*>(onHost.get());
    counts.assign(hostWords + wordCount, hostWords + wordCount + counts.size());
    auto set = std::make_shared<const PacketSet>(packets, std::shared_ptr<const u32>(onHost, hostWords), counts);
    cache.keep(set, memory);
    return set;
}

} // namespace unspool::query
