#include "tests/app/cli/CliFixture.h"

#include <QTest>

namespace {

constexpr const char* kSchema = R"(<schema>
<enum name="Id"><item value="1" name="Ping"/><item value="2" name="Level"/></enum>
<structure name="Ping"><element name="big" type="u64"/></structure>
<structure name="Level"><element name="volts" type="u8" scale="0.5" unit="V"/><element name="größe" type="f32"/></structure>
<packet confirm="1"><element name="sync" type="u8" const="0xAA"/><element name="id" type="u8" enum="Id"/>
<element name="sequence" type="u8"/><element name="samples" type="i8" count="2"/>
<switch name="body" on="id"><case value="1" type="Ping"/><case value="2" type="Level"/><default/></switch>
</packet></schema>)";

constexpr const char* kStream = "AA 01 FE 0102 FFFFFFFFFFFFFFFF  AA 02 FF 03FC 03 7FC00000  AA 02 00 0506 07 3DCCCCCD"
                                "AA 01 00 0000 FFFFFFFFFFFFFFFE  AA 02 01 0109 03 7F800000  AA 07 05 0101";

} // namespace

/// Runs `stats` and `--where` as a user does.
class QueryCliTest : public QObject, CliFixture {
    Q_OBJECT

    QString stats(const QString& options) const { return run("stats s.xml good --json " + options).out; }

private slots:
    void initTestCase()
    {
        QVERIFY(!m_cli.isEmpty());
        write("s.xml", kSchema);
        write("good", QByteArray::fromHex(kStream));
        write("bad", QByteArray::fromHex(kStream) + "junk");
        write("empty", {});
    }

    void latestGivesEachParametersLastValueUpToAPacket()
    {
        const auto latest = [this](const QString& options) { return run("latest s.xml good " + options).out; };
        QCOMPARE(latest("--search VOLT --packet 3 --time 'packet * 2' --json"),
                 R"({"packet":3,"parameters":[{"name":"Level.volts","count":3,"kinds":["Level"],)"
                 R"("packet":2,"age":2.0,"value":3.5}]})"
                 "\n");
        VERIFY_HAS(latest("--search volts --packet 0 --json"), R"("kinds":["Level"]}]})");
        VERIFY_HAS(latest("--search big --json"), R"("packet":3,"value":18446744073709551614})");
        VERIFY_HAS(latest("--search samples --where 'sequence == 255' --json"), R"("packet":1,"value":[3,-4]})");
        VERIFY_HAS(latest("--search volts --time packet --epoch UNIX --at 1970-01-01T00:00:01.5 --raw --json"),
                   R"("packet":1,"age":0.0,"value":3})");
        VERIFY_HAS(latest("--search volts --time packet --at 2").simplified(), "Level.volts Level 3.5 V 2 0.0 s 3");
        VERIFY_HAS(run("latest s.xml empty --json").out, R"({"packet":null,)");
        QCOMPARE(run("latest s.xml good --packet 6").status, 1);
        QCOMPARE(run("latest s.xml good --at 2").status, 2);
    }

