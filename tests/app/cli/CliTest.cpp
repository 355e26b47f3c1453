#include "tests/app/cli/CliFixture.h"

#include <QJsonArray>
#include <QTest>

#include <csignal>

namespace {

constexpr const char* kSchema = R"(<schema>
<enum name="Id"><item value="1" name="Ping"/><item value="2" name="Level"/></enum>
<structure name="Ping"><element name="count" type="u8"/></structure>
<structure name="Level"><element name="volts" type="uint" bits="12" scale="0.5"/></structure>
<packet confirm="1"><element name="sync" type="u8" const="0xAA"/><element name="id" type="u8" enum="Id"/>
<switch name="body" on="id"><case value="1" type="Ping"/><case value="2" type="Level"/></switch>
</packet></schema>)";

} // namespace

/// Runs unspool-cli as a user does.
class CliTest : public QObject, CliFixture {
    Q_OBJECT

    QStringList unfinishedFiles() const { return QDir(m_folder.path()).entryList({"*.part"}); }

private slots:
    void initTestCase()
    {
        QVERIFY(!m_cli.isEmpty());
        write("s.xml", kSchema);
        write("good", QByteArray::fromHex("AA0107 AA020150 AA0108"));
        write("bad", QByteArray::fromHex("AA0107 0000 AA0108 55 AA0109 AA0201"));
        write("long", QByteArray::fromHex("AA0107").repeated(100'000));
    }

    void findPrintsEveryMatchInOrder_data()
    {
        QTest::addColumn<QString>("printed");
        QTest::newRow("good --hex AA01") << "0\tAA01\n7\tAA01\n";
        QTest::newRow("good --hex '0?' --hex '0x01 0x0?' --stride 4") << "4\t0?\n8\t0?\n8\t0x01 0x0?\n";
        QTest::newRow("good --text P --bin 0000_1 --json") << R"({"offset":6,"pattern":"P"})"
                                                              "\n"
                                                              R"({"offset":9,"pattern":"0000_1"})"
                                                              "\n";
        QTest::newRow("good --text $'\\001\\\\?\\xAA' --json") << R"({"offset":1,"pattern":"\\x01\\?�"})"
                                                                  "\n"
                                                                  R"({"offset":5,"pattern":"\\x01\\?�"})"
                                                                  "\n";
        QTest::newRow("good --bin 111 --any-bit") << "2\t111\t5\n2\t111\t6\n";
        QTest::newRow("good --hex 3D5 --any-bit --json") << R"({"offset":2,"pattern":"3D5","bit":3})"
                                                            "\n";
        QTest::newRow("good --patterns <(printf '# Both\\r\\n50 # P\\r\\n\\r\\ntext:P\\nbin:00001')")
            << "6\t50\n9\t00001\n";
        QTest::newRow("good --patterns <(printf '# Both\\r50\\rbin:00001\\r' | iconv -t UTF-16)")
            << "6\t50\n9\t00001\n";
        QTest::newRow("- --patterns <(printf '\\ntext:\\xE9') 2>&1 <<<é | sed 's/.*: //'")
            << "Line 2 is not valid UTF-8. The file is read as Windows-1252.\n0\té\n";
        QTest::newRow("good --hex AA010800") << "";
        QTest::newRow("- --hex AA --count < good") << "3\n";
        QTest::newRow("/dev/null --hex 00 --count --json") << "{\"matches\":0}\n";
        QTest::newRow("long --hex 07AA --count --json --backend single") << "{\"matches\":99999}\n";
        QTest::newRow("long --hex '?\?' --memory 64K --threads 3 | sed -n '1p;$p;$='") << "0\t??\n299999\t??\n300000\n";
        QTest::newRow("long --hex '?\?' | head -1") << "0\t??\n";
        QTest::newRow("bad --hex AA --distances --json")
            << R"({"matches":4,"distances":[{"bytes":3,"bits":24,"count":1,"first_offset":9},)"
               R"({"bytes":4,"bits":32,"count":1,"first_offset":5},{"bytes":5,"bits":40,"count":1,"first_offset":0}]})"
               "\n";
        QTest::newRow("long --hex AA --distances | tail -1 | xargs") << "3 24 99,999 100.0% 0\n";
    }

    void findPrintsEveryMatchInOrder()
    {
        QFETCH(QString, printed);
        const Ran ran = run(QString("find ") + QTest::currentDataTag());
        QCOMPARE(ran.error, "");
        QCOMPARE(ran.out, printed);
        QCOMPARE(ran.status, 0);
    }

    void findNamesWhatIsWrong_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("good") << 2 << "Say what to find";
        QTest::newRow("good --hex AA --hex 1ACG") << 2 << "--hex: The pattern '1ACG' has 'G' as character 4";
        QTest::newRow("good --hex ABC") << 2 << "'ABC' has an odd number";
        QTest::newRow("good --bin 012") << 2 << "'012' has '2'";
        QTest::newRow("good --text ''") << 2 << "is empty";
        QTest::newRow("good --text $(printf %070000d)") << 2 << "longer than 65536 bytes";
        QTest::newRow("good --hex AA --stride 0") << 2 << "at least 1";
        QTest::newRow("good --hex AA --stride 2 --any-bit") << 2 << "exclude each other";
        QTest::newRow("good --patterns s.xml") << 1 << "s.xml:1: The pattern '<schema>' has '<'";
        QTest::newRow("good --patterns <(printf 'AA\\n\\nAAA')") << 1 << ":3: The pattern 'AAA'";
        QTest::newRow("good --patterns /dev/null") << 1 << "holds no patterns";
        QTest::newRow("good --patterns none") << 1 << "Cannot read the patterns in none";
        QTest::newRow("none --hex AA") << 1 << "none does not exist";
        QTest::newRow("good --hex AA --backend cuda") << 1 << "cuda backend cannot run";
        QTest::newRow("good --hex AA --gpu 999") << 1 << "GPU 999";
        QTest::newRow("good --hex AA > /dev/full") << 1 << "standard output";
    }

    void findNamesWhatIsWrong()
    {
        QFETCH(QString, said);
        const Ran ran = run(QString("find ") + QTest::currentDataTag());
        VERIFY_HAS(ran.error, said);
        QTEST(ran.status, "status");
        QCOMPARE(ran.out, "");
    }

    void aClosedStandardInputIsAnError()
    {
        const Ran ran = run("decode s.xml - <&-");
        QCOMPARE(ran.status, 1);
        VERIFY_HAS(ran.error, "Cannot read");
    }

    void guessWritesASchemaOnlyWhereItFindsPackets()
    {
        const Ran none = run("guess good -o none.xml");
        QCOMPARE(none.status, 1);
        VERIFY_HAS(none.error, "No packets were found");
        QCOMPARE(read("none.xml"), "(missing)");

        const QByteArray known = R"(<schema><packet><element name="sync" type="u16" const="0xEB90"/>
<!-- Kept. --><element name="data" type="bytes" size="20"/></packet></schema>)";
        write("known.xml", known);
        QCOMPARE(run("generate known.xml --size 2K --noise -o made").status, 0);
        VERIFY_HAS(run("guess made --library known.xml -o copy.xml").out, "known.xml");
        QCOMPARE(read("copy.xml"), known);
        QCOMPARE(run("guess made --no-library -o made").status, 1);
    }

