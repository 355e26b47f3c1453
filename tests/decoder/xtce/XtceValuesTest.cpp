#include "tests/decoder/xtce/Sample.h"

#include <QTest>

using namespace unspool;
using namespace unspool::sample;

namespace {

QString type(const QString& sort, const QString& content, const QString& attributes = {})
{
    return tag(sort + "ParameterType", content, attributes.contains("name=") ? attributes : "name='T' " + attributes);
}

QString integer(const QString& attributes, const QString& content = {})
{
    return type("Integer", tag("IntegerDataEncoding", content, attributes));
}

QString real(const QString& attributes)
{
    return type("Float", tag("FloatDataEncoding", {}, attributes));
}

QString calibrated(const QString& calibrator)
{
    return integer({}, tag("DefaultCalibrator", calibrator));
}

QString line(double slope)
{
    return tag("PolynomialCalibrator", QString("<Term exponent='1' coefficient='%1'/>").arg(slope));
}

/// A postfix program in which x is the raw value.
QString program(const QString& words, const QString& encoding = {})
{
    QString steps;
    for (const QString& word : words.split(' ')) {
        bool isNumber = false;
        word.toDouble(&isNumber);
        steps += word == "x"   ? "<ThisParameterOperand/>"
                 : word == "n" ? "<ParameterInstanceRefOperand parameterRef='n'/>"
                               : tag(isNumber ? "ValueOperand" : "Operator", word.toHtmlEscaped());
    }
    return integer(encoding, tag("DefaultCalibrator", tag("MathOperationCalibrator", steps)));
}

QString text(const QString& size, const QString& attributes = {})
{
    return tag("StringDataEncoding", size, attributes);
}

QString buffer(int bits, const QString& more = {})
{
    return tag("SizeInBits", tag("Fixed", fixed(bits)) + more);
}

QString dimension(const QString& last, int first = 0)
{
    return tag("Dimension", tag("StartingIndex", fixed(first)) + tag("EndingIndex", last));
}

QString array(const QString& item, const QString& dimensions, const QString& name = "T")
{
    return type("Array", tag("DimensionList", dimensions), QString("name='%1' arrayTypeRef='%2'").arg(name, item));
}

QString time(const QString& attributes, const QString& reference, const QString& name = "T")
{
    return type("AbsoluteTime",
                tag("Encoding", "<IntegerDataEncoding sizeInBits='32'/>", attributes) + tag("ReferenceTime", reference),
                QString("name='%1'").arg(name));
}

} // namespace

class XtceValuesTest : public QObject {
    Q_OBJECT

private slots:
    void integersComeInEveryEncoding()
    {
        QCOMPARE(values(integer({}), "fe"), "254");
        for (const QString spelling : {"twosComplement", "twosCompliment", "signed"})
            QCOMPARE(values(integer("encoding='" + spelling + "'"), "fe"), "-2");
        QCOMPARE(values(integer("encoding='onesComplement'"), "fe"), "-1");
        QCOMPARE(values(integer("encoding='signMagnitude'"), "fe"), "-126");
        QCOMPARE(values(integer("encoding='packedBCD' sizeInBits='16'"), "1234"), "1234");
        QCOMPARE(values(integer("encoding='BCD' sizeInBits='16'"), "0402"), "42");
        QCOMPARE(values(integer("sizeInBits='64'"), "ffffffffffffffff"), "18446744073709551615");
    }

    void typesOwnSignAndSizeNeverNarrowAValue()
    {
        QCOMPARE(
            values(type("Integer", "<IntegerDataEncoding sizeInBits='16'/>", "signed='true' sizeInBits='8'"), "fffe"),
            "65534");
    }

    void floatsAreIeeeOrMil1750()
    {
        QCOMPARE(values(real({}), "3fc00000"), "1.5");
        QCOMPARE(values(real("sizeInBits='16' encoding='IEEE754'"), "c100"), "-2.5");
        QCOMPARE(values(real("sizeInBits='64'"), "3fb999999999999a"), "0.1");
        // From the examples in MIL-STD-1750A.
        QCOMPARE(values(real("encoding='MILSTD_1750A'"), "50000004 80000000"), "10.0 | -1.0");
        QCOMPARE(values(real("encoding='MILSTD_1750A' sizeInBits='48'"), "400000ff0000"), "0.25");
    }