    void eachTakesOneOccurrenceAtATime()
    {
        write("e.xml", R"(<schema>
<structure name="Point"><element name="id" type="u8"/><element name="x" type="u8" scale="0.5"/></structure>
<structure name="Track"><element name="n" type="u8"/><element name="points" type="Point" count="n"/>
<element name="name" type="string" size="1"/></structure>
<packet><element name="id" type="u8"/><element name="home" type="Point"/><element name="tracks" type="Track" count="2"/>
<element name="tail" type="u8" count="2"/></packet></schema>)");
        write("e",
              QByteArray::fromHex("0A 0002  02 0104 0206 61  01 0308 62  0102   0B 0102  00 63  01 010A 64  0506"));
        const auto matched = [this](const QString& options) {
            return run("decode e.xml e --json " + options).json()["matched"].toInt(-1);
        };
        QCOMPARE(run("decode e.xml e --json --each Point").json()["rows"].toInt(), 6);
        QCOMPARE(matched("--each Point --where 'Point.id == 1'"), 3);
        QCOMPARE(matched("--each tracks.points --where 'Point.id == 1'"), 2);
        QCOMPARE(matched(R"(--each Point --where 'x > 1.5 and name == "a" and max(tail) == 2')"), 2);
        QCOMPARE(matched("--each Point --where 'Packet.id == 11 and tail == 6 and packet == 1'"), 2);
        QCOMPARE(matched("--each Track --where 'count(points) == 1 and sum(points.x) == 4'"), 1);

        const QString one = "export e.xml e --each Point --where 'x == 4 or x == 1 and packet == 1' --format ";
        QCOMPARE(run(one + "csv --field x --field name").out.remove('\r'),
                 "packet,offset,path,index,index2,x,tracks.name\n0,0,tracks.points,1,0,4.0,b\n1,15,home,,,1.0,\n");
        QCOMPARE(run(one + "jsonl --packets 0 --structure Point --field name").out,
                 R"({"packet":0,"offset":0,"length":15,"kind":"Packet","fields":{"id":3,"x":4.0},)"
                 R"("around":{"tracks":[{"name":"b"}]},"index":[1,0],"path":"tracks.points"})"
                 "\n");
        QCOMPARE(run(one + "raw -o out").status, 0);
        QCOMPARE(read("out"), read("e"));

        VERIFY_HAS(run("decode e.xml e --each Point --where 'id == 1'").error, "Point.id or Packet.id");
        VERIFY_HAS(run("decode e.xml e --each Pont").error, "Point");
        QCOMPARE(run("decode e.xml e --each tail").status, 2);
        VERIFY_HAS(run("stats e.xml e --field points.x --where 'points.id == 1'").error, "--each Point");
        VERIFY_HAS(run("decode e.xml e --where 'points.id == 1 and n == 2'").error, "--each Track");
        QCOMPARE(run("stats e.xml e --field length --where 'points.id == 1'").error, "");
        QCOMPARE(run("stats e.xml e --field points.x --where 'max(points.id) == 1'").error, "");
    }

    void exportAddsTermsAsColumns()
    {
        const QString terms =
            " --field sequence --term 'step=delta(big)' --term 'was = prev(id)' --term 'samples[1]>=2'";
        QCOMPARE(run("export s.xml good --format csv --packets 0,2..3" + terms).out.remove('\r'),
                 "packet,offset,sequence,step,was,samples[1]>=2\n0,0,254,,,1\n2,23,0,,Level,1\n3,33,0,-1,Level,0\n");
        VERIFY_HAS(run("export s.xml good --format jsonl --packets 3 --raw" + terms).out,
                   R"("fields":{"sequence":0},"terms":{"step":-1,"was":2,"samples[1]>=2":0}})");
        VERIFY_HAS(run("export s.xml good --format csv --packets 0 --term 'huge=big * 2'").out,
                   ",36893488147419103230,");
        for (const char* wrong :
             {"--term a=1 --term A=2", "--term sequence=1", "--term a=samples", "--term a=", "--term a/b=1"})
            QCOMPARE(run(QString("export s.xml good --format csv ") + wrong).status, 2);
        QCOMPARE(run("export s.xml good --format raw --term a=1").status, 2);
    }

