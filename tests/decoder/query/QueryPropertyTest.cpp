// Compares every query with a plain loop over decoded packets. UNSPOOL_SEEDS=FIRST..LAST runs other seeds than the
// first few.

#include "decoder/plan/Plan.h"
#include "decoder/query/Groups.h"
#include "decoder/query/rules/Group.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/xtce/XtceOptions.h"
#include "tests/decoder/engine/FakeGpu.h"
#include "tests/decoder/properties/RandomSchema.h"
#include "tests/decoder/query/Checks.h"
#include "tests/decoder/query/GroupChecks.h"
#include "tests/decoder/query/LatestChecks.h"
#include "tests/decoder/query/PhraseMaker.h"
#include "tests/decoder/query/Rerooted.h"
#include "tests/decoder/query/Samples.h"
#include "tests/decoder/query/SeriesChecks.h"
#include "tests/decoder/query/StrictProcessor.h"
#include "tests/decoder/query/TupleChecks.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <algorithm>
#include <set>

using namespace unspool;
using namespace unspool::oracle;

Q_DECLARE_METATYPE(unspool::Backend)

namespace {

constexpr int kMostFaultsShown = 4;

constexpr const char* kLimitedSchema = R"(<schema>
<structure name="Cell">
  <element name="volts" type="i8" scale="0.1" warn-outside="-9..9.3" alarm-outside="-12.1..12.3" missing="-128"/>
  <element name="n" type="u2"/><pad bits="6"/><element name="samples" type="u8" count="n" alarm-outside="2..252"/>
</structure>
<structure name="Other">
  <element name="real" type="f32" warn-outside="-1e36..1e37"/><element name="big" type="u64" range="..18000000000000000000"/>
  <element name="power" type="u8" calibration="power * power / 7" warn-outside="..7000"/>
</structure>
<packet confirm="1">
  <element name="sync" type="u16" const="0xA55A"/><element name="id" type="u1"/><element name="m" type="u2"/>
  <element name="level" type="u5" polynomial="0, 3, -0.1" alarm-outside="0..22.4"/>
  <element name="cells" type="Cell" count="m"/>
  <switch name="body" on="id"><case value="0" type="Cell"/><case value="1" type="Other"/></switch>
</packet></schema>)";

/// A structure at several places and depths, with arrays inside it and beside it.
constexpr const char* kNestedSchema = R"(<schema>
<structure name="Point">
  <element name="x" type="i8"/><element name="n" type="u2"/><element name="y" type="u6" scale="0.5"/>
  <element name="z" type="f32" if="n == 1"/><element name="echoes" type="u8" count="n"/>
</structure>
<structure name="Note"><element name="text" type="string" size="2"/><element name="big" type="u64"/></structure>
<structure name="Track">
  <element name="k" type="u2"/><element name="sort" type="u6"/><element name="points" type="Point" count="k"/>
  <element name="last" type="Point" if="sort &amp; 1"/><element name="gains" type="i8" count="k"/>
  <element name="notes" type="Note" count="sort &amp; 2"/>
</structure>
<packet confirm="1">
  <element name="sync" type="u16" const="0xA55A"/><element name="id" type="u1"/><element name="m" type="u2"/>
  <element name="level" type="u5"/><element name="home" type="Point"/><element name="tracks" type="Track" count="m"/>
  <switch name="body" on="id"><case value="0" type="Track"/><case value="1" type="Note"/></switch>
  <element name="samples" type="i16" count="m"/>
</packet></schema>)";

struct Effort {
    int filters = 0;
    int terms = 0;
    const char* each = nullptr; ///< The structure whose occurrences are the rows; empty for any.
};

/// Asks random questions about one sample, under options that change in between.
class Examination {
public:
    Examination(QueryEngine& engine, Backend backend, const Sample& sample, u64 seed, const char* each)
        : m_engine(engine), m_recording(sample.layout, sample.stream, seed, 48), m_maker(m_recording, seed),
          m_random(seed, 1), m_backend(backend)
    {
        if (each != nullptr)
            reroot(m_recording, seed, each);
        for (const Recording::Packet& packet : m_recording.packets)
            m_all.push_back(packet.info);
    }