    void bytesAndBitsComeInBothOrders()
    {
        QCOMPARE(values(integer("sizeInBits='16' byteOrder='leastSignificantByteFirst'"), "0102"), "513");
        QCOMPARE(values(integer("sizeInBits='24' byteOrder='2,1,0'"), "000102"), "258");
        QCOMPARE(values(integer("sizeInBits='16'",
                                tag("ByteOrderList", "<Byte byteSignificance='0'/><Byte byteSignificance='1'/>")),
                        "0102"),
                 "513");
        QCOMPARE(values(integer("bitOrder='leastSignificantBitFirst'"), "c0"), "3");
    }

    void littleEndianBitFieldsLieAsInC()
    {
        const QString low =
            type("Integer", "<IntegerDataEncoding sizeInBits='12' byteOrder='leastSignificantByteFirst'/>", "name='L'");
        QCOMPARE(packets(single(low + integer("sizeInBits='4' byteOrder='leastSignificantByteFirst'"), "a:L"), "21f3"),
                 "P {'a':801,'v':15}");
    }

    void numberOfAnUnsupportedFormIsShownAsBytesWithAWarning()
    {
        const QString repeatedByte = integer("sizeInBits='32' byteOrder='2,2,0,1'");
        QCOMPARE(values(repeatedByte, "01020304"), "'01020304'");
        QVERIFY(diagnostics(single(repeatedByte)).startsWith("1: warning: byteOrder='2,2,0,1' is not supported"));
        QCOMPARE(values(integer("sizeInBits='32' byteOrder='1,2,0'"), "01020304"), "'01020304'");
        QCOMPARE(values(integer("sizeInBits='72'"), "010203040506070809"), "'010203040506070809'");
    }

    void booleansAndEnumerationsHaveEngineeringValues()
    {
        const QString truth = type("Boolean", "<IntegerDataEncoding/>");
        QCOMPARE(values(truth, "00 07"), "false | true");
        QCOMPARE(values(truth, "00 07", Values::Raw), "0 | 7");
        const QString labels =
            tag("EnumerationList",
                "<Enumeration value='0x1' label='One'/><Enumeration value='4' maxValue='6' label='Few'/>");
        QCOMPARE(values(type("Enumerated", "<IntegerDataEncoding/>" + labels), "01 06 07"), "'One' | 'Few' | 7");
        QCOMPARE(values(type("Enumerated", "<FloatDataEncoding/>" + labels), "3f800000"), "'One'");
        QCOMPARE(values(type("Enumerated", tag("BinaryDataEncoding", tag("SizeInBits", fixed(16))) + labels), "0005"),
                 "'Few'");
        QCOMPARE(values(type("Enumerated", text(buffer(8)) + labels), "35"), "'Few'");
    }

    void textMaySpellANumberOrATruthValue()
    {
        QCOMPARE(values(type("Integer", text(buffer(32))), "2d313200 30783166 6e6f7065"), "-12 | 31 | 'nope'");
        QCOMPARE(values(type("Integer", text(buffer(32))), "2d313200", Values::Raw), "'-12'");
        QCOMPARE(values(type("Float", text(buffer(32))), "20322e35"), "2.5");
        QCOMPARE(values(type("Boolean", text(buffer(16)), "zeroStringValue='no'"), "4e4f 6f6b"), "false | true");
    }

    void fixedStringTakesItsWholeBuffer()
    {
        QCOMPARE(values(type("String", text(buffer(24))), "410042 434445"), "'A' | 'CDE'");
        QCOMPARE(values(type("String", text(buffer(24, tag("TerminationChar", "3b")))), "413b42"), "'A'");
        QCOMPARE(
            values(type("String", text(buffer(32, "<LeadingSize sizeInBitsOfSizeTag='8'/>"))), "02414243 03410042"),
            "'AB' | 'A\\u0000B'");
        QCOMPARE(values(type("String", text(buffer(48), "encoding='UTF-16LE'")), "ac2000004100"), u"'\u20AC'");
    }