    void dropoutsLeadToTheirPackets()
    {
        const QString command =
            "dropouts s.xml good --by 0 --counter sequence --time 'packet / 2 + (packet > 3) * 10' ";
        QCOMPARE(run(command + "--json --limit 2").out,
                 R"({"by":"0","keys":[{"key":0,"packets":6,"first_packet":0,"rate":0.4,"usual_step":0.5,"dropouts":1,)"
                 R"("jumps":2,"missing":3,"breaks":[{"packet":3,"time":1.5,"from":0,"to":0,"missing":0},)"
                 R"({"packet":4,"time":12.0,"dropout":10.5}],"unlisted":1}]})"
                 "\n");
        VERIFY_HAS(run(command).out.simplified(), "0 4 12.0 10.5 s 0 5 12.5 1 -> 5 3");
        const Ran untimed = run("dropouts s.xml good");
        VERIFY_HAS(untimed.out.simplified(), "Ping 2 Level 3");
        VERIFY_HAS(untimed.error, "no time");
        VERIFY_HAS(run("dropouts s.xml good --counter volts").error, "A counter is an integer");
        QCOMPARE(run("dropouts s.xml empty --json").out, "{\"by\":\"kind\",\"keys\":[]}\n");
    }

    void statsDescribesEngineeringOrRawValues()
    {
        const Ran ran = run("stats s.xml good --field volts --json --backend single --bins 2");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.error, "");
        VERIFY_HAS(ran.out, R"({"field":"volts","unit":"V","packets":6,"count":3,"nan":0,"min":1.5,"min_packet":1,)"
                            R"("max":3.5,"max_packet":2,"sum":6.5,)");
        VERIFY_HAS(ran.out, R"("histogram":[{"low":1.5,"high":2.5,"count":2},{"low":2.5,"high":3.5,"count":1}],)"
                            R"("backend":"single"})");
        QCOMPARE(ran.json()["mean"].toDouble(), 6.5 / 3);
        QCOMPARE(ran.json()["stddev"].toDouble(), std::sqrt(8.0 / 9));
        VERIFY_HAS(stats("--field volts --raw"), R"("min":3,"min_packet":1,"max":7,"max_packet":2,"sum":13,)");
    }

    void statsKeepsAllDigitsOfIntegers()
    {
        const QString json = stats("--field big");
        VERIFY_HAS(json, R"("min":18446744073709551614,"min_packet":3,"max":18446744073709551615,"max_packet":0,)");
        VERIFY_HAS(json, R"("sum":36893488147419103229,)");
        VERIFY_HAS(json, R"("stddev":0.5,)");
    }

    void statsSpellsWhatIsNotFiniteOrNotThere()
    {
        VERIFY_HAS(stats("--field größe"), R"("count":2,"nan":1,"min":0.1,"min_packet":2,"max":"Infinity",)"
                                           R"("max_packet":4,"sum":"Infinity","mean":"Infinity","stddev":"NaN",)");
        const QString nothing = R"("count":0,"nan":0,"min":null,"min_packet":null,"max":null,"max_packet":null,)"
                                R"("sum":0,"mean":null,"stddev":null,"histogram":[])";
        VERIFY_HAS(stats("--field big --where 'id == 2'"), nothing);
        VERIFY_HAS(run("stats s.xml empty --field big --json").out, nothing);
    }

    void statsCountsLabelsAndACountersSteps()
    {
        VERIFY_HAS(stats("--field id"), R"("labels":{"Ping":2,"Level":3},"unlabelled":1)");
        VERIFY_HAS(stats("--field kind"), R"("labels":{"Packet":1,"Ping":2,"Level":3})");
        VERIFY_HAS(stats("--field sequence"),
                   R"("counter":{"bits":8,"jumps":1,"repeats":1,"wraps":1,"first_jump":5,"first_repeat":3})");
    }

    void statsTakesArraysTermsAndFilters()
    {
        VERIFY_HAS(stats("--field samples"), R"("count":12,"nan":0,"min":-4,"min_packet":1,"max":9,"max_packet":4,)");
        VERIFY_HAS(
            stats("--field 'max(samples)' --where 'id == \"Level\"' --backend threads --threads 3"),
            R"("packets":6,"matched":3,"count":3,"nan":0,"min":3,"min_packet":1,"max":9,"max_packet":4,"sum":18)");
    }

    void statsTellsLargeCloseValuesApart()
    {
        const QString text = run("stats s.xml good --field '1700000000 + packet / 8.0' --bins 5").out;
        VERIFY_HAS(text, "Mean       1700000000.3125\n");
        VERIFY_HAS(text, "1700000000.25  1700000000.375");
    }

    void statsPrintsATableAndBars()
    {
        QCOMPARE(run("stats s.xml - --field volts --backend single --bins 2 --where 'packet < 5' < good").out,
                 "  Field      volts\n"
                 "  Packets    5 of 6\n"
                 "  Count      3\n"
                 "  Minimum    1.5 V, first in packet 1\n"
                 "  Maximum    3.5 V, first in packet 2\n"
                 "  Sum        6.5 V\n"
                 "  Mean       2.166666667 V\n"
                 "  Deviation  0.9428090416 V\n"
                 "  Backend    single\n\n"
                 "  From   To  Count\n"
                 "   1.5  2.5      2  " +
                     QString(40, '#') + "\n   2.5  3.5      1  " + QString(20, '#') + '\n');
        VERIFY_HAS(run("stats s.xml good --field sequence").out, "  Jumps      1, the first in packet 5\n");
    }

    void decodeCountsWhatMatchesAndStillDescribesAll()
    {
        const QJsonObject json = run("decode s.xml good --json --where 'volts > 1.5 or has(big)'").json();
        QCOMPARE(json["matched"].toInt(), 3);
        QCOMPARE(json["packets"].toInt(), 6);
        QVERIFY(!run("decode s.xml good --json").json().contains("matched"));
        VERIFY_HAS(run("decode s.xml good --where 'samples < 0' --backend dictionary").out, "  Matched  1\n");
    }

    void aWrongFilterIsMarkedBeforeAnyDecoding()
    {
        // Decoding would fail for want of a GPU.
        const Ran ran = run("decode s.xml good --backend cuda --where 'größe > 1 and volt < 2'");
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.out, "");
        VERIFY_HAS(ran.error, "--where: There is no field 'volt'.");
        VERIFY_HAS(ran.error, "\n  größe > 1 and volt < 2\n                ^^^^\n");
        VERIFY_HAS(run("stats s.xml good --field 'volts +'").error, "\n  volts +\n         ^\n");
        VERIFY_HAS(run("stats s.xml good --field '温度 温度'").error, "\n  温度 温度\n       ^^^^\n");
    }

    void statsGroupsByKindsLabelsAndNumbers()
    {
        VERIFY_HAS(stats("--by kind"), R"("packets":6,"by":"kind","groups":[{"key":"Level","count":3},)");
        VERIFY_HAS(stats("--field samples --by id --where 'id < 3'"),
                   R"({"key":1,"label":"Ping","count":4,"nan":0,"min":0,"min_packet":3,"max":2,"max_packet":0,"sum":3,)"
                   R"("mean":0.75,"stddev":0.82915619758885},{"key":2,"label":"Level","count":6,)");
        VERIFY_HAS(stats("--by größe"),
                   R"([{"key":0.1,"count":1},{"key":"Infinity","count":1},{"key":"NaN","count":1}])");
        VERIFY_HAS(stats("--by big"),
                   R"([{"key":18446744073709551614,"count":1},{"key":18446744073709551615,"count":1}])");
        VERIFY_HAS(stats("--field sequence --by 'packet < 2' --each Level"),
                   R"("min":0,"min_packet":2,"max":1,"max_packet":4,)");
        VERIFY_HAS(run("stats s.xml good --field volts --by volts").out.simplified(),
                   "volts Count Minimum Maximum Mean Deviation Sum 1.5 2 1.5 1.5 1.5 0 3 3.5 1");
        VERIFY_HAS(run("stats s.xml good --by volt").error, "--by: There is no field 'volt'.");
    }

    void statsGroupsByTextsAndRefusesWhatIsUnclearOrTooMuch()
    {
        write("t.xml", R"(<schema><packet><element name="call" type="string" size="3" terminator="0"/>
            <element name="a" type="u8" count="1"/><element name="b" type="u8" count="1"/></packet></schema>)");
        write("t", QByteArray::fromHex("4200 41 0102  4200 43 0304  41FF00 0506  41FE00 0708  000000 0900"));
        VERIFY_HAS(run("stats t.xml t --by call --json").out,
                   "[{\"key\":\"\",\"count\":1},{\"key\":\"A\uFFFD\",\"count\":2},{\"key\":\"B\",\"count\":2}]");
        write("u.xml", R"(<schema><packet><element name="n" type="u8"/><element name="a" type="u8" count="n"/>
            <element name="b" type="u8" count="n"/></packet></schema>)");
        write("u", QByteArray(1'000'001, 0));
        VERIFY_HAS(run("stats u.xml empty --field a --by b").error, "which values of a go with which of b");
        write("h.xml", R"(<schema><packet><element name="id" type="u8" encoding="hex"/></packet></schema>)");
        VERIFY_HAS(run("stats h.xml t --by id").out.simplified(), "0xFE 1 0xFF 1");
        const Ran ran = run("stats u.xml u --by packet");
        QCOMPARE(ran.status, 1);
        VERIFY_HAS(ran.error, "packet has more than 1000000 different values");
    }

    void limitsListsViolationsWithTheirTimes()
    {
        write("l.xml", QByteArray(kSchema)
                           .replace(R"(unit="V")", R"(unit="V" warn-outside="2..")")
                           .replace(R"(type="i8")", R"(type="i8" alarm-outside="0..8")"));
        QCOMPARE(
            run("limits l.xml good --json --time 'packet * 60' --epoch UNIX").out,
            R"({"packets":6,"alarm_packets":2,"warning_packets":0,"limited_elements":2,"violations":[)"
            R"({"element":"samples","unit":"","alarms":2,"warnings":0,"min":-4,"min_packet":1,"max":9,"max_packet":4,)"
            R"("first_packet":1,"first_time":"1970-01-01T00:01:00.000Z","last_packet":4,"last_time":"1970-01-01T00:04:00.000Z"},)"
            R"({"element":"Level.volts","unit":"V","alarms":0,"warnings":2,"min":1.5,"min_packet":1,"max":1.5,"max_packet":1,)"
            R"("first_packet":1,"first_time":"1970-01-01T00:01:00.000Z","last_packet":4,"last_time":"1970-01-01T00:04:00.000Z"}]})"
            "\n");
        QCOMPARE(run("limits l.xml good --json --where 'packet > 1'").json()["alarm_packets"].toInt(), 1);
        QCOMPARE(run("stats l.xml good --json --each Level --field @alarm").json()["sum"].toInt(), 4);
        QCOMPARE(run("decode s.xml good --json --where 'not @alarm'").json()["matched"].toInt(), 6);
        VERIFY_HAS(run("limits l.xml empty --json").out, R"("limited_elements":2,"violations":[])");
    }

    void wrongUsageExitsWith2()
    {
        for (const char* options : {"", "--field body", "--field id --field big", "--field id --bins 1",
                                    "--field id --where ''", "--field id --where id --where big"})
            QVERIFY2(run(QString("stats s.xml good ") + options).status == 2, options);
    }

    void damageAndFailuresAreToldAsByOtherCommands()
    {
        const Ran ran = run("stats s.xml bad --field id --json --strict");
        QCOMPARE(ran.status, 3);
        QCOMPARE(ran.json()["count"].toInt(), 6);
        VERIFY_HAS(ran.error, "Gaps: 1.");
        QCOMPARE(run("stats s.xml good --field id --backend cuda").status, 1);
    }
};

QTEST_GUILESS_MAIN(QueryCliTest)
#include "QueryCliTest.moc"
