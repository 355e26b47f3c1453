#include "decoder/plan/Disassembly.h"

#include "decoder/expression/Operators.h"
#include "decoder/plan/Plan.h"

#include <sstream>

namespace unspool {
namespace {

using Code = Instruction::Code;

std::string stepName(u32 step)
{
    return step == kNone ? "end" : "s" + std::to_string(step);
}

std::string registerName(u32 reg)
{
    return "r" + std::to_string(reg);
}

std::string nameOf(Op op)
{
    const std::string_view spelling = operatorOf(op).spelling;
    return spelling.empty() ? "op" + std::to_string(valueOf(op)) : std::string(spelling);
}

std::string widthText(ItemWidth width)
{
    return (width.reg != kNone ? registerName(width.reg) : std::to_string(width.bits)) + " bits";
}

class Disassembler {
public:
    explicit Disassembler(const Plan& plan) : m_plan(plan) {}

    std::string text()
    {
        program("preamble", m_plan.preamble);
        program("frame", m_plan.frame);
        program("decode", m_plan.decode);
        for (u32 i = 0; i < m_plan.runs.size(); ++i)
            run(i);
        return m_out.str();
    }

private:
    void program(const char* name, const Program& program)
    {
        if (program.steps == 0)
            return;
        m_out << name << ": starts at " << stepName(program.entry) << "; registers: " << program.registers << '\n';
        for (u32 i = program.firstStep; i < program.firstStep + program.steps; ++i)
            step(i);
        if (program.resume != kNone) {
            m_out << "  resume\n";
            code(program.resume);
        }
    }

    void step(u32 index)
    {
        const Step& step = m_plan.steps[index];
        const StepFailure& failure = m_plan.failures[index];
        m_out << "  " << stepName(index) << ':';
        if (has(step, Step::Leaves))
            m_out << " leave " << registerName(step.leftRegister) << ';';
        if (has(step, Step::SetsKind))
            m_out << " kind " << m_plan.layout->kinds[step.kind] << ';';
        if (step.need != 0)
            m_out << " need " << step.need << ';';
        value(step);
        action(step);
        if (step.run != kNone)
            m_out << " report run " << step.run << ';';
        if (step.alignMask != 0)
            m_out << " align " << step.alignMask + 1 << ';';
        if (step.action != Action::Switch)
            m_out << " go " << stepName(step.next) << ';';
        if (failure.recover != kNone)
            m_out << (failure.excused ? " if absent " : " on failure ") << stepName(failure.recover) << ';';
        if (failure.actionNode != kNone)
            m_out << "  # " << m_plan.layout->path(failure.actionNode);
        m_out << '\n';
        if (has(step, Step::RunsCode))
            code(step.firstInstruction);
    }

    static bool has(const Step& step, u32 flags) { return (step.flags & flags) != 0; }

    void range(const Step& step)
    {
        m_out << step.low << ".." << static_cast<i64>(static_cast<u64>(step.low) + step.span);
    }

    void value(const Step& step)
    {
        if (has(step, Step::ReadsSimply | Step::ReadsAnyhow)) {
            m_out << " x = " << u32{step.readBits} << " bits at " << (has(step, Step::ReadsFixed) ? "packet+" : "run+")
                  << step.readAt << ';';
        }
        if (has(step, Step::Stores))
            m_out << ' ' << registerName(step.storeRegister) << " = x;";
        if (has(step, Step::Loads))
            m_out << " x = " << registerName(step.loadRegister) << ';';
        if (has(step, Step::RunsCode))
            m_out << " x = code;";
        if (has(step, Step::Checks)) {
            m_out << " check x in ";
            range(step);
            m_out << ';';
        }
        if (has(step, Step::Linear))
            m_out << " x = x * " << step.multiply << " + " << step.add << ';';
    }

    void action(const Step& step)
    {
        constexpr const char* loopEnds[] = {"count", "sized end", "item", "self-contained item"};
        constexpr const char* origins[] = {"here", "", "sized start", "sized end", "furthest"};
        switch (step.action) {
        case Action::Next:
            return;
        case Action::NoteChecksum:
            m_out << " note checksum " << step.noteChecksum.rule << " in " << registerName(step.noteChecksum.slot);
            break;
        case Action::TestLoop:
            m_out << " loop " << registerName(step.testLoop.loop) << " ends by "
                  << loopEnds[valueOf(step.testLoop.ends)] << ", then " << stepName(step.testLoop.done);
            break;
        case Action::Advance:
            advance(step.advance);
            break;
        case Action::Align:
            m_out << " align " << step.align.multiple;
            break;
        case Action::Branch:
            m_out << " unless x & " << step.branch.mask << " in ";
            range(step);
            m_out << " go " << stepName(step.branch.otherwise);
            break;
        case Action::Switch:
            m_out << " switch";
            lookup(step.choose.lookup, [](i64 to) { return to < 0 ? "no case" : stepName(static_cast<u32>(to)); });
            break;
        case Action::Enter:
            m_out << " enter x * " << step.enter.unitBits << " bits, noted in "
                  << registerName(step.enter.savedRegister) << (step.enter.fillsZero ? ", filled with zeros" : "");
            break;
        case Action::BeginLoop:
            m_out << " begin loop " << registerName(step.beginLoop.loop) << " of x items of at least "
                  << widthText(step.beginLoop.leastWidth);
            break;
        case Action::EndItem:
            m_out << " end item of loop " << registerName(step.endItem.loop) << ", if x go "
                  << stepName(step.endItem.done);
            break;
        case Action::Seek:
            m_out << " seek x bits from "
                  << (step.seek.origin == SeekOrigin::Register ? registerName(step.seek.originRegister)
                                                               : origins[valueOf(step.seek.origin)]);
            break;
        case Action::Compute:
            m_out << " give x as the value";
            break;
        }
        m_out << ';';
    }

