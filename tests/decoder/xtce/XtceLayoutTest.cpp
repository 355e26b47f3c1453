// Containers' sizes, several roots and indirect entries.

#include "decoder/index/Reasons.h"
#include "tests/decoder/xtce/Sample.h"

#include <QTest>

using namespace unspool;
using namespace unspool::sample;

namespace {

constexpr const char* kAbstract = "abstract='true'";

QString bytes(const QString& containers)
{
    return schema({}, "a:u8 b:u8 c:u8 n:u8 w:u16", containers);
}

QString sized(const QString& bits, QString container)
{
    return container.insert(container.indexOf("<EntryList"), tag("BinaryEncoding", tag("SizeInBits", bits)));
}

QString times(const QString& count)
{
    return tag("RepeatEntry", tag("Count", count));
}

/// An abstract base with all the entries, and under it one kind.
QString kindWithOwnBase(const QString& name, const QString& parameters, const QString& criteria)
{
    return container(name + "Base", entries(parameters), kAbstract) + child(name, name + "Base", criteria);
}

XtceOptions withRoots(XtceOptions options, std::vector<std::string> roots)
{
    options.roots = std::move(roots);
    return options;
}

/// Gives a, b and w the aliases 1, 2 and 3, and b also 7.
QString aliased(QString xml)
{
    const auto alias = [](const QString& space, int id) {
        return QString("<Alias nameSpace='%1' alias='%2'/>").arg(space).arg(id);
    };
    const auto give = [&](const QString& start, const QString& aliases) {
        xml.replace(xml.indexOf("/>", xml.indexOf(start)), 2, ">" + tag("AliasSet", aliases) + "</Parameter>");
    };
    give("<Parameter name='a'", alias("id", 1) + alias("other", 2));
    give("<Parameter name='b'", alias("id", 2) + alias("id", 7));
    give("<Parameter name='w'", alias("id", 3));
    return xml;
}

QString indirect(const QString& parameter, const QString& attributes = "aliasNameSpace='id'")
{
    return tag("IndirectParameterRefEntry", "<ParameterInstance parameterRef='" + parameter + "'/>", attributes);
}

/// Why the first packet is marked, or why none frames.
QString reason(const QString& xml, const char* hex, const XtceOptions& options)
{
    const DecodeResult result = decode(load(xml, options).layout, QByteArray::fromHex(hex));
    return QString::fromStdString(explainPacket(*result.index, 0).reasons.at(0).message.text());
}

} // namespace

class XtceLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void rootsSizeTakesInItsPadding()
    {
        const QString xml = bytes(sized(fixed(24), container("R", entries("a"))));
        QCOMPARE(packets(xml, "01eeee 02eeee"), "R {'a':1} | R {'a':2}");
        QCOMPARE(packets(xml, "01ee", fixedLength(2)), "R {'a':1} too-short");
    }

    void childInheritsItsBasesSizeOrHasItsOwn()
    {
        const QString xml = bytes(sized(fixed(24), container("R", entries("a"))) +
                                  child("Heir", "R", compare("a", "==", "1"), entries("b")) +
                                  sized(fixed(16), child("Short", "R", compare("a", "==", "2"))) +
                                  child("Long", "R", compare("a", "==", "3"), entries("b w")));
        QCOMPARE(packets(xml, "0105ee 02ee 03050006 09eeee 02ee"),
                 "Heir {'a':1,'b':5} | Short {'a':2} | Long {'a':3,'b':5,'w':6} | R {'a':9} | Short {'a':2}");
        QCOMPARE(diagnostics(xml), "");
    }

    void sizeMayComeFromTheContainersOwnEntries()
    {
        const QString part = sized(dynamic("n", "slope='8'"), container("Part", entries("n a")));
        XtceOptions prefixed = ownLayout();
        prefixed.prefix = 1;
        QCOMPARE(packets(bytes(part), "ff 0301ee ff 0202", prefixed), "Part {'n':3,'a':1} | Part {'n':2,'a':2}");
        QCOMPARE(packets(bytes(part), "0105", fixedLength(2)), "Part {'n':1,'a':5} bad-size");
        QCOMPARE(
            packets(bytes(container("P", include("Part", times(fixed(2))) + entries("b")) + part), "0301ee 0202 09"),
            "P {'n':[3,2],'a':[1,2],'b':9}");
    }

    void sizeFollowsEntriesOfVaryingLength()
    {
        const QString xml = bytes(sized(fixed(24), container("R", entries("n") + entry("a", times(dynamic("n"))))));
        QCOMPARE(packets(xml, "0107ee 020708"), "R {'n':1,'a':[7]} | R {'n':2,'a':[7,8]}");
        QCOMPARE(packets(xml, "03070809", fixedLength(4)), "R {'n':3,'a':[7,8,9]} bad-size");
    }

    void includedContainerInheritsItsSize()
    {
        const QString xml =
            bytes(container("P", include("Part") + entries("c")) + sized(fixed(24), container("Base", entries("a"))) +
                  child("Part", "Base", {}, entries("b")));
        QCOMPARE(packets(xml, "0102ee03", withRoots(ownLayout(), {"P"})), "P {'a':1,'b':2,'c':3}");
    }

    void containerEndCountsFromTheSize()
    {
        const QString last = entry("c", tag("LocationInContainerInBits", fixed(0), "referenceLocation='containerEnd'"));
        const QString xml =
            bytes(sized(fixed(32), container("R", entries("a") + last)) + child("K", "R", {}, entries("b")));
        QCOMPARE(packets(xml, "0102ee03 0405ee06"), "K {'a':1,'b':2,'c':3} | K {'a':4,'b':5,'c':6}");
    }

    void sizeThatTheEntriesAlwaysPassIsIgnoredWithAWarning()
    {
        const QString xml = bytes(sized(fixed(8), container("R", entries("w"))));
        QCOMPARE(packets(xml, "0001"), "R {'w':1}");
        QCOMPARE(diagnostics(xml), "1: warning: The entries take 16 bits, not 8. The container's size is ignored.");
    }

    void packetTakesTheBaseUnderWhichCriteriaHold()
    {
        const QString xml = bytes(kindWithOwnBase("X", "a w", compare("a", "==", "1")) +
                                  kindWithOwnBase("Y", "b c", compare("b", "==", "2")));
        QCOMPARE(diagnostics(xml), "");
        QCOMPARE(packets(xml, "0207 010008 0209"), "Y {'b':2,'c':7} | X {'a':1,'w':8} | Y {'b':2,'c':9}");
        QCOMPARE(packets(xml, "050008", fixedLength(3)), "XBase {'a':5,'w':8} no-case");
        QVERIFY(load(xml).offers.at("root").automatic == std::vector<std::string>({"XBase", "YBase"}));
    }

    void familyWithoutAPrimaryHeaderTakesNoSpacePackets()
    {
        const QString xml =
            bytes(container("H", entries("w"), kAbstract) + child("X", "H", compare("w", "==", "1")) +
                  child("Y", "H", compare("w", "==", "2")) + kindWithOwnBase("Table", "a", compare("a", "==", "1")));
        QCOMPARE(packets(xml, "0100c000000007", {}), "H {'w':256} no-case");
        QCOMPARE(packets(xml, "0100c000000007", fixedLength(7)), "Table {'a':1}");
    }

    void basesMayTestDifferentPlacesAtAnyDepth()
    {
        const QString deep =
            container("D", entries("a b"), kAbstract) +
            child("Mid", "D", compare("a", "<", "5"), entries("c"), kAbstract) +
            child("Leaf", "Mid", tag("ComparisonList", compare("c", "==", "9") + compare("a", ">", "1")));
        QCOMPARE(packets(bytes(deep + kindWithOwnBase("Y", "w n", compare("w", ">=", "256"))), "020009 020008 010009",
                         fixedLength(3)),
                 "Leaf {'a':2,'b':0,'c':9} | Y {'w':512,'n':8} | Y {'w':256,'n':9}");
    }

    void baseThatTestsPastAPacketsEndLeavesItToAnother()
    {
        const QString xml = schema({}, "h:u64 a:u8 w:u16 n:u8 b:u8 c:u8 d:u8 e:u8",
                                   kindWithOwnBase("Far", "h a", compare("a", "==", "0")) +
                                       kindWithOwnBase("Near", "w n b c d e", compare("e", "==", "7")));
        QCOMPARE(packets(xml, "0000c000000007 0000c000000207 0000", withRoots({}, {"Far", "Near"})),
                 "Near {'w':0,'n':192,'b':0,'c':0,'d':0,'e':7} | Far {'h':211106232665856,'a':0}");
        QVERIFY(diagnostics(xml, ownLayout()).contains("'a == 0' does not help to choose"));
    }

    void severalRootsMayBeChosen()
    {
        const QString xml =
            bytes(container("R", entries("a"), kAbstract) + child("X", "R", compare("a", "==", "1")) +
                  child("Y", "R", compare("a", "==", "2")) + child("Z", "R", compare("a", "==", "3")) +
                  kindWithOwnBase("Other", "b", compare("b", "==", "4")) + container("Rest", entries("c")));
        const auto from = [&](std::vector<std::string> roots) {
            return packets(xml, "01 02 03 04", withRoots(fixedLength(1), std::move(roots)));
        };
        QCOMPARE(from({"X", "Z"}), "X {'a':1} | R {'a':2} no-case | Z {'a':3} | R {'a':4} no-case");
        QCOMPARE(from({"Rest", "Y", "Other"}), "Rest {'c':1} | Y {'a':2} | Rest {'c':3} | Other {'b':4}");
        QCOMPARE(from({"X", "R"}), "X {'a':1} | Y {'a':2} | Z {'a':3} | R {'a':4} no-case");
        const QString two = bytes(container("A", entries("a")) + container("B", entries("b")));
        QVERIFY(diagnostics(two, withRoots({}, {"A", "B"})).contains("'B' is never read"));
    }

    void indirectEntryReadsTheParameterOfThatAlias()
    {
        const QString xml = aliased(bytes(container("P", entries("n") + indirect("n") + entries("c"))));
        QCOMPARE(diagnostics(xml), "");
        QCOMPARE(packets(xml, "010509 03010009 020509 070509"),
                 "P {'n':1,'a':5,'c':9} | P {'n':3,'w':256,'c':9} | P {'n':2,'b':5,'c':9} | P {'n':7,'b':5,'c':9}");
        QCOMPARE(packets(xml, "040509", fixedLength(3)), "P {'n':4} no-case");
        QVERIFY(diagnostics(bytes(container("P", entries("n") + indirect("n"))))
                    .contains("No value of 'n' is the name or alias"));
    }

    void indirectEntriesMayRepeat()
    {
        const QString xml = aliased(
            bytes(container("P", include("Item", times(fixed(3)))) + container("Item", entries("n") + indirect("n"))));
        QCOMPARE(packets(xml, "0105 030006 0107"), "P {'n':[1,3,1],'a':[5,7],'b':[],'w':[6]}");
    }

    void indirectEntryReadsTheParameterOfThatName()
    {
        const QString types = "<EnumeratedParameterType name='Which'><IntegerDataEncoding/><EnumerationList>"
                              "<Enumeration value='1' label='/S/w'/><Enumeration value='2' label='a'/>"
                              "</EnumerationList></EnumeratedParameterType>";
        QCOMPARE(packets(schema(types, "n:Which a:u8 w:u16", container("P", entries("n") + indirect("n", {}))),
                         "010005 0206"),
                 "P {'n':'/S/w','w':5} | P {'n':'a','a':6}");
    }

    void fixedLengthsAreKnownForTheirApids()
    {
        const QString header = container("H", entries("w"), kAbstract);
        const LoadedSchema loaded =
            load(bytes(header + child("Fixed", "H", compare("w", "==", "0x805"), entries("a b")) +
                       child("Varying", "H", compare("w", "==", "6"), entries("n") + entry("a", times(dynamic("n")))) +
                       sized(fixed(80), child("Padded", "H", compare("w", "==", "7")))));
        QStringList lengths;
        for (const FixedKind& kind : loaded.layout->schema->fixedKinds)
            lengths += QString("%1:%2").arg(kind.apids.at(0).first).arg(kind.bytes);
        QCOMPARE(lengths.join(' '), "5:4 7:10");
    }

    void reasonsNameParametersAsTheSchemaDoes()
    {
        const QString counted = bytes(container("P", entries("n") + entry("a", times(dynamic("n")))));
        QVERIFY(reason(counted, "0900", fixedLength(2)).startsWith("a (a count of 9, from n = 9)"));
        QCOMPARE(reason(bytes(kindWithOwnBase("X", "a", compare("a", "==", "1"))), "05", fixedLength(1)),
                 "XBase has no case for a = 5 (schema line 1)");
        const QString cut = reason(counted, "0000c00000ff00", {});
        QVERIFY2(cut.contains("CCSDS data length = 255") && !cut.contains("ccsds"), qPrintable(cut));
    }
};

QTEST_GUILESS_MAIN(XtceLayoutTest)
#include "XtceLayoutTest.moc"
