#include "decoder/query/Completion.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/QueryEngine.h"
#include "tests/decoder/xtce/Sample.h"

#include <QTest>

using namespace unspool;

namespace {

constexpr const char* kSchema = R"(<schema>
<enum name="Mode"><item value="1" name="Search"/><item value="2" name="Track"/></enum>
<structure name="Point"><element name="x" type="i8"/><element name="y" type="i8"/></structure>
<structure name="Row"><element name="id" type="u8"/><element name="k" type="u8"/><element name="cells" type="u8" count="k"/></structure>
<structure name="Searching"><element name="gain" type="u8" scale="0.5" unit="dB"/></structure>
<structure name="Tracking"><element name="gain" type="u8" unit="dB"/><element name="größe" type="u8"/></structure>
<preamble><element name="version" type="u8"/></preamble>
<packet confirm="1">
  <element name="mode" type="u8" enum="Mode"/><element name="length" type="u8"/><element name="big" type="u64"/>
  <element name="ratio" type="f32"/><element name="name" type="string" size="2"/><element name="tag" type="bytes" size="2"/>
  <element name="on" type="bool" bits="8"/><element name="a" type="Point"/><element name="b" type="Point" if="on"/>
  <element name="n" type="u8"/><element name="samples" type="i8" count="n" if="mode != 9"/>
  <element name="m" type="u8"/><element name="rows" type="Row" count="m"/>
  <switch name="body" on="mode" size="2"><case value="1" type="Searching"/><case value="2" type="Tracking"/></switch>
</packet></schema>)";

// mode, length, big, ratio, name, tag, on, a, b, n, samples, m, rows, body.
constexpr const char* kStream =
    "07"
    "01 07 ffffffffffffffff 3dcccccd 6162 00ff 01 0102 0304 03 01fe05 02 01020a14 02011e 5100"
    "02 08 0020000000000001 7fc00000 6100 1234 00 0505      00        00                 2809"
    "09 09 8000000000000000 80000000 c3a9 0000 07 0000 0009 01        01 0300            0000";

/// A few packets to ask about.
class Subject {
public:
    Subject(const QString& xml, const char* hex, const XtceOptions& options = {})
    {
        const LoadedSchema schema = sample::load(xml, options);
        if (!schema.layout)
            qFatal("%s", schema.diagnostics.at(0).message.text().c_str());
        m_scope.index = sample::decode(schema.layout, QByteArray::fromHex(hex)).index;
        m_scope.options.backend = Backend::Single;
    }

    /// The packets' numbers, or else the text with the error's place in brackets, and its message.
    QString matches(const QString& filter)
    {
        return orError(filter, [&](QStringList& words) {
            const auto packets = m_engine.filter(m_scope, compileFilter(m_scope.index->plan, filter.toStdString()));
            for (u64 i = 0; i < packets->count(); ++i)
                words.append(QString::number(valueOf(packets->at(i))));
        });
    }

    /// The term's value in each packet, with _ where it is absent.
    QString values(const QString& text, bool raw = false)
    {
        return orError(text, [&](QStringList& words) {
            std::vector<PacketNumber> packets;
            while (packets.size() < m_scope.index->packets)
                packets.push_back(PacketNumber{packets.size()});
            for (const std::optional<Quantity>& value : valuesIn(m_scope.index, term(text, raw), packets))
                words.append(value ? toText(*value).c_str() : "_");
        });
    }

    Term term(const QString& text, bool raw = false) const
    {
        return compileTerm(m_scope.index->plan, text.toStdString(), raw);
    }

private:
    static QString orError(const QString& text, const std::function<void(QStringList&)>& ask)
    {
        QStringList words;
        try {
            ask(words);
        } catch (const QueryError& error) {
            return text.toUtf8().insert(error.end(), ']').insert(error.begin(), '[') + ": " + error.what();
        }
        return words.join(' ');
    }

    Decoder m_decoder;
    QueryEngine m_engine{m_decoder};
    QueryScope m_scope;
};

/// Each row is named by its text.
void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
{
    QTest::addColumn<QString>("expected");
    for (const auto& [text, expected] : rows)
        QTest::newRow(text) << QString(expected);
}

Subject xtceSubject(const QString& types, const QString& parameters, const QString& entries, const char* hex)
{
    return {sample::schema(types, parameters, sample::container("P", entries)), hex, sample::ownLayout()};
}

} // namespace

class FilterLanguageTest : public QObject {
    Q_OBJECT