    /// Gives the first faults.
    QStringList run(Effort effort)
    {
        for (int round = 0; round < effort.filters && m_faults.size() < kMostFaultsShown; ++round) {
            if (round % 6 == 0)
                changeOptions();
            askFilter();
            if (round * effort.terms / effort.filters != (round + 1) * effort.terms / effort.filters)
                askTerm();
        }
        if (m_recording.each)
            attempt("rows", [&] { checkRows(m_recording, m_engine, m_scope); });
        else
            attempt("latest values", [&] { checkLatestValues(m_recording, m_backend, m_random.next()); });
        return m_faults;
    }

    int filtersThatDivide() const { return m_dividing; }

private:
    void changeOptions()
    {
        m_scope = {m_recording.index, nullptr, {.backend = m_backend, .threads = 3}};
        m_packets = m_all;
        m_scopeText.clear();
        DecodeOptions& options = m_scope.options;
        if (!m_random.oneIn(4)) {
            options.tuning.chunkBytes = 64U << m_random.below(6);
            options.tuning.partitionBytes = 2048U << m_random.below(5);
            options.tuning.batchBytes = 1024U << m_random.below(4);
            options.tuning.portableCode = m_random.oneIn(3);
        }
        if (m_random.oneIn(3))
            options.memory = 4 * kKiB << m_random.below(8);
        if (m_random.oneIn(3))
            m_engine.forget();
        if (m_recording.each)
            m_recording.each = m_engine.count(m_scope, m_recording.each);
    }

    void attempt(const std::string& what, const std::function<void()>& check)
    {
        try {
            check();
        } catch (const std::exception& fault) {
            const DecodeOptions& options = m_scope.options;
            m_faults.append(
                QString("%1\n    %2\n    where: %3; window %4, memory %5")
                    .arg((m_recording.each ? "each " + m_recording.each->name() + ": " + what : what).c_str(),
                         fault.what(), m_scopeText.c_str())
                    .arg(options.tuning.partitionBytes)
                    .arg(options.memory));
        }
    }

    /// Sometimes its packets become the scope of what follows.
    void askFilter()
    {
        const Phrase phrase = m_maker.filter();
        Packets expected;
        std::copy_if(m_packets.begin(), m_packets.end(), std::back_inserter(expected),
                     [&](const PacketInfo& packet) { return holds(phrase, packet); });
        const bool divides = !expected.empty() && expected.size() < m_packets.size();
        const bool narrows = m_random.oneIn(divides ? 4 : 30) && !m_scope.packets;
        m_dividing += divides ? 1 : 0;
        attempt("filter " + phrase.text, [&] {
            const auto found = m_engine.filter(m_scope, compileFilter(m_recording.source(), phrase.text));
            checkSet(*found, expected, m_all.size());
            if (!m_all.empty() && m_engine.backend() != m_backend)
                throw Fault("another backend answered");
            if (narrows) {
                m_scope.packets = found;
                m_packets = expected;
                m_scopeText = phrase.text;
            }
        });
    }

