// UNSPOOL_SEEDS=FIRST..LAST runs other random schemas than the first few. A failure prints its schema.

#include "decoder/generate/Generator.h"
#include "decoder/generate/Random.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/tier/Bitcode.h"
#include "tests/decoder/properties/Properties.h"
#include "tests/decoder/properties/RandomSchema.h"

#include <QDir>
#include <QFile>
#include <QTest>

#include <algorithm>

using namespace unspool;

namespace {

constexpr u64 kStreamBytes = 12'000;

/// A schema and the streams that it is tried on.
struct Sample {
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Plan> plan;
    u64 validPackets = 0; ///< 0 where the schema cannot be satisfied.
    std::vector<std::pair<const char*, std::shared_ptr<const Stream>>> streams;
};

Sample sampleOf(const QByteArray& xml, u64 seed)
{
    // An example may include another.
    const LoadedSchema loaded = parseSchema(xml.toStdString(), "resources/schemas/test.xml");
    if (!loaded.layout)
        qFatal("%s\n%s", loaded.diagnostics.at(0).message.text().c_str(), xml.constData());
    Sample sample{loaded.layout, compilePlan(loaded.layout)};
    std::vector<u8> bytes;
    const auto append = [&](std::span<const u8> piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); };
    const auto keep = [&](const char* name) {
        sample.streams.emplace_back(name, Stream::fromBytes(std::exchange(bytes, {})));
    };
    generate::Random random(seed);
    const auto noise = [&] { return static_cast<u8>(random.next()); };
    try {
        sample.validPackets = generateStream(*sample.layout, {kStreamBytes, seed, seed % 2 == 0, 0, 1}, append).packets;
        keep("valid");
        generateStream(*sample.layout, {kStreamBytes, seed, seed % 2 != 0, 0.15, 1}, append);
        bytes.resize(bytes.size() - std::min<u64>(random.below(9), bytes.size() / 2));
    } catch (const Error&) {
        std::generate_n(std::back_inserter(bytes), kStreamBytes, noise);
    }
    std::vector<u8> damaged = bytes;
    keep("damaged");

    // Stretches that defeat guessing, in the second half so that any preamble stays.
    bytes = std::move(damaged);
    const auto middle = [&] { return bytes.begin() + static_cast<std::ptrdiff_t>(bytes.size() / 2); };
    bytes.insert(middle(), 300, seed % 3 == 0 ? 0xFF : 0);
    std::generate_n(bytes.insert(middle(), 700, 0), 700, noise);
    keep("with noise and constant bytes");
    return sample;
}

/// More runs than a GPU keeps count of in registers or shared memory, in an array and outside it.
QByteArray crowdedSchema()
{
    QByteArray members = R"(<element name="flags" type="u8"/>)";
    for (int i = 0; i < 40; ++i) {
        members += QString(R"(<element name="e%1" type="uint" bits="%2" count="flags % 3" if="flags &amp; %3"/>)")
                       .arg(i)
                       .arg(1 + i % 13)
                       .arg(1 << i % 8)
                       .toUtf8();
    }
    return R"(<schema><structure name="Many">)" + members + R"(</structure><packet>
        <element name="sync" type="u16" const="0xEB90"/><element name="count" type="u8" valid="count &lt; 3"/>
        <element name="first" type="Many"/><element name="second" type="Many"/>
        <element name="items" type="Many" count="count"/><element name="last" type="Many"/></packet></schema>)";
}

void addSchemaRows()
{
    QTest::addColumn<QByteArray>("xml");
    QTest::addColumn<quint64>("seed");
    const QList<QByteArray> range = qgetenv("UNSPOOL_SEEDS").split('.');
    const bool isChosen = range.size() > 1;
    quint64 seed = isChosen ? range.first().toULongLong() : 1;
    for (; seed <= (isChosen ? range.last().toULongLong() : 30); ++seed)
        QTest::addRow("random %llu", seed) << QByteArray::fromStdString(randomSchema(seed)) << seed;
    QTest::newRow("crowded") << crowdedSchema() << seed;
    for (const QFileInfo& example : QDir("resources/schemas").entryInfoList({"*.xml"})) {
        QFile file(example.filePath());
        QVERIFY(file.open(QFile::ReadOnly));
        QTest::newRow(qPrintable(example.baseName())) << file.readAll() << seed;
    }
}

