#include "tests/decoder/xtce/Sample.h"

#include <QRegularExpression>
#include <QTemporaryFile>
#include <QTest>

using namespace unspool;
using namespace unspool::sample;

namespace {

constexpr const char* kAbstract = "abstract='true'";
constexpr const char* kRaw = "useCalibratedValue='false'";
constexpr const char* kTypes =
    "<EnumeratedParameterType name='Mode'><IntegerDataEncoding/><EnumerationList><Enumeration value='1' label='2'/>"
    "<Enumeration value='3' maxValue='4' label='On'/><Enumeration value='7' label='On'/></EnumerationList>"
    "</EnumeratedParameterType>"
    "<BooleanParameterType name='Door' zeroStringValue='Shut' "
    "oneStringValue='Open'><IntegerDataEncoding/></BooleanParameterType>"
    "<IntegerParameterType name='Half'><IntegerDataEncoding><DefaultCalibrator><PolynomialCalibrator>"
    "<Term exponent='1' "
    "coefficient='0.5'/></PolynomialCalibrator></DefaultCalibrator></IntegerDataEncoding></IntegerParameterType>"
    "<StringParameterType name='Word'><StringDataEncoding><SizeInBits><Fixed><FixedValue>16</FixedValue></Fixed>"
    "</SizeInBits></StringDataEncoding></StringParameterType>"
    "<AggregateParameterType name='Pair'><MemberList><Member name='x' typeRef='u4'/><Member name='y' typeRef='u4'/>"
    "</MemberList></AggregateParameterType>";

QString bytes(const QString& containers)
{
    return schema(kTypes, "a:u8 b:u8 c:u8 n:u8", containers);
}

QString kinds(const QString& xml, const QString& hex, const XtceOptions& options = ownLayout())
{
    return packets(xml, hex, options).remove(QRegularExpression(" \\{[^|]*\\}")).remove(" |");
}

/// Y or N for each packet of `read` parameters: whether the criteria hold.
QString matches(const QString& parameters, const QString& read, const QString& criteria, const QString& hex)
{
    return kinds(schema(kTypes, parameters, container("N", entries(read)) + child("Y", "N", criteria)), hex)
        .remove(' ');
}

QString matches(const QString& type, const QString& criteria, const QString& hex)
{
    return matches("a:" + type, "a", criteria, hex);
}

QString condition(const QString& left, const QString& op, const QString& right)
{
    const auto reference = [](const QString& name) {
        return tag("ParameterInstanceRef", {}, "parameterRef='" + name + "'");
    };
    return tag("Condition", reference(left) + tag("ComparisonOperator", op.toHtmlEscaped()) +
                                (right[0].isLetter() ? reference(right) : tag("Value", right)));
}

QString at(const QString& reference, const QString& bits)
{
    return tag("LocationInContainerInBits", bits, "referenceLocation='" + reference + "'");
}

QString repeat(const QString& count, const QString& more = {})
{
    return tag("RepeatEntry", tag("Count", count) + more);
}

QString when(const QString& comparison)
{
    return tag("IncludeCondition", comparison);
}

} // namespace

class XtceContainersTest : public QObject {
    Q_OBJECT

private slots:
    void kindIsTheDeepestContainerThatMatches()
    {
        const QString xml = bytes(container("Root", entries("a"), kAbstract) +
                                  child("Mid", "Root", compare("a", "==", "1"), entries("b")) +
                                  child("Leaf", "Mid", compare("b", "==", "2"), entries("c")));
        QCOMPARE(packets(xml, "010203 010903 090203", fixedLength(3)),
                 "Leaf {'a':1,'b':2,'c':3} | Mid {'a':1,'b':9} | Root {'a':9} no-case");
        QCOMPARE(packets(xml, "0102", fixedLength(2)), "Leaf {'a':1,'b':2} too-short");
    }