    void variableStringEndsByTerminatorSizeTagOrParameter()
    {
        const auto variable = [](const QString& content) {
            return type("String", text(tag("Variable", content, "maxSizeInBits='64'")));
        };
        QCOMPARE(values(variable(dynamic("_yamcs_ignore") + tag("TerminationChar", "0a")), "41420a 0a"), "'AB' | ''");
        QCOMPARE(values(variable(dynamic("_yamcs_ignore") + tag("TerminationChar", "0d0a")), "410d0a 42430d0a"),
                 "'A' | 'BC'");
        QCOMPARE(values(variable("<LeadingSize/>"), "00024142 0000"), "'AB' | ''");
        QCOMPARE(values(type("String", text(tag("SizeInBits", tag("TerminationChar", "00")))), "4100 4200"),
                 "'A' | 'B'");
        QCOMPARE(packets(single(variable(dynamic("n", "slope='8'")), "n:u8"), "024142 0143"),
                 "P {'n':2,'v':'AB'} | P {'n':1,'v':'C'}");
    }

    void binarySizeIsInBitsAndMayBeAdjustedOrLookedUp()
    {
        const auto binary = [](const QString& size) {
            return type("Binary", tag("BinaryDataEncoding", tag("SizeInBits", size)));
        };
        QCOMPARE(values(binary(fixed(12)), "abcd"), "'abc0'");
        QCOMPARE(packets(single(binary(dynamic("n")), "n:u8"), "10abcd"), "P {'n':16,'v':'abcd'}");
        const QString adjusted = single(binary(dynamic("n", "slope='8' intercept='-16'")), "n:u8");
        QCOMPARE(packets(adjusted, "03ab 01ab", fixedLength(2)), "P {'n':3,'v':'ab'} | P {'n':1} bad-size");
        QCOMPARE(packets(single(binary(dynamic("n", "slope='0.5'")), "n:u8"), "10ab"), "P {'n':16,'v':'ab'}");
        const QString lookup = tag("DiscreteLookupList", tag("DiscreteLookup", compare("n", "==", "1"), "value='8'"));
        QCOMPARE(packets(single(binary(lookup), "n:u8"), "01ab 02ab", fixedLength(2)),
                 "P {'n':1,'v':'ab'} | P {'n':2} bad-size");
    }

    void hugeSizeDoesNotWrapRoundToASmallOne()
    {
        const QString binary = type("Binary", tag("BinaryDataEncoding", tag("SizeInBits", dynamic("n", "slope='8'"))));
        QVERIFY(packets(single(binary, "n:u64"), "2000000000000001ab", fixedLength(9)).endsWith("} bad-size"));
    }

    void aggregatesAreObjectsAndArraysAreLists()
    {
        const QString pair =
            type("Aggregate", tag("MemberList", "<Member name='x' typeRef='u4'/><Member name='y' typeRef='u4'/>"),
                 "name='Pair'");
        QCOMPARE(values(pair + array("Pair", dimension(fixed(2), 1)), "1234"), "[{'x':1,'y':2},{'x':3,'y':4}]");
        QCOMPARE(values(array("u4", dimension(fixed(1)) + dimension(fixed(2))), "123456"), "[[1,2,3],[4,5,6]]");
        QCOMPARE(
            values(array("u4", dimension(fixed(1)), "Row") + array("Row", dimension(fixed(0)) + dimension(fixed(1))),
                   "1234"),
            "[[[1,2],[3,4]]]");
        QCOMPARE(packets(single(array("u8", dimension(dynamic("n", "intercept='-1'"))), "n:u8"), "020708 00"),
                 "P {'n':2,'v':[7,8]} | P {'n':0,'v':[]}");
        const QString pascal =
            type("String", text(tag("Variable", "<LeadingSize sizeInBitsOfSizeTag='8'/>")), "name='Pascal'");
        QCOMPARE(values(pascal + array("Pascal", dimension(fixed(1))), "0141 024243"), "['A','BC']");
    }

    void entrysDimensionsOverrideItsTypes()
    {
        const QString list =
            tag("ArrayParameterRefEntry", tag("DimensionList", dimension(fixed(1))), "parameterRef='v'");
        QCOMPARE(packets(schema(array("u8", dimension(fixed(9))), "v:T", container("P", list)), "0102"),
                 "P {'v':[1,2]}");
    }

