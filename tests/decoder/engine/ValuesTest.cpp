// The values that each backend gives, against ones worked out from the language's manual.

#include "decoder/columns/Batch.h"
#include "tests/decoder/engine/Fixtures.h"

#include <QRegularExpression>

using namespace unspool;

namespace {

/// The manual's rule for byte and bit order, one bit at a time.
u64 readSlowly(const QByteArray& bytes, u64 start, u32 bits, bool little, bool lsb)
{
    u64 value = 0;
    for (u32 done = 0; done < bits; done += 8) {
        const u32 width = std::min(8U, bits - done);
        u64 group = 0;
        for (u32 i = 0; i < width; ++i) {
            const u64 at = start + done + i;
            const u64 bit = static_cast<u8>(bytes[static_cast<qsizetype>(at / 8)]) >> (lsb ? at % 8 : 7 - at % 8) & 1;
            group = lsb ? group | bit << i : group << 1 | bit;
        }
        value = little ? value | group << done : value << width | group;
    }
    return value;
}

/// Gathers every number's column over all batches.
class Gatherer : public BatchConsumer {
public:
    explicit Gatherer(const Layout& layout) : m_layout(layout) {}

    std::function<void()> consume(const Batch& batch) override
    {
        return [this, &batch] {
            for (NodeId id = 0; id < m_layout.nodes.size(); ++id) {
                const ValueSpan span =
                    m_layout.nodes[id].shape == Node::Shape::Number ? batch.valuesOf(id) : ValueSpan();
                for (u32 i = 0; i < span.count; ++i)
                    columns[m_layout.path(id)].push_back(span[i]);
            }
        };
    }