    void advance(const Step::Advance& operands)
    {
        using Advance = Step::Advance;
        const auto with = [&](Advance::Option option) { return (operands.options & option) != 0; };
        const ItemWidth width{operands.itemBits, with(Advance::WidthInRegister) ? operands.widthRegister : kNone};
        if (with(Advance::Terminated))
            m_out << " pass text up to terminator " << operands.terminator;
        else if (width.bits == 0 && width.reg == kNone)
            m_out << " pass";
        else
            m_out << " pass " << (with(Advance::CountsToEnd) ? "all" : "x") << " items of " << widthText(width);
        if (with(Advance::KeepsSpan))
            m_out << ", span to " << registerName(operands.spanRegister);
    }

    template <class Spell>
    void lookup(u32 index, Spell spell)
    {
        const Lookup& table = m_plan.lookups[index];
        for (u32 i = 0; i < table.count; ++i) {
            const LookupRange range =
                table.dense ? LookupRange{table.low + i, table.low + i, m_plan.lookupValues[table.first + i]}
                            : m_plan.lookupRanges[table.first + i];
            if (range.value == table.fallback)
                continue;
            m_out << ' ' << range.first;
            if (range.last != range.first)
                m_out << ".." << range.last;
            m_out << ": " << spell(range.value) << ',';
        }
        m_out << " else " << spell(table.fallback);
    }

    void code(u32 first)
    {
        for (u32 at = first; m_plan.code[at].code != Code::End; ++at) {
            m_out << "      i" << at << ": ";
            instruction(m_plan.code[at]);
            m_out << '\n';
        }
    }

    void instruction(const Instruction& i)
    {
        const std::string reg = registerName(i.index);
        switch (i.code) {
            // clang-format off
        case Code::End: break;
        case Code::LoadConstant: m_out << "x = " << i.constant; break;
        case Code::LoadRegister: m_out << "x = " << reg; break;
        case Code::LoadPreamble: m_out << "x = the preamble's " << reg; break;
        case Code::LoadFixed: m_out << "x = " << i.constant / 2 << " bits at packet+" << i.index; break;
        case Code::LoadPosition: m_out << "x = position"; break;
        case Code::LoadRemaining: m_out << "x = remaining"; break;
        case Code::LoadLastNumber: m_out << "x = the last " << reg << " bits"; break;
        case Code::LoadItem: m_out << "x = " << (i.constant >> 32) << " bits at x in the items of " << reg; break;
        case Code::NoteItems: m_out << "add the last x bits to the items of " << reg; break;
        case Code::Store: m_out << reg << " = x"; break;
        case Code::ApplyConstant: m_out << "x = " << nameOf(i.op) << "(x, " << i.constant << ')'; break;
        case Code::ApplyRegister: m_out << "x = " << nameOf(i.op) << "(x, " << reg << ')'; break;
        case Code::ApplyToRegister: m_out << "x = " << nameOf(i.op) << '(' << reg << ", x)"; break;
        case Code::LookUp: m_out << "x = pick"; lookup(i.index, [](i64 value) { return value; }); break;
        case Code::TextIs: m_out << "x = span x holds text " << i.index; break;
        case Code::MeasureText: m_out << "x = the bytes of the text up to a delimiter"; break;
        case Code::MeasureNumber: m_out << "x = the bits of the " << (isSpelt(static_cast<NumberType>(i.index)) ? "spelt number" : "varint"); break;
        case Code::Jump: m_out << "go i" << i.index; break;
        case Code::JumpIfZero: m_out << "if not x go i" << i.index; break;
            // clang-format on
        }
    }

    void run(u32 index)
    {
        const Run& run = m_plan.runs[index];
        m_out << "run " << index << ": " << run.bits << " bits" << (run.hasTail ? " and a tail" : "")
              << (run.computes ? " and a computed value" : "");
        m_out << (run.total ? ", in every packet" : ", owned by run " + std::to_string(run.owner)) << ':';
        for (u32 i = run.firstMember; i < run.firstMember + run.memberCount; ++i)
            m_out << ' ' << m_plan.layout->path(m_plan.memberNodes[i]);
        m_out << '\n';
    }

    const Plan& m_plan;
    std::ostringstream m_out;
};

} // namespace

std::string disassemble(const Plan& plan)
{
    return Disassembler(plan).text();
}

} // namespace unspool