    void baseTypeGivesWhatATypeLeavesOut()
    {
        const QString base =
            type("Integer", "<IntegerDataEncoding sizeInBits='16' byteOrder='leastSignificantByteFirst'/>", "name='B'");
        QCOMPARE(values(base + type("Integer", {}, "baseType='B'"), "0300"), "3");
        QCOMPARE(values(base + type("Float", tag("IntegerDataEncoding", tag("DefaultCalibrator", line(0.5))),
                                    "baseType='B'"),
                        "0300"),
                 "1.5");
        QVERIFY(diagnostics(single(type("Integer", {}, "baseType='T'"))).contains("never end"));
    }

    void polynomialGivesADoubleOnIntegersToo()
    {
        const QString terms = "<Term exponent='2.0' coefficient='0.5'/><Term exponent='0' coefficient='-1'/>";
        QCOMPARE(values(calibrated(tag("PolynomialCalibrator", terms)), "03 04"), "3.5 | 7.0");
        QCOMPARE(values(calibrated(tag("PolynomialCalibrator", terms)), "03", Values::Raw), "3");
        QCOMPARE(values(calibrated(tag("PolynomialCalibrator", "<Term exponent='0.5' coefficient='2'/>")), "09"),
                 "6.0");
    }

    void splineInterpolatesAndExtrapolatesOnlyIfAllowed()
    {
        const QString points = "<SplinePoint raw='2' calibrated='10'/><SplinePoint raw='8' "
                               "calibrated='0'/><SplinePoint raw='4' calibrated='20'/>";
        const auto spline = [&](const QString& attributes) {
            return calibrated(tag("SplineCalibrator", points, attributes));
        };
        QCOMPARE(values(spline({}), "01 02 03 04 07 08 09"), "'NaN' | 10.0 | 15.0 | 20.0 | 5.0 | 0.0 | 'NaN'");
        QCOMPARE(values(spline("extrapolate='true'"), "01 09"), "5.0 | -5.0");
        QCOMPARE(values(spline("order='0'"), "03 07 08"), "10.0 | 20.0 | 0.0");
    }

    void unsupportedCalibratorGivesNaNAndAWarning()
    {
        QCOMPARE(values(program("x 2 div"), "03"), "'NaN'");
        QCOMPARE(diagnostics(single(program("x 2 div"))),
                 "1: warning: The operator 'div' is not supported. Engineering values that need it are NaN.");
        QVERIFY(diagnostics(single(program("x +"))).contains("too few operands"));
        QVERIFY(diagnostics(single(program("x" + QString(" dup *").repeated(60)))).contains("too long"));
    }

    void mathOperationsArePostfix()
    {
        QCOMPARE(values(program("x 1 - 4 /"), "07"), "1.5");
        QCOMPARE(values(program("x 2 swap -"), "07"), "-5.0");
        QCOMPARE(values(program("x 2 y^x x 2 ^ +"), "03"), "17.0");
        QCOMPARE(values(program("x dup * 5 over drop %"), "03"), "4.0");
        QCOMPARE(values(program("x 4 >> 3 & x 1 > +"), "75"), "4.0");
        QCOMPARE(values(program("x x! 1/x"), "02"), "0.5");
        QCOMPARE(values(program("x log 2.5 min 0 x - 8 / int max"), "64"), "2.0");
        QCOMPARE(packets(single(program("x n *"), "n:i8"), "fe03"), "P {'n':-2,'v':-6.0}");
    }

