// Times, labels, limits and shown digits, from a schema to what exports, filters and statistics make of them. The
// expected times are those of Python's datetime, and the digits those of its decimal module.

#include "decoder/values/Conversion.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/ShownStatistics.h"
#include "tests/decoder/xtce/Sample.h"

#include <QTest>

using namespace unspool;
using namespace unspool::sample;

namespace {

using Level = ExpectedRange::Level;

QString timeType(const QString& sort, const QString& name, int bits, const QString& attributes,
                 const QString& reference, const QString& more = {})
{
    const QString encoding = tag("Encoding", QString("<IntegerDataEncoding sizeInBits='%1'/>").arg(bits), attributes);
    return tag(sort + "TimeParameterType", encoding + tag("ReferenceTime", reference) + more, "name='" + name + '\'');
}

QString since(const QString& epoch, int bits = 8, const QString& attributes = {}, const QString& name = "T")
{
    return timeType("Absolute", name, bits, attributes, tag("Epoch", epoch));
}

QString offsetFrom(const QString& parameter, const QString& attributes = {})
{
    return tag("OffsetFrom", {}, "parameterRef='" + parameter + "' " + attributes);
}

QString alarm(const QString& ranges, const QString& ofAlarm = {}, const QString& ofRanges = {})
{
    return tag("DefaultAlarm", tag("StaticAlarmRanges", ranges, ofRanges), ofAlarm);
}

QString numberType(const QString& encoding, const QString& more)
{
    return tag("FloatParameterType", encoding + more, "name='T'");
}

QString native(const QString& elements, const QString& enums = {})
{
    return "<schema>" + enums + "<packet confirm='1'>" + elements + "</packet></schema>";
}

/// A few packets to ask about.
class Decoded {
public:
    Decoded(const QString& xml, const char* hex)
    {
        const LoadedSchema schema = load(xml, xml.startsWith("<schema>") ? XtceOptions() : ownLayout());
        if (!schema.layout)
            qFatal("%s", schema.diagnostics.at(0).message.text().c_str());
        m_scope.index = decode(schema.layout, QByteArray::fromHex(hex)).index;
        m_scope.options.backend = Backend::Single;
    }

    const Plan& plan() const { return *m_scope.index->plan; }
    Term term(const char* text) const { return compileTerm(m_scope.index->plan, text); }
    const Conversion& last() const { return plan().conversions->of(term("v").nodes.at(0)); }

    std::optional<Level> levelOf(u32 bits, i64 raw) const
    {
        const Member& member = *plan().layout->nodes[term("v").nodes.at(0)].member;
        return last().brokenRange(typedRawValue(member, bits, raw), last().ofNumber(bits, raw, {}));
    }

    QString matches(const QString& filter)
    {
        const std::string text = QString(filter).replace('\'', '"').toStdString();
        const auto found = m_engine.filter(m_scope, compileFilter(m_scope.index->plan, text));
        QStringList numbers;
        for (u64 i = 0; i < found->count(); ++i)
            numbers.append(QString::number(valueOf(found->at(i))));
        return numbers.join(' ');
    }

    /// As a column shows it in each packet.
    QString shown(const char* text) const
    {
        const Term compiled = term(text);
        std::vector<PacketNumber> all;
        while (all.size() < m_scope.index->packets)
            all.push_back(PacketNumber{all.size()});
        QStringList texts;
        for (const std::optional<Quantity>& value : valuesIn(m_scope.index, compiled, all))
            texts.append(QString::fromStdString(compiled.format.text(value.value())));
        return texts.join(" | ");
    }