    void askTerm()
    {
        const auto isNumber = [](const oracle::Field& each) { return each.sort == oracle::Field::Sort::Number; };
        const oracle::Field* field = m_random.oneIn(2) ? m_maker.pick(isNumber) : nullptr;
        const bool raw = field != nullptr && m_random.oneIn(4);
        Phrase phrase = field != nullptr ? m_maker.valueOf(*field, raw) : m_maker.term();
        const bool rawByOption = raw && m_random.oneIn(2);
        Term term;
        attempt("term " + phrase.text, [&] {
            term = compileTerm(m_recording.source(), rawByOption ? field->spellings[0] : phrase.text, rawByOption);
            const bool isOfOneSort = field == nullptr || field->arithmetic[raw];
            if (term.isList == phrase.lists.empty() ||
                (isOfOneSort && term.isInteger == (phrase.arithmetic == Arithmetic::Real)))
                throw Fault("it is of the wrong sort");
        });
        if (!term.plan)
            return;
        // Where some cases of a path are reals, all its values are.
        if (!term.isInteger) {
            phrase.evaluate = [exact = phrase.evaluate](const Binding& binding) {
                const Result value = exact(binding);
                return value ? Result(toDouble(*value)) : value;
            };
        }
        const auto bins = static_cast<u32>(m_random.oneIn(2) ? 64 : m_random.between(2, 300));
        attempt("statistics " + phrase.text, [&] {
            checkStatistics(m_engine.statistics(m_scope, term, bins), term, bins, phrase, field, m_packets);
        });
        attempt("extent " + phrase.text, [&] {
            const Extent found = m_engine.extent(m_scope, term);
            const Extent expected = extentOf(phrase, m_packets);
            expectEqual("low", found.low, expected.low);
            expectEqual("high", found.high, expected.high);
            expectEqual("most items", i128{m_engine.mostItems(m_scope, term)}, i128{mostItemsOf(phrase, m_packets)});
        });
        attempt("array " + phrase.text, [&] { checkArray(m_engine, m_scope, term, phrase, m_packets); });
        askPlot(term, phrase);
        askTuples(term, phrase);
        if (phrase.lists.empty())
            askColumn(term, phrase);
    }

    void askColumn(const Term& term, const Phrase& phrase)
    {
        const bool descending = m_random.oneIn(2);
        attempt((descending ? "sort down " : "sort up ") + phrase.text, [&] {
            checkOrder(*m_engine.sort(m_scope, term, descending), descending, phrase, m_packets, m_all.size());
        });
        Packets rows;
        std::vector<PacketNumber> numbers;
        for (int i = 0; i < 12 && !m_all.empty(); ++i) {
            rows.push_back(m_all[(i % 3 == 0 ? m_random.next() : valueOf(numbers.back()) + i % 3) % m_all.size()]);
            numbers.push_back(rows.back().number);
        }
        attempt("values " + phrase.text,
                [&] { checkValues(valuesIn(m_recording.index, term, numbers), phrase, rows); });
    }

    /// Over all of an extent, or a part, or beyond it.
    Axis axisOver(Extent extent, u32 mostCells)
    {
        extent = extent.empty() ? Extent{0, 1} : Extent{std::max(extent.low, -1e300), std::min(extent.high, 1e300)};
        const double span = std::max({extent.high - extent.low + 1, std::abs(extent.low) * 1e-9, 1.0});
        Axis axis{extent.low, extent.low + span, static_cast<u32>(m_random.between(1, mostCells))};
        if (m_random.oneIn(2)) {
            axis.begin += span * static_cast<double>(m_random.between(-20, 70)) / 100;
            axis.end = axis.begin + span * static_cast<double>(m_random.between(1, 120)) / 100;
        }
        return axis;
    }

    Phrase abscissaFor(const Phrase& y)
    {
        if (y.lists.empty() || y.lists[0]->nodes.size() > 1 || m_random.oneIn(2))
            return m_maker.loneTerm();
        const std::vector<Node>& nodes = m_recording.index->layout->nodes;
        const Node& own = nodes[y.lists[0]->nodes[0]];
        const oracle::Field* sibling = m_maker.pick([&](const oracle::Field& each) {
            const Node& other = nodes[each.nodes[0]];
            return each.sort == oracle::Field::Sort::Number && each.nodes.size() == 1 && other.parent == own.parent &&
                   (&other == &own || (!other.isArray() && !own.isArray()));
        });
        return m_maker.valueOf(*sibling, false);
    }

    void askPlot(const Term& term, const Phrase& y)
    {
        const bool hasX = m_random.oneIn(2);
        const Phrase x = hasX ? abscissaFor(y) : property("packet");
        PlotRequest request{term, {}, axisOver(extentOf(x, m_packets), 200)};
        if (m_random.oneIn(y.lists.empty() ? 8 : 2))
            request.itemAxis = axisOver({0, static_cast<double>(mostItemsOf(y, m_packets))}, 9);
        const std::vector<Point> points = pointsOf(request, x, y, m_packets);
        const double near = points.empty() ? 0 : toDouble(points[m_random.below(points.size())].y);
        const double target = std::isfinite(near) ? near + static_cast<double>(m_random.between(-2, 2)) * 0.7 : 1;
        attempt("plot " + y.text + " against " + x.text + (request.itemAxis ? ", by item" : ""), [&] {
            if (hasX)
                request.x = compileTerm(m_recording.source(), x.text);
            checkPlot(m_engine.plot(m_scope, request), request, points);
            checkNearest(m_engine.nearest(m_scope, request, target), target, points);
        });
    }

