// Computed elements, overlays, indices and dimensions on each backend, against values worked out from the manual.

#include "decoder/generate/Generator.h"
#include "decoder/plan/Plan.h"
#include "tests/decoder/engine/Fixtures.h"
#include "tests/decoder/export/JsonLinesExport.h"

#include <QRegularExpression>

#include <algorithm>

using namespace unspool;

namespace {

/// Each packet's fields, and its first problem.
QStringList fieldsOf(const std::string& json)
{
    QStringList packets;
    for (QString line : QString::fromStdString(json).split('\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch problem = QRegularExpression(",.problems.:..([a-z-]+)..").match(line);
        line.remove(problem.capturedStart(), problem.capturedLength());
        packets << (line.section("\"fields\":", 1).chopped(1) + ' ' + problem.captured(1)).trimmed();
    }
    return packets;
}

/// A signal as a DBC file gives it.
struct Signal {
    int start = 0; ///< Of its lowest bit for Intel, and of its highest for Motorola; bit 0 is the lowest of a byte.
    int bits = 0;
    bool isIntel = false;
    bool isSigned = false;
    int multiplexed = -1;

    /// Nothing if the frame is too short.
    std::optional<i64> in(const QByteArray& frame) const
    {
        u64 value = 0;
        for (int i = 0, at = start; i < bits; ++i) {
            if (at / 8 >= frame.size())
                return std::nullopt;
            const u64 bit = static_cast<u8>(frame[at / 8]) >> at % 8 & 1;
            value = isIntel ? value | bit << i : value << 1 | bit;
            at += isIntel ? 1 : at % 8 == 0 ? 15 : -1;
        }
        const bool isNegative = isSigned && (value >> (bits - 1) & 1) != 0;
        return static_cast<i64>(isNegative ? value | ~u64{0} << bits : value);
    }

    int at() const { return isIntel ? start : start / 8 * 8 + 7 - start % 8; }

    QString element(const QString& name) const
    {
        return QString("<element name='%1' type='%2' bits='%3' at='%4' optional='true' %5 %6/>")
            .arg(name, isSigned ? "int" : "uint", QString::number(bits), QString::number(at()),
                 isIntel ? "endian='little' bit-order='lsb'" : "",
                 multiplexed < 0 ? "" : QString("if='s0 == %1 and present(s0)'").arg(multiplexed));
    }
};

void row(const char* name, const char* schema, const char* hex, const char* expected)
{
    QTest::newRow(name) << QString(schema) << QByteArray(hex) << QString(expected);
}

void addComputedRows()
{
    row("an integer takes no bits and sizes what follows",
        "<packet><element name='a' type='u8'/><element name='n' type='uint' value='a / 2 + 1'/>"
        "<element name='b' type='bytes' size='n'/></packet>",
        "02AABB 00CC", R"({"a":2,"n":2,"b":"aabb"}|{"a":0,"n":1,"b":"cc"})");
    row("a value is cut to its type",
        "<packet><element name='a' type='u8'/><element name='u' type='u4' value='a'/><element name='i' type='i8' "
        "value='a'/>"
        "<element name='b' type='bool' value='a &amp; 2'/><element name='all' type='u64' value='-a'/>"
        "<element name='sum' type='int' value='u + i + b + (a &lt;&lt; 40)'/></packet>",
        "FE", R"({"a":254,"u":14,"i":-2,"b":true,"all":18446744073709551362,"sum":279275953455117})");
    row("reals divide exactly and name floats",
        "<packet><element name='a' type='i8'/><element name='f' type='f32'/><element name='x' type='f64' value='a / 2 "
        "+ f'/>"
        "<element name='y' type='f32' value='x > 0 ? sqrt(x + 1.25) : -abs(floor(x)) * 1e1'/></packet>",
        "05 40200000 FB 3E800000", R"({"a":5,"f":2.5,"x":5.0,"y":2.5}|{"a":-5,"f":0.25,"x":-2.25,"y":-30.0})");
    row("integers stay exact inside a real",
        "<packet><element name='a' type='u64'/><element name='b' type='u64'/>"
        "<element name='d' type='f64' value='(b - a) * 0.5'/><element name='h' type='f64' value='a / "
        "0x4000000000000000'/></packet>",
        "C000000000000000 C000000000000003", R"({"a":13835058055282163712,"b":13835058055282163715,"d":1.5,"h":3.0})");
    row("scaled() gives the calibrated value",
        "<packet><element name='u' type='u8' scale='0.5'/><element name='i' type='u8' polynomial='1, 0, 0.25'/>"
        "<element name='p' type='f64' value='scaled(u) * scaled(i)'/></packet>",
        "0504", R"({"u":5,"i":4,"p":12.5})");
    row("an absent one counts as 0, and a false valid marks",
        "<structure name='S'><element name='a' type='u8'/><element name='c' type='u8' value='7' if='a'/>"
        "<element name='d' type='u8' value='c + a' valid='d != 9'/><element name='e' type='u8' value='1'/></structure>"
        "<packet><element name='s' type='S' size='1'/></packet>",
        "00 01 02", R"({"s":{"a":0,"d":0,"e":1}}|{"s":{"a":1,"c":7,"d":8,"e":1}}|{"s":{"a":2,"c":7,"d":9}} invalid)");
    row("one after a failure is absent",
        "<structure name='S'><element name='a' type='u8'/><element name='b' type='u8'/><element name='c' type='u8' "
        "value='a + b'/>"
        "</structure><packet><element name='n' type='u8'/><element name='s' type='S' size='n'/></packet>",
        "0105 020506", R"({"n":1,"s":{"a":5}} too-short|{"n":2,"s":{"a":5,"b":6,"c":11}})");
}

void addOverlayRows()
{
    row("a union is as long as its longest member",
        "<structure name='U' endian='little'><element name='half' type='u16' at='0'/><element name='word' type='u32' "
        "at='0'/>"
        "<element name='each' type='u8' count='3' at='0'/><element name='real' type='f32' at='0'/></structure>"
        "<packet><element name='k' type='u8'/><element name='u' type='U'/><element name='z' type='u8'/></packet>",
        "07 0000C03F 09", R"({"k":7,"u":{"half":0,"word":1069547520,"each":[0,0,192],"real":1.5},"z":9})");
    row("a union of varying members ends with the longest",
        "<structure name='U'><element name='a' type='u16' at='0'/><element name='t' type='string' at='0'/>"
        "<element name='far' type='u8' at='32' if='a == 0x4142'/></structure>"
        "<packet><element name='u' type='U'/><element name='z' type='u8'/></packet>",
        "0001 09 585900 08 4142000005 07",
        R"({"u":{"a":1,"t":""},"z":9}|{"u":{"a":22617,"t":"XY"},"z":8}|{"u":{"a":16706,"t":"AB","far":5},"z":7})");
    row("an overlay does not move the position",
        "<packet><element name='a' type='u4'/><element name='b' type='u8' at='16'/><element name='c' "
        "type='u4'/></packet>",
        "12FF03 45FF06", R"({"a":1,"b":3,"c":2}|{"a":4,"b":6,"c":5})");
    row("a look ahead picks the case, which reads it again",
        "<structure name='A'><element name='x' type='u8'/></structure><structure name='B'><element name='y' "
        "type='u16'/></structure>"
        "<structure name='Item'><element name='top' type='bool' at='0' origin='here' hidden='true'/>"
        "<switch name='v' on='top' inline='true'><case value='0' type='A'/><case value='1' "
        "type='B'/></switch></structure>"
        "<packet><element name='items' type='Item' count='3'/></packet>",
        "01 8002 03", R"({"items":[{"x":1},{"y":32770},{"x":3}]})");
    row("a look ahead does not lengthen its structure",
        "<structure name='S'><element name='a' type='u8'/><element name='next' type='u8' at='0' "
        "origin='here'/></structure>"
        "<packet><element name='s' type='S' until='s.next == 0'/><element name='z' type='u8'/></packet>",
        "050600", R"({"s":[{"a":5,"next":6},{"a":6,"next":0}],"z":0})");
    row("offsets lead from the packet's start",
        "<structure name='E'><element name='p' type='u8'/><element name='t' type='string' at='p * 8' "
        "origin='start'/></structure>"
        "<packet><element name='e' type='E' count='2'/></packet>",
        "0402 4100 424300", R"({"e":[{"p":4,"t":"BC"},{"p":2,"t":"A"}]})");
    row("a trailer lies before the end",
        "<structure name='S'><element name='last' type='u8' at='-8' origin='end'/><element name='a' type='u8' "
        "count='last'/></structure>"
        "<packet><element name='n' type='u8'/><element name='s' type='S' size='n'/></packet>",
        "04 0A0B0C02 00", R"({"n":4,"s":{"last":2,"a":[10,11]}}|{"n":0,"s":{}} too-short)");
    row("what follows an overlay past the size is absent",
        "<structure name='S'><element name='a' type='u8' at='8'/><element name='b' type='u8' at='16'/>"
        "<element name='c' type='u8' at='0'/></structure><packet><element name='n' type='u8'/><element name='s' "
        "type='S' size='n'/></packet>",
        "020102 03010203", R"({"n":2,"s":{"a":2}} too-short|{"n":3,"s":{"a":2,"b":3,"c":1}})");
    row("an overlay starts from its structure after a member of any length",
        "<structure name='S'><element name='t' type='string'/><element name='first' type='u8' at='0'/>"
        "<element name='back' type='u8' at='-16' origin='here'/></structure>"
        "<packet><element name='k' type='u8'/><element name='s' type='S'/></packet>",
        "09 414200", R"({"k":9,"s":{"t":"AB","first":65,"back":66}})");
    row("a checksum is an overlay, or lies under one",
        "<packet><element name='all' type='u24' at='0'/><element name='a' type='u8'/>"
        "<element name='sum' type='u8' checksum='sum' to='end'/></packet>",
        "010302 010402 010302",
        R"({"all":66306,"a":1,"sum":3}|{"all":66562,"a":1,"sum":4} checksum|{"all":66306,"a":1,"sum":3})");
    row("optional numbers are absent each by itself",
        "<structure name='S'><element name='a' type='u16' optional='true'/><element name='b' type='u8' "
        "optional='true'/>"
        "<element name='c' type='u8' at='n * 8 - 8' optional='true'/><element name='has' type='bool' "
        "value='present(a)'/></structure>"
        "<packet><element name='n' type='u8'/><element name='s' type='S' size='n'/></packet>",
        "00 0107 020000 03000102",
        R"({"n":0,"s":{"has":false}}|{"n":1,"s":{"b":7,"c":7,"has":false}}|{"n":2,"s":{"a":0,"c":0,"has":true}}|)"
        R"({"n":3,"s":{"a":1,"b":2,"c":2,"has":true}})");
}

void addIndexRows()
{
    row("a table of lengths sizes each item",
        "<packet><element name='n' type='u8'/><element name='lengths' type='u4' count='n'/>"
        "<element name='b' type='bytes' size='lengths[index()]' count='n'/></packet>",
        "02 21 AABB CC", R"({"n":2,"lengths":[2,1],"b":["aabb","cc"]})");
    row("an index out of range gives 0",
        "<packet><element name='i' type='i8'/><element name='a' type='i8' count='2' if='i != 1'/><element name='z' "
        "type='u8'/>"
        "<element name='v' type='int' value='a[i]'/><element name='w' type='int' value='a[(i &lt;&lt; 61) + "
        "1]'/></packet>",
        "00 FE05 09 01 09 02 0304 09 FF 0304 09",
        R"({"i":0,"a":[-2,5],"z":9,"v":-2,"w":5}|{"i":1,"z":9,"v":0,"w":0}|{"i":2,"a":[3,4],"z":9,"v":0,"w":0}|)"
        R"({"i":-1,"a":[3,4],"z":9,"v":0,"w":0})");
    row("a directory of structures describes the items after it",
        "<structure name='Entry'><element name='id' type='u4'/><element name='bits' type='u4'/></structure>"
        "<structure name='Value'><element name='i' type='u8' value='index()'/><element name='v' type='uint' "
        "bits='d[i].bits'/></structure>"
        "<packet><element name='d' type='Entry' count='2'/><element name='values' type='Value' count='2'/></packet>",
        "13 25 BF", R"({"d":[{"id":1,"bits":3},{"id":2,"bits":5}],"values":[{"i":0,"v":5},{"i":1,"v":31}]})");
    row("items that a failure left unread give 0",
        "<structure name='S'><element name='a' type='u8' count='3' valid='a != 9'/></structure>"
        "<packet><element name='s' type='S' size='3'/><element name='v' type='uint' value='s.a[1] * 100 + "
        "s.a[2]'/></packet>",
        "010203 010903", R"({"s":{"a":[1,2,3]},"v":203}|{"s":{"a":[1,9]},"v":900} invalid)");
    row("items past a zero-filled size are 0",
        "<structure name='S'><element name='a' type='u16' count='2'/></structure>"
        "<packet><element name='s' type='S' size='3' fill='zero'/><element name='z' type='u8'/>"
        "<element name='v' type='uint' value='s.a[1]'/></packet>",
        "000102 FF", R"({"s":{"a":[1,512]},"z":255,"v":512})");
    row("an array ends by its own earlier item",
        "<packet><element name='a' type='u8' until='index() > 0 and a == a[index() - 1]'/></packet>", "00010202 0505",
        R"({"a":[0,1,2,2]}|{"a":[5,5]})");
    row("each item has its own inner array",
        "<structure name='S'><element name='a' type='u4' count='2'/><element name='v' type='u8' "
        "value='a[1]'/></structure>"
        "<packet><element name='s' type='S' count='2'/><element name='w' type='u8' value='s[0].a[1] + "
        "s[0].a[2]'/></packet>",
        "1234", R"({"s":[{"a":[1,2],"v":2},{"a":[3,4],"v":4}],"w":2})");
    row("dimensions nest from the first",
        "<packet><element name='n' type='u8'/><element name='m' type='u4' count='min(n, 5), 3, 2'/>"
        "<element name='v' type='u8' value='m[1][2][0]'/></packet>",
        "02 123456 789ABC 00",
        R"({"n":2,"m":[[[1,2],[3,4],[5,6]],[[7,8],[9,10],[11,12]]],"v":11}|{"n":0,"m":[],"v":0})");
    row("rows fill a size, and may differ in length",
        "<structure name='S'><element name='m' type='u8' count='*, index() + 1'/></structure>"
        "<packet><element name='s' type='S' size='6'/></packet>",
        "010203040506", R"({"s":{"m":[[1],[2,3],[4,5,6]]}})");
    row("structures and texts have dimensions too",
        "<structure name='P'><element name='x' type='u4'/></structure>"
        "<packet><element name='p' type='P' count='2, 2'/><element name='t' type='string' size='1' count='1, "
        "2'/></packet>",
        "1234 4142", R"({"p":[[{"x":1},{"x":2}],[{"x":3},{"x":4}]],"t":[["A","B"]]})");
}

} // namespace

class ElementsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows(); }
    void init() { skipCudaWithoutGpu(); }

    void packetsHaveTheManualsValues_data()
    {
        QTest::addColumn<QString>("schema");
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("expected");
        addComputedRows();
        addOverlayRows();
        addIndexRows();
    }

    void packetsHaveTheManualsValues()
    {
        QFETCH(QString, schema);
        QFETCH(QByteArray, hex);
        QFETCH(QString, expected);
        const Outcome outcome = Subject(schema.toStdString(), QByteArray::fromHex(hex)).exported(currentOptions());
        QCOMPARE(fieldsOf(outcome.json).join('|'), expected);
        QCOMPARE(findFaultInRows(outcome), "");
    }

    void generatedStreamsAreValid_data() { packetsHaveTheManualsValues_data(); }

    void generatedStreamsAreValid()
    {
        QFETCH(QString, schema);
        Subject subject(schema.toStdString(), {});
        std::vector<u8> bytes;
        const u64 packets = generateStream(*subject.layout, {2000, 1, false, 0, 1}, [&](std::span<const u8> piece) {
                                bytes.insert(bytes.end(), piece.begin(), piece.end());
                            }).packets;
        subject.stream = Stream::fromBytes(bytes);
        const auto index = subject.decode(currentOptions()).index;
        QCOMPARE(index->packets, packets);
        QCOMPARE(index->marked + index->gaps, 0U);
    }

    void canSignalsAreThoseOfTheDbcNumbering()
    {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            std::mt19937 random(seed);
            const auto below = [&](int bound) { return static_cast<int>(random() % static_cast<unsigned>(bound)); };
            std::vector<Signal> all{{40 + below(6), 2, true}};
            while (all.size() < 14)
                all.push_back({below(96), 1 + below(40), below(2) == 0, below(2) == 0, below(4) == 0 ? below(3) : -1});
            // In the order of their ends they share runs.
            if (seed % 2 == 0)
                std::ranges::sort(all.begin() + 1, all.end(), {}, [](const Signal& s) { return s.at() + s.bits; });
            QString schema = "<structure name='M'>";
            for (std::size_t i = 0; i < all.size(); ++i)
                schema += all[i].element('s' + QString::number(i));
            schema += "</structure><packet><element name='n' type='u8' hidden='true'/>"
                      "<element name='m' type='M' size='n' inline='true'/></packet>";

            QByteArray stream;
            QStringList expected;
            for (unsigned i = 0; i < 80; ++i) {
                const QByteArray frame = noise(below(18), seed * 100 + i);
                stream.append(static_cast<char>(frame.size())).append(frame);
                QStringList values;
                for (std::size_t s = 0; s < all.size(); ++s) {
                    const std::optional<i64> value = all[s].in(frame);
                    if (value && (all[s].multiplexed < 0 || all[0].in(frame) == all[s].multiplexed))
                        values << QString("\"s%1\":%2").arg(s).arg(*value);
                }
                expected << '{' + values.join(',') + '}';
            }
            QCOMPARE(fieldsOf(Subject(schema.toStdString(), stream).exported(currentOptions()).json), expected);
        }
    }

    void overlaysAtConstantBitsShareARun()
    {
        const auto runsOf = [](const std::string& more) {
            std::string members;
            for (int i = 0; i < 20; ++i)
                members += "<element name='e" + std::to_string(i) + "' type='u9' at='" + std::to_string(i * 3) + "' " +
                           more + "/>";
            const Subject subject("<structure name='S'>" + members +
                                      "</structure><packet><element name='s' type='S' size='9'/></packet>",
                                  {});
            return subject.plan->runs.size();
        };
        QCOMPARE(runsOf(""), 2U);
        QCOMPARE(runsOf("optional='true'"), 3U);
    }

    /// Packets with the same deciding bits repeat the rows of the one before, which hold computed values.
    void computedValuesFollowTheirPacketAmongRepeats()
    {
        QByteArray stream;
        QStringList expected;
        for (int i = 0; i < 600; ++i) {
            const int a = i / 50 + (i == 333 ? 100 : 0);
            stream.append(static_cast<char>(a));
            expected << QString(R"({"a":%1,"v":%2})").arg(a).arg(a * -5'000'000'000LL);
        }
        const Subject subject("<packet max-length='4'><element name='a' type='u8'/>"
                              "<element name='v' type='i64' value='a * -5_000_000_000'/></packet>",
                              stream);
        QCOMPARE(fieldsOf(subject.exported(currentOptions()).json), expected);
    }

    void calibrationsAndLabelsGiveEngineeringValues()
    {
        const Subject subject(
            "<enum name='E'><item value='1..3, 7' name='Low'/></enum><structure name='S'/>"
            "<packet><element name='p' type='i8' polynomial='-1, 0.5, 2'/>"
            "<element name='t' type='u8' table='10: -40, 20: 0, 28: 2, 30: 1' count='6'/>"
            "<element name='c' type='u8' calibration='c &amp; 1 ? pow(2, c >> 1) : 10 * log10(c)' count='2'/>"
            "<element name='e' type='u8' enum='E' count='3'/>"
            "<switch name='s' on='0' kind='false'><default type='S'/></switch></packet>",
            QByteArray::fromHex("FD 090A0F161E1F 0764 020407"));
        std::string json;
        JsonLinesExport lines(subject.layout, false, [&](std::string_view text) { json += text; });
        DecodeOptions options = currentOptions();
        options.consumer = &lines;
        subject.decode(options);
        QCOMPARE(fieldsOf(json).join('|'),
                 R"({"p":15.5,"t":["NaN",-40.0,-20.0,0.5,1.0,"NaN"],"c":[8.0,20.0],"e":["Low",4,"Low"],"s":{}})");
        QCOMPARE(subject.layout->kinds, std::vector<std::string>{"Packet"});
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        const std::pair<const char*, const char*> rows[] = {
            {"<element name='v' type='u8' value='a * 0.5'/>", "'0.5' is not an integer"},
            {"<element name='v' type='u8' value='sqrt(a)'/>", "sqrt() gives a real number"},
            {"<element name='v' type='f64' value='a / 2 &amp; 1'/>", "'&' needs an integer"},
            {"<element name='v' type='f64' value='sin(a)'/>", "sin() differ between processors"},
            {"<element name='v' type='f64' value='list[0.5]'/>", "An index is an integer"},
            {"<element name='v' type='f64' value='1'/><pad bits='v'/>", "'v' is a float"},
            {"<element name='v' type='bcd' value='1'/>", "'value' does not apply"},
            {"<element name='v' type='u8' value='v'/>", "has not been read yet"},
            {"<element name='v' type='u8' value='1' count='2'/>", "'value' or 'count'"},
            {"<element name='v' type='uint' bits='a' value='1'/>", "'bits' is a plain number"},
            {"<element name='v' type='u8' optional='true'/>", "needs an element with a 'size'"},
            {"<element name='v' type='u8' at='-8' origin='end'/>", "needs an element with a 'size'"},
            {"<element name='v' type='u8' origin='here'/>", "'origin' needs 'at'"},
            {"<element name='v' type='u8' polynomial='1,,2'/>", "coefficients"},
            {"<element name='v' type='u8' table='1: 0, 1: 2'/>", "rising raw values"},
            {"<element name='v' type='u8' table='1: 0, 2'/>", "rising raw values"},
            {"<element name='v' type='u8' scale='2' table='0: 0, 1: 1'/>", "'scale' or 'table'"},
            {"<element name='v' type='u8' calibration='v * a'/>", "only its own element"},
            {"<element name='v' type='u8' count='2, *'/>", "A value is missing"},
            {"<element name='v' type='u8' count='1,1,1,1,1,1,1,1,1'/>", "More than 8 dimensions"},
            {"<pad bits='index()'/>", "needs an array"},
            {"<pad bits='a[0]'/>", "more indices than dimensions"},
            {"<pad bits='list[0'/>", "']' is missing"},
            {"<pad bits='lsit[0]'/>", "'list'"},
            {"<pad bits='present(list[0])'/>", "takes the name of an element"},
            {"<pad bits='head[0]'/>", "lies in the preamble"},
            {"<element name='m' type='u8' count='2, 2'/><pad bits='m[0]'/>", "lacks an index"},
            {"<element name='m' type='u8' count='2, a'/><pad bits='m[0][0]'/>", "items of one fixed size"},
        };
        for (const auto& [members, message] : rows)
            QTest::newRow(members) << QString(members) << QString(message);
    }

    void mistakesAreNamed()
    {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const LoadedSchema loaded =
            parseSchema("<schema><preamble><element name='head' type='u8' count='2'/></preamble><packet>"
                        "<element name='a' type='u8'/><element name='list' type='u8' count='2'/>" +
                            members.toStdString() + "</packet></schema>",
                        "test.xml");
        QVERIFY(!loaded.layout);
        const QString found = QString::fromStdString(loaded.diagnostics.at(0).message.text());
        QVERIFY2(found.contains(message), qPrintable(found));
    }
};

QTEST_APPLESS_MAIN(ElementsTest)
#include "ElementsTest.moc"
