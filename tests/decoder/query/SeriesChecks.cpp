#include "tests/decoder/query/SeriesChecks.h"

#include "decoder/generate/Random.h"
#include "decoder/query/Continuity.h"
#include "decoder/query/Queries.h"
#include "decoder/query/StructureRows.h"
#include "decoder/tables/PacketKeys.h"
#include "decoder/tables/TableSelection.h"
#include "tests/decoder/query/Checks.h"
#include "tests/decoder/xtce/Sample.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace unspool::oracle {
namespace {

constexpr const char* kSchema = R"(<schema endian="little">
<structure name="Plot"><element name="track" type="u8"/><element name="height" type="i16"/></structure>
<packet confirm="1" time="ns / 1e9" epoch="UNIX">
  <element name="flags" type="u8"/><element name="source" type="u8"/><element name="counter" type="u8"/>
  <element name="big" type="u64"/><element name="signed" type="i64"/><element name="real" type="f64"/>
  <element name="ns" type="u64" if="flags &amp; 1"/><element name="rare" type="i32" if="flags &amp; 2"/>
  <element name="part" type="i16" if="flags &amp; 4"/>
  <element name="n" type="u8"/><element name="plots" type="Plot" count="n"/>
</packet></schema>)";

using Cell = std::optional<Quantity>;

struct Record {
    u8 source = 0;
    u8 counter = 0;
    u64 big = 0;
    i64 withSign = 0;
    double real = 0;
    std::optional<i64> ns;
    std::optional<i32> rare;
    std::optional<std::int16_t> part;
    std::vector<std::pair<u8, std::int16_t>> plots;
};

template <class T>
Cell cellOf(const std::optional<T>& value)
{
    return value ? Cell(i128{*value}) : std::nullopt;
}

std::string textOf(const Cell& cell)
{
    return cell ? toText(*cell) : "absent";
}

void expect(bool holds, const std::string& what)
{
    if (!holds)
        throw Fault(what);
}

void expectCell(const std::string& what, u64 row, const Cell& found, const Cell& expected)
{
    if (found != expected && textOf(found) != textOf(expected))
        throw Fault(what + " in row " + std::to_string(row) + " is " + textOf(found) + ", not " + textOf(expected));
}

class Subject {
public:
    Subject(QueryEngine& queries, Backend backend, u64 packets, u64 seed) : engine(queries), random(seed, packets)
    {
        std::array<u8, 256> counters{};
        i64 now = 1'700'000'000'123'456'789;
        QByteArray bytes;
        while (records.size() < packets) {
            Record& record = records.emplace_back();
            record.source = static_cast<u8>(random.oneIn(2000) ? random.below(256) : random.below(5));
            record.counter = counters[record.source] += random.oneIn(40) ? random.below(256) : 1;
            record.big = random.oneIn(2) ? random.next() : ~random.below(3);
            record.withSign = static_cast<i64>(random.oneIn(3) ? u64{1} << 63 : random.next());
            record.real = std::array{0.0, -0.0, 0.1, -7.5, 1e300, std::nan("")}[random.below(6)];
            now += random.oneIn(90) ? random.between(-50'000'000, 900'000'000) : random.between(0, 2) * 1'000'001;
            record.ns = random.oneIn(7) ? std::nullopt : std::optional(now);
            record.rare = random.oneIn(packets / 5 + 1) ? std::optional(static_cast<i32>(random.next())) : std::nullopt;
            record.part = random.oneIn(3) ? std::nullopt : std::optional<std::int16_t>(random.between(-3000, 3000));
            for (u64 left = random.oneIn(2) ? 0 : random.below(4); left != 0; --left)
                record.plots.emplace_back(random.below(40), random.next());
            append(bytes, record);
        }
        scope.index = sample::decode(sample::load(kSchema).layout, bytes).index;
        expect(scope.index->packets == packets, "the stream has other packets");
        scope.options = {.backend = backend, .threads = 3};
    }

    /// Other partitions, perhaps too little memory to keep them, and perhaps only some packets.
    void changeScope()
    {
        scope.options.tuning.partitionBytes = random.oneIn(4) ? 0 : (records.size() / 4 + 64) << random.below(5);
        scope.options.memory = random.oneIn(2) ? 0 : 16 * kKiB << random.below(6);
        scope.packets = nullptr;
        if (random.oneIn(2)) {
            const std::string filter = "counter > 60 and packet > " + std::to_string(random.below(records.size() + 1));
            scope.packets = engine.filter(scope, compileFilter(*scope.index, filter));
        }
    }

    bool isInScope(u64 row) const { return !scope.packets || scope.packets->contains(PacketNumber{row}); }

