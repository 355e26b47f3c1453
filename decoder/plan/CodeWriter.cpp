#include "decoder/plan/CodeWriter.h"

#include "decoder/base/UnitList.h"

#include <algorithm>
#include <map>
#include <utility>

namespace unspool {
namespace {

using Code = Instruction::Code;

/// Sorted and without overlaps, an earlier range winning over a later one.
std::vector<LookupRange> disjoint(const std::vector<LookupRange>& ranges)
{
    std::map<i64, LookupRange> byLast;
    for (LookupRange rest : ranges) {
        for (bool left = rest.first <= rest.last; left;) {
            const auto taken = byLast.lower_bound(rest.first);
            if (taken == byLast.end() || taken->second.first > rest.last) {
                byLast[rest.last] = rest;
                break;
            }
            if (taken->second.first > rest.first)
                byLast[taken->second.first - 1] = {rest.first, taken->second.first - 1, rest.value};
            left = taken->first < rest.last;
            rest.first = left ? taken->first + 1 : rest.first;
        }
    }
    std::vector<LookupRange> result;
    result.reserve(byLast.size());
    for (const auto& entry : byLast)
        result.push_back(entry.second);
    return result;
}

} // namespace

u32 addLookup(Plan& plan, const std::vector<LookupRange>& ranges, i64 fallback)
{
    const std::vector<LookupRange> sorted = disjoint(ranges);
    Lookup lookup;
    lookup.fallback = fallback;
    const u64 span = sorted.empty() ? 0 : static_cast<u64>(sorted.back().last) - static_cast<u64>(sorted.front().first);
    lookup.dense = span < 256 + 64 * u64{sorted.size()} && span < 65536;
    if (!lookup.dense) {
        lookup.first = static_cast<u32>(plan.lookupRanges.size());
        lookup.count = static_cast<u32>(sorted.size());
        plan.lookupRanges.insert(plan.lookupRanges.end(), sorted.begin(), sorted.end());
    } else if (!sorted.empty()) {
        lookup.low = sorted.front().first;
        lookup.first = static_cast<u32>(plan.lookupValues.size());
        lookup.count = static_cast<u32>(span) + 1;
        plan.lookupValues.resize(plan.lookupValues.size() + lookup.count, fallback);
        i64* values = plan.lookupValues.data() + lookup.first;
        for (const LookupRange& range : sorted)
            std::fill(values + (range.first - lookup.low), values + (range.last - lookup.low) + 1, range.value);
    }
    plan.lookups.push_back(lookup);
    return static_cast<u32>(plan.lookups.size() - 1);
}

u32 terminatorUnit(const Member& member)
{
    u32 unit = 0;
    for (const char byte : member.terminator)
        unit = unit << 8 | static_cast<u8>(byte);
    return unit;
}

NumberFormat characterFormat(const Member& member)
{
    const NumberType type = characterBits(member.format.type) != 8 ? member.format.type : NumberType::Unsigned;
    return {type, member.format.lsbFirst, member.format.lsbFirst};
}

CodeWriter::CodeWriter(Plan& plan, const VariableUse& use, Purpose purpose)
    : m_plan(plan), m_use(use), m_variables(plan.layout->variables.size()), m_first(static_cast<u32>(plan.code.size()))
{
    const Layout& layout = *plan.layout;
    for (u32 i = 0; i < layout.variables.size(); ++i) {
        const NodeId scope = layout.variables[i].scope;
        if (use.isNeeded(i) && (purpose == Purpose::Preamble || scope != layout.preamble))
            m_variablesByScope.emplace_back(scope, i);
    }
    std::sort(m_variablesByScope.begin(), m_variablesByScope.end());
}

u32 CodeWriter::allocate(u32 count)
{
    m_top += count;
    m_most = greater(m_most, m_top);
    return m_top - count;
}

bool CodeWriter::tracksReading(u32 variable) const
{
    return m_use.of(variable).askedIfRead && m_use.of(variable).mayBeUnread;
}

void CodeWriter::openScope(NodeId scope)
{
    bool cleared = false;
    auto entry = std::lower_bound(m_variablesByScope.begin(), m_variablesByScope.end(), std::pair(scope, 0U));
    for (; entry != m_variablesByScope.end() && entry->first == scope; ++entry) {
        const u32 variable = entry->second;
        const u32 count = m_plan.layout->variables[variable].holdsItems ? u32{ItemRegisters}
                          : tracksReading(variable)                     ? 2
                                                                        : 1;
        m_variables[variable].reg = allocate(count);
        for (u32 i = 0; i < count && m_use.of(variable).mayBeUnread; ++i) {
            if (!std::exchange(cleared, true))
                write(Code::LoadConstant);
            write(Code::Store, registerOf(variable) + i);
        }
    }
}

Expression CodeWriter::simplified(ExpressionId id) const
{
    Expression expression = m_plan.layout->expressions[id];
    simplify(expression);
    foldConstants(expression);
    return expression;
}

void CodeWriter::simplify(Expression& expression) const
{
    if (expression.op == Op::WasRead && !tracksReading(static_cast<u32>(expression.operands[0].value))) {
        expression = Expression::constant(1);
        return;
    }
    std::vector<Expression>& operands = expression.operands;
    for (Expression& operand : operands)
        simplify(operand);
    if (expression.op == Op::And && operands[0].isConstant() && operands[0].value != 0 &&
        hasTrait(operands[1].op, Operator::GivesTruth)) {
        Expression rest = std::move(operands[1]);
        expression = std::move(rest);
    }
}

void CodeWriter::write(Code code, u32 index, i64 constant, Op op)
{
    m_plan.code.push_back({code, op, index, constant});
}

void CodeWriter::write(const Expression& expression)
{
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.op) {
    case Op::Constant:
        return write(Code::LoadConstant, 0, expression.value);
    case Op::Variable: {
        const auto variable = static_cast<u32>(expression.value);
        if (const VariableLocation& where = m_variables[variable]; isFixed(variable))
            return write(Code::LoadFixed, where.bit, fixedFormat(where.bits, where.lsbFirst));
        return registerOf(variable) != kNone ? write(Code::LoadRegister, registerOf(variable))
                                             : write(Code::LoadPreamble, m_plan.variables[variable].reg);
    }
    case Op::Position:
        write(Code::LoadPosition);
        return write(Code::ApplyConstant, 0, 3, Op::ShiftRight);
    case Op::Remaining:
        return write(Code::LoadRemaining);
    case Op::UnitId:
        write(Code::LoadRegister, m_unitRegister);
        return write(Code::ApplyConstant, 0, kExtendedId - 1, Op::BitAnd);
    case Op::UnitIsExtended:
        write(Code::LoadRegister, m_unitRegister);
        return write(Code::ApplyConstant, 0, kExtendedId, Op::GreaterEqual);
    case Op::WasRead:
        return write(Code::LoadRegister, registerOf(static_cast<u32>(operands[0].value)) + 1);
    case Op::TextIs: {
        const Layout& layout = *m_plan.layout;
        const std::vector<NodeId>& writers = layout.variables[static_cast<u32>(operands[0].value)].writers;
        if (writers.empty())
            return write(Code::LoadConstant);
        write(operands[0]);
        return writeTextTest(layout.nodes[writers.front()], expression.text);
    }
    case Op::Item: {
        const Layout& layout = *m_plan.layout;
        const auto variable = static_cast<u32>(expression.value);
        const Node& element = layout.nodes[layout.variables[variable].writers.front()];
        write(operands[0]);
        return write(Code::LoadItem, registerOf(variable),
                     layout.expressions[element.bits].value << 32 | sameBits<u32>(element.member->format));
    }
    case Op::Select: {
        write(operands[0]);
        const u32 otherwise = writeJump(Code::JumpIfZero);
        write(operands[1]);
        const u32 done = writeJump(Code::Jump);
        land(otherwise);
        write(operands[2]);
        return land(done);
    }
    case Op::Pick:
        return writePick(operands);
    default:
        write(operands[0]);
        return operands.size() == 2 ? writeBinary(expression)
                                    : write(Code::ApplyConstant, 0, expression.value, expression.op);
    }
}