    void askTuples(const Term& term, const Phrase& y)
    {
        const Phrase x = abscissaFor(y);
        const Phrase z = abscissaFor(y);
        const std::vector<Tuple> tuples = tuplesOf(x, y, z, m_packets);
        const auto compiled = [&](const Phrase& phrase) { return compileTerm(m_recording.source(), phrase.text); };
        const Axis across = axisOver(extentOf(x, m_packets), 30);
        attempt("scatter " + y.text + " against " + x.text + ", shaded by " + z.text, [&] {
            ScatterRequest request{compiled(x), term, {}, across, axisOver(extentOf(y, m_packets), 30)};
            if (m_random.oneIn(2))
                request.shade = compiled(z);
            checkScatter(scatterOf(m_engine, m_scope, request), topmostOf(m_engine, m_scope, request), request, tuples);
        });
        attempt("plot " + y.text + " against " + x.text + ", split by " + z.text, [&] {
            std::set<double> keys;
            for (int i = 0; i < 7 && !tuples.empty(); ++i) {
                if (const double key = tuples[m_random.below(tuples.size())].z; !std::isnan(key))
                    keys.insert(key);
            }
            const PlotRequest request{term, compiled(x), across, {}, compiled(z), {keys.begin(), keys.end()}};
            checkSplitPlot(m_engine.plot(m_scope, request), request, tuples);
        });
        attempt("spectra of " + y.text + ", perhaps with " + x.text, [&] {
            const u64 form = m_random.below(3);
            Signal signal{term, {}, {}, {16U << m_random.below(2), SpectrumMethod::Window::Hann, form == 1}};
            if (form == 2)
                signal.quadrature = compiled(x);
            checkSpectra(m_engine, m_scope, signal, form == 2 ? tuples : tuplesOf(property("packet"), y, y, m_packets));
        });
    }

    QueryEngine& m_engine;
    Recording m_recording;
    PhraseMaker m_maker;
    generate::Random m_random;
    Backend m_backend;
    Packets m_all;
    QueryScope m_scope;
    Packets m_packets; ///< Of the scope.
    std::string m_scopeText;
    QStringList m_faults;
    int m_dividing = 0;
};

Backend currentBackend()
{
    QFETCH_GLOBAL(Backend, backend);
    return backend;
}

bool isGpuSimulated()
{
    return qEnvironmentVariableIsSet("UNSPOOL_SIMULATED_GPU");
}

GpuStarter gpuStarter()
{
    const auto device = std::make_shared<FakeDevice>();
    device->makeProcessor = query::makeStrictProcessor;
    return isGpuSimulated() ? FakeGpu::starter(device) : Gpu::start;
}

void addSeedRows(quint64 usualCount, const std::vector<quint64>& pinned = {})
{
    QTest::addColumn<quint64>("seed");
    const QList<QByteArray> range = qgetenv("UNSPOOL_SEEDS").split('.');
    const bool isChosen = range.size() > 1;
    quint64 seed = isChosen ? range.first().toULongLong() : 1;
    for (; seed <= (isChosen ? range.last().toULongLong() : usualCount); ++seed)
        QTest::addRow("%llu", seed) << seed;
    for (const quint64 each : isChosen ? std::vector<quint64>() : pinned)
        QTest::addRow("%llu", each) << each;
}