    // The expected values are those of Python's integers.
    void mathOperationsKeepWideIntegersExact()
    {
        const auto of = [](const QString& words, const QString& hex) {
            return values(program(words, "sizeInBits='64'"), hex);
        };
        QCOMPARE(of("x 255 &", "fedcba9876543211"), "17.0");
        QCOMPARE(of("x 32 >>", "fedcba98ffffffff"), "4275878552.0");
        QCOMPARE(of("x 56 << 56 >>", "fedcba98765432f1"), "241.0");
        QCOMPARE(of("x 18446744073709551614 xor", "ffffffffffffffff"), "1.0");
        QCOMPARE(of("x ~", "fffffffffffffffd"), "2.0");
        QCOMPARE(of("x 2 32 ^ 1 - &", "fedcba9800000003"), "3.0");
        QCOMPARE(of("x 1000 %", "ffffffffffffffff"), "615.0");
        QCOMPARE(of("x 1000000000 / int", "17979cfead5f93ff ffffffffffffffff"), "1700000001.0 | 18446744073.0");
        QCOMPARE(of("x 1700000000000000000 -", "17979cfe362a0001 17979cfe3629ffff"), "1.0 | -1.0");
        QCOMPARE(of("x 1700000000000000000 - 1 >>", "17979cfe3629fffd"), "-2.0");
        QCOMPARE(of("x 1700000000000000000 - abs 10 %", "17979cfe3629fffd"), "3.0");
        QCOMPARE(of("x 9007199254740993 ==", "0020000000000001 0020000000000000"), "1.0 | 0.0");
        QCOMPARE(of("x 18446744073709551614 min 3 &", "ffffffffffffffff fffffffffffffffd"), "2.0 | 1.0");
        QCOMPARE(of("x 10 - 63 xor 1000 %", "ffffffffffffffff 0000000000000000"), "562.0 | -55.0");
        QCOMPARE(of("x x + 1000 %", "17979cfe3629ffff 8000000000000000"), "998.0 | 616.0");
        QCOMPARE(of("x -7 %", "0020000000000001"), "5.0");
        // 2^62 + 1024 and 2^63 + 2048, where rounding x first would give 2^62 and 2^63.
        QCOMPARE(of("x 511 + 1024 / 4503599627370496 -", "40000000000001ff"), "1.0");
        QCOMPARE(of("x 1023 + 2048 / 4503599627370496 -", "80000000000003ff"), "1.0");
        QCOMPARE(of("x 3 * 255 &", "ffffffffffffffff"), "253.0");
        QCOMPARE(values(program("x 4 >> 255 &", "sizeInBits='64' encoding='twosComplement'"), "8000000000000123"),
                 "18.0");
        QCOMPARE(packets(single(program("n 15 & x +"), "n:u64"), "fffffffffffffff3 01"),
                 "P {'n':18446744073709551603,'v':4.0}");
    }

    void calculationTooLongToBeExactIsRoundedWithAWarning()
    {
        const QString type = program("x" + QString(" 1 + 1000 min 5 max").repeated(3), "sizeInBits='64'");
        QCOMPARE(values(type, "0000000000000000 0000000000000064 ffffffffffffffff"), "7.0 | 103.0 | 1000.0");
        QVERIFY(diagnostics(single(type)).contains("too long to keep its integers exact"));
    }

    void operationOnBitsThatDoNotExistGivesNaN()
    {
        QCOMPARE(values(program("x 0 / 255 &"), "01"), "'NaN'");
        QCOMPARE(values(program("x ln 255 &"), "00 08"), "'NaN' | 2.0");
        QCOMPARE(values(program("1 x <<"), "03 40"), "8.0 | 'NaN'");
        QCOMPARE(values(program("7 x %"), "04 00"), "3.0 | 'NaN'");
    }

    void oldFileIsToldThatAnglesAreRadians()
    {
        const QString xml = single(program("x sin"));
        QCOMPARE(diagnostics(xml), "");
        QVERIFY(diagnostics(QString(xml).replace("name='S'", "name='S' xmlns='http://www.omg.org/space/xtce'"))
                    .contains("says degrees"));
    }

    void bytesComeInAnyOrder()
    {
        QCOMPARE(values(integer("sizeInBits='32' byteOrder='2,3,0,1'"), "0b0a0d0c"), "168496141");
        QCOMPARE(values(integer("sizeInBits='24' byteOrder='0,2,1' encoding='twosComplement'"), "feffff"), "-2");
        QCOMPARE(values(integer("sizeInBits='64' byteOrder='3,2,1,0,7,6,5,4'"), "00000002 00000001"), "4294967298");
        QCOMPARE(values(real("byteOrder='1,0,3,2'"), "00003fc0"), "1.5");
        const QString list = "<Byte byteSignificance='1'/><Byte byteSignificance='2'/><Byte byteSignificance='0'/>";
        QCOMPARE(values(integer("sizeInBits='24'", tag("ByteOrderList", list)), "010002"), "258");
    }

    void leadingSizeFollowsTheByteOrder()
    {
        const auto counted = [](const QString& order, int bits) {
            const QString leading = QString("<LeadingSize sizeInBitsOfSizeTag='%1'/>").arg(bits);
            return type("String", text(tag("Variable", leading), "byteOrder='" + order + "'"));
        };
        QCOMPARE(values(counted("leastSignificantByteFirst", 16), "0200 6869 0000"), "'hi' | ''");
        QCOMPARE(values(counted("1,0,3,2", 32), "00020000 6869"), "'hi'");
    }