void CodeWriter::writeBinary(const Expression& expression)
{
    const Expression& right = expression.operands[1];
    if (right.isConstant())
        return write(Code::ApplyConstant, 0, right.value, expression.op);
    if (right.op == Op::Variable && registerOf(static_cast<u32>(right.value)) != kNone)
        return write(Code::ApplyRegister, registerOf(static_cast<u32>(right.value)), 0, expression.op);
    const u32 left = allocate();
    write(Code::Store, left);
    write(right);
    write(Code::ApplyToRegister, left, 0, expression.op);
    release(left);
}

void CodeWriter::writePick(const std::vector<Expression>& operands)
{
    write(operands[0]);
    if (std::all_of(operands.begin() + 1, operands.end(), [](const Expression& e) { return e.isConstant(); })) {
        std::vector<LookupRange> ranges;
        for (std::size_t key = 1; key + 1 < operands.size(); key += 2)
            ranges.push_back({operands[key].value, operands[key].value, operands[key + 1].value});
        return write(Code::LookUp, addLookup(m_plan, ranges, operands.back().value));
    }
    const u32 subject = allocate();
    write(Code::Store, subject);
    std::vector<u32> exits;
    for (std::size_t key = 1; key + 1 < operands.size(); key += 2) {
        write(operands[key]);
        write(Code::ApplyRegister, subject, 0, Op::Equal);
        const u32 otherwise = writeJump(Code::JumpIfZero);
        write(operands[key + 1]);
        exits.push_back(writeJump(Code::Jump));
        land(otherwise);
    }
    write(operands.back());
    for (const u32 exit : exits)
        land(exit);
    release(subject);
}

void CodeWriter::writeTextTest(const Node& node, const std::string& text)
{
    const Member& member = *node.member;
    const u32 terminatorBytes = node.shape == Node::Shape::String ? static_cast<u32>(member.terminator.size()) : 0;
    bool mayBeCut = member.sizeUnit == 1;
    for (NodeId at = node.parent; at != kNone; at = m_plan.layout->nodes[at].parent)
        mayBeCut |= m_plan.layout->nodes[at].member != nullptr && m_plan.layout->nodes[at].member->fillZero;
    write(Code::TextIs, static_cast<u32>(m_plan.textTests.size()));
    m_plan.textTests.push_back({static_cast<u32>(m_plan.texts.size()), static_cast<u32>(text.size()),
                                terminatorUnit(member), terminatorBytes, characterFormat(member),
                                mayBeCut || member.fillZero});
    m_plan.texts.insert(m_plan.texts.end(), text.begin(), text.end());
}

u32 CodeWriter::writeJump(Code code)
{
    write(code);
    return static_cast<u32>(m_plan.code.size() - 1);
}

void CodeWriter::land(u32 jump)
{
    m_plan.code[jump].index = static_cast<u32>(m_plan.code.size());
}

u32 CodeWriter::finish()
{
    if (m_first == m_plan.code.size())
        return kNone;
    write(Code::End);
    return std::exchange(m_first, static_cast<u32>(m_plan.code.size()));
}

} // namespace unspool
