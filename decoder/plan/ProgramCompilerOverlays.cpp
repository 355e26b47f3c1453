// The members of ProgramCompiler for overlays and optional numbers.
//
// Where an overlay's distance from the position and its size are constants, going there and back only moves
// StepWriter's place, so overlays share a run with one another and with the members around them. Optional overlays in a
// sized element share one too, as long as each ends no earlier than the last: a row then lacks only its last members.

#include "decoder/plan/ProgramCompiler.h"

#include <utility>

namespace unspool {
namespace {

using Bits = FixedSizes::Bits;
using Code = Instruction::Code;
using Origin = Member::Origin;

/// Far fewer than a run may have.
constexpr u32 kMostSharingOptionals = 1024;
/// Of a move that costs no step. A few of them add up within the 32 bits that a step has for one.
constexpr i64 kLongestMove = kFarOutside / 8;

bool extendsStructure(const Node& node)
{
    return node.at != kNone && node.member->origin == Origin::StructureStart;
}

Bits offsetAfter(Bits offset, Bits advance)
{
    return offset && advance && *offset + *advance <= kLongestMove ? Bits(*offset + *advance) : std::nullopt;
}

} // namespace

u32 ProgramCompiler::keepPosition(NodeId id, i64 ahead)
{
    const u32 reg = m_code.allocate();
    m_code.write(Code::LoadPosition);
    if (ahead != 0)
        m_code.write(Code::ApplyConstant, 0, ahead, Op::Add);
    m_code.write(Code::Store, reg);
    stepForCode(id);
    return reg;
}

void ProgramCompiler::returnTo(NodeId id, u32 reg)
{
    m_steps.add(id).act(Step::Seek{SeekOrigin::Register, reg});
    m_steps.endRun();
}

void ProgramCompiler::extendStructure(NodeId id)
{
    m_code.write(Code::LoadPosition);
    m_code.write(Code::ApplyRegister, m_structure.end, 0, Op::Max);
    m_code.write(Code::Store, m_structure.end);
    stepForCode(id);
}

void ProgramCompiler::membersWithOverlays(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    Bits length = 0;
    i64 fixedEnd = 0;
    bool keepsStart = false;
    bool endVaries = false;
    for (const NodeId child : node.children) {
        if (extendsStructure(m_layout.nodes[child])) {
            keepsStart |= !length;
            endVaries |= !m_sizes.endOf(child);
            fixedEnd = greater(fixedEnd, m_sizes.endOf(child).value_or(0));
        }
        length = offsetAfter(length, m_sizes.advanceOf(child));
    }
    // A size says where its element ends, and the walk itself finds the end of a packet.
    const bool needsEnd = node.member != nullptr && !node.member->size;
    m_structure.offset = 0;
    if (keepsStart)
        m_structure.start = keepPosition(id, 0);
    if (needsEnd && (endVaries || (!length && fixedEnd != 0)))
        m_structure.end = keepPosition(id, fixedEnd);

    for (const NodeId child : node.children) {
        if (!sharesRunOfOptionals(child))
            endOptionals();
        member(child);
        m_structure.offset = offsetAfter(m_structure.offset, m_sizes.advanceOf(child));
    }
    endOptionals();
    if (m_structure.end != kNone) {
        extendStructure(id);
        returnTo(id, m_structure.end);
    } else if (needsEnd && length && fixedEnd > *length) {
        m_steps.move(id, fixedEnd - *length);
    }
}

/// From the position to an overlay, where that is a constant, and so is the way back.
std::optional<i64> ProgramCompiler::fixedDistanceTo(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const Origin origin = node.member->origin;
    const Bits from = origin == Origin::Here ? 0 : origin == Origin::StructureStart ? m_structure.offset : std::nullopt;
    const Bits bits = m_sizes.ofMember(id);
    if (node.at == kNone || !from || !bits || *bits > kLongestMove)
        return std::nullopt;
    const Expression& at = m_layout.expressions[node.at];
    if (!at.isConstant() || at.value < -kLongestMove || at.value > kLongestMove)
        return std::nullopt;
    // An absent one leaves the walk at the start of its run, which must be the position.
    const i64 distance = at.value - *from;
    return !node.member->optional || (distance >= 0 && distance + *bits <= kRunBits) ? Bits(distance) : std::nullopt;
}

void ProgramCompiler::overlay(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const std::optional<i64> distance = fixedDistanceTo(id);
    const u32 mark = m_code.mark();
    const u32 back = distance ? kNone : keepPosition(id, 0);
    if (node.member->optional)
        beginOptional();
    if (distance) {
        m_steps.move(id, *distance);
    } else {
        Expression at = m_code.simplified(node.at);
        Origin origin = node.member->origin;
        if (origin == Origin::StructureStart && m_structure.offset) {
            at = Expression::binary(Op::Subtract, std::move(at), Expression::constant(*m_structure.offset));
            origin = Origin::Here;
        }
        stepFor(id, at).act(seekFrom(origin));
        m_steps.endRun();
    }

    element(id);
    const bool extends = m_structure.end != kNone && extendsStructure(node) && !m_sizes.endOf(id);
    if (extends)
        extendStructure(id);

    if (!distance) {
        endOptionals();
        returnTo(id, back);
    } else {
        const i64 end = *distance + m_sizes.ofMember(id).value_or(0);
        m_steps.move(id, -end);
        if (node.member->optional && inSized() && !extends && node.condition == kNone)
            m_optionals->end = end;
        else
            endOptionals();
    }
    m_code.release(mark);
}

bool ProgramCompiler::sharesRunOfOptionals(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (!m_optionals || !node.member->optional || node.condition != kNone || m_structure.end != kNone)
        return false;
    const std::optional<i64> distance = fixedDistanceTo(id);
    return distance && *distance + m_sizes.ofMember(id).value_or(0) >= m_optionals->end &&
           m_optionals->count < kMostSharingOptionals;
}

void ProgramCompiler::beginOptional()
{
    if (!m_optionals) {
        m_steps.flush();
        m_optionals = Optionals{m_steps.context.certain && !inSized()};
        m_steps.context.certain = false;
        m_steps.context.excuse = m_steps.newLabel();
    }
    ++m_optionals->count;
}

void ProgramCompiler::endOptionals()
{
    if (!m_optionals)
        return;
    m_steps.flush();
    m_steps.place(std::exchange(m_steps.context.excuse, kNone));
    m_steps.context.certain = m_optionals->wasCertain;
    m_optionals.reset();
}

} // namespace unspool
