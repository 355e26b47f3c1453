#include "decoder/plan/Plan.h"
#include "decoder/plan/Disassembly.h"
#include "decoder/plan/Verification.h"
#include "tests/decoder/engine/Fixtures.h"

#include <algorithm>

using namespace unspool;

namespace {

/// Every action but Seek.
constexpr const char* kSchema = R"(
    <structure name="Item"><element name="last" type="bool"/><align bits="16"/></structure>
    <structure name="Body"><element name="items" type="Item" until="items.last"/></structure>
    <packet>
      <element name="n" type="u8"/>
      <element name="text" type="string" terminator="10" if="n &amp; 1"/>
      <switch name="body" on="n % 3" size="2 * n + 1"><case value="0" type="Body"/></switch>
      <element name="sum" type="u8" checksum="sum"/>
    </packet>)";

Step& stepWith(Plan& plan, Action action)
{
    return *std::find_if(plan.steps.begin() + plan.decode.firstStep, plan.steps.end(),
                         [&](const Step& step) { return step.action == action; });
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void verificationNamesEachBreach()
    {
        const Plan sound = *Subject(kSchema, {}).plan;
        QCOMPARE(findFaultIn(sound), "");
        const auto faultAfter = [&](const auto& spoil) {
            Plan plan = sound;
            spoil(plan);
            return QString::fromStdString(findFaultIn(plan)).section(": ", 1);
        };
        QCOMPARE(faultAfter([](Plan& p) { stepWith(p, Action::Enter).enter.savedRegister = p.decode.registers; }),
                 "a register lies outside the file");
        QCOMPARE(faultAfter([](Plan& p) { stepWith(p, Action::Branch).branch.otherwise = p.frame.entry; }),
                 "it leads out of its program");
        QCOMPARE(faultAfter([](Plan& p) { stepWith(p, Action::Align).next = p.decode.entry; }), "it leads backwards");
        QCOMPARE(faultAfter([](Plan& p) { p.checksums.clear(); }), "an index lies outside its table");
        QCOMPARE(faultAfter([](Plan& p) { ++stepWith(p, Action::NoteChecksum).readAt; }),
                 "it reads more than it needs");
        QCOMPARE(faultAfter([](Plan& p) { ++p.fields[0].offset; }), "a field lies outside it");
    }

    void disassemblyNamesEachActionsOperands()
    {
        const QString text = QString::fromStdString(disassemble(*Subject(kSchema, {}).plan));
        for (const char* part :
             {"frame: starts at s0", "x = 8 bits at packet+0", "unless x & 1 in", "pass text up to terminator 10",
              "x = x * 2 + 1; enter x * 8 bits", "x = %(x, 3)", "else no case", "kind Body", "ends by item", "align 16",
              "note checksum", "run 0: 8 bits, in every packet: n", "# body.items"})
            QVERIFY2(text.contains(part), qPrintable(part + ('\n' + text)));
    }
};

QTEST_APPLESS_MAIN(PlanTest)
#include "PlanTest.moc"