    Statistics statistics(const char* text, u32 bins)
    {
        return withoutNoise(m_engine.statistics(m_scope, term(text), bins), term(text).format);
    }

private:
    QueryScope m_scope;
    Decoder m_decoder;
    QueryEngine m_engine{m_decoder};
};

QString reread(const char* text)
{
    const std::optional<Time> time = parseTime(text);
    return time ? QString::fromStdString(isoText(*time)) : "none";
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    void aTimeHoldsNanosecondsLeapSecondsAndAllYears()
    {
        QCOMPARE(parseTime("0001-01-01")->seconds, -62'135'596'800);
        QVERIFY(parseTime("9999-12-31T23:59:59.999999999Z") == (Time{253'402'300'799, 999'999'999}));
        QCOMPARE(reread("0001-01-01T00:00:00.000000001"), "0001-01-01T00:00:00.000000001Z");
        QCOMPARE(reread("2017-01-01T00:59:60.5+01:00"), "2016-12-31T23:59:60.500Z");
        QVERIFY(*parseTime("2016-12-31T23:59:59.9") < *parseTime("2016-12-31T23:59:60"));
        QVERIFY(*parseTime("2016-12-31T23:59:60.9") < *parseTime("2017-01-01"));
        QCOMPARE(unixMicroseconds(*parseTime("2016-12-31T23:59:60.5")), 1'483'228'799'500'000);
        QCOMPARE(reread("2020-02-28T24:00:00"), "2020-02-29T00:00:00.000Z");
        QCOMPARE(reread("2020-01-01-05:30"), "2020-01-01T05:30:00.000Z");
        for (const char* bad : {"", "2021-02-29", "2020-1-1", "2020-01-01T24:00:01", "2020-01-01T10:60", "2020-01-01x",
                                "0000-12-31", "9999-12-31T23:00-02:00"})
            QCOMPARE(reread(bad), "none");
    }

    void anEpochKeepsItsFractionAndItsZone()
    {
        QCOMPARE(values(since("2020-01-01T00:00:00.000250Z"), "01"), "'2020-01-01T00:00:01.000250Z'");
        QCOMPARE(values(since("0001-01-01T00:00:00.999999"), "01"), "'0001-01-01T00:00:01.999999Z'");
        QCOMPARE(values(since("2020-01-01+02:00"), "01"), "'2019-12-31T22:00:01.000Z'");
        QCOMPARE(values(since("2020-01-01T00:00:00.0000004", 8, "units='nanoseconds'"), "63 64"),
                 "'2020-01-01T00:00:00.000Z' | '2020-01-01T00:00:00.000001Z'");
    }

    void aCountThatNoDoubleHoldsKeepsItsMicroseconds()
    {
        // 1,700,000,000,000,000,499 and one more are the same double.
        const char* const counts = "17979cfe362a01f3 17979cfe362a01f4";
        for (const char* scale : {"units='nanoseconds'", "scale='1e-9'", "scale='0.001' units='microseconds'"}) {
            const QString type = since("UNIX", 64, scale);
            QCOMPARE(values(type, counts), "'2023-11-14T22:13:20.000Z' | '2023-11-14T22:13:20.000001Z'");
            Decoded decoded(single(type), counts);
            QCOMPARE(decoded.matches("v == '2023-11-14T22:13:20'"), "0");
            QCOMPARE(decoded.matches("v >= '2023-11-14T22:13:20.000001'"), "1");
        }
        // 63,835,596,800,000,001.
        QCOMPARE(values(since("0001-01-01", 64, "units='microseconds'"), "00e2ca23174a0001"),
                 "'2023-11-14T22:13:20.000001Z'");
    }

    void aCountThatRunsBackwardsComparesAsItsTime()
    {
        Decoded decoded(single(since("2020-01-01", 8, "scale='-1'")), "00 01 02");
        QCOMPARE(decoded.matches("v < '2019-12-31T23:59:59'"), "2");
    }

    void aChainOfOffsetsKeepsEveryLink()
    {
        const auto chain = [](const QString& middle, const QString& ofLink = {}) {
            return single(since("2020-01-01", 8, "units='days'", "D") +
                              timeType(middle, "H", 8, "units='hours'", offsetFrom("d")) +
                              timeType("Relative", "M", 8, "units='minutes'", offsetFrom("h", ofLink)) +
                              timeType("Absolute", "T", 8, {}, offsetFrom("m")),
                          "d:D h:H m:M");
        };
        for (const char* middle : {"Relative", "Absolute"}) {
            QVERIFY(packets(chain(middle), "01020304").endsWith("'m':180.0,'v':'2020-01-02T02:03:04.000Z'}"));
            QCOMPARE(Decoded(chain(middle), "01020303 01020304").matches("v == '2020-01-02T02:03:04'"), "1");
            QVERIFY(packets(chain(middle, "useCalibratedValue='false'"), "01020304")
                        .endsWith("'v':'2020-01-02T00:03:06.000Z'}"));
        }
    }

    void partsFarFromTheirEpochKeepTheirMicroseconds()
    {
        // 63,835,596,800 seconds, and 1,450 or 1,500 nanoseconds.
        const QString xml = single(since("0001-01-01", 64, {}, "S") +
                                       timeType("Absolute", "T", 16, "units='nanoseconds'", offsetFrom("s")),
                                   "s:S");
        const char* const stream = "0000000edce5e80005aa 0000000edce5e80005dc";
        QVERIFY(packets(xml, stream).contains("'v':'2023-11-14T22:13:20.000001Z'} | "));
        QVERIFY(packets(xml, stream).endsWith("'v':'2023-11-14T22:13:20.000002Z'}"));
        Decoded decoded(xml, stream);
        QCOMPARE(decoded.matches("v == '2023-11-14T22:13:20.000001'"), "0");
        QCOMPARE(decoded.matches("v > '2023-11-14T22:13:20.000001'"), "1");
    }

    void aCircleOfOffsetsIsNamedAndGivesNoTime()
    {
        const QString last = timeType("Absolute", "T", 8, {}, offsetFrom("r"));
        for (const char* origin : {"v", "r"}) {
            const QString xml = single(timeType("Relative", "R", 8, {}, offsetFrom(origin)) + last, "r:R");
            QVERIFY(diagnostics(xml).contains("is defined by itself"));
            QCOMPARE(packets(xml, "0102"), "P {'r':1.0,'v':'NaN'}");
        }
    }

    void aDisabledAlarmDoesNotApply()
    {
        const auto levelWith = [](const QString& attributes) {
            const QString ranges = alarm("<WarningRange maxInclusive='5'/>", attributes);
            return Decoded(single(numberType("<IntegerDataEncoding/>", ranges)), "00").levelOf(8, 6);
        };
        QVERIFY(levelWith("disabled='false'") == Level::Warning);
        QVERIFY(!levelWith("disabled='true'"));
    }

    void limitsHoldForValuesAsTheyAreShown()
    {
        const auto limited = [](const QString& encoding, const QString& limits) {
            return single(numberType(encoding, alarm(tag("WatchRange", {}, limits), {}, {})));
        };
        const Decoded wide(limited("<IntegerDataEncoding sizeInBits='64'/>", "maxExclusive='9007199254740993'"), "00");
        QVERIFY(!wide.levelOf(64, 9'007'199'254'740'992) && wide.levelOf(64, 9'007'199'254'740'993));
        const Decoded narrow(limited("<FloatDataEncoding/>", "maxInclusive='0.1'"), "00");
        QVERIFY(!narrow.levelOf(32, 0x3DCCCCCD) && narrow.levelOf(32, 0x3DCCCCCE));
        // 3 × 0.1 is 0.30000000000000004.
        const QString tenths = tag("PolynomialCalibrator", "<Term exponent='1' coefficient='0.1'/>");
        const Decoded scaled(
            limited(tag("IntegerDataEncoding", tag("DefaultCalibrator", tenths)), "maxInclusive='0.3'"), "00");
        QVERIFY(!scaled.levelOf(8, 3) && scaled.levelOf(8, 4));
    }

    void alarmRangesHaveAFormAndATimeUnit()
    {
        const QString ranges =
            alarm("<SevereRange minExclusive='1' maxInclusive='2'/>", {}, "rangeForm='inside' timeUnits='minutes'");
        const Decoded decoded(single(timeType("Relative", "T", 8, {}, tag("Epoch", "UNIX"), ranges)), "00");
        QVERIFY(!decoded.levelOf(8, 60) && decoded.levelOf(8, 61) && decoded.levelOf(8, 120) &&
                !decoded.levelOf(8, 121));
    }

    void anEmptyRangeGetsAWarningAndLeavesTheOthers()
    {
        const QString xml =
            single(numberType("<IntegerDataEncoding/>",
                              alarm("<WatchRange minInclusive='5' maxInclusive='1'/><SevereRange maxInclusive='9'/>")));
        QVERIFY(diagnostics(xml).contains("No value lies between the limits of <WatchRange>."));
        QVERIFY(!Decoded(xml, "00").levelOf(8, 3));
        QVERIFY(Decoded(xml, "00").levelOf(8, 10) == Level::Severe);
    }

    void aLabelsRangeMayPassTheSignBit()
    {
        const QString items = "<Enumeration value='1' maxValue='0xffffffffffffffff' label='Set'/>"
                              "<Enumeration value='3' maxValue='0' label='Never'/>";
        const QString type = tag("EnumeratedParameterType",
                                 "<IntegerDataEncoding sizeInBits='64'/>" + tag("EnumerationList", items), "name='T'");
        QCOMPARE(values(type, "0000000000000000 0000000000000001 ffffffffffffffff"), "0 | 'Set' | 'Set'");
        QVERIFY(diagnostics(single(type)).contains("This label is left out."));
    }

    void theFirstOfOverlappingLabelsWins()
    {
        const std::vector<EnumItem> items{{{4, 4}, "b"},          {{0, 9}, "a"},         {{5, 12}, "c"},
                                          {{2, 1}, "empty"},      {{1, 1}, "d"},         {{14, 14}, "b"},
                                          {{20, INT64_MAX}, "e"}, {{INT64_MIN, -2}, "a"}};
        const Labels labels(std::make_shared<std::vector<EnumItem>>(items));
        QString found;
        for (i64 value = -3; value <= 21; ++value)
            found += labels.find(value) != nullptr ? labels.find(value)->c_str() : ".";
        QCOMPARE(found, "aa.aaaabaaaaaccc.b.....ee");
        QCOMPARE(labels.nameCount(), 6U);
        QCOMPARE(labels.codeNamed("c"), 2U);
        QCOMPARE(labels.codeNamed("cc"), kNone);
    }

    void elementsOfOneEnumShareItsLabels()
    {
        Decoded decoded(native("<element name='a' type='u8' enum='E'/><element name='v' type='i8' enum='E' unit='m'/>",
                               "<enum name='E'><item value='1' name='On'/><item value='2' name='Off'/></enum>"),
                        "0101 0203 0302");
        QCOMPARE(decoded.term("a").format.labels, decoded.last().labels());
        QCOMPARE(&decoded.last().labels()->items(), &decoded.plan().layout->schema->enums[0].items);
        QCOMPARE(decoded.shown("v"), "On | 3 m | Off");
        QCOMPARE(decoded.matches("v in {'Off', 'On'}"), "0 2");
    }

    void truthWordsFollowTheEngineeringValue()
    {
        const QString type = tag("BooleanParameterType", "<FloatDataEncoding/>", "name='T' zeroStringValue='Shut'");
        const Decoded decoded(single(type), "80000000");
        QCOMPARE(decoded.last().shownText(decoded.last().ofNumber(32, 0x80000000, {})), "Shut");
    }

    void termsShowNoRoundingNoise()
    {
        const Decoded decoded(native("<element name='v' type='u16' scale='0.01' offset='-273.15' unit='C'/>"
                                     "<element name='w' type='u16' scale='0.01' count='2'/>"
                                     "<element name='n' type='u16'/>"),
                              "708f 12b3 12b2 708f  6ab3 0001 0002 6ab4");
        QCOMPARE(decoded.shown("v"), "15 C | 0 C");
        QCOMPARE(decoded.shown("-v * 3 + 45"), "0 | 45");
        QCOMPARE(decoded.shown("max(w) - min(w)"), "0.01 | 0.01");
        QCOMPARE(decoded.shown("sum(w) / 2 - 47.86"), "0.005 | -47.845");
        QCOMPARE(decoded.shown("n * 0.01 - 273.15"), "15 | 0.01");
        QCOMPARE(decoded.shown("v / 3"), "5 | 0");
        QCOMPARE(decoded.shown("4941 * 0.01"), "49.41 | 49.41");
        QCOMPARE(decoded.last().shownText(decoded.last().ofNumber(16, 28815, {})), "15");
        QCOMPARE(exportedText(decoded.last().ofNumber(16, 28815, {})), "15.000000000000057");
    }

    void trueDigitsAreNotTakenForNoise()
    {
        const Decoded decoded(native("<element name='v' type='f64'/><element name='k' type='f64' offset='-273.15'/>"
                                     "<element name='t' type='u64' scale='1e-6'/>"),
                              "3ff0000000000001 4071128f5c28f5c3 00060a24181e4001");
        QCOMPARE(decoded.shown("v"), "1.0000000000000002");
        QCOMPARE(decoded.shown("max(v, 1e5)"), "100000");
        QCOMPARE(decoded.shown("k"), "0.01");
        QCOMPARE(decoded.shown("t"), "1700000000.000001");
        QCOMPARE(decoded.shown("t > 0 ? v * 1e-20 : k"), "1e-20");
    }

    void aCalibratorsPolynomialShowsNoRoundingNoise()
    {
        const QString terms = "<Term exponent='2' coefficient='0.001'/><Term exponent='1' coefficient='-0.1'/>";
        const QString encoding =
            tag("IntegerDataEncoding", tag("DefaultCalibrator", tag("PolynomialCalibrator", terms)));
        const Decoded decoded(single(numberType(encoding, {})), "63 65");
        QCOMPARE(decoded.shown("v"), "-0.099 | 0.101");
        QCOMPARE(decoded.last().shownText(decoded.last().ofNumber(8, 99, {})), "-0.099");
    }

    void statisticsShowNoRoundingNoise()
    {
        // -0.3, 0.1 and 0.2.
        Decoded decoded(native("<element name='v' type='u16' scale='0.01' offset='-273.15'/>"), "6a95 6abd 6ac7");
        const Statistics shown = decoded.statistics("v", 5);
        QCOMPARE(toText(shown.min->value) + ' ' + toText(shown.max->value), "-0.3 0.2");
        QCOMPARE(toText(shown.sum) + ' ' + toText(shown.mean), "0 0");
        std::string edges;
        for (const Statistics::Bin& bin : shown.histogram)
            edges += toText(bin.high) + ' ';
        QCOMPARE(edges, "-0.2 -0.1 0 0.1 0.2 ");
    }
};

QTEST_APPLESS_MAIN(ConversionTest)
#include "ConversionTest.moc"