    Subject m_subject{kSchema, kStream};

private slots:
    void constantsFollowThePrecedenceOfSchemas_data()
    {
        addRows({{"1 + 2 * 3", "7"},
                 {"(1 + 2) * 3", "9"},
                 {"10 - 3 - 2", "5"},
                 {"1 << 2 + 1", "8"},
                 {"6 & 3 << 1", "6"},
                 {"1 | 6 ^ 3 & 2", "5"},
                 {"6 & 3 == 2", "1"},
                 {"(3 > 2) > 1", "0"},
                 {"1 < 2 == 1", "1"},
                 {"not 1 == 2", "1"},
                 {"!1 == 2", "0"},
                 {"not 0 and 0", "0"},
                 {"1 or 1 and 0", "1"},
                 {"0 || 1 ? 2 : 3", "2"},
                 {"0 ? 1 : 0 ? 2 : 3", "3"},
                 {"-~3 * 2", "8"},
                 {"-7 / 2", "-3"},
                 {"-7 % 2", "-1"},
                 {"7 / 0 + 7 % 0", "0"},
                 {"-8 >> 1", "-4"},
                 {"1 << 65", "2"},
                 {"7 / 2.0", "3.5"},
                 {"7.5 % 2", "1.5"},
                 {"-1.0 / 0", "-Infinity"},
                 {"0x2A + 0b10 + 1_000 + 010", "1054"},
                 {"'*' + true + false", "43"},
                 {"1e3 + 2.5E-1", "1000.25"},
                 {"Mode.Track", "2"},
                 {"min(3, 1, 2) + max(3, 9.5) + popcount(0xFF)", "18.5"},
                 {"max(NaN, 1)", "1"},
                 {"pick(2, 1, 10, 2, 20, 30) + pick(5, 1, 10, 30)", "50"},
                 {"9223372036854775807 + 1", "-9223372036854775808"},
                 {"9223372036854775808 * 4", "36893488147419103232"},
                 {"0xFFFFFFFFFFFFFFFF", "18446744073709551615"},
                 {"9007199254740993 > 9007199254740992.0", "1"},
                 {"NaN == NaN or NaN < 1 or NaN >= 1", "0"},
                 {"(1 << 63) * (0x8000000000000000 << 1) < 0", "1"},
                 {"NaN != NaN and Infinity > 1e308", "1"}});
    }
    void constantsFollowThePrecedenceOfSchemas()
    {
        QFETCH(QString, expected);
        QCOMPARE(m_subject.values(QTest::currentDataTag()), QStringList(3, expected).join(' '));
    }

    void termsHaveAValueInEachPacket_data()
    {
        addRows({{"packet", "0 1 2"},
                 {"offset", "1 38 63"},
                 {"length", "37 25 29"},
                 {"`length`", "7 8 9"},
                 {"marked", "0 0 1"},
                 {"on", "1 0 1"},
                 {"mode", "1 2 9"},
                 {"big", "18446744073709551615 9007199254740993 9223372036854775808"},
                 {"big + 1", "18446744073709551616 9007199254740994 9223372036854775809"},
                 {"ratio", "0.1 NaN -0"},
                 {"body.gain", "40.5 40 _"},
                 {"gain", "40.5 40 _"},
                 {"raw(gain)", "81 40 _"},
                 {"Tracking.gain", "_ 40 _"},
                 {"größe", "_ 9 _"},
                 {"`b`.`y` - a.y", "2 _ 9"},
                 {"on ? b.y : a.y", "4 5 9"},
                 {"count(samples)", "3 0 0"},
                 {"sum(samples)", "4 0 _"},
                 {"min(samples)", "-2 _ _"},
                 {"max(samples * samples)", "25 _ _"},
                 {"count(samples > 0)", "2 0 0"},
                 {"count(rows)", "2 0 1"},
                 {"count(cells)", "3 0 0"},
                 {"sum(rows.cells * rows.id)", "90 0 0"},
                 {"sum(Point.y)", "6 5 9"},
                 {"sum(b.x)", "3 _ 0"}});
    }
    void termsHaveAValueInEachPacket()
    {
        QFETCH(QString, expected);
        QCOMPARE(m_subject.values(QTest::currentDataTag()), expected);
    }