    void criteriaBeatNoneAndThenTheFirstInTheFileWins()
    {
        const QString xml = bytes(
            container("Root", entries("a")) + child("Any", "Root", {}) + child("Low", "Root", compare("a", "<", "5")) +
            child("Three", "Root", compare("a", "==", "3")) + child("Six", "Root", compare("a", "==", "6")));
        QCOMPARE(kinds(xml, "03 06 07"), "Low Six Any");
    }

    void childrenMayTestSharedSeveralOrDifferentParameters()
    {
        const auto both = [](const QString& a, const QString& op, const QString& b) {
            return tag("ComparisonList", compare("n", "==", "0") + compare("a", "==", a) + compare("b", op, b));
        };
        const QString two = container("R", entries("n a b")) + child("X", "R", both("1", "==", "2")) +
                            child("Y", "R", both("2", ">", "0"));
        QCOMPARE(kinds(bytes(two), "000102 000201 000200 000101 010102"), "X Y R R R");
        QCOMPARE(kinds(bytes(two + child("Z", "R", compare("b", "==", "1"))), "000102 000201 000101 010102"),
                 "X Y Z R");
    }

    void sharedTermThatFailsMatchesNoCaseOfANegativeValue()
    {
        const QString criteria = tag("ComparisonList", compare("n", "==", "0") + compare("a", "==", "-1"));
        QCOMPARE(matches("n:u8 a:i8", "n a", criteria, "00ff 01ff 0100"), "YNN");
    }

    void aThousandUnlikeChildrenKeepTheirOrder()
    {
        QString containers = container("R", tag("ParameterRefEntry", {}, "parameterRef='w'"));
        for (int i = 0; i < 1000; ++i)
            containers += child(QString("K%1").arg(i), "R", compare("w", "<", QString::number(i + 1)));
        QCOMPARE(kinds(schema({}, "w:f32", containers), "00000000 44000000 4479c000 447a0000"), "K0 K512 K999 R");
    }

    void integersCompareExactly()
    {
        QCOMPARE(matches("u8", compare("a", "!=", "0x10"), "0f 10 11"), "YNY");
        QCOMPARE(matches("u8", compare("a", ">=", "1.5"), "01 02"), "NY");
        QCOMPARE(matches("u8", compare("a", "==", "257"), "01"), "N");
        QCOMPARE(matches("i8", compare("a", "<=", "-2"), "80 fe ff 7f"), "YYNN");
        QCOMPARE(matches("u64", compare("a", ">", "5"), "0000000000000005 0000000000000006 ffffffffffffffff"), "NYY");
        QCOMPARE(matches("u64", compare("a", "==", "18446744073709551614"), "fffffffffffffffe ffffffffffffffff"), "YN");
    }

    void comparisonsUseEngineeringValuesUnlessToldOtherwise()
    {
        QCOMPARE(matches("Mode", compare("a", "==", "On"), "01 03 04 05 07"), "NYYNY");
        QCOMPARE(matches("Mode", compare("a", "==", "2"), "01 02"), "YN");
        QCOMPARE(matches("Mode", compare("a", "==", "2", kRaw), "01 02"), "NY");
        QCOMPARE(matches("Mode", compare("a", "==", "5"), "05"), "Y");
        QCOMPARE(matches("Door", compare("a", "==", "Open"), "00 01 09"), "NYY");
        QCOMPARE(matches("Door", compare("a", "!=", "Shut"), "00 09"), "NY");
        QCOMPARE(matches("Half", compare("a", "==", "2"), "02 04"), "NY");
        QCOMPARE(matches("Half", compare("a", "==", "2", kRaw), "02 04"), "YN");
        QCOMPARE(matches("f32", compare("a", "==", "0.1"), "3dcccccd 3dccccce 7fc00000"), "YNN");
        QCOMPARE(matches("Word", compare("a", "==", "A"), "4100 4142 4200"), "YNN");
    }

