// Packets in units and in joined channels, beside the same bytes as files of their own.

#include "decoder/generate/Generator.h"
#include "decoder/generate/Random.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/tier/Bitcode.h"
#include "tests/decoder/properties/Properties.h"
#include "tests/decoder/properties/RandomSchema.h"
#include "tests/decoder/source/Unwrapping.h"

#include <QDir>
#include <QFile>
#include <QTest>

#include <algorithm>
#include <map>

using namespace unspool;

namespace {

using PlanPointer = std::shared_ptr<const Plan>;
/// Each packet's length, kind, problems and values, by its offset in the file.
using Packets = std::map<u64, std::string>;

PlanPointer planOf(const std::string& xml, bool unitFraming = false)
{
    ReaderOptions options;
    options.unitFraming = unitFraming;
    const LoadedSchema loaded = parseSchema(xml, "test.xml", options);
    if (!loaded.layout)
        qFatal("%s\n%s", loaded.diagnostics.at(0).message.text().c_str(), xml.c_str());
    return compilePlan(loaded.layout);
}

std::string afterLength(const std::string& unit)
{
    return std::string{static_cast<char>(unit.size() >> 8), static_cast<char>(unit.size())} + unit;
}

/// A KISS frame, which has a channel. `places` gains the offset in the file of each of its bytes.
void appendKiss(std::string& file, int port, std::string_view unit, std::vector<u64>& places)
{
    file += {'\xC0', static_cast<char>(port << 4)};
    for (const char byte : unit) {
        places.push_back(file.size());
        file += byte == '\xC0' ? "\xDB\xDC" : byte == '\xDB' ? "\xDB\xDD" : std::string(1, byte);
    }
    file += '\xC0';
}

std::vector<std::string> valuesOf(const Packets& packets)
{
    std::vector<std::string> values;
    for (const auto& [offset, text] : packets)
        values.push_back(text);
    return values;
}

} // namespace

class UnitsTest : public QObject {
    Q_OBJECT

    /// A stream of the schema, a little damaged, or noise where it has none.
    static std::string sampleOf(const Plan& plan, u64 seed)
    {
        std::string bytes;
        try {
            generateStream(*plan.layout, {8000, seed, seed % 2 == 0, seed % 3 == 0 ? 0 : 0.05, 1},
                           [&](std::span<const u8> piece) { bytes.append(piece.begin(), piece.end()); });
        } catch (const Error&) {
            generate::Random random(seed);
            std::generate_n(std::back_inserter(bytes), 4000, [&] { return static_cast<char>(random.next()); });
        }
        return bytes;
    }

    Outcome decode(const PlanPointer& plan, const std::shared_ptr<const Stream>& stream,
                   DecodeOptions options = {Backend::Single})
    {
        options.tier = options.tier == Tier::Auto ? Tier::Tables : options.tier;
        return decodeWith(m_decoder, plan, plan->layout, stream, options);
    }

    static Packets packetsOf(const Outcome& outcome)
    {
        Packets packets;
        for (const QByteArray& line : QByteArray::fromStdString(outcome.json).split('\n')) {
            if (line.isEmpty())
                continue;
            const QList<QByteArray> head = line.left(line.indexOf("\"fields\":")).split(',');
            QByteArray text;
            for (const QByteArray& pair : head.mid(2))
                text += pair.startsWith("\"channel\":") ? QByteArray() : pair + ',';
            packets[head[1].mid(head[1].indexOf(':') + 1).toULongLong()] =
                (text + line.mid(line.indexOf("\"fields\":"))).toStdString();
        }
        return packets;
    }

    /// Every backend and tier gives what `dictionary` does, and the rows tile the stream.
    void compareBackends(const PlanPointer& plan, const std::shared_ptr<const Stream>& stream, u64 seed)
    {
        const Outcome expected = decode(plan, stream, {Backend::Dictionary});
        std::vector<Backend> backends{Backend::Single, Backend::Threads};
        if (m_decoder.gpu().usable)
            backends.push_back(Backend::Cuda);
        for (const Backend backend : backends) {
            for (const Tier tier : {Tier::Tables, Tier::Generated}) {
                if (tier == Tier::Generated && (cpuBitcode().empty() || seed % 3 != 0))
                    continue;
                for (const Tuning& tuning : {Tuning(), Tuning{64U << seed % 6, 2048U << seed % 3, 1024U << seed % 4}}) {
                    const Outcome actual =
                        decode(plan, stream, {.backend = backend, .tier = tier, .threads = 3, .tuning = tuning});
                    std::string fault = findDifference(expected, actual);
                    if (fault.empty() && backend != Backend::Single && tuning.chunkBytes != 0)
                        fault = findFaultInRows(actual);
                    QVERIFY2(fault.empty(),
                             (std::string(backendName(backend)) + ' ' + tierName(tier) + ": " + fault).c_str());
                }
            }
        }
    }

