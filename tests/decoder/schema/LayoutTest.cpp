#include "decoder/expression/SchemaExpression.h"
#include "decoder/schema/SchemaLoader.h"

#include <QTest>

#include <limits>

using namespace unspool;

namespace {

std::shared_ptr<const Layout> layoutOf(const std::string& content)
{
    const LoadedSchema loaded = parseSchema("<schema>" + content + "</schema>", "test.xml");
    if (!loaded.layout)
        qFatal("%s", loaded.diagnostics.at(0).message.text().c_str());
    return loaded.layout;
}

const Node& nodeAt(const Layout& layout, const std::string& path)
{
    NodeId id = 0;
    while (id < layout.nodes.size() && layout.path(id) != path)
        ++id;
    return layout.nodes.at(id);
}

/// The writers of an expression that is just a name, and after "in" its scope.
QString meaningOf(const Layout& layout, ExpressionId id)
{
    const Expression& expression = layout.expressions.at(id);
    if (expression.op != Op::Variable)
        return QString::number(expression.value);
    const Variable& variable = layout.variables.at(expression.value);
    std::string text;
    for (const NodeId writer : variable.writers)
        text += layout.path(writer) + ' ';
    text += "in ";
    text += variable.scope == layout.packet     ? "packet"
            : variable.scope == layout.preamble ? "preamble"
                                                : layout.path(variable.scope);
    return QString::fromStdString(text);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void expressionsFollowTheManual()
    {
        constexpr i64 kLeast = std::numeric_limits<i64>::min();
        const std::pair<const char*, i64> rows[] = {
            {"1 + 2 * 3", 7},
            {"10 - 3 - 2", 5},
            {"5 & 3 == 1", 1},
            {"1 | 2 ^ 3 & 6", 1},
            {"1 << 2 + 1", 8},
            {"not 1 == 2", 1},
            {"!1 == 2", 0},
            {"not 0 and 0", 0},
            {"1 or 0 and 0", 1},
            {"1 AND NOT 0", 1},
            {"3 > 2 > 1", 0},
            {"0 ? 1 : 0 ? 2 : 3", 3},
            {"-7 / 2", -3},
            {"-7 % 2", -1},
            {"7 / 0 + 7 % 0", 0},
            {"-8 >> 1", -4},
            {"1 << 65", 2},
            {"0x7FFF_FFFF_FFFF_FFFF + 1", kLeast},
            {"0x8000000000000000 / -1", kLeast},
            {"18446744073709551615", -1},
            {"010 + 0b101 + 0X1f", 46},
            {"'*' + ''' + 'é'", 42 + 39 + 233},
            {"~true", -2},
            {"min(4, 2, 3) * max(1, 9, 5)", 18},
            {"popcount(-1)", 64},
            {"pick(2, 1, 10, 2, 20, 2, 30, 40) + pick(5, 1, 10, 7)", 27},
        };
        for (const auto& [text, value] : rows) {
            const ParsedExpression parsed = parseExpression(text);
            QVERIFY2(parsed.expression && evaluate(*parsed.expression, {}) == value, text);
        }
    }

    void wordsThatOnlyFiltersReserveAreNames()
    {
        // Each name stands for its length.
        const std::pair<const char*, i64> rows[] = {
            {"in + AND * Or", 8}, {"NOT - 1", 2},   {"NOT and 1", 1}, {"NOT (1)", 0},     {"Not in", 0},
            {"1 + NOT", 4},       {"not.x + 1", 6}, {"Mode.1st", 8},  {"TRUE + true", 5}, {"0_x1e+5", 35},
        };
        const auto length = [](const Expression& name) { return static_cast<i64>(name.text.size()); };
        for (const auto& [text, value] : rows) {
            const ParsedExpression parsed = parseExpression(text);
            QVERIFY2(parsed.expression && evaluate(*parsed.expression, length) == value, text);
        }
        for (const char* ofFilters : {"x in {1}", "1e3", ".5", "`a`", "a . b", "max(x)", "has(x)"})
            QVERIFY2(!parseExpression(ofFilters).expression, ofFilters);
    }

    void longListsGiveTheirValues()
    {
        std::string numbers, pairs, tests, terms;
        for (int i = 20'000; i > 0; --i) {
            const std::string number = std::to_string(i);
            numbers += ", " + number;
            pairs += ", " + number + ", -" + number;
            tests += " or x == " + number;
            terms += " + " + number;
        }
        const std::pair<std::string, i64> rows[] = {{"min(x" + numbers + ')', 1},
                                                    {"max(x" + numbers + ')', 20'000},
                                                    {"pick(x" + pairs + ", 0)", -7},
                                                    {"0" + tests, 1},
                                                    {"x" + terms, 7 + 20'000 * 20'001 / 2}};
        for (const auto& [text, value] : rows) {
            const ParsedExpression parsed = parseExpression(text);
            QVERIFY2(parsed.expression, parsed.error.text().c_str());
            QCOMPARE(evaluate(*parsed.expression, [](const Expression&) { return i64{7}; }), value);
        }
    }

    void aNameMeansTheNearestEarlierElementOfEachUse()
    {
        const auto layout = layoutOf(R"(
            <enum name="E"><item value="7" name="x"/></enum>
            <preamble><element name="n" type="u8"/></preamble>
            <structure name="X"><element name="x" type="u8"/></structure>
            <structure name="S"><element name="a" type="u8" count="n" if="E.x"/><element name="n" type="u8"/>
                                <element name="b" type="u8" count="n"/></structure>
            <packet resume="last"><element name="one" type="S"/><element name="n" type="u8"/><element name="E" type="X"/>
                                  <element name="two" type="S"/><element name="last" type="u8"/></packet>)");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "one.a").count), "n in preamble");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "two.a").count), "n in packet");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "two.b").count), "two.n in two");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "one.a").condition), "7");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "two.a").condition), "E.x in packet");
        QCOMPARE(meaningOf(*layout, layout->resume), "last in packet");
    }

    void casesThatOneNameReachesShareAVariableWithTheOutermostScope()
    {
        const auto layout = layoutOf(R"(
            <structure name="A"><element name="n" type="u8"/><element name="own" type="u8" count="n"/></structure>
            <structure name="B"><element name="n" type="u4"/></structure>
            <structure name="Item"><element name="more" type="bool"/></structure>
            <packet>
              <switch name="s" on="1"><case value="1" type="A"/><case value="2" type="B"/><case value="3" type="Item"/></switch>
              <element name="after" type="u8" count="s.n"/>
              <element name="items" type="Item" until="items.more"/>
            </packet>)");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "after").count), "s.n s.n in packet");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "s.own").count), "s.n s.n in packet");
        QCOMPARE(meaningOf(*layout, nodeAt(*layout, "items").until), "items.more in items");
    }

    void onlySwitchesOutsideArraysGiveKinds()
    {
        const auto layout = layoutOf(R"(
            <structure name="A"/><structure name="B"/><structure name="C"/>
            <structure name="List"><switch name="s" on="1"><default type="B"/></switch></structure>
            <packet name="Frame">
              <switch name="s" on="1"><case value="1" type="A"/><case value="2" type="A"/></switch>
              <element name="list" type="List" count="2"/>
              <switch name="many" on="1" count="2"><default type="C"/></switch>
            </packet>)");
        QCOMPARE(layout->kinds, (std::vector<std::string>{"Frame", "A"}));
    }

    void confirmIsOneOnlyWithAChecksumOutsideSizedElements()
    {
        const std::string checked = "<structure name='C'><element name='c' type='u8' checksum='xor'/></structure>";
        QCOMPARE(layoutOf(checked + "<packet><element name='c' type='C'/></packet>")->schema->confirm, 1U);
        QCOMPARE(layoutOf(checked + "<packet><element name='c' type='C' size='1'/></packet>")->schema->confirm, 3U);
    }

    void byteOrderComesFromTheDeclaringStructure()
    {
        const auto layout = layoutOf(R"(
            <structure name="Plain"><element name="a" type="u16"/></structure>
            <packet endian="little"><element name="p" type="Plain"/><element name="b" type="u16" endian="big"/></packet>)");
        const NumberFormat inner = nodeAt(*layout, "p.a").member->format;
        const NumberFormat own = nodeAt(*layout, "b").member->format;
        QVERIFY(!inner.littleEndian && !inner.lsbFirst);
        QVERIFY(!own.littleEndian && own.lsbFirst);
    }

    void caseValuesMayBeQuotedCommasAndDots()
    {
        const auto layout =
            layoutOf(R"(<packet><switch name="s" on="1"><case value="',', '.'..'9', -3..-1"/></switch></packet>)");
        std::vector<i64> ends;
        for (const ValueRange& range : nodeAt(*layout, "s").member->cases.at(0).values)
            ends.insert(ends.end(), {range.first, range.last});
        QCOMPARE(ends, (std::vector<i64>{44, 44, 46, 57, -3, -1}));
    }

    void namedChecksumsGiveTheirCatalogueValues()
    {
        const std::pair<std::string, u64> rows[] = {
            {"crc8", 0xF4},           {"CRC16-CCITT", 0x29B1},     {"crc16-xmodem", 0x31C3},
            {"crc16-modbus", 0x4B37}, {"crc24q", 0xCDE703},        {"crc32", 0xCBF43926},
            {"crc32c", 0xE3069283},   {"crc32-mpeg2", 0x0376E6E7}, {"crc(16, 0x1021, 0xFFFF, true, 0)", 0x6F91},
        };
        for (const auto& [name, value] : rows) {
            const auto layout = layoutOf("<packet><element name='c' type='u32' checksum='" + name + "'/></packet>");
            const ChecksumAlgorithm& algorithm = nodeAt(*layout, "c").member->checksum->algorithm;
            std::vector<u32> table(crcTableWords(algorithm));
            const u8 text[16] = "123456789";
            fillCrcTable(algorithm, table.data());
            QCOMPARE(checksumOf(algorithm, table.data(), text, {0, 9, 9, 4}), value);
        }
    }
};

QTEST_APPLESS_MAIN(LayoutTest)
#include "LayoutTest.moc"