    void filtersPickPackets_data()
    {
        addRows({{"mode == \"Track\"", "1"},
                 {"\"Track\" != mode", "0 2"},
                 {"mode == Mode.Search or mode == 9", "0 2"},
                 {"mode in {\"Search\", 5..9}", "0 2"},
                 {"mode not in {2, 9}", "0"},
                 {"mode in {Mode.Search..Mode.Track}", "0 1"},
                 {"kind == \"Tracking\"", "1"},
                 {"kind in {\"Packet\", \"Searching\"}", "0 2"},
                 {"marked", "2"},
                 {"on == true", "0 2"},
                 {"big == 18446744073709551615", "0"},
                 {"big == -1", ""},
                 {"big > 9223372036854775807", "0 2"},
                 {"big == 9007199254740992.0", ""},
                 {"big < 18446744073709551616.0", "0 1 2"},
                 {"ratio == 0.1", "0"},
                 {"ratio > 0.1", ""},
                 {"ratio in {0.1}", "0"},
                 {"ratio + 0 == 0.1", ""},
                 {"ratio == 0", "2"},
                 {"ratio != ratio", "1"},
                 {"ratio", "0 1"},
                 {"name == \"a\"", "1"},
                 {"name in {\"\\x61b\", \"é\"}", "0 2"},
                 {"name != \"ab\"", "1 2"},
                 {"tag == \"00FF\" or tag == \"12 34\"", "0 1"},
                 {"b.x != 3", "2"},
                 {"not (b.x == 3)", "1 2"},
                 {"has(b)", "0 2"},
                 {"has(samples)", "0 1"},
                 {"has(Tracking)", "1"},
                 {"has(rows.cells)", "0 2"},
                 {"samples == 1 and samples == 5", "0"},
                 {"samples != 1", "0"},
                 {"not (samples == 1)", "1 2"},
                 {"samples in {2..4}", ""},
                 {"samples in {-2..-1}", "0"},
                 {"samples - samples != 0", ""},
                 {"rows.id == 1 and cells == 30", "0"},
                 {"rows.id * 100 + cells == 130", ""},
                 {"rows.id * 100 + cells == 230", "0"},
                 {"samples + cells == 28", "0"},
                 {"Point.y == 9", "2"},
                 {"Point.y - Point.x == 1", "0"},
                 {"Point.y - Point.x == 3", ""},
                 {" mode\t==\n1 ", "0"}});
    }
    void filtersPickPackets()
    {
        QFETCH(QString, expected);
        QCOMPARE(m_subject.matches(QTest::currentDataTag()), expected);
    }

    void errorsNameTheirCauseAndPlace_data()
    {
        addRows({{"[]", "value is missing"},
                 {"mode == []", "value is missing"},
                 {"(mode == 1[]", ")"},
                 {"mode == 1[)]", ")"},
                 {"mode [=] 1", "=="},
                 {"mode [1]", "operator is missing"},
                 {"mode == 1 [$]", "$"},
                 {"[mdoe] == 1", "mode"},
                 {"größe == 1 and [a.z] == 1", "'z'"},
                 {"[x] == 1", "ambiguous"},
                 {"[versoin] == 7", "versoin"},
                 {"mode == [\"Trak\"]", "Track"},
                 {"mode == [Mode.Trak]", "Track"},
                 {"kind == [\"Trackin\"]", "Tracking"},
                 {"n == [\"1\"]", "neither a text nor an enum"},
                 {"name == [\"ab]", "closing \""},
                 {"[`name == 1]", "closing `"},
                 {"tag == [\"0g\"]", "hex"},
                 {"[name] + 1 > 2", "not a number"},
                 {"[a] == 1", "structure"},
                 {"n == [ratio & 1]", "integers"},
                 {"n == [1e999]", "range"},
                 {"n == [0x]", "not a number"},
                 {"[maxx(samples)] > 1", "'max'"},
                 {"[has(a, b)]", "one value"},
                 {"1 < n [<] 3", "do not chain"},
                 {"on and 3 >= n + 1 [>] 1", "do not chain"},
                 {"mode == [Track]", "quotes: \"Track\""},
                 {"mode in {1, [Track]}", "quotes: \"Track\""},
                 {"name != [ab]", "quotes: \"ab\""},
                 {"n == [Track]", "no field"},
                 {"n in [5]", "{"},
                 {"n in {0, [5..1]}", "5 is above 1"},
                 {"n not in {[2..1.5]}", "2 is above 1.5"},
                 {"big in {[9007199254740993..9007199254740992.0]}", "is above"},
                 {"mode in {\"Search\", [Mode.Track..Mode.Search]}", "2 is above 1"},
                 {"ratio in {[0..NaN]}", "NaN"},
                 {"[a.] == 1", "after a dot"},
                 {"[min()] == 1", "two values or more"},
                 {"[position()] == 1", "no function"},
                 {"n in {[m]}", "constants"},
                 {"[name < \"b\"]", "only with =="},
                 {"mode == ['Track']", "double quotes"}});
    }
    void errorsNameTheirCauseAndPlace()
    {
        QFETCH(QString, expected);
        const QString marked = QTest::currentDataTag();
        const QString answer = m_subject.matches(QString(marked).remove('[').remove(']'));
        QVERIFY2(answer.startsWith(marked + ": ") && answer.mid(marked.size()).contains(expected), qPrintable(answer));
    }