    std::map<std::string, std::vector<i64>> columns;

private:
    const Layout& m_layout;
};

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addBackendRows(); }
    void init() { skipCudaWithoutGpu(); }

    void everyWidthAndOrderIsReadAtEveryBit_data()
    {
        QTest::addColumn<bool>("little");
        QTest::addColumn<bool>("lsb");
        QTest::addColumn<bool>("isSigned");
        for (int i = 0; i < 8; ++i)
            QTest::addRow("%d", i) << (i % 2 != 0) << (i / 2 % 2 != 0) << (i / 4 != 0);
    }

    /// A first element says how many bits to skip and how long the arrays are; then come a number and an array of
    /// each width.
    void everyWidthAndOrderIsReadAtEveryBit()
    {
        QFETCH(bool, little);
        QFETCH(bool, lsb);
        QFETCH(bool, isSigned);
        QString schema =
            QStringLiteral(
                R"(<packet endian="%1" bit-order="%2"><element name="n" type="uint" bits="5"/><pad bits="n"/>)")
                .arg(little ? "little" : "big", lsb ? "lsb" : "msb");
        for (const char* format : {R"(<element name="s%1" type="%2" bits="%1"/>)",
                                   R"(<element name="a%1" type="%2" bits="%1" count="n"/>)"}) {
            for (int bits = 1; bits <= 64; ++bits)
                schema += QString(format).arg(bits).arg(isSigned ? "int" : "uint");
        }

        QByteArray bytes = noise(700'000);
        std::map<std::string, std::vector<i64>> expected;
        u64 bit = 0;
        const auto take = [&](const std::string& name, u32 bits, bool extends) {
            const u64 value = readSlowly(bytes, std::exchange(bit, bit + bits), bits, little, lsb);
            const bool negative = extends && bits < 64 && value >> (bits - 1) != 0;
            return expected[name].emplace_back(static_cast<i64>(negative ? value - (u64{1} << bits) : value));
        };
        for (int packet = 0; packet < 140; ++packet, bit = (bit + 7) / 8 * 8) {
            const i64 count = take("n", 5, false);
            bit += count;
            for (u32 bits = 1; bits <= 64; ++bits)
                take("s" + std::to_string(bits), bits, isSigned);
            for (u32 bits = 1; bits <= 64; ++bits) {
                for (i64 i = 0; i < count; ++i)
                    take("a" + std::to_string(bits), bits, isSigned);
            }
        }
        bytes.truncate(static_cast<qsizetype>(bit / 8));

        const Subject subject((schema + "</packet>").toStdString(), bytes);
        for (const bool portable : {false, true}) {
            Gatherer gatherer(*subject.layout);
            DecodeOptions options = currentOptions();
            options.consumer = &gatherer;
            options.tuning.portableCode = portable;
            subject.decode(options);
            for (const auto& column : expected)
                QVERIFY2(gatherer.columns[column.first] == column.second, column.first.c_str());
        }
    }

    void packetsHaveTheManualsValues_data()
    {
        QTest::addColumn<QString>("schema");
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& schema, const char* hex, const QString& expected) {
            QTest::newRow(name) << schema << QByteArray(hex) << expected;
        };
        row("other signed and decimal types",
            R"(<packet><element name="m" type="signmag" bits="4"/><element name="o" type="ones" bits="4"/>
               <element name="d" type="bcd" bits="12"/><element name="b" type="bool" bits="4"/>
               <element name="h" type="f16"/></packet>)",
            "BC 12F2 C100", R"({"m":-3,"o":-3,"d":135,"b":true,"h":-2.5})");
        row("a sized element keeps what it read",
            R"(<structure name="I"><element name="y" type="u16"/></structure>
               <structure name="B"><element name="x" type="u8" valid="x != 9"/><element name="i" type="I"/></structure>
               <packet><element name="n" type="u8"/><element name="b" type="B" size="n"/></packet>)",
            "00 020102 03090203 0401020304",
            R"({"n":0,"b":{}} too-short|{"n":2,"b":{"x":1,"i":{}}} too-short|{"n":3,"b":{"x":9}} invalid|)"
            R"({"n":4,"b":{"x":1,"i":{"y":515}}})");
        row("zeros fill a short element",
            R"(<structure name="B"><element name="x" type="u16"/><element name="a" type="u16" count="2"/></structure>
               <packet><element name="n" type="u8"/><element name="b" type="B" size="n" fill="zero"/></packet>)",
            "0101 03000102 00",
            R"({"n":1,"b":{"x":256,"a":[0,0]}}|{"n":3,"b":{"x":1,"a":[512,0]}}|{"n":0,"b":{"x":0,"a":[0,0]}})");
        row("lists nest, and a name is 0 again in each item",
            R"(<structure name="I"><element name="more" type="bool"/><element name="has" type="uint" bits="7"/>
               <element name="n" type="u8" if="has"/><element name="v" type="u8" count="n"/></structure>
               <packet><element name="items" type="I" until="not items.more"/></packet>)",
            "81020708 00", R"({"items":[{"more":true,"has":1,"n":2,"v":[7,8]},{"more":false,"has":0,"v":[]}]})");
        row("framing follows a name into a sized switch",
            R"(<structure name="A"><element name="n" type="u8"/></structure>
               <structure name="B"><pad bits="4"/><element name="n" type="uint" bits="4"/></structure>
               <packet><element name="k" type="u8"/><switch name="s" on="k" size="1"><case value="1" type="A"/>
               <case value="2, 1, 1000000" type="B"/></switch><element name="rest" type="bytes" size="s.n"/></packet>)",
            "0101AA 02F2BBCC 0305",
            R"({"k":1,"s":{"n":1},"rest":"aa"}|{"k":2,"s":{"n":2},"rest":"bbcc"}|{"k":3,"rest":""} no-case)");
        row("widths differ from packet to packet",
            R"(<packet><element name="w" type="u8"/><element name="a" type="int" bits="w" count="2"/></packet>)",
            "04F7 0CFFE7FF", R"({"w":4,"a":[-1,7]}|{"w":12,"a":[-2,2047]})");
        row("a string starts off the byte grid",
            R"(<packet><pad bits="4"/><element name="s" type="string" terminator="'*'" const="AB"/></packet>)",
            "041422A0", R"({"s":"AB"})");
        row("the preamble's values size packets",
            R"(<preamble><element name="n" type="u8"/></preamble><packet><element name="a" type="u8" count="n + 1"/></packet>)",
            "01 0203 0405", R"({"a":[2,3]}|{"a":[4,5]})");
        row("division wraps and never traps",
            R"(<packet><element name="x" type="i64"/><element name="y" type="i8"/>
               <element name="z" type="u8" if="x / y == x and x % y == 0 and x / (y + 1) == 0"/></packet>)",
            "8000000000000000 FF 07", R"({"x":-9223372036854775808,"y":-1,"z":7})");
    }

    void packetsHaveTheManualsValues()
    {
        QFETCH(QString, schema);
        QFETCH(QByteArray, hex);
        QFETCH(QString, expected);
        const Outcome outcome = Subject(schema.toStdString(), QByteArray::fromHex(hex)).exported(currentOptions());
        QStringList packets;
        for (QString line : QString::fromStdString(outcome.json).split('\n', Qt::SkipEmptyParts)) {
            const QRegularExpressionMatch problem = QRegularExpression(",.problems.:..([a-z-]+)..").match(line);
            line.remove(problem.capturedStart(), problem.capturedLength());
            packets << (line.section("\"fields\":", 1).chopped(1) + ' ' + problem.captured(1)).trimmed();
        }
        QCOMPARE(packets.join('|'), expected);
    }

    void checksumsGiveTheCataloguesValues_data()
    {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QByteArray>("hex");
        const std::pair<const char*, const char*> rows[] = {
            {"crc8", "F4"},
            {"crc16-ccitt", "29B1"},
            {"crc16-xmodem", "31C3"},
            {"crc16-modbus", "4B37"},
            {"crc24q", "CDE703"},
            {"crc32", "CBF43926"},
            {"crc32c", "E3069283"},
            {"crc32-mpeg2", "0376E6E7"},
            {"crc(12, 0x80F, 0, false, 0)", "0F5B"},
            {"crc(64, 0x42F0E1EBA9EA3693, 0, false, 0)", "6C40DF5F0B497347"},
            {"crc(64, 0x42F0E1EBA9EA3693, 0xFFFFFFFFFFFFFFFF, true, 0xFFFFFFFFFFFFFFFF)", "995DC9BBDF1939FA"},
            {"crc(16, 0x1021, 0xB2AA, true, 0)", "63D0"},
            {"sum", "DD"},
            {"xor", "31"},
            {"sum16-be", "09D4"},
            {"sum16-le", "D509"},
            {"sum32-be", "9F686A6C"},
            {"sum32-le", "6C6A689F"},
            {"internet", "F62A"},
            {"fletcher8", "15DD"}};
        for (const auto& row : rows)
            QTest::newRow(row.first) << QString(row.first) << QByteArray(row.second);
    }

    void checksumsGiveTheCataloguesValues()
    {
        QFETCH(QString, algorithm);
        QFETCH(QByteArray, hex);
        const QString schema = QStringLiteral(R"(<packet><element name="text" type="bytes" size="9"/>
            <element name="sum" type="uint" bits="%1" checksum="%2"/></packet>)")
                                   .arg(hex.size() * 4)
                                   .arg(algorithm);
        const QByteArray sum = QByteArray::fromHex(hex);
        const QByteArray bytes = ("123456789" + sum).repeated(4) + "123456780" + sum;
        const auto index = Subject(schema.toStdString(), bytes).decode(currentOptions()).index;
        QCOMPARE(index->packets, 5U);
        QCOMPARE(index->marked, 1U);
        QCOMPARE(index->problems[valueOf(Problem::Checksum)], 1U);
    }

    /// More than a GPU keeps in shared memory, and more bits than one run holds.
    void hundredsOfNamesAndThousandsOfElementsWork()
    {
        QString schema = "<packet>";
        QString sum = "0";
        for (int i = 0; i < 3000; ++i) {
            schema += QStringLiteral(R"(<element name="e%1" type="u32"/>)").arg(i);
            sum += i % 20 == 19 ? QStringLiteral(" + (e%1 &amp; 1)").arg(i) : "";
        }
        schema += QStringLiteral(R"(<element name="rest" type="bytes" size="%1"/></packet>)").arg(sum);
        const auto index =
            Subject(schema.toStdString(), QByteArray(200 * qsizetype{12'150}, 3)).decode(currentOptions()).index;
        QCOMPARE(index->packets, 200U);
        QCOMPARE(index->gaps, 0U);
    }

    void theDigestNoticesAChangedBitAndSwappedRows()
    {
        DecodeOptions options = currentOptions();
        options.digest = true;
        const auto digest = [&](const char* hex) {
            return Subject(kSyncAndLength, QByteArray::fromHex(hex)).decode(options).digest;
        };
        QVERIFY(digest("A50101 A50102") != digest("A50101 A50103"));
        QVERIFY(digest("A50101 A50102") != digest("A50102 A50101"));
        QVERIFY(digest("A5020102 A500") != digest("A500 A5020102"));
    }
};

QTEST_APPLESS_MAIN(ValuesTest)
#include "ValuesTest.moc"