    void binaryMayHaveALeadingSize()
    {
        const auto decodedBy = [](const QString& call, const QString& attributes = {}) {
            const QString algorithm =
                tag("FromBinaryTransformAlgorithm", tag("AlgorithmText", "org.yamcs.algo." + call));
            return type("Binary", tag("BinaryDataEncoding", tag("SizeInBits", fixed(-1)) + algorithm, attributes));
        };
        QCOMPARE(values(decodedBy("LeadingSizeBinaryDecoder(8)"), "02 ff00 00"), "'ff00' | ''");
        const QString little = decodedBy("LeadingSizeBinaryDecoder(16)", "byteOrder='leastSignificantByteFirst'");
        QCOMPARE(values(little, "0100 ab"), "'ab'");
        QCOMPARE(diagnostics(single(little)), "");
        QVERIFY(diagnostics(single(decodedBy("Other(8)"))).contains("<FromBinaryTransformAlgorithm> is not supported"));
    }

    void sizeMayNameAnEarlierMemberOfTheAggregate()
    {
        const auto record = [](const QString& mark) {
            return type("Array", mark + tag("DimensionList", tag("Size", dynamic("n"))), "name='L' arrayTypeRef='u8'") +
                   type("Aggregate", tag("MemberList", "<Member name='n' typeRef='u8'/><Member name='l' typeRef='L'/>"),
                        "name='R'");
        };
        const QString two = type("Array", tag("DimensionList", tag("Size", fixed(2))), "arrayTypeRef='R'");
        QCOMPARE(packets(single(record({}) + two), "0107 020809"), "P {'v':[{'n':1,'l':[7]},{'n':2,'l':[8,9]}]}");

        const QString mark = tag("AncillaryDataSet", tag("AncillaryData", "n", "name='Yamcs:AggregateMember'"));
        const auto shadowed = [](const QString& types) {
            return schema(types, "n:u8 v:R", container("P", entries("n v")));
        };
        QCOMPARE(packets(shadowed(record(mark)), "01 020809"), "P {'n':1,'v':{'n':2,'l':[8,9]}}");
        QCOMPARE(diagnostics(shadowed(record(mark))), "");
        QCOMPARE(packets(shadowed(record({})), "01 0208"), "P {'n':1,'v':{'n':2,'l':[8]}}");
        QVERIFY(diagnostics(shadowed(record({}))).contains("'n' is taken to be the parameter"));
    }

    void criteriaSpellTextInItsCharset()
    {
        const auto choice = [](const QString& charset, int bits, const QString& literal) {
            return schema(type("String", text(buffer(bits), "encoding='" + charset + "'")), "v:T",
                          container("N", entries("v")) + child("Y", "N", compare("v", "==", literal)));
        };
        QCOMPARE(packets(choice("Windows-1252", 8, "€"), "80 3f"), "Y {'v':'€'} | N {'v':'?'}");
        QCOMPARE(packets(choice("ISO-8859-1", 8, "é"), "e9"), "Y {'v':'é'}");
        QCOMPARE(packets(choice("ISO-8859-1", 8, "€"), "3f"), "N {'v':'?'}");
        QVERIFY(diagnostics(choice("ISO-8859-1", 8, "€")).contains("never equal"));
        QCOMPARE(packets(choice("UTF-16", 32, "A"), "feff0041 fffe4100 00410000 41000000"),
                 "Y {'v':'A'} | Y {'v':'A'} | Y {'v':'A'} | N {'v':'䄀'}");
        QCOMPARE(packets(choice("UTF-32LE", 32, "😀"), "00f60100"), "Y {'v':'😀'}");
    }

    void terminatorOfOneByteIsThatCodeUnit()
    {
        QCOMPARE(values(type("String", text(tag("Variable", tag("TerminationChar", "A7")), "encoding='UTF-16LE'")),
                        "4100 a700"),
                 "'A'");
    }

    void whatCannotTakeEffectIsNamed()
    {
        const QString calibratedText = type("String", text(buffer(8) + tag("DefaultCalibrator", line(2))));
        QVERIFY(diagnostics(single(calibratedText)).contains("its calibrator is not applied"));
        const auto about = [](const QString& comparison) {
            return diagnostics(schema({}, "a:i8", container("N", entries("a")) + child("Y", "N", comparison)));
        };
        QVERIFY(about(compare("a", "==", "255")).contains("cannot hold '255'"));
        QVERIFY(about(compare("a", "==", "1", "useCalibratedValue='yes'")).contains("neither true nor false"));
        QCOMPARE(about(compare("a", "==", "-1", "useCalibratedValue='0'")), "");
    }