    void mathsIndicesAndEarlierValues_data()
    {
        // The reals are Python's.
        addRows({{"abs(a.x - 3) + abs(-7 / 2)", "5 5 6"},
                 {"abs(1 - big)", "18446744073709551614 9007199254740992 9223372036854775807"},
                 {"abs(-ratio)", "0.10000000149011612 NaN 0"},
                 {"floor(big)", "18446744073709551615 9007199254740993 9223372036854775808"},
                 {"floor(a.x / -2.0)", "-1 -3 0"},
                 {"ceil(a.x / -2.0)", "0 -2 0"},
                 {"round(a.x / -2.0)", "-1 -3 0"},
                 {"round(0.49999999999999994)", "0 0 0"},
                 {"sqrt(mode - 2)", "NaN 0 2.6457513110645907"},
                 {"hypot(b.x, b.y)", "5 _ 9"},
                 {"hypot(2, 3, 6) + hypot(3e300, 4e300) / 1e300", "12 12 12"},
                 {"log(a.x)", "0 1.6094379124341003 -Infinity"},
                 {"log10(1000) + pow(2, a.x) + exp(0)", "6 36 5"},
                 {"degrees(atan2(a.y, -a.x))", "116.56505117707799 135 0"},
                 {"sin(radians(90)) + cos(0) + tan(0) + asin(0) + acos(1) + atan(0)", "2 2 2"},
                 {"max(abs(samples))", "5 _ _"},
                 {"samples[1]", "-2 _ _"},
                 {"samples[-1] + samples[-3]", "6 _ _"},
                 {"has(samples[3]) + has(samples[-4]) + has(samples[big]) + has(samples[0.5])", "0 0 0"},
                 {"samples[floor(n / 2.0)]", "-2 _ _"},
                 {"samples[samples[0]]", "-2 _ _"},
                 {"rows[-1].id", "2 _ 3"},
                 {"rows.id[-1] + Row[0].id", "3 _ 6"},
                 {"rows[0].cells[1]", "20 _ _"},
                 {"sum(rows[1].cells)", "30 0 0"},
                 {"sum(rows.cells[0])", "40 0 0"},
                 {"has(rows[1])", "1 0 0"},
                 {"tag[-1]", "255 52 0"},
                 {"prev(big)", "_ 18446744073709551615 9007199254740993"},
                 {"delta(big)", "_ -18437736874454810622 9214364837600034815"},
                 {"prev(ratio)", "_ 0.1 NaN"},
                 {"prev(b.y)", "_ 4 4"},
                 {"delta(b.y)", "_ _ 5"},
                 {"prev(packet, on != 0)", "_ _ 0"},
                 {"delta(gain)", "_ -0.5 _"},
                 {"prev(mode) == \"Search\"", "0 1 0"},
                 {"prev(kind) != \"Searching\"", "0 0 1"},
                 {"prev(name) in {\"a\"}", "0 0 1"},
                 {"n[0]", "[n[0]]: 'n' has more indices than there are arrays for."},
                 {"samples[cells]", "samples[[cells]]: An index needs one value in a packet, and this has several."},
                 {"sqrt(1, 2)", "[sqrt(1, 2)]: sqrt() takes one value."},
                 {"prev()", "[prev()]: prev() takes a value, and perhaps a key."},
                 {"prev(n, Point.x)", "prev(n, [Point.x]): prev() needs one value in a packet, and this has several. "
                                      "Take an item, or its min(), max(), sum() or count()."}});
    }
    void mathsIndicesAndEarlierValues()
    {
        QFETCH(QString, expected);
        QCOMPARE(m_subject.values(QTest::currentDataTag()), expected);
    }