    QueryEngine& engine;
    generate::Random random;
    std::vector<Record> records;
    QueryScope scope;

private:
    static void append(QByteArray& bytes, const Record& record)
    {
        const auto put = [&](auto... numbers) {
            (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
        };
        put(static_cast<u8>((record.ns ? 1 : 0) | (record.rare ? 2 : 0) | (record.part ? 4 : 0)), record.source,
            record.counter, record.big, record.withSign, record.real);
        const auto putAny = [&](const auto&... values) { ((values ? put(*values) : void()), ...); };
        putAny(record.ns, record.rare, record.part);
        put(static_cast<u8>(record.plots.size()));
        for (const auto& [track, height] : record.plots)
            put(track, height);
    }
};

struct Series {
    std::string text;
    std::vector<Cell> cells;
};

/// prev() or delta(), as the manual says them.
Series earlier(bool subtracts, const Series& values, const Series* keys)
{
    Series result{(subtracts ? "delta(" : "prev(") + values.text + (keys != nullptr ? ", " + keys->text : "") + ')',
                  {}};
    std::map<Quantity, Cell> latest;
    for (std::size_t row = 0; row < values.cells.size(); ++row) {
        const Cell key = keys != nullptr ? keys->cells[row] : Cell(i128{0});
        Cell& cell = result.cells.emplace_back();
        if (!key || std::isnan(toDouble(*key)))
            continue;
        const Cell& now = values.cells[row];
        Cell& before = latest[*key];
        if (!subtracts)
            cell = before;
        else if (now && before && std::holds_alternative<i128>(*now))
            cell = std::get<i128>(*now) - std::get<i128>(*before);
        else if (now && before)
            cell = toDouble(*now) - toDouble(*before);
        before = now ? now : before;
    }
    return result;
}

/// Takes a term's cells from the batches of a decode, as an export does.
class BatchCells : public BatchConsumer {
public:
    BatchCells(const QuerySource& source, const std::string& text) : m_keys(source, false, false)
    {
        m_keys.addTerms(source, {{{}, text}}, false);
    }

    std::function<void()> consume(const Batch& batch) override
    {
        if (batch.packets.count == 0)
            return {};
        return [this, withFacts = m_keys.withFacts(batch, {})] {
            const query::Partition& terms = PacketKeys::termsIn(*withFacts);
            for (u64 row = 0; row < terms.packets(); ++row)
                cells.push_back(m_keys.terms.front().at(terms, row));
        };
    }