    void generatingLessThanOnePacketIsAnError()
    {
        VERIFY_HAS(run("generate s.xml --size 2 -o tiny").error, "No packet of this schema fits");
        QCOMPARE(read("tiny"), "(missing)");
    }

    void helpShowsExamplesThatAreUnderstood()
    {
        VERIFY_HAS(run("--version").out, "unspool-cli 0.");
        for (const QString command : {"check", "decode", "export", "stats", "generate", "bench"}) {
            VERIFY_HAS(run("--help").out, "\n  " + command + " SCHEMA");
            const QStringList examples = run(command + " --help").out.section("Examples:\n", 1).trimmed().split('\n');
            write("radar.bin", {});
            for (const QString& example : examples)
                VERIFY_HAS(run(example.section("unspool-cli ", 1)).error, ".xml: error: ");
        }
    }

    void wrongUsageExitsWith2_data()
    {
        QTest::addColumn<QString>("said");
        QTest::newRow("") << "Usage:";
        QTest::newRow("decod s.xml good") << "'decod' is not a command";
        QTest::newRow("decode s.xml") << "STREAM is missing";
        QTest::newRow("check s.xml more") << "'more' is one argument too many";
        QTest::newRow("decode s.xml good --jsno") << "jsno";
        QTest::newRow("decode s.xml good --backend gpu") << "not 'gpu'";
        QTest::newRow("decode s.xml good --threads 0") << "from 1 to";
        QTest::newRow("decode s.xml good --memory lots") << "not 'lots'";
        QTest::newRow("decode s.xml good --prefix 4") << "XTCE schemas only";
        QTest::newRow("export s.xml good") << "--format is missing";
        QTest::newRow("export s.xml good --format xls") << "not 'xls'";
        QTest::newRow("generate s.xml -o x") << "--size is missing";
        QTest::newRow("generate s.xml -o x --size -1") << "not '-1'";
        QTest::newRow("generate s.xml -o x --size 99999999999999999999G") << "at most";
        QTest::newRow("generate s.xml -o x --size 1K --damage 2") << "from 0 to 1";
    }
    void wrongUsageExitsWith2()
    {
        QFETCH(QString, said);
        const Ran ran = run(QTest::currentDataTag());
        VERIFY_HAS(ran.error, said);
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "");
    }

    void aFailureExitsWith1_data()
    {
        QTest::addColumn<QString>("said");
        QTest::newRow("decode absent.xml good") << "absent.xml: error: ";
        QTest::newRow("decode s.xml absent") << "absent does not exist";
        QTest::newRow("decode good s.xml") << "swapped";
        QTest::newRow("decode good good") << "good: error: This file holds binary data, not a schema. These";
        QTest::newRow("check good") << "good: error: This file holds binary data, not a schema. These";
        QTest::newRow("decode s.xml good --backend cuda") << "unspool-cli: ";
        QTest::newRow("bench s.xml good --backend cuda") << "unspool-cli: ";
        QTest::newRow("decode s.xml good >/dev/full") << "No space left";
        QTest::newRow("export s.xml good --format jsonl -o /dev/full") << "No space left";
        QTest::newRow("export s.xml good --format jsonl -o good") << "would overwrite the input";
        QTest::newRow("export s.xml good --format jsonl >>good") << "would overwrite the input";
        QTest::newRow("export s.xml - --format jsonl -o good <good") << "would overwrite the input";
        QTest::newRow("generate s.xml --size 1K -o s.xml") << "would overwrite the input";
    }
    void aFailureExitsWith1()
    {
        QFETCH(QString, said);
        const Ran ran = run(QTest::currentDataTag());
        VERIFY_HAS(ran.error, said);
        QCOMPARE(ran.status, 1);
        QCOMPARE(read("good").size(), 10);
    }

    void checkListsSizes()
    {
        write("sizes.xml", R"xml(<schema>
            <structure name="Aligned"><element name="a" type="bool"/><align bits="16"/></structure>
            <structure name="Array"><element name="a" type="Aligned" count="3"/><pad bits="1"/></structure>
            <structure name="Shifted"><element name="a" type="u8"/><element name="b" type="Aligned"/></structure>
            <structure name="Text"><element name="a" type="string"/></structure>
            <structure name="Sized"><element name="a" type="Text" size="2 * 5"/></structure>
            <packet><element name="a" type="Array"/><element name="b" type="u8" count="position()"/></packet>
            </schema>)xml");
        const Ran ran = run("check sizes.xml");
        QCOMPARE(ran.out.simplified(), "Structures: Aligned 2 bytes Array 49 bits Shifted at least 9 bits "
                                       "Text at least 1 byte Sized 10 bytes Packet (the packet) at least 7 bytes");
        QCOMPARE(ran.status, 0);
    }

    void checkPlacesEveryError()
    {
        write("broken.xml", "<schema><packet>\n<element name='a' type='u7x'/>\n<element nam='b'/></packet></schema>");
        const Ran ran = run("check broken.xml");
        VERIFY_HAS(ran.error, QRegularExpression("broken.xml:2:\\d+: error: .*\nbroken.xml:3:\\d+: error: "));
        QCOMPARE(ran.status, 1);
    }

    void decodeCountsByKind()
    {
        const Ran ran = run("decode s.xml good --json --strict --backend dictionary --digest");
        const QJsonObject json = ran.json();
        QCOMPARE(json["kinds"].toObject(), QJsonObject({{"Ping", 2}, {"Level", 1}}));
        QCOMPARE(json["packets"], 3);
        QCOMPARE(json["bytes"], 10);
        QCOMPARE(json["gaps"], 0);
        QCOMPARE(json["backend"], "dictionary");
        QVERIFY(json["seconds"].toDouble() > 0);
        QCOMPARE(ran.error, "");
        QCOMPARE(ran.status, 0);
        QCOMPARE(json["digest"].toString().size(), 16);
        QCOMPARE(run("decode s.xml - --json --digest", read("good")).json()["digest"], json["digest"]);
        VERIFY_HAS(run("decode s.xml good").out.simplified(), "Ping 2 6 Level 1 4");
    }

    void gapsAreListedAndACutIsCalledACut()
    {
        const Ran ran = run("decode s.xml bad");
        VERIFY_HAS(ran.out, QRegularExpression("Offset 3, gap, length 2: .*sync"));
        VERIFY_HAS(ran.out, "Offset 12, cut packet, length 3");
        QCOMPARE(ran.error, "Marked packets: 0. Gaps: 3. Bytes in gaps: 6. The last packet is cut.\n");
        QCOMPARE(ran.status, 0);
        VERIFY_HAS(run("decode s.xml bad --list 1").out, "--list all shows 2 more");
        QCOMPARE(run("decode s.xml bad --strict").status, 3);
        QCOMPARE(run("export s.xml bad --format jsonl --strict").status, 3);

        const QJsonObject json = run("decode s.xml bad --json --list all").json();
        QCOMPARE(json["cut"], true);
        QCOMPARE(json["troubles"].toArray().size(), 3);
        QCOMPARE(json["troubles"][1]["offset"], 8);
        QCOMPARE(json["troubles"][1]["reasons"][0]["problem"], "const");
        QCOMPARE(json["troubles"][1]["reasons"][0]["line"], 5);
    }

    void aStreamThatMatchesNothingIsExplained()
    {
        const Ran ran = run("export s.xml - --format jsonl", "not this format at all");
        VERIFY_HAS(ran.error, QRegularExpression("No packet matches.*\nThe first failure is at offset 0: .*sync"));
        QCOMPARE(ran.status, 0);
        QCOMPARE(run("decode s.xml - --json").json()["packets"], 0);
    }

    void exportWritesEngineeringOrRawValues()
    {
        QCOMPARE(run("export s.xml good --format jsonl").out.section('\n', 1, 1),
                 R"({"packet":1,"offset":3,"length":4,"kind":"Level",)"
                 R"("fields":{"sync":170,"id":"Level","body":{"volts":10.5}}})");
        const Ran ran = run("export s.xml good --format jsonl --raw -o $'latin\\xE9' && mv $'latin\\xE9' out");
        VERIFY_HAS(ran.error, "Packets exported: 3. Backend: ");
        VERIFY_HAS(QString(read("out")), R"("id":2,"body":{"volts":21})");
    }

    void aClosedPipeEndsTheExportQuietly()
    {
        const Ran ran = run("export s.xml long --format jsonl | head -n 1");
        QCOMPARE(ran.out.count('\n'), 1);
        QCOMPARE(ran.error, "");
        QCOMPARE(ran.status, 0);
    }

    void generateMakesWhatDecodeAccepts()
    {
        QCOMPARE(run("generate s.xml --size 1.5K --seed 7 -o made").status, 0);
        QVERIFY(read("made").size() > 1532 && read("made").size() <= 1536);
        QCOMPARE(run("decode s.xml made --strict").status, 0);
        QCOMPARE(run("generate s.xml --size 1536 --seed 7 -o - | cmp - made").status, 0);
        QCOMPARE(run("generate s.xml --size 9K --damage 10% -o - | \"$CLI\" decode s.xml - --strict").status, 3);
    }

    void ctrlCLeavesNoFileBehind()
    {
        QProcess process;
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        start(process, m_cli, {"generate", "s.xml", "--size", "8G", "--threads", "1", "-o", "huge"});
        QTRY_VERIFY_WITH_TIMEOUT(!unfinishedFiles().isEmpty(), 30'000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        VERIFY_HAS(QString(process.readAllStandardError()), "Cancelled");
        QCOMPARE(unfinishedFiles(), QStringList());
        QCOMPARE(read("huge"), "(missing)");
    }

    void benchComparesWhatThisMachineHas()
    {
        const QJsonObject json = run("bench s.xml long --json --runs 1").json();
        const QJsonObject backends = json["backends"].toObject();
        QCOMPARE(backends.keys(), QStringList({"dictionary", "single", "threads"}));
        QCOMPARE(json["bytes"], 300'000);
        QVERIFY(json["column_bytes"].toDouble() > 0);
        QVERIFY(!json["unavailable"]["cuda"].toString().isEmpty());
        for (const QJsonValue backend : backends) {
            QCOMPARE(backend["digest"], json["backends"]["single"]["digest"]);
            QVERIFY(backend["seconds"].toDouble() > 0 && backend["phases"]["extract"].isDouble());
        }
        VERIFY_HAS(run("bench s.xml good --sweep").out, "The results are identical.");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "CliTest.moc"
