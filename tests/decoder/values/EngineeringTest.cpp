#include "decoder/export/JsonValue.h"
#include "decoder/schema/Unicode.h"
#include "decoder/values/Conversion.h"

#include <QTest>

using namespace unspool;

namespace {

// NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads raw literals with quotes in them.
constexpr const char* kEscaped = "\"\\\"\\\\\\n\\u0001\"";

QString decoded(const char* hex, Charset charset)
{
    return QString::fromStdString(toUtf8(QByteArray::fromHex(hex).toStdString(), charset));
}

QString json(const Value& value)
{
    std::string out;
    appendJsonValue(out, value);
    return QString::fromStdString(out);
}

QString utc(i64 epoch, double seconds, bool countsLeapSeconds)
{
    const std::optional<Time> time = Format{.epoch = Epoch{{epoch}, countsLeapSeconds}}.timeOf(seconds);
    return time ? QString::fromStdString(isoText(*time)) : "none";
}

Member numberOf(NumberType type, Meaning meaning = {})
{
    Member member;
    member.format.type = type;
    member.meaning = std::make_shared<Meaning>(std::move(meaning));
    return member;
}

} // namespace

class EngineeringTest : public QObject {
    Q_OBJECT

private slots:
    // The expected texts are those of Python's bytes.decode(errors="replace").
    void badUtf8IsReplacedOnceForEachMaximalPart()
    {
        QCOMPARE(decoded("61f18080e180c262806380bf64", Charset::Utf8), u"a\uFFFD\uFFFD\uFFFDb\uFFFDc\uFFFD\uFFFDd");
        QCOMPARE(decoded("c0af", Charset::Utf8), u"\uFFFD\uFFFD");
        QCOMPARE(decoded("eda080", Charset::Utf8), u"\uFFFD\uFFFD\uFFFD");
        QCOMPARE(decoded("f4908080", Charset::Utf8), u"\uFFFD\uFFFD\uFFFD\uFFFD");
        QCOMPARE(decoded("f09f9a80f09f9a", Charset::Utf8), u"\U0001F680\uFFFD");
    }

    void otherCharsetsBecomeUtf8()
    {
        QCOMPARE(decoded("41e9", Charset::Latin1), u"A\u00E9");
        QCOMPARE(decoded("d83dde80d83d004100", Charset::Utf16Be), u"\U0001F680\uFFFDA\uFFFD");
        QCOMPARE(decoded("80e9", Charset::Windows1252), u"\u20AC\u00E9");
        QCOMPARE(decoded("fffe4100", Charset::Utf16Be), u"A");
        QCOMPARE(decoded("ac20", Charset::Utf16Le), u"\u20AC");
        QCOMPARE(decoded("80f6010000001100", Charset::Utf32Le), u"\U0001F680\uFFFD");
    }

    void terminatorCountsOnlyAtMultiplesOfItsLength()
    {
        Member member;
        member.charset = Charset::Utf16Be;
        member.terminator = std::string(2, '\0');
        const Node node{Node::Shape::String, &member};
        QCOMPARE(json(textValue(node, QByteArray::fromHex("0100004100000042").toStdString())), u"\"\u0100A\"");
    }

    void floatsHaveTheShortestDigitsOfTheirOwnWidth()
    {
        const Member member = numberOf(NumberType::Float);
        QCOMPARE(json(typedRawValue(member, 32, 0x3DCCCCCD)), u"0.1");
        QCOMPARE(json(typedRawValue(member, 64, 0x3FB99999A0000000)), u"0.10000000149011612");
        QCOMPARE(json(typedRawValue(member, 16, 0x8000)), u"-0.0");
        QCOMPARE(json(typedRawValue(member, 16, 0xFC00)), u"\"-Infinity\"");
        QCOMPARE(json(typedRawValue(member, 32, 0x7FC00000)), u"\"NaN\"");
    }

    void integersKeepAll64Bits()
    {
        QCOMPARE(json(typedRawValue(numberOf(NumberType::Unsigned), 64, -1)), u"18446744073709551615");
        QCOMPARE(json(typedRawValue(numberOf(NumberType::Signed), 64, INT64_MIN)), u"-9223372036854775808");
    }

    void jsonEscapesQuotesAndControls() { QCOMPARE(json(std::string("\"\\\n\x01")), kEscaped); }

    void labelBeatsCalibrationWhichUsesTheElementsOwnType()
    {
        auto schema = std::make_shared<Schema>();
        schema->enums.push_back({"Mode", {{{1, 2}, "On"}}});
        const Expression self = Expression::unary(Op::ToReal, {Op::Self});
        const Member member =
            numberOf(NumberType::Signed, {0, Expression::binary(Op::RealMultiply, self, Expression::real(0.5))});
        const Layout layout{schema, {{Node::Shape::Number, &member}}};
        const Conversions conversions(layout);
        QCOMPARE(json(conversions.of(0).ofNumber(8, 2, {})), u"\"On\"");
        QCOMPARE(json(conversions.of(0).ofNumber(8, -3, {})), u"-1.5");
    }

    void gravestBrokenRangeWins()
    {
        using Level = ExpectedRange::Level;
        Meaning meaning;
        meaning.ranges = {{Level::Critical, 0, 100}, {Level::Warning, 10, 90}, {Level::Severe, 7, 7, true, true}};
        const Member member = numberOf(NumberType::Unsigned, meaning);
        const Conversion conversion({}, {Node::Shape::Number, &member}, nullptr);
        QVERIFY(!conversion.brokenRange(u64{0}, 90.0));
        QVERIFY(conversion.brokenRange(u64{0}, 95.0) == Level::Warning);
        QVERIFY(conversion.brokenRange(u64{0}, -1.0) == Level::Critical);
        QVERIFY(conversion.brokenRange(u64{7}, 50.0) == Level::Severe);
    }

    void timesAreIso8601()
    {
        QCOMPARE(utc(0, 1e9, false), u"2001-09-09T01:46:40.000Z");
        QCOMPARE(utc(1'000'000'000, 0.000123, false), u"2001-09-09T01:46:40.000123Z");
        QCOMPARE(utc(0, -0.25, false), u"1969-12-31T23:59:59.750Z");
        QCOMPARE(utc(0, 3e11, false), u"none");
        QCOMPARE(utc(0, NAN, false), u"none");
    }

    void gpsTimeRunsThroughLeapSeconds()
    {
        constexpr i64 kGpsEpoch = 315964800;
        QCOMPARE(utc(kGpsEpoch, 1000000000, true), u"2011-09-14T01:46:25.000Z");
        QCOMPARE(utc(kGpsEpoch, 1167264016, true), u"2016-12-31T23:59:59.000Z");
        QCOMPARE(utc(kGpsEpoch, 1167264017, true), u"2016-12-31T23:59:60.000Z");
        QCOMPARE(utc(kGpsEpoch, 1167264018, true), u"2017-01-01T00:00:00.000Z");
    }
};

QTEST_APPLESS_MAIN(EngineeringTest)
#include "EngineeringTest.moc"
