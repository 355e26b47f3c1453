// The members of ProgramCompiler for elements that have a value: numbers, checksums, bytes and strings.

#include "decoder/core/Bits.h"
#include "decoder/plan/ProgramCompiler.h"

#include <algorithm>

namespace unspool {
namespace {

using Advance = Step::Advance;
using Code = Instruction::Code;

u32 crcTableFor(Plan& plan, const ChecksumAlgorithm& algorithm)
{
    if (algorithm.type != ChecksumType::Crc)
        return 0;
    for (const ChecksumRule& rule : plan.checksums) {
        if (rule.algorithm == algorithm)
            return rule.crcTable;
    }
    const auto first = static_cast<u32>(plan.crcTables.size());
    plan.crcTables.resize(first + crcTableWords(algorithm));
    fillCrcTable(algorithm, plan.crcTables.data() + first);
    return first;
}

Advance advanceOver(ItemWidth width)
{
    if (width.reg == kNone)
        return {.itemBits = static_cast<u8>(width.bits)};
    return {.options = Advance::WidthInRegister, .widthRegister = width.reg};
}

} // namespace

void ProgramCompiler::number(NodeId id, ItemWidth width)
{
    const Node& node = m_layout.nodes[id];
    const Member& member = *node.member;
    const bool named = m_use.isNeeded(node.variable);
    const bool verified = m_use.verifies(node, inSized());
    const bool simple = width.bits <= 32 && isPlain(member.format, width.bits) &&
                        !swapsBytes(member.format, width.bits) && member.format.type != NumberType::Signed;
    const auto read = [&]() -> Step& {
        Step& step = m_steps.addInRun(id);
        step.flags |= simple ? Step::ReadsSimply : Step::ReadsAnyhow;
        step.readAt = static_cast<u16>(m_steps.offset() - width.bits);
        step.readBits = static_cast<u8>(width.bits);
        step.format = member.format;
        return step;
    };

    if (width.reg != kNone) {
        stepFor(id, Expression::constant(1)).act(advanceOver(width));
        placeOf(id).value = m_steps.endRunWithTail(id, 0, member.format, false);
        if (named || member.constNumber)
            m_code.write(Code::LoadLastNumber, width.reg, sameBits<u32>(member.format));
        if (named)
            m_code.write(Code::Store, m_code.registerOf(node.variable));
        stepForCode(id);
    } else {
        // A checksum is noted by the position after it.
        if (verified)
            m_steps.settle();
        Place& place = placeOf(id);
        place.field = m_steps.addField(id, width.bits, member.format, place.value);
        if (keepsItems(id)) {
            m_code.write(Code::LoadConstant, 0, width.bits);
            noteItems(id);
        }
        const std::optional<u32> end = m_steps.fixedEnd();
        const bool fixed = named && simple && end && *end <= kRunBits && !m_inFill && m_purpose != Purpose::Preamble &&
                           !m_use.of(node.variable).mayBeUnread &&
                           m_layout.variables[node.variable].writers.size() == 1;
        if (fixed)
            m_code.fix(node.variable, *end - width.bits, width.bits, member.format.lsbFirst);
        if (named && !fixed) {
            Step& step = read();
            step.flags |= Step::Stores;
            step.storeRegister = m_code.registerOf(node.variable);
            m_steps.noteRead(node.variable);
        } else if (member.constNumber) {
            read();
        }
    }
    if (member.constNumber)
        m_steps.check(*member.constNumber, 0, Problem::Const);
    noteRead(id);
    if (verified && width.reg == kNone) {
        read();
        checksum(id);
    }
}

/// Makes the last step, which reads the element, note it for the packet's end.
void ProgramCompiler::checksum(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const u32 slot = m_checksumSlot++ * SlotRegisters;
    const auto keep = [&](ExpressionId expression, u32 reg) {
        m_code.write(m_code.simplified(expression));
        m_code.write(Code::Store, slot + reg);
    };

    Step& step = m_plan.steps.back();
    ChecksumRule rule;
    rule.algorithm = node.member->checksum->algorithm;
    rule.crcTable = crcTableFor(m_plan, rule.algorithm);
    rule.bytes = step.readBits / 8U;
    rule.sized = inSized();
    rule.node = id;
    if (node.checksumFrom != kNone) {
        rule.from = m_layout.expressions[node.checksumFrom].value;
        rule.fromRegister = !m_layout.expressions[node.checksumFrom].isConstant();
    }
    if (rule.fromRegister)
        keep(node.checksumFrom, SlotFrom);
    if (node.member->checksum->toEnd) {
        rule.to = ChecksumRule::To::End;
    } else if (node.checksumTo != kNone) {
        rule.to = ChecksumRule::To::Register;
        keep(node.checksumTo, SlotTo);
    }
    rule.appends = node.checksumAppend != kNone;
    if (rule.appends)
        keep(node.checksumAppend, SlotAppend);

    step.act(Step::NoteChecksum{static_cast<u32>(m_plan.checksums.size()), slot});
    step.storeRegister = slot + SlotValue;
    step.firstInstruction = m_code.finish();
    step.flags |= (node.isCoded() ? 0 : Step::Stores) | (step.firstInstruction != kNone ? Step::RunsCode : 0);
    m_plan.checksums.push_back(rule);
    m_plan.checksumDecides |= !rule.sized;
}

void ProgramCompiler::numberTail(NodeId id, ItemWidth width)
{
    const Node& node = m_layout.nodes[id];
    Step& step = node.count != kNone ? stepFor(id, m_code.simplified(node.count)) : m_steps.add(id);
    step.act(advanceOver(width));
    if (node.count == kNone)
        step.advance.options |= Advance::CountsToEnd;
    const u32 span = keepsItems(id) ? m_code.allocate() : kNone;
    if (span != kNone) {
        step.advance.options |= Advance::KeepsSpan;
        step.advance.spanRegister = span;
    }
    placeOf(id).value = m_steps.endRunWithTail(id, width.bits, node.member->format, false);
    if (span != kNone) {
        m_code.write(Code::LoadRegister, span);
        m_code.write(Code::ApplyConstant, 0, kNone, Op::BitAnd);
        m_code.write(Code::ApplyConstant, 0, width.bits, Op::Multiply);
        noteItems(id);
    }
}

bool ProgramCompiler::keepsItems(NodeId id) const
{
    const auto [first, end] = m_layout.itemVariables.equal_range(id);
    return std::any_of(first, end, [&](const auto& entry) { return m_use.isNeeded(entry.second); });
}

void ProgramCompiler::noteItems(NodeId id)
{
    for (auto [entry, end] = m_layout.itemVariables.equal_range(id); entry != end; ++entry) {
        if (m_use.isNeeded(entry->second))
            m_code.write(Code::NoteItems, m_code.registerOf(entry->second));
    }
    stepForCode(id);
}

void ProgramCompiler::computed(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const bool named = m_use.isNeeded(node.variable);
    if (!named && m_purpose != Purpose::Decode)
        return;
    m_steps.reserve(0);
    m_code.write(m_code.simplified(node.value));
    if (named)
        m_code.write(Code::Store, m_code.registerOf(node.variable));
    stepForCode(id);
    if (m_purpose == Purpose::Decode) {
        Place& place = placeOf(id);
        const auto bits = static_cast<u32>(m_layout.expressions[node.bits].value);
        place.field = m_steps.endRunWithComputed(id, bits, node.member->format.type, place.value);
    }
    noteRead(id);
}

void ProgramCompiler::text(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const Member& member = *node.member;
    const bool named = m_use.isNeeded(node.variable);
    const bool inBits = node.size != kNone && member.sizeUnit == 1;
    const bool isDelimited = !member.delimiters.empty();
    const NumberFormat format = characterFormat(member);
    const u32 width = characterBits(format.type);

    if (isDelimited)
        m_code.write(Code::MeasureText, 0, sameBits<i64>(boundsOf(member)));
    Step& step = node.size != kNone ? stepFor(id, m_code.simplified(node.size))
                 : isDelimited      ? *stepForCode(id)
                                    : m_steps.add(id);
    Advance advance{.itemBits = static_cast<u8>(inBits ? 1 : width)};
    if (inBits) {
        advance.options = Advance::BitsAsBytes;
    } else if (node.choice != nullptr) {
        advance.options = Advance::CountsToEnd;
    } else if (node.size == kNone && !isDelimited) {
        advance.options = Advance::Terminated;
        advance.terminator = terminatorUnit(member);
        advance.terminatorBytes = static_cast<u8>(member.terminator.size());
        advance.codeUnitBytes = static_cast<u8>(codeUnitBytes(member.charset));
        step.format = format;
    }
    const u32 span = named ? m_code.registerOf(node.variable) : member.constBytes ? m_code.allocate() : kNone;
    if (span != kNone) {
        advance.options |= Advance::KeepsSpan;
        advance.spanRegister = span;
    }
    step.act(advance);
    placeOf(id).value = m_steps.endRunWithTail(id, width, format, inBits);
    noteRead(id);
    if (member.constBytes) {
        m_code.write(Code::LoadRegister, span);
        m_code.writeTextTest(node, *member.constBytes);
        stepForCode(id);
        m_steps.check(1, 0, Problem::Const);
    }
}

} // namespace unspool