    void functionsCaptureNoElementsName()
    {
        Subject subject(R"(<schema><enum name="E"><item value="1" name="On"/></enum><packet confirm="1">
            <element name="delta" type="u8"/><element name="abs" type="i8"/><element name="log" type="u8"/>
            <element name="prev" type="u8" enum="E" count="2"/></packet></schema>)",
                        "05 fe 07 0001  09 03 08 0100");
        QCOMPARE(subject.values("delta(delta) * abs(abs) + log + prev(prev[1])"), "_ 21");
        QCOMPARE(subject.matches("prev[0] == \"On\""), "1");
    }

    void earlierTimesAreExact()
    {
        // The last two lie on either side of the leap second of 2016.
        Subject subject(R"(<schema><packet confirm="1" time="s + ns / 1e9" epoch="GPS">
            <element name="s" type="u32"/><element name="ns" type="u32"/></packet></schema>)",
                        "4593090f 3b9ac9ff  45930910 00000000  45930912 00000000");
        QCOMPARE(subject.values("delta(@time)"), "_ 1e-09 2");
        QCOMPARE(subject.values("@time - prev(@time)"), "_ 1e-09 1");
        QCOMPARE(subject.values("floor(@time) - 1483228798"), "0 1 2");
        QCOMPARE(subject.matches("delta(@time) == 0.000000001 and prev(@time) == \"2016-12-31T23:59:58.999999999Z\""),
                 "1");
        QCOMPARE(subject.matches("abs(delta(@time) - 2.000000001) == 2"), "1");
    }

    void hugeFiltersGiveAnAnswerOrAnError()
    {
        const auto repeated = [](const char* text, int count) { return QString(text).repeated(count); };
        QCOMPARE(m_subject.matches(repeated("n == 7 or ", 200) + "n == 1"), "2");
        QCOMPARE(m_subject.matches("n in {" + repeated("7, ", 20'000) + "1}"), "2");
        for (const QString& text :
             {repeated("(", 100'000), repeated("not ", 100'000) + 'n', repeated("-", 100'000) + 'n',
              repeated("n + (", 100) + "-100" + repeated(")", 100) + " == 0",
              repeated("n == 7 or ", 100'000) + "n == 1"}) {
            const QString answer = m_subject.matches(text);
            QVERIFY2(answer == "2" || answer.contains("]"), qPrintable(answer.right(200)));
        }
        QVERIFY(
            m_subject.matches(repeated("max(Point.x + ", 50) + 'n' + repeated(")", 50)).contains("too complicated"));
        QVERIFY(m_subject.matches(repeated("pick(", 30) + 'n' + repeated(", 1, 2, 3, 4, 5)", 30))
                    .contains("too complicated"));
    }

    void longListsGiveTheirValues()
    {
        // n is 3, 0 and 1, and the samples are {1, -2, 5}, {} and absent.
        QString keys, pairs, numbers, tests;
        for (int i = 8'000; i >= -2; --i) {
            keys += QString("%1, ").arg(i);
            pairs += QString("%1, %2, ").arg(i).arg(10 * i);
            numbers += QString(", n + %1").arg(i);
            tests += QString("samples == %1 or ").arg(i + 4);
        }
        QCOMPARE(m_subject.values("pick(n, " + pairs + "7)"), "30 0 10");
        QCOMPARE(m_subject.values("sum(pick(samples, " + pairs + "7))"), "40 0 _");
        QCOMPARE(m_subject.values("min(n" + numbers + ')'), "1 -2 -1");
        QCOMPARE(m_subject.values("max(n" + numbers + ')'), "8003 8000 8001");
        QCOMPARE(m_subject.values("count(" + tests + "samples == 1)"), "2 0 0");
        QCOMPARE(m_subject.values("n" + QString(" + n").repeated(9'999)), "30000 0 10000");
        QCOMPARE(m_subject.matches("n - 3 in {" + keys + "9}"), "0 2");
        QCOMPARE(m_subject.matches(QString("n == 7 or ").repeated(10'000) + "n == 1"), "2");
    }

    void aHalfTypedPathIsCompletedWithoutWhatFollows()
    {
        const Completer completer(sample::load(kSchema, {}).layout);
        const Completion inPath = completer.complete("rows. and n", 2);
        QCOMPARE(inPath.end, 5U);
        QCOMPARE(completer.complete("rows. and mod", 13).proposals.at(0).text, "mode");
    }

    void aNameEndsWhereARangeOrANumberStarts()
    {
        QCOMPARE(m_subject.matches("mode in {Mode.Search..Mode.Track}"), "0 1");
        QCOMPARE(m_subject.matches("a . x == 1 and.5"), "0");
        QCOMPARE(m_subject.matches("n in {0...5}"), "1");
    }

    void aTermKeepsItsFieldsMeaning()
    {
        QCOMPARE(m_subject.term("gain").format.unit, "dB");
        QCOMPARE(m_subject.term("Searching.gain", true).format.unit, "");
        QCOMPARE(m_subject.values("gain + 1", true), "82 41 _");
        QCOMPARE(m_subject.term("mode").format.labels->name(1), "Track");
        QCOMPARE(m_subject.term("kind").format.labels->nameCount(), 3U);
        QCOMPARE(m_subject.term("big").counterBits, 64U);
        QCOMPARE(m_subject.term("a.x").counterBits, 0U);
        QVERIFY(m_subject.term("Point.x").isList && !m_subject.term("max(samples)").isList);
    }

    void anyTextCanBeSpelt()
    {
        Subject texts("<schema><packet><element name='s' type='string' size='3'/></packet></schema>",
                      "225c0a 017f60 616263");
        QCOMPARE(texts.matches(("s == " + spellText("\"\\\n")).c_str()), "0");
        QCOMPARE(texts.matches(("s == " + spellText("\x01\x7f`")).c_str()), "1");
    }

    void aFieldMeetsItsRawValueInEveryCase()
    {
        Subject cases("<schema><structure name='A'><element name='v' type='u8'/></structure>"
                      "<structure name='B'><element name='v' type='u8' scale='2'/></structure>"
                      "<structure name='C'><element name='v' type='f64'/></structure>"
                      "<packet><element name='id' type='u8'/><switch name='body' on='id'><case value='0' type='A'/>"
                      "<case value='1' type='B'/><case value='2' type='C'/></switch></packet></schema>",
                      "0003 0105 023ff8000000000000");
        QCOMPARE(cases.values("v + raw(v)"), "6 15 3");
    }

    void xtceTimesAreSecondsAndCompareWithDates()
    {
        using namespace sample;
        const auto time = [](const QString& name, const QString& epoch) {
            return tag("AbsoluteTimeParameterType",
                       tag("Encoding", "<IntegerDataEncoding sizeInBits='32'/>") +
                           tag("ReferenceTime", tag("Epoch", epoch)),
                       "name='" + name + "'");
        };
        // 3b9aca00 is 10^9. GPS time had gained 15 leap seconds by then.
        Subject times = xtceSubject(time("Unix", "UNIX") + time("Gps", "GPS"), "u:Unix g:Gps", entries("u g"),
                                    "3b9ac9ff 3b9ac9ff  3b9aca00 3b9aca00  3b9aca01 3b9aca01");
        QCOMPARE(times.values("u - 1e9"), "-1 0 1");
        QCOMPARE(times.matches("u == \"2001-09-09T01:46:40.000Z\""), "1");
        QCOMPARE(times.matches("u >= \"2001-09-09T03:46:40+02:00\""), "1 2");
        QCOMPARE(times.matches("u > \"2001-09-09\""), "0 1 2");
        QCOMPARE(times.matches("g == \"2011-09-14T01:46:25Z\""), "1");
        QCOMPARE(times.matches("u == \"2001-09-08T23:16:41-02:30\""), "2");
        QVERIFY(times.matches("u > \"2001-02-29\"").contains("Write a time"));
        QVERIFY(times.matches("u > \"noon\"").startsWith("u > [\"noon\"]"));
    }

    void xtceTruthsAndSpeltNumbersCompareAsTheyAreShown()
    {
        using namespace sample;
        const QString types =
            tag("BooleanParameterType", "<IntegerDataEncoding/>",
                "name='B' zeroStringValue='Off' oneStringValue='On'") +
            tag("IntegerParameterType", tag("StringDataEncoding", tag("SizeInBits", tag("Fixed", fixed(16)))),
                "name='Spelt'");
        Subject subject = xtceSubject(types, "b:B odd-name:Spelt", entries("b odd-name"), "00 3132  07 3133");
        QCOMPARE(subject.values("b"), "0 1");
        QCOMPARE(subject.values("raw(b)"), "0 7");
        QCOMPARE(subject.matches("b == true"), "1");
        QCOMPARE(subject.matches("b == \"Off\""), "0");
        QCOMPARE(subject.matches("`odd-name` == \"13\""), "1");
        QVERIFY(subject.matches("`odd-name` > 12").startsWith("[`odd-name`]"));
    }
};

QTEST_APPLESS_MAIN(FilterLanguageTest)
#include "FilterLanguageTest.moc"
