// The members of ProgramCompiler for varints and spelt numbers, which the walk measures before it passes them.

#include "decoder/core/CodedNumber.h"
#include "decoder/plan/ProgramCompiler.h"

#include <utility>

namespace unspool {
namespace {

using Code = Instruction::Code;

/// Makes a step pass one item, whatever its x is.
void passOneItem(Step& step, u32 widthRegister)
{
    step.flags |= Step::Linear;
    step.multiply = 0;
    step.add = 1;
    step.act(Step::Advance{.options = Step::Advance::WidthInRegister, .widthRegister = widthRegister});
}

} // namespace

TextBounds ProgramCompiler::boundsOf(const Member& member) const
{
    TextBounds bounds{.endsWithSize = inSized(), .fillsZero = m_inFill, .lsbFirst = member.format.lsbFirst};
    if (member.size)
        bounds.size = static_cast<u8>(member.size->expression.value);
    for (std::size_t i = 0; i < std::size(bounds.delimiters) && !member.delimiters.empty(); ++i)
        bounds.delimiters[i] = static_cast<u8>(member.delimiters[i < member.delimiters.size() ? i : 0]);
    return bounds;
}

void ProgramCompiler::codedNumber(NodeId id)
{
    constexpr auto kAnyWidth = static_cast<u64>(leastMeasureOf(Reading::Blank) - 1);
    const Node& node = m_layout.nodes[id];
    const u32 width = m_code.allocate();
    m_code.write(Code::MeasureNumber, valueOf(node.member->format.type), sameBits<i64>(boundsOf(*node.member)));
    m_code.write(Code::Store, width);
    Step& measure = *stepForCode(id);
    if (!node.mayBeBlank()) {
        m_steps.check(leastMeasureOf(Reading::Number), kAnyWidth, Problem::Invalid);
        passOneItem(measure, width);
        return measuredNumber(id, width);
    }

    const StepWriter::Label blank = m_steps.newLabel();
    const StepWriter::Label done = m_steps.newLabel();
    measure.act(Step::Branch{-1, blank});
    measure.span = kAnyWidth;
    m_steps.endRun();
    const bool certain = std::exchange(m_steps.context.certain, false);
    passOneItem(m_steps.add(id), width);
    measuredNumber(id, width);
    m_steps.flush();
    m_steps.jumpTo(done);

    m_steps.place(blank);
    Step& skip = m_steps.add(id);
    skip.flags |= Step::Loads;
    skip.loadRegister = width;
    m_steps.check(leastMeasureOf(Reading::Blank), kAnyWidth, Problem::Invalid);
    passOneItem(skip, width);
    m_steps.endRun();
    m_steps.place(done);
    m_steps.context.certain = certain;
}

/// The last step has passed it.
void ProgramCompiler::measuredNumber(NodeId id, u32 widthRegister)
{
    const Node& node = m_layout.nodes[id];
    const Member& member = *node.member;
    const bool named = m_use.isNeeded(node.variable);
    const auto load = [&] { m_code.write(Code::LoadLastNumber, widthRegister, sameBits<u32>(member.format)); };
    placeOf(id).value = m_steps.endRunWithTail(id, 0, member.format, false);
    if (named || member.constNumber)
        load();
    if (named)
        m_code.write(Code::Store, m_code.registerOf(node.variable));
    stepForCode(id);
    if (member.constNumber)
        m_steps.check(*member.constNumber, 0, Problem::Const);
    noteRead(id);
    if (m_use.verifies(node, inSized())) {
        m_steps.add(id).readBits = static_cast<u8>(member.size->expression.value * 8);
        load();
        m_code.write(Code::Store, m_checksumSlot * SlotRegisters + SlotValue);
        checksum(id);
    }
    valid(id);
}

} // namespace unspool