    void booleanExpressionsNestAndCompareParameters()
    {
        const QString either =
            tag("ORedConditions", condition("a", "==", "1") +
                                      tag("ANDedConditions", condition("a", ">", "4") + condition("a", "<", "b")));
        QCOMPARE(matches("a:u8 b:u8", "a b", tag("BooleanExpression", either), "0100 0506 0505 0409"), "YYNN");
        const QString less = tag("BooleanExpression", condition("a", "<", "b"));
        QCOMPARE(matches("a:i8 b:u64", "a b", less, "ff ffffffffffffffff 01 8000000000000000 01 0000000000000000"),
                 "YYN");
        QCOMPARE(matches("a:u8 b:Half", "a b", less, "0103 0203"), "YN");
    }

    void unreadParameterHasItsInitialValueOrFailsEveryComparison()
    {
        QCOMPARE(matches("a:u8 m:Mode=On", "a", compare("m", "==", "On"), "00"), "Y");
        QCOMPARE(matches("a:u8 m:Half=2", "a", compare("m", ">", "1.5"), "00"), "Y");
        QCOMPARE(matches("a:u8 m:u8", "a", compare("m", "!=", "1"), "00"), "N");
        const QString optional = container("N", entries("a") + entry("b", when(compare("a", "==", "1")))) +
                                 child("Y", "N", compare("b", "<", "5"));
        QCOMPARE(kinds(schema({}, "a:u8 b:u8", optional), "0100 00 0109"), "Y N N");
        QCOMPARE(kinds(schema({}, "a:u8 b:u8=4", optional), "0109 00"), "N Y");
        QVERIFY(diagnostics(bytes(container("N", {}) + child("Y", "N", compare("b", "<", "5"))))
                    .contains("'b' has no value here"));
    }

    void referenceMeansTheLatestOccurrence()
    {
        QCOMPARE(matches("a:u8", "a a", compare("a", "==", "2"), "0102 0201"), "YN");
        const QString repeated =
            container("N", entry("a", repeat(fixed(2)))) + child("Y", "N", compare("a", "==", "2"));
        QCOMPARE(packets(bytes(repeated), "0102 0201"), "Y {'a':[1,2]} | N {'a':[2,1]}");
        const QString loop = container("P", include("Item", repeat(fixed(3)))) +
                             container("Item", entry("b", when(compare("a", "==", "1"))) + entries("a"));
        QCOMPARE(packets(bytes(loop), "01 0900 00"), "P {'a':[1,0,0],'b':[9]}");
    }

    void includedContainerBringsItsOwnAndItsInheritedEntries()
    {
        const QString xml = bytes(container("P", include("Part") + entries("c")) + container("Base", entries("a")) +
                                  child("Part", "Base", {}, entries("b")));
        XtceOptions options = ownLayout();
        options.roots = {"P"};
        QCOMPARE(packets(xml, "010203", options), "P {'a':1,'b':2,'c':3}");
    }

    void includedContainerMayHaveASize()
    {
        const QString sized =
            tag("SequenceContainer",
                tag("BinaryEncoding", tag("SizeInBits", fixed(16))) + tag("EntryList", entries("a")), "name='Part'");
        QCOMPARE(packets(bytes(container("P", include("Part") + entries("b")) + sized), "010203"), "P {'a':1,'b':3}");
    }

    void locationsSkipOverlapAndJumpBack()
    {
        const auto placed = [](const QString& location) {
            return bytes(container("P", entries("n") + entry("a", location) + entries("b")));
        };
        QCOMPARE(packets(placed(at("previousEntry", fixed(8))), "01020304"), "P {'n':1,'a':3,'b':4}");
        QCOMPARE(packets(placed(at("previousEntry", fixed(-4))), "123456"), "P {'n':18,'a':35,'b':69}");
        QCOMPARE(packets(placed(at("containerStart", fixed(0))), "0102"), "P {'n':1,'a':1,'b':2}");
        QCOMPARE(packets(placed(at("containerStart", dynamic("n", "slope='8'"))), "02000304 0005"),
                 "P {'n':2,'a':3,'b':4} | P {'n':0,'a':0,'b':5}");
        QCOMPARE(packets(placed(at("containerEnd", fixed(8))), "0102030405", fixedLength(5)), "P {'n':1,'a':4,'b':5}");
        QCOMPARE(packets(placed(at("previousEntry", fixed(-16))), "0102", fixedLength(2)), "P {'n':1} too-short");
    }

