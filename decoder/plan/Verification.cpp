#include "decoder/plan/Verification.h"

#include "decoder/core/Evaluate.h"
#include "decoder/plan/Plan.h"

#include <stdexcept>
#include <utility>

namespace unspool {
namespace {

using Code = Instruction::Code;

class Verifier {
public:
    explicit Verifier(const Plan& plan) : m_plan(plan) {}

    void verify()
    {
        require(m_plan.failures.size() == m_plan.steps.size(), "not every step has a failure entry");
        for (u32 i = 0; i < m_plan.lookups.size(); ++i)
            lookup(i);
        for (u32 i = 0; i < m_plan.runs.size(); ++i)
            run(i);
        for (const Program* each : {&m_plan.preamble, &m_plan.frame, &m_plan.decode})
            program(*each);
    }

private:
    void require(bool holds, const char* breach) const
    {
        if (!holds)
            throw std::logic_error(m_table + (' ' + std::to_string(m_index)) + ": " + breach);
    }

    void lookAt(const char* table, u32 index)
    {
        m_table = table;
        m_index = index;
    }

    template <class Table>
    void requireWithin(const Table& table, u64 first, u64 count = 1) const
    {
        require(first + count <= table.size(), "an index lies outside its table");
    }

    void requireRegisters(u64 first, u64 count = 1) const
    {
        require(first + count <= m_program->registers, "a register lies outside the file");
    }

    void lookup(u32 index)
    {
        lookAt("lookup", index);
        const Lookup& table = m_plan.lookups[index];
        if (table.dense)
            return requireWithin(m_plan.lookupValues, table.first, table.count);
        requireWithin(m_plan.lookupRanges, table.first, greater(table.count, 1U));
        for (u32 i = table.first + 1; i < table.first + table.count; ++i)
            require(m_plan.lookupRanges[i - 1].last < m_plan.lookupRanges[i].first, "its ranges are out of order");
    }

    void run(u32 index)
    {
        lookAt("run", index);
        const Run& run = m_plan.runs[index];
        require(run.owner < index || index == 0, "it does not follow its owner");
        require(run.bits <= kRunBits, "it is too long");
        require(run.slot < m_plan.slotCount, "it has no slot");
        requireWithin(m_plan.memberEnds, run.firstMember, run.memberCount);
        requireWithin(m_plan.memberNeeds, run.firstMember, run.memberCount);
        for (u32 i = run.firstMember, before = 0; i < run.firstMember + run.memberCount; ++i) {
            require(m_plan.memberNeeds[i] >= before && m_plan.memberNeeds[i] <= run.bits, "its needs are out of order");
            before = m_plan.memberNeeds[i];
        }
        require(!run.computes || (run.fieldCount != 0 && !run.hasTail), "it has no room for a computed value");
        requireWithin(m_plan.fields, run.firstField, run.fieldCount);
        requireWithin(m_plan.fieldGroups, run.firstGroup, run.groupCount);
        u32 rowBytes = 0;
        for (u32 i = run.firstField; i < run.firstField + run.fieldCount; ++i) {
            const RunField& field = m_plan.fields[i];
            const u32 stored = i < run.firstField + run.storedFields() ? field.bits : 0;
            require(field.bits >= 1 && field.bits <= 64 && field.offset + stored <= run.bits,
                    "a field lies outside it");
            require(field.column == std::exchange(rowBytes, rowBytes + field.bytes), "its columns overlap");
        }
        require(rowBytes == run.rowBytes, "its columns do not fill a row");
        for (u32 i = run.firstGroup; i < run.firstGroup + run.groupCount; ++i)
            group(m_plan.fieldGroups[i]);
    }

    void group(const FieldGroup& group) const
    {
        requireWithin(m_plan.fields, group.firstField, group.fieldCount);
        for (u32 i = group.firstField, word = 0; i < group.firstField + group.fieldCount; ++i) {
            const RunField& field = m_plan.fields[i];
            require(field.offset >= group.offset + word * 32 && field.offset + field.bits <= group.offset + group.bits,
                    "a field is out of place in its group");
            word = (field.offset - group.offset) / 32U;
        }
    }

    void program(const Program& program)
    {
        m_program = &program;
        lookAt("program at step", program.firstStep);
        requireWithin(m_plan.steps, program.firstStep, program.steps);
        require(program.entry == kNone || program.entry - program.firstStep < program.steps, "it starts elsewhere");
        if (program.unitRegister != kNone)
            requireRegisters(program.unitRegister);
        if (program.resume != kNone)
            code(program.resume);
        for (u32 i = program.firstStep; i < program.firstStep + program.steps; ++i) {
            lookAt("step", i);
            Step step = m_plan.steps[i];
            value(step);
            action(step);
            leadsTo(step.next, step.action == Action::EndItem);
            leadsTo(m_plan.failures[i].recover);
            require(!m_plan.failures[i].excused ||
                        (m_plan.failures[i].recover != kNone && (step.flags & Step::Checks) == 0),
                    "it excuses a failure that it may not");
            if (const u32* const other = step.otherTarget())
                leadsTo(*other);
            require(step.run == kNone || (endsRun(step.action) && &program == &m_plan.decode &&
                                          step.run < m_plan.runs.size() && step.need == m_plan.runs[step.run].bits),
                    "it reports a run that it does not end");
        }
    }

    void leadsTo(u32 target, bool repeats = false) const
    {
        if (target == kNone)
            return;
        require(target - m_program->firstStep < m_program->steps, "it leads out of its program");
        if (repeats)
            require(m_plan.steps[target].action == Action::TestLoop, "an item leads past its loop's test");
        else
            require(m_plan.steps[target].rank > m_plan.steps[m_index].rank, "it leads backwards");
    }