    void firstMatchingContextBeatsTheDefault()
    {
        const auto context = [](const QString& match, double slope) {
            return tag("ContextCalibrator", tag("ContextMatch", match) + tag("Calibrator", line(slope)));
        };
        const QString contexts = context(compare("n", ">", "1"), 10) + context(compare("n", ">", "0"), 100) +
                                 context(compare("v", "==", "9", "useCalibratedValue='false'"), -1);
        const QString xml =
            single(integer({}, tag("DefaultCalibrator", line(2)) + tag("ContextCalibratorList", contexts)), "n:u8");
        QCOMPARE(packets(xml, "0203 0103 0003 0009"),
                 "P {'n':2,'v':30.0} | P {'n':1,'v':300.0} | P {'n':0,'v':6.0} | P {'n':0,'v':-9.0}");
    }

    void absoluteTimesAreShownAsUtc()
    {
        // 3b9aca00 is 10^9.
        QCOMPARE(values(time({}, tag("Epoch", "UNIX")), "3b9aca00"), "'2001-09-09T01:46:40.000Z'");
        QCOMPARE(values(time({}, tag("Epoch", "UNIX")), "3b9aca00", Values::Raw), "1000000000");
        QCOMPARE(values(time({}, tag("Epoch", "GPS")), "3b9aca00"), "'2011-09-14T01:46:25.000Z'");
        QCOMPARE(values(time({}, tag("Epoch", "J2000")), "00000000"), "'2000-01-01T11:58:55.816Z'");
        // 2017 began 21,550 days and 37 seconds after the epoch of TAI.
        QCOMPARE(values(time({}, tag("Epoch", "TAI")), "6efaa525"), "'2017-01-01T00:00:00.000Z'");
        QCOMPARE(values(time("scale='0.5' offset='60'", tag("Epoch", "2020-02-29")), "00000003"),
                 "'2020-02-29T00:01:01.500Z'");
        QCOMPARE(values(time("units='days'", tag("Epoch", "2020-01-01T02:00:00+02:00")), "00000002"),
                 "'2020-01-03T00:00:00.000Z'");
        const QString parts =
            time({}, tag("Epoch", "UNIX"), "Coarse") + time("units='microseconds'", "<OffsetFrom parameterRef='s'/>");
        QVERIFY(packets(single(parts, "s:Coarse"), "3b9aca00 0000007b").endsWith("'v':'2001-09-09T01:46:40.000123Z'}"));
    }

    void relativeTimesAreSeconds()
    {
        QCOMPARE(values(type("RelativeTime", tag("Encoding", "<IntegerDataEncoding/>", "units='milliseconds'")), "fa"),
                 "0.25");
    }

    void unitsDescriptionsAndRangesAreKept()
    {
        const QString content =
            "<UnitSet><Unit>m</Unit><Unit power='-2'>s</Unit></UnitSet><IntegerDataEncoding/>"
            "<ValidRange minInclusive='1' maxExclusive='9' validRangeAppliesToCalibrated='false'/>" +
            tag("DefaultAlarm", tag("StaticAlarmRanges", "<CriticalRange maxInclusive='5'/>"));
        const LoadedSchema loaded = load(single(type("Float", content, "shortDescription='Pull'")), ownLayout());
        QVERIFY(loaded.layout);
        const Member& member = *loaded.layout->nodes.back().member;
        QCOMPARE(member.description, "Pull");
        QCOMPARE(member.meaning->unit, "m s^-2");
        const std::vector<ExpectedRange>& ranges = member.meaning->ranges;
        QCOMPARE(ranges.size(), 2U);
        QVERIFY(ranges[0].ofRawValue && ranges[0].low == 1 && ranges[0].high < 9 && ranges[0].high > 8.999);
        QVERIFY(ranges[1].level == ExpectedRange::Level::Critical && ranges[1].high == 5 && std::isinf(ranges[1].low));
    }
};

QTEST_APPLESS_MAIN(XtceValuesTest)
#include "XtceValuesTest.moc"