    void containerStartIsThePacketsInAChildAndTheInclusionsOtherwise()
    {
        const QString optional = entry("n", when(compare("a", "==", "1")));
        XtceOptions options = ownLayout();
        options.prefix = 1;
        const QString inChild =
            container("R", entries("a") + optional) + child("C", "R", {}, entry("b", at("containerStart", fixed(16))));
        QCOMPARE(packets(bytes(inChild), "ee010203 ee000203", options), "C {'a':1,'n':2,'b':3} | C {'a':0,'b':3}");
        const QString part =
            container("Part", entry("b", at("containerStart", fixed(8))) + entry("c", at("containerStart", fixed(0))));
        QCOMPARE(packets(bytes(container("P", entries("a") + include("Part") + entries("n")) + part), "01020304"),
                 "P {'a':1,'b':3,'c':2,'n':4}");
        const QString varying = container("Part", optional + entry("c", at("containerStart", fixed(0))));
        QCOMPARE(packets(bytes(container("P", entries("a") + include("Part") + entries("b")) + varying), "010203"),
                 "P {'a':1,'n':2,'c':2,'b':3}");
    }

    void childLiesBeforeItsBasesTrailer()
    {
        const QString xml = bytes(container("R", entries("a") + entry("c", at("containerEnd", fixed(0)))) +
                                  child("C", "R", {}, entries("b")));
        QCOMPARE(packets(xml, "01020304", fixedLength(4)), "C {'a':1,'b':2,'c':4}");
    }

    void childrenUseTheValuesOfTheirBasesTrailer()
    {
        const QString atEnd = at("containerEnd", fixed(0));
        const QString base = container("R", entries("a") + entry("c", atEnd));
        const QString chosen = child("K", "R", compare("c", "==", "9"), entries("b"));
        QCOMPARE(diagnostics(bytes(base + chosen)), "");
        QCOMPARE(packets(bytes(base + chosen), "01020309 01020308", fixedLength(4)),
                 "K {'a':1,'c':9,'b':2} | R {'a':1,'c':8}");
        const QString optional = child("K", "R", {}, entry("b", when(compare("c", "==", "9"))));
        QCOMPARE(packets(bytes(base + optional), "01020309 01020308", fixedLength(4)),
                 "K {'a':1,'c':9,'b':2} | K {'a':1,'c':8}");
        const QString varying = entries("a") + entry("n", when(compare("a", "==", "1"))) + entry("c", atEnd);
        QCOMPARE(packets(bytes(container("R", varying) + chosen), "01020309 00020309", fixedLength(4)),
                 "K {'a':1,'n':2,'c':9,'b':3} | K {'a':0,'c':9,'b':2}");
        const QString included = container("R", entries("a") + include("End", atEnd)) + container("End", entries("c"));
        QCOMPARE(packets(bytes(included + chosen), "01020309", fixedLength(4)), "K {'a':1,'c':9,'b':2}");
    }