    void value(const Step& step) const
    {
        const auto has = [&](u32 flags) { return (step.flags & flags) != 0; };
        require(!has(Step::Leaves) || !has(Step::SetsKind), "it both leaves and sets the kind");
        require(!has(Step::RunsCode) || !has(Step::Loads), "it both runs code and loads");
        if (has(Step::Leaves))
            requireRegisters(step.leftRegister, m_plan.seeks ? 2 : 1);
        if (has(Step::SetsKind))
            requireWithin(m_plan.layout->kinds, step.kind);
        if (has(Step::ReadsSimply | Step::ReadsAnyhow)) {
            require(step.readBits >= 1 && step.readBits <= (has(Step::ReadsSimply) ? 32 : 64), "it reads a bad width");
            require(has(Step::ReadsFixed) || step.readAt + step.readBits <= step.need, "it reads more than it needs");
        }
        if (has(Step::Stores))
            requireRegisters(step.storeRegister);
        if (has(Step::Loads))
            requireRegisters(step.loadRegister);
        if (has(Step::RunsCode))
            code(step.firstInstruction);
    }

    void width(ItemWidth width) const
    {
        if (width.reg != kNone)
            requireRegisters(width.reg);
        else
            require(width.bits >= 1 && width.bits <= 64, "its items have a bad width");
    }

    void action(const Step& step) const
    {
        switch (step.action) {
        case Action::Next:
            return;
        case Action::NoteChecksum:
            requireWithin(m_plan.checksums, step.noteChecksum.rule);
            return requireRegisters(step.noteChecksum.slot, SlotRegisters);
        case Action::TestLoop:
            width(step.testLoop.width());
            return requireRegisters(step.testLoop.loop, LoopRegisters);
        case Action::Advance:
            return advance(step.advance);
        case Action::Align:
            return require(step.align.multiple != 0, "it aligns to 0");
        case Action::Branch:
            return require((step.flags & Step::Checks) == 0, "its range serves both a check and a branch");
        case Action::Switch:
            return cases(step.choose.lookup);
        case Action::Enter:
            return requireRegisters(step.enter.savedRegister, m_plan.seeks ? 2 : 1);
        case Action::BeginLoop:
            width(step.beginLoop.leastWidth);
            return requireRegisters(step.beginLoop.loop, LoopRegisters);
        case Action::EndItem:
            return requireRegisters(step.endItem.loop, LoopRegisters);
        case Action::Seek:
            if (step.seek.origin == SeekOrigin::Register)
                requireRegisters(step.seek.originRegister);
            return require(m_plan.seeks, "it seeks in a plan that does not");
        case Action::Compute:
            return require(step.run < m_plan.runs.size() && m_plan.runs[step.run].computes, "it computes for no run");
        }
    }

    void advance(const Step::Advance& operands) const
    {
        using Advance = Step::Advance;
        if ((operands.options & Advance::WidthInRegister) != 0)
            requireRegisters(operands.widthRegister);
        else if (operands.options != 0)
            width({operands.itemBits, kNone});
        if ((operands.options & Advance::KeepsSpan) != 0)
            requireRegisters(operands.spanRegister);
        if ((operands.options & Advance::Terminated) != 0)
            require(operands.terminatorBytes - 1U < 4 && operands.codeUnitBytes != 0, "it has a bad terminator");
    }

    void cases(u32 index) const
    {
        requireWithin(m_plan.lookups, index);
        const Lookup& table = m_plan.lookups[index];
        const auto target = [&](i64 step) { leadsTo(step < 0 ? kNone : static_cast<u32>(step)); };
        target(table.fallback);
        for (u32 i = table.first; i < table.first + table.count; ++i)
            target(table.dense ? m_plan.lookupValues[i] : m_plan.lookupRanges[i].value);
    }

    void code(u32 first) const
    {
        for (u32 at = first, furthestJump = first;; ++at) {
            requireWithin(m_plan.code, at);
            const Instruction& i = m_plan.code[at];
            switch (i.code) {
            case Code::End:
                return require(furthestJump <= at, "its code jumps past its end");
            case Code::LoadRegister:
            case Code::LoadLastNumber:
            case Code::Store:
            case Code::ApplyRegister:
            case Code::ApplyToRegister:
                requireRegisters(i.index);
                break;
            case Code::LoadItem:
                width({highOf(i.constant), kNone});
                [[fallthrough]];
            case Code::NoteItems:
                requireRegisters(i.index, ItemRegisters);
                break;
            case Code::LoadPreamble:
                require(i.index < m_plan.preamble.registers, "its code names no register of the preamble");
                break;
            case Code::LookUp:
                requireWithin(m_plan.lookups, i.index);
                break;
            case Code::TextIs:
                requireWithin(m_plan.textTests, i.index);
                requireWithin(m_plan.texts, m_plan.textTests[i.index].first, m_plan.textTests[i.index].length);
                break;
            case Code::Jump:
            case Code::JumpIfZero:
                require(i.index > at, "its code jumps backwards");
                furthestJump = greater(furthestJump, i.index);
                break;
            default:
                break;
            }
        }
    }

    const Plan& m_plan;
    const Program* m_program = nullptr;
    const char* m_table = "plan"; ///< With `m_index`, what is being verified.
    u32 m_index = 0;
};

} // namespace

std::string findFaultIn(const Plan& plan)
try {
    Verifier(plan).verify();
    return {};
} catch (const std::logic_error& breach) {
    return breach.what();
}

} // namespace unspool