void report(const QByteArray& xml, const char* stream, const std::string& fault)
{
    if (!fault.empty())
        qInfo("%s", xml.constData());
    QVERIFY2(fault.empty(), (std::string(stream) + " stream: " + fault).c_str());
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void cpuBackendsAgreeAndRowsTileTheStream_data() { addSchemaRows(); }

    void cpuBackendsAgreeAndRowsTileTheStream()
    {
        QFETCH(QByteArray, xml);
        QFETCH(quint64, seed);
        const Sample sample = sampleOf(xml, seed);
        ++m_schemas;
        if (sample.validPackets > 0) {
            ++m_satisfied;
            const auto index = m_decoder.decode(sample.plan, sample.streams[0].second, {Backend::Single}).index;
            const bool isValid = index->packets == sample.validPackets && index->marked == 0 && index->gaps == 0;
            report(xml, "valid", isValid ? "" : "it has gaps or marks");
        }
        for (const auto& [name, stream] : sample.streams)
            report(xml, name, findFaultOnCpu(sample.plan, sample.layout, stream, 64U << seed % 6));
    }

    void theGpuAgreesWithTheCpu_data()
    {
        if (!m_decoder.gpu().usable)
            QSKIP(m_decoder.gpu().reason.text().c_str());
        addSchemaRows();
    }

    void theGpuAgreesWithTheCpu()
    {
        QFETCH(QByteArray, xml);
        QFETCH(quint64, seed);
        const Sample sample = sampleOf(xml, seed);
        const Tuning tiny{64U << seed % 6, 2048U << seed % 3, 1024U << seed % 4, seed % 2 == 0};
        for (const auto& [name, stream] : sample.streams) {
            const Outcome expected = decodeWith(m_decoder, sample.plan, sample.layout, stream, {Backend::Dictionary});
            for (const Tuning& tuning : {Tuning(), tiny}) {
                DecodeOptions options{Backend::Cuda};
                options.tuning = tuning;
                const Outcome actual = decodeWith(m_decoder, sample.plan, sample.layout, stream, options);
                report(xml, name, findDifference(expected, actual) + findFaultInRows(actual));
            }
        }
    }

    void generatedCodeAgreesWithTheTables_data()
    {
        if (cpuBitcode().empty())
            QSKIP("This build has no generated tier.");
        addSchemaRows();
    }

    void generatedCodeAgreesWithTheTables()
    {
        QFETCH(QByteArray, xml);
        QFETCH(quint64, seed);
        const Sample sample = sampleOf(xml, seed);
        std::vector<Backend> backends{Backend::Single, Backend::Threads};
        if (m_decoder.gpu().usable)
            backends.push_back(Backend::Cuda);
        for (const auto& [name, stream] : sample.streams) {
            const Outcome expected = decodeWith(m_decoder, sample.plan, sample.layout, stream, {Backend::Dictionary});
            for (const Backend backend : backends) {
                for (const Tuning& tuning : {Tuning(), Tuning{64U << seed % 6, 2048U << seed % 3, 1024U << seed % 4}}) {
                    const DecodeOptions options{
                        .backend = backend, .tier = Tier::Generated, .threads = 3, .tuning = tuning};
                    const Outcome actual = decodeWith(m_decoder, sample.plan, sample.layout, stream, options);
                    report(xml, name, findDifference(expected, actual));
                    QVERIFY(backend == Backend::Cuda || actual.result.tier == Tier::Generated);
                }
            }
        }
    }

    /// Without this, a generator that refused everything would leave only noise to test on.
    void cleanupTestCase() { QVERIFY(m_schemas < 20 || m_satisfied * 10 >= m_schemas * 9); }

private:
    Decoder m_decoder;
    int m_schemas = 0;
    int m_satisfied = 0;
};

QTEST_APPLESS_MAIN(PropertyTest)
#include "PropertyTest.moc"
