#include "tests/decoder/query/Samples.h"

#include "decoder/generate/Generator.h"
#include "decoder/generate/Random.h"
#include "tests/decoder/xtce/Sample.h"

#include <bit>
#include <cmath>

namespace unspool::oracle {
namespace {

constexpr u64 kGeneratedBytes = 12'000;

constexpr const char* kEdgeSchema = R"(<schema>
<enum name="Mode"><item value="0" name="Idle"/><item value="1" name="Run"/><item value="2" name="Stop"/></enum>
<structure name="Point"><element name="x" type="i8"/><element name="y" type="f32"/></structure>
<structure name="Row">
  <element name="id" type="u8" enum="Mode"/><element name="k" type="u8"/><element name="cells" type="f32" count="k"/>
  <element name="extra" type="i64" if="id &amp; 1"/><element name="word" type="string" size="2"/>
</structure>
<structure name="A">
  <element name="value" type="u64"/><element name="level" type="u8" scale="0.25"/><element name="any" type="i64"/>
  <element name="list" type="u8" count="*"/>
</structure>
<structure name="B">
  <element name="value" type="i64"/><element name="level" type="u8" scale="2" offset="-7"/>
  <element name="any" type="f64"/><element name="list" type="i16" count="*"/>
</structure>
<structure name="C">
  <element name="value" type="u8"/><element name="level" type="f32"/><element name="any" type="f32"/>
  <element name="list" type="u8"/>
</structure>
<packet confirm="1">
  <element name="sync" type="u16" const="0xA55A"/><element name="mode" type="u8" enum="Mode"/>
  <element name="flags" type="u8"/><element name="big" type="u64"/><element name="signed" type="i64"/>
  <element name="stamp" type="u64"/><element name="real" type="f64"/><element name="half" type="f16"/>
  <element name="single" type="f32" if="flags &amp; 1"/>
  <element name="volts" type="i16" scale="0.1" offset="-3" unit="V" if="flags &amp; 2"/>
  <element name="name" type="string" size="2"/><element name="latin" type="string" size="2" charset="latin1"/>
  <element name="tag" type="bytes" size="2"/>
  <element name="from" type="Point"/><element name="to" type="Point" if="flags &amp; 4"/>
  <element name="n" type="u8"/><element name="wide" type="u64" count="n"/>
  <element name="reals" type="f64" count="n" if="flags &amp; 8"/>
  <element name="m" type="u8"/><element name="rows" type="Row" count="m"/>
  <element name="length" type="u8"/>
  <switch name="body" on="mode" size="length">
    <case value="0" type="A"/><case value="1" type="B"/><case value="2" type="C"/><default type="bytes"/>
  </switch>
</packet></schema>)";

constexpr const char* kLongSchema = R"(<schema><packet confirm="1">
  <element name="sync" type="u4" const="9"/><element name="rare" type="bool"/><element name="n" type="u3"/>
  <element name="counter" type="u8"/><element name="key" type="u32"/>
  <element name="spike" type="f32" if="rare"/><element name="samples" type="i8" count="n"/>
</packet></schema>)";

std::shared_ptr<const Layout> layoutOf(const std::string& xml, const XtceOptions& options = {})
{
    const LoadedSchema loaded = parseSchema(xml, "test.xml", options);
    if (!loaded.layout)
        throw Error(loaded.diagnostics.at(0).message);
    return loaded.layout;
}

/// Writes big-endian values, and gives those that it draws.
struct Writer {
    u64 put(int size, u64 value)
    {
        while (--size >= 0)
            bytes.push_back(static_cast<u8>(value >> 8 * size));
        return value;
    }

    template <class Number>
    Number any(std::initializer_list<Number> choices)
    {
        return choices.begin()[random.below(choices.size())];
    }

    u64 putBelow(u64 limit) { return put(1, random.below(limit)); }

    void putEdge()
    {
        const u64 edge = any<u64>({0, 0, 1ULL << 32, 1ULL << 53, -(1ULL << 53), 1ULL << 63, 1ULL << 63});
        put(8, edge + random.between(-2, 2));
    }

    double real()
    {
        if (random.oneIn(2))
            return static_cast<double>(random.between(-30, 30)) / 10;
        if (!isFinite && random.oneIn(6))
            return any({HUGE_VAL, -HUGE_VAL});
        return any({std::nan(""), -std::nan(""), -0.0, 0.0, 1e-40, 5e-324, 0x1p53, 0x1p63, -0x1p63, 0x1p64, 1e30});
    }