    void repeatsAreListsWhateverTheirCount()
    {
        const auto repeated = [](const QString& item) {
            return bytes(container("P", entries("n") + item) + container("Two", entries("a b")));
        };
        const QString offset = tag("Offset", fixed(8));
        QCOMPARE(packets(repeated(entry("a", repeat(dynamic("n"))) + include("Two", when(compare("n", ">", "9")))),
                         "020708 0107 00"),
                 "P {'n':2,'a':[7,8]} | P {'n':1,'a':[7]} | P {'n':0,'a':[]}");
        QCOMPARE(packets(repeated(include("Two", repeat(dynamic("n")))), "0201020304 00"),
                 "P {'n':2,'a':[1,3],'b':[2,4]} | P {'n':0,'a':[],'b':[]}");
        QCOMPARE(packets(repeated(entry("a", repeat(dynamic("n"), offset))), "0207ee08 0107 00"),
                 "P {'n':2,'a':[7,8]} | P {'n':1,'a':[7]} | P {'n':0,'a':[]}");
        QCOMPARE(packets(schema(kTypes, "p:Pair", container("P", entry("p", repeat(fixed(1))) + entries("p"))), "1234"),
                 "P {'p':[{'x':1,'y':2},{'x':3,'y':4}]}");
    }

    void parameterIsAListOnlyInKindsThatHoldItTwice()
    {
        const QString xml = bytes(
            container("R", entries("a")) +
            child("Again", "R", compare("a", "<", "2"), entries("b") + entry("a", when(compare("a", "==", "1")))) +
            child("Once", "R", {}, entries("b")));
        QCOMPARE(packets(xml, "010203 0002 0502"),
                 "Again {'a':[1,3],'b':2} | Again {'a':[0],'b':2} | Once {'a':5,'b':2}");
    }

    void membersAreNamedBySlashOrDotAndADottedNameWins()
    {
        QCOMPARE(matches("Pair", compare("a/y", "==", "2"), "12 21"), "YN");
        QCOMPARE(matches("Pair", compare("a.x", "==", "2"), "12 21"), "NY");
        QCOMPARE(matches("a:Pair a.x:u8", "a a.x", compare("a.x", "==", "2"), "2001 1002"), "NY");
        QCOMPARE(matches("t[1,2]:ms:u8", "t[1,2]:ms", compare("t[1,2]:ms", "==", "2"), "02"), "Y");
    }

    void referencesAreAbsoluteOrRelativeToEachAncestor()
    {
        const QString inner = tag(
            "SpaceSystem",
            telemetry({}, "a:u16", child("C", "R", compare("../a", "==", "1"), entries("./a b /S/Other/c Other/d"))),
            "name='Inner'");
        const QString other = tag("SpaceSystem", telemetry({}, "c:u8 d:/S/u8", child("C", "/S/R", {})), "name='Other'");
        const QString xml =
            tag("x:SpaceSystem", telemetry({}, "a:u8 b:u8", container("R", entries("a"))) + inner + other,
                "name='S' xmlns:x='urn:any'");
        QCOMPARE(packets(xml, "01 0100 03 04 05  02"),
                 "/S/Inner/C {'a':[1,256],'b':3,'c':4,'d':5} | /S/Other/C {'a':2}");
    }