    std::vector<Cell> cells;

private:
    PacketKeys m_keys;
};

void checkInCache(Subject& subject, const QuerySource& source, const Series& series)
{
    const TermColumn column(source, {{}, series.text}, false);
    std::vector<Cell> cells(series.cells.size());
    subject.engine.run(subject.scope, column.term, [&](query::ColumnCache& cache) {
        const query::ColumnSpec& spec = *column.term.columns->series.front();
        cache.prepare(column.term.columns->series);
        cache.pass(subject.scope, [&](const query::ColumnCache::Visit& visit) {
            query::ColumnView view = visit.partition.viewOf(spec);
            std::vector<i128> values(visit.packets);
            std::vector<u8> present(visit.packets, 1);
            cache.processor().copy(values.data(), view.values, visit.packets * view.bytes);
            cache.processor().copy(present.data(), view.present, view.present != nullptr ? visit.packets : 0);
            cache.processor().finish();
            view.values = reinterpret_cast<u8*>(values.data());
            for (u64 row = 0; row < visit.packets; ++row) {
                const auto get = [&]<class T>(T) { return query::quantityOf(*column.term.columns, view.get<T>(row)); };
                if (present[row] != 0)
                    cells[visit.partition.firstPacket() + row] = query::withType(spec.type, get);
            }
        });
    });
    for (u64 row = 0; row < cells.size(); ++row) {
        if (subject.isInScope(row))
            expectCell("cached " + series.text, row, cells[row], series.cells[row]);
    }
}

void checkWithoutCache(Subject& subject, const QuerySource& source, const Series& series)
{
    const Term term = compileTerm(source, series.text);
    for (int i = 0; i < 4 && !series.cells.empty(); ++i) {
        const PacketNumber row{subject.random.below(series.cells.size())};
        expectCell("single " + series.text, valueOf(row), valuesIn(subject.scope.index, term, {&row, 1}).front(),
                   series.cells[valueOf(row)]);
    }
    BatchCells batches(source, series.text);
    // An export computes its terms on the host, whatever has decoded the batches.
    const Backend backend = subject.scope.options.backend == Backend::Single ? Backend::Single : Backend::Threads;
    DecodeOptions options{.backend = backend, .threads = 3, .consumer = &batches};
    options.tuning.chunkBytes = static_cast<u32>(subject.records.size() + 64) << (1 + subject.random.below(3));
    options.tuning.batchBytes = options.tuning.chunkBytes;
    Decoder().decode(source.plan, source.stream, options);
    expect(batches.cells.size() == series.cells.size(), "the batches have other rows");
    for (u64 row = 0; row < series.cells.size(); ++row)
        expectCell("exported " + series.text, row, batches.cells[row], series.cells[row]);
}

template <class Read>
Series seriesOf(const Subject& subject, const char* text, Read read)
{
    Series series{text, {}};
    for (const Record& record : subject.records)
        series.cells.push_back(read(record));
    return series;
}

void checkOccurrences(Subject& subject)
{
    Series heights{"height", {}};
    Series tracks{"track", {}};
    for (const Record& record : subject.records) {
        for (const auto& [track, height] : record.plots) {
            tracks.cells.emplace_back(i128{track});
            heights.cells.emplace_back(i128{height});
        }
    }
    subject.scope.packets = nullptr;
    QuerySource source(*subject.scope.index);
    source.each = subject.engine.count(subject.scope, occurrencesNamed(source.plan, "Plot"));
    const Series series = earlier(true, heights, &tracks);
    checkInCache(subject, source, series);
    checkWithoutCache(subject, source, series);
}

/// The lower median's neighbours, by their mean.
u64 usualOf(std::vector<u64> steps)
{
    if (steps.empty())
        return 0;
    std::sort(steps.begin(), steps.end());
    const u64 median = steps[(steps.size() - 1) / 2];
    const int dropped = std::max(static_cast<int>(std::bit_width(median)) - 6, 0);
    std::erase_if(steps, [&](u64 step) { return step >> dropped != median >> dropped; });
    return std::accumulate(steps.begin(), steps.end(), u64{0}) / steps.size();
}

Continuity plainContinuity(const Subject& subject, const std::vector<u64>& packets, u64 mostListed)
{
    Continuity all{.packets = packets.size(), .firstPacket = PacketNumber{packets.front()}};
    std::map<u64, u64> steps; // By the packet after each.
    std::optional<i64> before;
    for (const u64 packet : packets) {
        if (const std::optional<i64> now = subject.records[packet].ns) {
            if (before && *now > *before)
                steps[packet] = *now - *before;
            all.earliest = before ? std::min(all.earliest, *now) : *now;
            all.latest = std::max(all.latest, *now);
            ++all.timed;
            before = now;
        }
    }
    std::vector<u64> lengths;
    for (const auto& [packet, step] : steps)
        lengths.push_back(step);
    all.usualStep = usualOf(lengths);
    for (std::size_t i = 1; i < packets.size(); ++i) {
        const Record& record = subject.records[packets[i]];
        const u8 from = subject.records[packets[i - 1]].counter;
        const u8 skipped = record.counter - from - 1;
        Continuity::Break found{PacketNumber{packets[i]}, record.ns};
        found.dropout = steps[packets[i]] > 3 * all.usualStep ? steps[packets[i]] : 0;
        if (skipped != 0)
            found = {found.packet, record.ns, found.dropout, true, from, record.counter, skipped < 128 ? skipped : 0U};
        all.dropouts += found.dropout != 0 ? 1 : 0;
        all.jumps += found.isJump ? 1 : 0;
        all.skipped += found.skipped;
        if ((found.dropout != 0 || found.isJump) && all.breakCount++ < mostListed)
            all.breaks.push_back(found);
    }
    return all;
}

} // namespace

void checkEarlierValues(QueryEngine& engine, Backend backend, u64 packets, u64 seed)
{
    Subject subject(engine, backend, packets, seed);
    const auto heightAt = [](const Record& record, i64 index) {
        const i64 count = std::ssize(record.plots);
        return index < count && index >= -count ? Cell(i128{record.plots[(index + count) % count].second})
                                                : std::nullopt;
    };
    const std::vector<Series> all{
        seriesOf(subject, "source", [](const Record& r) { return i128{r.source}; }),
        seriesOf(subject, "big", [](const Record& r) { return i128{r.big}; }),
        seriesOf(subject, "signed", [](const Record& r) { return i128{r.withSign}; }),
        seriesOf(subject, "real", [](const Record& r) { return r.real; }),
        seriesOf(subject, "rare", [](const Record& r) { return cellOf(r.rare); }),
        seriesOf(subject, "part", [](const Record& r) { return cellOf(r.part); }),
        seriesOf(subject, "(big % 2 + 1) * 0x10000000000000000 * source",
                 [](const Record& r) { return i128{r.big % 2 + 1} * r.source << 64; }),
        seriesOf(subject, "plots[-1].height", [&](const Record& r) { return heightAt(r, -1); }),
        seriesOf(subject, "plots[counter % 8 - 4].height",
                 [&](const Record& r) { return heightAt(r, r.counter % 8 - 4); })};

    Series seconds =
        earlier(true, seriesOf(subject, "@time", [](const Record& r) { return cellOf(r.ns); }), all.data());
    for (Cell& cell : seconds.cells)
        cell = cell ? Cell(toDouble(*cell) / 1e9) : cell;
    std::vector<Series> asked{seconds, all.back(), earlier(false, all[4], nullptr),
                              earlier(true, earlier(true, all[5], nullptr), all.data())};
    for (const Series& each : all) {
        const Series& other = all[subject.random.below(all.size())];
        const bool isKey = subject.random.oneIn(2);
        asked.push_back(earlier(subject.random.oneIn(2), isKey ? other : each,
                                isKey                     ? &each
                                : subject.random.oneIn(2) ? &other
                                                          : nullptr));
    }
    for (const Series& series : asked) {
        subject.changeScope();
        checkInCache(subject, *subject.scope.index, series);
        checkWithoutCache(subject, *subject.scope.index, series);
    }
    checkOccurrences(subject);
}