    static void addSchemaRows()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<quint64>("seed");
        const QList<QByteArray> range = qgetenv("UNSPOOL_SEEDS").split('.');
        quint64 seed = range.size() > 1 ? range.first().toULongLong() : 1;
        for (; seed <= (range.size() > 1 ? range.last().toULongLong() : 20); ++seed)
            QTest::addRow("random %llu", seed) << QByteArray::fromStdString(randomSchema(seed)) << seed;
        for (const char* name : {"ccsds", "mavlink2", "radar", "ubx-nmea", "mpegts"}) {
            QFile file(QString("resources/schemas/%1.xml").arg(name));
            QVERIFY(file.open(QFile::ReadOnly));
            QTest::newRow(name) << file.readAll() << seed++;
        }
    }

    /// Cuts mostly where packets end, and sometimes anywhere.
    static std::vector<std::string> cut(const std::string& bytes, const Packets& packets, u64 begin,
                                        generate::Random& random)
    {
        std::vector<std::string> units;
        for (auto next = packets.upper_bound(begin); begin < bytes.size(); next = packets.upper_bound(begin)) {
            for (u64 more = random.below(2) * random.below(6); more > 0 && next != packets.end(); --more)
                ++next;
            u64 end = next != packets.end() ? next->first : bytes.size();
            if (random.below(6) == 0)
                end = begin + 1 + random.below(end - begin);
            units.push_back(bytes.substr(begin, end - begin));
            begin = end;
        }
        return units;
    }