/// Each backend meets other samples and questions.
u64 currentSeed()
{
    QFETCH(quint64, seed);
    return seed + 1'000'003 * valueOf(currentBackend());
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class QueryPropertyTest : public QObject {
    Q_OBJECT

    void examine(const Sample& sample, Effort effort, const QString& about = {})
    {
        Examination examination(m_engine, currentBackend(), sample, currentSeed(), effort.each);
        const QStringList faults = examination.run(effort);
        m_filters += effort.filters;
        m_dividing += examination.filtersThatDivide();
        for (const QString& fault : faults)
            qInfo("%s", qUtf8Printable(fault));
        QVERIFY2(faults.isEmpty(), qUtf8Printable(about));
    }

    void examine(void (*check)(QueryEngine&, Backend, u64 packets, u64 seed), u64 manyPackets)
    try {
        for (const u64 packets : {u64{0}, u64{1}, u64{33}, manyPackets})
            check(m_engine, currentBackend(), packets, currentSeed());
    } catch (const std::exception& fault) {
        QFAIL(fault.what());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Backend>("backend");
        if (isGpuSimulated()) {
            QTest::newRow("simulated") << Backend::Cuda;
            return;
        }
        for (const Backend backend : {Backend::Single, Backend::Threads, Backend::Cuda})
            QTest::newRow(backendName(backend)) << backend;
    }

    void init()
    {
        if (currentBackend() == Backend::Cuda && !m_decoder.gpu().usable)
            QSKIP(m_decoder.gpu().reason.text().c_str());
    }

    void edgeValues_data() { addSeedRows(1); }
    void edgeValues() { examine(edgeSample(600, currentSeed()), {120, 40}); }

    void manyWindows_data() { addSeedRows(1); }
    void manyWindows() { examine(longSample(13'000, currentSeed()), {18, 9}); }

    void fewPacketsOrNone_data() { addSeedRows(1); }
    void fewPacketsOrNone()
    {
        for (const u64 packets : {0, 1, 32, 33})
            examine(edgeSample(packets, currentSeed()), {12, 8});
    }

    void earlierValues_data() { addSeedRows(2); }
    void earlierValues() { examine(checkEarlierValues, currentSeed() % 2 != 0 ? 2'000 : 28'000); }

    void continuity_data() { addSeedRows(2); }
    void continuity() { examine(checkContinuity, 5'000); }

    void sortsOfWhatIsInOrder_data() { addSeedRows(1); }
    void sortsOfWhatIsInOrder() { examine(checkOrderedSorts, 5'000); }

    void xtce_data() { addSeedRows(1); }
    void xtce() { examine(xtceSample(700, currentSeed()), {90, 40}); }

    void randomSchemas_data() { addSeedRows(6); }
    void randomSchemas()
    {
        const std::string xml = randomSchema(currentSeed());
        examine(generatedSample(xml, currentSeed()), {24, 8});
        if (QTest::currentTestFailed())
            qInfo("%s", xml.c_str());
    }

    void exampleSchemas_data() { addSeedRows(1); }
    void exampleSchemas()
    {
        const QFileInfoList examples = QDir("resources/schemas").entryInfoList({"*.xml"});
        QVERIFY(!examples.isEmpty());
        for (const QFileInfo& example : examples)
            examine(generatedSample(contentOf(example.filePath()).toStdString(), currentSeed()), {18, 6},
                    example.fileName());
    }

    void publicXtceRecordings_data() { addSeedRows(1); }
    void publicXtceRecordings()
    {
        const QFileInfoList folders = QDir("../shared/corpus/xtce").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        if (folders.isEmpty())
            QSKIP("../shared is missing");
        // The schemas are large, so each seed takes one.
        const QDir folder(folders[static_cast<qsizetype>(currentSeed() % folders.size())].filePath());
        const QVariantList words =
            QJsonDocument::fromJson(contentOf(folder.filePath("source.json")))["options"].toArray().toVariantList();
        XtceOptions options;
        if (const qsizetype at = words.indexOf("--prefix"); at >= 0)
            options.prefix = words.value(at + 1).toUInt();
        const LoadedSchema schema = loadSchema(folder.filePath("schema.xml").toStdString(), options);
        QVERIFY(schema.layout);
        const auto stream = Stream::open(folder.filePath("stream.bin").toStdString());
        examine({schema.layout, stream->head(std::min(stream->size(), 20 * kKiB))}, {24, 8}, folder.dirName());
    }

    void occurrencesAsRows_data() { addSeedRows(2); }
    void occurrencesAsRows()
    {
        const u64 seed = currentSeed();
        const std::string xml = randomSchema(seed);
        examine(edgeSample(150, seed), {24, 10, ""});
        const Sample nested = generatedSample(kNestedSchema, seed);
        for (const char* each : {"Point", "Track", "Note"})
            examine({nested.layout, nested.stream->head(6 * kKiB)}, {18, 8, each});
        examine(xtceSample(100, seed), {12, 4, ""});
        examine(generatedSample(xml, seed), {18, 6, ""}, QString::fromStdString(xml));
        try {
            examineGroups(m_engine, currentBackend(), edgeSample(60, seed), seed, 4, true);
        } catch (const std::exception& fault) {
            QFAIL(fault.what());
        }
    }

    /// Seed 22 has a key of 127 bits, and 29 a sum of negative zeros.
    void groups_data() { addSeedRows(1, {22, 29}); }
    void groups()
    {
        try {
            const u64 seed = currentSeed();
            const auto ask = [&](const Sample& sample, int rounds) {
                return examineGroups(m_engine, currentBackend(), sample, seed, rounds);
            };
            QVERIFY(ask(edgeSample(300, seed), 40) > 20);
            ask(edgeSample(0, seed), 2);
            ask(xtceSample(200, seed), 12);
            ask(generatedSample(randomSchema(seed), seed), 8);
        } catch (const std::exception& fault) {
            QFAIL(fault.what());
        }
    }

    /// More keys than the first table holds, of which two have the same fingerprint under the first seed.
    void groupsOfManyKeysAndOfOneFingerprint()
    {
        constexpr u64 kKeys = 34'000;
        std::vector<u64> words;
        for (u64 i = 0; i < kKeys; ++i)
            words.insert(words.end(), {i, 0});
        const auto printOf = [&](u64 key, u32 size) {
            return query::LongKey{reinterpret_cast<const u8*>(&words[2 * key]), size}.fingerprint(0);
        };
        words[3] = (printOf(0, 8) - 8) ^ (printOf(1, 8) - 8);
        QCOMPARE(printOf(0, 16), printOf(1, 16));
        const auto* const bytes = reinterpret_cast<const u8*>(words.data());
        const auto layout =
            parseSchema("<schema><packet><element name='id' type='bytes' size='16'/></packet></schema>", "s.xml")
                .layout;
        const QueryScope scope{
            m_decoder.decode(compilePlan(layout), Stream::fromBytes({bytes, bytes + 16 * kKeys}), {Backend::Single})
                .index,
            nullptr,
            {.backend = currentBackend(), .threads = 3, .tuning = {.partitionBytes = 64 * kKiB}}};
        const std::vector<Group> keys = countKeys(m_engine, scope, {*scope.index, "id"});
        QCOMPARE(keys.size(), kKeys);
        QVERIFY(std::ranges::all_of(keys, [](const Group& group) { return group.count == 1; }));
    }

    void limits_data() { addSeedRows(3); }
    void limits()
    {
        try {
            const u64 seed = currentSeed();
            QVERIFY(examineLimits(m_decoder, m_engine, currentBackend(), generatedSample(kLimitedSchema, seed), seed) >
                    0);
            QVERIFY(examineLimits(m_decoder, m_engine, currentBackend(), xtceSample(100, seed), seed) > 0);
            examineLimits(m_decoder, m_engine, currentBackend(), generatedSample(randomSchema(seed), seed), seed);
        } catch (const std::exception& fault) {
            QFAIL(fault.what());
        }
    }

    /// Filters that matched all packets or none would prove little.
    void cleanupTestCase() { QVERIFY(m_filters < 1000 || m_dividing * 3 >= m_filters); }

private:
    Decoder m_decoder{gpuStarter()};
    QueryEngine m_engine{m_decoder}; ///< One for all, so that no answer may come from another stream's columns.
    int m_filters = 0;
    int m_dividing = 0;
};

QTEST_APPLESS_MAIN(QueryPropertyTest)
#include "QueryPropertyTest.moc"