void checkContinuity(QueryEngine& engine, Backend backend, u64 packets, u64 seed)
{
    Subject subject(engine, backend, packets, seed);
    for (int round = 0; round < 6; ++round) {
        subject.changeScope();
        const bool byPart = round % 3 == 2;
        ContinuityRequest request(*subject.scope.index);
        request.setKey(byPart ? "part / 1000" : "source");
        request.setCounter("counter");
        std::map<i128, std::vector<u64>> keys;
        for (u64 packet = 0; packet < packets; ++packet) {
            const Record& record = subject.records[packet];
            if (subject.isInScope(packet) && (!byPart || record.part))
                keys[byPart ? *record.part / 1000 : record.source].push_back(packet);
        }
        const u64 listedOfEach = 1 + subject.random.below(200);
        const std::vector<Continuity> found = continuityOf(engine, subject.scope, request, listedOfEach * keys.size());
        expect(found.size() == keys.size(), "there are other keys");
        auto next = found.begin();
        for (const auto& [key, own] : keys) {
            const auto essence = [](const Continuity& c) {
                return std::tie(c.packets, c.firstPacket, c.timed, c.earliest, c.latest, c.usualStep, c.dropouts,
                                c.jumps, c.skipped, c.breakCount, c.breaks);
            };
            expect(next->key == Quantity(key) && essence(*next) == essence(plainContinuity(subject, own, listedOfEach)),
                   "the continuity of " + request.key.text + ' ' + toText(key) + " differs");
            ++next;
        }
    }
}

void checkOrderedSorts(QueryEngine& engine, Backend backend, u64 packets, u64 seed)
{
    Subject subject(engine, backend, packets, seed);
    const u64 odd = subject.random.below(packets + 1);
    const std::vector<std::pair<std::string, std::function<std::optional<i64>(i64)>>> terms{
        {"packet", [](i64 packet) { return packet; }},
        {"offset", [](i64 packet) { return packet; }},
        {"packet / 3", [](i64 packet) { return packet / 3; }},
        {"-0.5 * packet", [](i64 packet) { return -packet; }},
        {"part * 0 - packet",
         [&](i64 packet) { return subject.records[packet].part ? std::optional(-packet) : std::nullopt; }},
        {"packet == " + std::to_string(odd) + " ? 0 : packet",
         [&](i64 packet) { return static_cast<u64>(packet) == odd ? 0 : packet; }}};
    for (const auto& [text, valueIn] : terms) {
        for (const bool descending : {false, true}) {
            subject.changeScope();
            std::vector<std::tuple<bool, i64, u64>> expected;
            for (u64 packet = 0; packet < packets; ++packet) {
                if (const std::optional<i64> value = valueIn(static_cast<i64>(packet)); subject.isInScope(packet))
                    expected.emplace_back(!value, value.value_or(0) * (descending ? -1 : 1), packet);
            }
            std::sort(expected.begin(), expected.end());
            engine.forget();
            const auto order = engine.sort(subject.scope, compileTerm(*subject.scope.index, text), descending);
            expect(order->count() == expected.size() && !order->positionOf(PacketNumber{packets}),
                   "the order of " + text + " has other packets");
            expect(engine.cachedBytes() == 0 || (text != "packet" && text != "offset"),
                   "sorting by " + text + " read a column");
            for (u64 position = 0; position < expected.size(); ++position) {
                const PacketNumber packet{std::get<2>(expected[position])};
                expect(order->at(position) == packet && order->positionOf(packet) == position,
                       "the order of " + text + " differs");
            }
        }
    }
}

} // namespace unspool::oracle