    void otherFilesAreTopLevelSystems()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(tag("SpaceSystem", telemetry({}, "w:u16", {}), "name='Lib'").toUtf8());
        file.close();
        const QString xml = bytes(container("P", entries("/Lib/w")));
        XtceOptions options = ownLayout();
        QVERIFY(diagnostics(xml, options).startsWith("1: error: There is no parameter '/Lib/w'. If another file"));
        options.with = {file.fileName().toStdString()};
        QCOMPARE(packets(xml, "0102", options), "P {'w':258}");
        options.with = {file.fileName().toStdString() + ".missing"};
        QVERIFY(diagnostics(xml, options).startsWith("0: error: The file cannot be read"));
    }

    void rootHasTheMostDescendantsUnlessOneIsChosen()
    {
        const QString xml =
            bytes(container("Lone", entries("c")) + container("R", entries("a")) +
                  child("X", "R", compare("a", "==", "1"), entries("b")) + child("Y", "R", compare("a", "==", "2")));
        QVERIFY(load(xml).offers["root"].candidates == std::vector<std::string>({"R", "Lone"}));
        XtceOptions options = ownLayout();
        options.roots = {"/S/Lone"};
        QCOMPARE(packets(xml, "01", options), "Lone {'c':1}");
        options.roots = {"X"};
        QCOMPARE(packets(xml, "0105 02", options), "X {'a':1,'b':5} | R {'a':2}");
        options.roots = {"Z"};
        QCOMPARE(diagnostics(xml, options), "0: error: There is no container 'Z' to be the root.");
        QVERIFY(diagnostics(bytes(container("A", {}) + container("B", {}))).contains("could as well be 'B'"));
    }

    void whatIsUnsupportedCostsOnlyThePacketsThatNeedIt()
    {
        const QString earlier =
            tag("ComparisonList", compare("a", "==", "3") + "\n" + compare("b", "==", "0", "instance='-1'"));
        const QString xml = bytes(
            container("R", entries("a")) + child("Good", "R", compare("a", "==", "1"), entries("b")) +
            child("Segment", "R", compare("a", "==", "2"),
                  "\n<ParameterSegmentRefEntry parameterRef='b'/>" + entries("c")) +
            child("History", "R", earlier) + child("Stale", "R", compare("a", "==", "4"), "\n" + entries("gone")));
        QCOMPARE(packets(xml, "0109 0209 0309 0409", fixedLength(2)),
                 "Good {'a':1,'b':9} | Segment {'a':2} invalid | History {'a':3} invalid | Stale {'a':4} invalid");
        QCOMPARE(
            diagnostics(xml),
            "2: warning: <ParameterSegmentRefEntry> is not supported. Packets that need it are marked invalid.\n"
            "3: warning: instance='-1' is not supported on <Comparison>. Packets that need it are marked invalid.\n"
            "4: warning: There is no parameter 'gone'. Packets that need it are marked invalid.");
    }

    void whatIsIgnoredInATypeIsNamed()
    {
        const auto about = [](const QString& content) {
            return diagnostics(single(tag("FloatParameterType", "\n" + content, "name='T'")));
        };
        const QString polynomial = tag("PolynomialCalibrator", "<Term exponent='1' coefficient='2'/>");
        QCOMPARE(about("<IntegerDataEncoding byteorder='leastSignificantByteFirst'/>"),
                 "2: warning: The attribute 'byteorder' is ignored on <IntegerDataEncoding>. "
                 "Did you mean 'byteOrder'?");
        QCOMPARE(about(tag("IntegerDataEncoding", tag("DefaultCalibrater", polynomial))),
                 "2: warning: <DefaultCalibrater> is ignored in <IntegerDataEncoding>. "
                 "Did you mean 'DefaultCalibrator'?");
        QCOMPARE(about("<IntegerDataEncoding/>" + tag("DefaultCalibrator", polynomial)),
                 "2: warning: <DefaultCalibrator> is ignored in <FloatParameterType>. "
                 "It is read in tags such as <IntegerDataEncoding>.");
        QCOMPARE(about(tag("IntegerDataEncoding", polynomial)),
                 "2: warning: <PolynomialCalibrator> is ignored in <IntegerDataEncoding>. "
                 "It is read in tags such as <DefaultCalibrator>.");
        QCOMPARE(about("<IntegerDataEncoding/><FloatDataEncoding/>"),
                 "2: warning: <FloatDataEncoding> follows <IntegerDataEncoding> in <FloatParameterType>, "
                 "and only one of them is read.");
        QCOMPARE(about("<LongDescription/><AliasSet><Any/></AliasSet><IntegerDataEncoding changeThreshold='1'/>"), "");
    }

    void whatIsIgnoredInAContainerIsNamedOnceWithItsCount()
    {
        const QString misspelt = "\n<RepeatEntri/>";
        QCOMPARE(diagnostics(bytes(container("P", entry("a", misspelt) + entry("b", misspelt)))),
                 "2: warning: <RepeatEntri> is ignored in <ParameterRefEntry>. Did you mean 'RepeatEntry'? "
                 "This is the first of 2 places.");
        const QString root = container("R", entries("a"));
        QCOMPARE(diagnostics(bytes(root + child("K", "R", "<Comparison parameterRef='a' value='5' operator='gt'/>"))),
                 "1: warning: The attribute 'operator' is ignored on <Comparison>. Did you mean 'comparisonOperator'?");
        QCOMPARE(diagnostics(bytes(root + child("K", "R", {}) +
                                   tag("SequenceContainer", "<BaseContaner containerRef='R'/>", "name='L'"))),
                 "1: warning: <BaseContaner> is ignored in <SequenceContainer>. Did you mean 'BaseContainer'?");
    }

    void onlyTypesInUseAndTheirBasesAreSearchedForWhatIsIgnored()
    {
        const QString types = tag("IntegerParameterType", "<IntegerDataEncoding colour='red'/>", "name='Base'") +
                              "<IntegerParameterType name='Heir' baseType='Base'/>";
        QCOMPARE(diagnostics(schema(types, "a:u8 b:Heir", container("P", entries("a")))), "");
        QCOMPARE(diagnostics(schema(types, "a:u8 b:Heir", container("P", entries("b")))),
                 "1: warning: The attribute 'colour' is ignored on <IntegerDataEncoding>.");
    }

    void unusedBrokenDefinitionsAndCommandsAreNoTrouble()
    {
        const QString commands = tag("CommandMetaData", tag("CommandContainerSet", child("Go", "Nowhere", {})));
        const QString meta = telemetry("<IntegerParameterType name='Bad' baseType='Gone'/>", "a:u8 b:Bad c:Gone",
                                       container("P", entries("a")));
        QCOMPARE(diagnostics(tag("SpaceSystem", meta + commands, "name='S'")), "");
    }

    void badFilesAreRefusedWithTheirPlace()
    {
        const LoadedSchema loaded = load(bytes(container("P", "\n  " + entries("gone"))));
        QVERIFY(!loaded.layout);
        QCOMPARE(loaded.diagnostics.at(0).line, 2U);
        QCOMPARE(loaded.diagnostics.at(0).column, 3U);
        QVERIFY(diagnostics("<SpaceSystem>\n<a></b>").startsWith("2: error: This does not close the <a>"));
        QVERIFY(diagnostics("<!DOCTYPE s [<!ENTITY e 'x'>]><SpaceSystem name='&e;'/>").contains("error: Entities"));
        QVERIFY(diagnostics("<SpaceSystem>" + QString("<a>").repeated(100000)).contains("error: Tags are nested"));
    }

    void containerThatNeedsAnAlgorithmIsMarked()
    {
        const QString packed =
            tag("BinaryEncoding", "<FromBinaryTransformAlgorithm/>") + tag("EntryList", entries("a"));
        QCOMPARE(packets(bytes(tag("SequenceContainer", packed, "name='P'")), "01", fixedLength(1)), "P {} invalid");
    }

    void inclusionsThatDoubleAtEachLevelAreRefused()
    {
        QString containers = container("C40", entries("a"));
        for (int i = 0; i < 40; ++i)
            containers += container(QString("C%1").arg(i), include(QString("C%1").arg(i + 1)).repeated(2));
        QVERIFY(diagnostics(bytes(containers)).endsWith("the schema is too large."));
    }

    void definitionsThatHoldThemselvesAreReported()
    {
        QVERIFY(diagnostics(bytes(container("P", include("P")))).contains("'P' is defined by itself"));
        QVERIFY(diagnostics(bytes(child("A", "B", {}) + child("B", "A", {}))).contains("never end"));
        QVERIFY(diagnostics(single(tag("AggregateParameterType", tag("MemberList", "<Member name='m' typeRef='T'/>"),
                                       "name='T'")))
                    .contains("'T' is defined by itself"));
    }
};

QTEST_APPLESS_MAIN(XtceContainersTest)
#include "XtceContainersTest.moc"