private slots:
    void eachUnitIsFramedLikeAFile_data() { addSchemaRows(); }

    void eachUnitIsFramedLikeAFile()
    {
        QFETCH(QByteArray, xml);
        QFETCH(quint64, seed);
        const PlanPointer plan = planOf(xml.toStdString());
        const std::string bytes = sampleOf(*plan, seed);
        const Outcome flat = decode(plan, streamOfBytes(bytes));
        const std::string preamble = bytes.substr(0, flat.result.index->preambleBytes);
        generate::Random random(seed);
        std::string file = afterLength(preamble);
        Packets expected;
        for (const std::string& unit : cut(bytes, packetsOf(flat), preamble.size(), random)) {
            for (const auto& [offset, text] : packetsOf(decode(plan, streamOfBytes(preamble + unit))))
                expected[file.size() + 2 + offset - preamble.size()] = text;
            file += afterLength(unit);
        }
        const auto stream = Recording({streamOfBytes(file)}).unwrap(parseChain("length:bytes=2"), plan);
        QVERIFY(packetsOf(decode(plan, stream)) == expected);
        compareBackends(plan, stream, seed);
    }

    void underUnitFramingEachUnitIsOnePacket_data() { addSchemaRows(); }

    void underUnitFramingEachUnitIsOnePacket()
    {
        QFETCH(QByteArray, xml);
        QFETCH(quint64, seed);
        const PlanPointer flatPlan = planOf(xml.toStdString());
        const std::string bytes = sampleOf(*flatPlan, seed);
        const Outcome flat = decode(flatPlan, streamOfBytes(bytes));
        const u64 preamble = flat.result.index->preambleBytes;
        generate::Random random(seed);
        std::string file = afterLength(bytes.substr(0, preamble));
        std::vector<std::pair<u64, u64>> expected;
        for (const std::string& unit : cut(bytes, packetsOf(flat), preamble, random)) {
            if (unit.size() <= flatPlan->layout->schema->maxLength)
                expected.emplace_back(file.size() + 2, unit.size());
            file += afterLength(unit);
        }
        const PlanPointer plan = planOf(xml.toStdString(), true);
        const auto stream = Recording({streamOfBytes(file)}).unwrap(parseChain("length:bytes=2"), plan);
        StreamBrowser browser(decode(plan, stream).result.index);
        std::vector<std::pair<u64, u64>> found;
        for (u64 number = 0; number < browser.rowCount(); ++number) {
            if (const StreamRow row = browser.row(number); !row.isGap)
                found.emplace_back(stream->fileOffsetOf(valueOf(row.offset)), row.length);
        }
        for (const auto& packet : expected)
            QVERIFY(std::binary_search(found.begin(), found.end(), packet));
        compareBackends(plan, stream, seed);
    }

    void aJoinedChannelIsAStreamOfItsOwn_data() { addSchemaRows(); }

    void aJoinedChannelIsAStreamOfItsOwn()
    {
        QFETCH(QByteArray, xml);
        QFETCH(quint64, seed);
        const PlanPointer plan = planOf(xml.toStdString());
        const int channels = plan->layout->preamble != kNone ? 1 : 3;
        generate::Random random(seed);
        std::vector<std::string> streams(channels);
        std::vector<std::vector<u64>> places(channels);
        for (int port = 0; port < channels; ++port)
            streams[port] = sampleOf(*plan, seed + port);
        std::string file;
        for (bool goesOn = true; std::exchange(goesOn, false);) {
            for (int port = 0; port < channels; ++port) {
                const std::string_view unit =
                    std::string_view(streams[port]).substr(places[port].size(), 1 + random.below(300));
                if (!unit.empty())
                    appendKiss(file, port, unit, places[port]);
                goesOn = goesOn || !unit.empty();
            }
        }
        std::vector<std::string> expected;
        for (const std::string& each : streams) {
            const std::vector<std::string> values = valuesOf(packetsOf(decode(plan, streamOfBytes(each))));
            expected.insert(expected.end(), values.begin(), values.end());
        }
        const auto stream = Recording({streamOfBytes(file)}).unwrap(parseChain("kiss join"), plan);
        const Packets packets = packetsOf(decode(plan, stream));
        std::vector<std::string> found = valuesOf(packets);
        std::sort(expected.begin(), expected.end());
        std::sort(found.begin(), found.end());
        QCOMPARE(found.size(), expected.size());
        QVERIFY(found == expected);
        compareBackends(plan, stream, seed);
    }

    void aPacketReadsItsUnitsIdAndEnd()
    {
        const PlanPointer plan =
            planOf("<schema><packet><element name='port' type='u8' value='@id'/>"
                   "<element name='words' type='u16' count='*'/><element name='rest' type='u8' value='remaining()'/>"
                   "<element name='tail' type='bytes' size='rest'/></packet></schema>");
        std::string file;
        std::vector<u64> places;
        std::vector<std::string> expected;
        // Long runs of like packets, which the CPU repeats without a walk.
        for (int i = 0; i < 900; ++i) {
            const int port = i / 70 % 3;
            const bool isOdd = i / 110 % 2 != 0;
            appendKiss(file, port, isOdd ? "\1\2\3" : "\1\2", places);
            expected.push_back("\"fields\":{\"port\":" + std::to_string(port) +
                               ",\"words\":[258],\"rest\":" + (isOdd ? "1,\"tail\":\"03\"}}" : "0,\"tail\":\"\"}}"));
        }
        const auto stream = Recording({streamOfBytes(file)}).unwrap(parseChain("kiss"), plan);
        std::vector<std::string> found = valuesOf(packetsOf(decode(plan, stream)));
        for (std::string& text : found)
            text.erase(0, text.find("\"fields\":"));
        QCOMPARE(found, expected);
        compareBackends(plan, stream, 0);
        QVERIFY_THROWS_EXCEPTION(Error, decode(plan, streamOfBytes(file)));
    }

    void anEditUnwrapsNothingTwice()
    {
        const auto schema = [](const std::string& type, const std::string& name) {
            return planOf("<schema><packet><element name=\"" + name + "\" type=\"" + type + "\"/></packet></schema>");
        };
        std::string file;
        std::vector<u64> places;
        appendKiss(file, 0, "abcde", places);
        appendKiss(file, 0, "fgh", places);
        Recording recording({streamOfBytes(file)});
        const auto units = recording.unwrap(parseChain("kiss"), schema("u8", "a"));
        QCOMPARE(recording.unwrap(parseChain("kiss"), schema("u16", "b")), units);
        const auto packets = recording.unwrap(parseChain("kiss join"), schema("u16", "a"));
        QCOMPARE(Unwrapped(*packets).bytes(), (std::vector<std::string>{"ab", "cd", "ef", "gh"}));
        QCOMPARE(recording.unwrap(parseChain("kiss join"), schema("i16", "b")), packets);
        QCOMPARE(Unwrapped(*recording.unwrap(parseChain("kiss join"), schema("u32", "a"))).bytes(),
                 (std::vector<std::string>{"abcd", "efgh"}));
        QCOMPARE(recording.unwrap(parseChain("kiss"), schema("u8", "a")), units);
    }

    void unitsPastTheMemoryLimitGoToDisk()
    {
        std::string file;
        for (int i = 0; i < 300; ++i)
            file += afterLength(std::string(60'000, static_cast<char>(i)));
        const Chain chain = parseChain("length:bytes=2");
        const Unwrapped roomy(*Recording({streamOfBytes(file)}).unwrap(chain, nullptr));
        QCOMPARE(roomy.units.size(), 300U);
        const Unwrapped tight(*Recording({streamOfBytes(file)}).unwrap(chain, nullptr, {.memory = kMiB}));
        QCOMPARE(findDifference(roomy, tight), "");
    }

    void aStoppedUnwrapGoesOn()
    {
        std::string file;
        for (int i = 0; i < 500; ++i)
            file += afterLength(std::to_string(i * i));
        const Chain chain = parseChain("length:bytes=2");
        Recording recording({streamOfBytes(file)});
        std::stop_source stop;
        const auto stopHalfway = [&](double share) {
            if (share > 0.5)
                stop.request_stop();
        };
        QVERIFY(!recording.unwrap(
            chain, nullptr, {.threads = 2, .stop = stop.get_token(), .onProgress = stopHalfway, .chunkBytes = 50}));
        QCOMPARE(findDifference(unwrapEveryWay(file, "length:bytes=2"), Unwrapped(*recording.unwrap(chain, nullptr))),
                 "");
    }

private:
    Decoder m_decoder;
};

QTEST_APPLESS_MAIN(UnitsTest)
#include "UnitsTest.moc"