    void putDouble() { put(8, std::bit_cast<u64>(real())); }
    void putSingle() { put(4, std::bit_cast<u32>(static_cast<float>(real()))); }
    void putWord() { put(2, any<u64>({0x6162, 0x6100, 0x0062, 0x0000, 0x6161, 0xC3A9, 0xE900, 0x225C})); }

    void putPoint()
    {
        put(1, random.between(-3, 3));
        putSingle();
    }

    void putRow()
    {
        const u64 id = putBelow(4);
        for (u64 cells = putBelow(4); cells > 0; --cells)
            putSingle();
        if (id % 2 != 0)
            putEdge();
        putWord();
    }

    void putBody(u64 mode)
    {
        const u64 length = put(1, random.oneIn(8) ? random.below(17) : 17 + random.below(6));
        const std::size_t end = bytes.size() + length;
        if (mode == 2) {
            putBelow(3);
            putSingle();
            putSingle();
        } else {
            putEdge();
            putBelow(40);
            mode == 0 ? putEdge() : putDouble();
        }
        while (bytes.size() < end)
            put(1, any<u64>({0, 0, 1, 7, 255}));
        bytes.resize(end);
    }

    void putEdgePacket(u64 number)
    {
        put(2, 0xA55A);
        const u64 mode = putBelow(4);
        const u64 flags = putBelow(16);
        putEdge();
        putEdge();
        put(8, (1ULL << 63) + 12345 + number + random.below(2));
        putDouble();
        put(2, any<u64>({0x3C00, 0x2E66, 0x8000, 0x0001, 0x7E00, 0xC100, isFinite ? 0x7BFFU : 0x7C00U}));
        if ((flags & 1) != 0)
            putSingle();
        if ((flags & 2) != 0)
            put(2, random.between(-50, 50));
        for (int i = 0; i < 3; ++i)
            putWord();
        for (u64 points = (flags & 4) != 0 ? 2 : 1; points > 0; --points)
            putPoint();
        const u64 items = put(1, random.oneIn(60) ? 70 : random.below(4));
        for (u64 i = 0; i < items; ++i)
            putEdge();
        for (u64 i = 0; i < items && (flags & 8) != 0; ++i)
            putDouble();
        for (u64 rows = putBelow(4); rows > 0; --rows)
            putRow();
        putBody(mode);
    }

    generate::Random random;
    bool isFinite = false; ///< Infinities would hide what is wrong with sums.
    std::vector<u8> bytes;
};

QString xtceSchema()
{
    using namespace sample;
    const auto type = [](const QString& sort, const QString& name, const QString& content) {
        return tag(sort + "ParameterType", content, "name='" + name + "'");
    };
    const auto calibrated = [&](const QString& name, const QString& calibrator, const QString& contexts = {}) {
        return type("Float", name,
                    tag("IntegerDataEncoding", tag("DefaultCalibrator", calibrator) + contexts) +
                        tag("DefaultAlarm", tag("StaticAlarmRanges", "<WatchRange minInclusive='0' maxExclusive='10'/>"
                                                                     "<SevereRange maxInclusive='30'/>")));
    };
    const auto line = [](double slope) {
        return tag("PolynomialCalibrator", QString("<Term exponent='1' coefficient='%1'/>").arg(slope));
    };
    const auto context = [&](const QString& match, double slope) {
        return tag("ContextCalibrator", tag("ContextMatch", match) + tag("Calibrator", line(slope)));
    };
    const auto array = [](const QString& name, const QString& item, const QStringList& lasts) {
        QString dimensions;
        for (const QString& last : lasts)
            dimensions += tag("Dimension", tag("StartingIndex", fixed(0)) + tag("EndingIndex", last));
        return tag("ArrayParameterType", tag("DimensionList", dimensions),
                   QString("name='%1' arrayTypeRef='%2'").arg(name, item));
    };
    const QString types =
        calibrated("Poly", tag("PolynomialCalibrator", "<Term exponent='2' coefficient='0.3'/>"
                                                       "<Term exponent='0' coefficient='-1'/>")) +
        calibrated("Spline", tag("SplineCalibrator", "<SplinePoint raw='1' calibrated='10'/><SplinePoint raw='3' "
                                                     "calibrated='0.7'/><SplinePoint raw='4' calibrated='20'/>")) +
        calibrated("Math", tag("MathOperationCalibrator", "<ThisParameterOperand/><ParameterInstanceRefOperand "
                                                          "parameterRef='n'/><Operator>/</Operator>")) +
        calibrated("Context", line(2),
                   tag("ContextCalibratorList", context(compare("n", ">", "3"), 10) +
                                                    context(compare("state", "==", "Few"), -0.1) +
                                                    context(compare("word", "==", "A"), 7))) +
        type("Enumerated", "State",
             "<IntegerDataEncoding/>" + tag("EnumerationList", "<Enumeration value='1' label='One'/>"
                                                               "<Enumeration value='1' maxValue='3' label='Few'/>"
                                                               "<Enumeration value='5' label='One'/>")) +
        type("Boolean", "Truth", "<IntegerDataEncoding/>") +
        type("String", "Word", tag("StringDataEncoding", tag("SizeInBits", tag("Fixed", fixed(8))))) +
        type("Aggregate", "Pair",
             tag("MemberList", "<Member name='x' typeRef='i8'/><Member name='y' typeRef='Poly'/>")) +
        array("Pairs", "Pair", {dynamic("n", "intercept='-1'")}) + array("Grid", "u8", {fixed(1), fixed(2)}) +
        array("Contexts", "Context", {fixed(2)});
    const QString twice = tag("RepeatEntry", tag("Count", fixed(2)));
    return schema(types,
                  "id:u8 n:u8 state:State word:Word on:Truth poly:Poly spline:Spline math:Math context:Context "
                  "pairs:Pairs grid:Grid contexts:Contexts again:i8 often:Poly shared:Spline",
                  container("Root", entries("id n state word on poly again spline math context again")) +
                      child("First", "Root", compare("id", "<", "2"), entries("shared pairs")) +
                      child("Second", "Root", compare("id", "==", "2"), entries("grid shared contexts")) +
                      child("Third", "Root", compare("id", "==", "3"), entry("often", twice) + entries("again")));
}

} // namespace

Sample generatedSample(const std::string& xml, u64 seed)
{
    const std::shared_ptr<const Layout> layout = layoutOf(xml);
    Writer writer{generate::Random(seed)};
    try {
        generateStream(
            *layout, {kGeneratedBytes, seed, seed % 2 == 0, seed % 3 == 0 ? 0 : 0.1, 1},
            [&](std::span<const u8> more) { writer.bytes.insert(writer.bytes.end(), more.begin(), more.end()); });
    } catch (const Error&) {
        while (writer.bytes.size() < kGeneratedBytes)
            writer.putBelow(256);
    }
    return {layout, Stream::fromBytes(writer.bytes)};
}

Sample edgeSample(u64 packets, u64 seed)
{
    Writer writer{generate::Random(seed), seed % 2 == 0};
    for (u64 number = 0; number < packets; ++number) {
        writer.putEdgePacket(number);
        if (writer.random.oneIn(50))
            writer.put(3, 0);
    }
    return {layoutOf(kEdgeSchema), Stream::fromBytes(writer.bytes)};
}

Sample longSample(u64 packets, u64 seed)
{
    Writer writer{generate::Random(seed), true};
    u64 counter = 0;
    for (u64 number = 0; number < packets; ++number) {
        const bool isRare = number > packets / 2 && writer.random.oneIn(300);
        const u64 items = writer.random.oneIn(3) ? writer.random.below(8) : 0;
        writer.put(1, 0x90 | (isRare ? 8 : 0) | items);
        // Also where windows of packets meet.
        const bool stumbles = writer.random.oneIn(number % 256 == 0 ? 2 : 2000);
        writer.put(1, counter += stumbles ? writer.any<u64>({0, 2, 255}) : 1);
        writer.put(4, writer.random.below(500) * 8'000'000);
        if (isRare)
            writer.putSingle();
        for (u64 i = 0; i < items; ++i)
            writer.putBelow(256);
    }
    return {layoutOf(kLongSchema), Stream::fromBytes(writer.bytes)};
}

Sample xtceSample(u64 packets, u64 seed)
{
    constexpr u32 kPacketBytes = 24;
    Writer writer{generate::Random(seed)};
    while (writer.bytes.size() < packets * kPacketBytes)
        writer.put(1, writer.any<u64>({0, 0, 1, 2, 2, 3, 3, 4, 5, 'A', 255}));
    return {layoutOf(xtceSchema().toStdString(), sample::fixedLength(kPacketBytes)), Stream::fromBytes(writer.bytes)};
}

} // namespace unspool::oracle
