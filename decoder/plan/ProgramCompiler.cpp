#include "decoder/plan/ProgramCompiler.h"

#include "decoder/plan/SelfContained.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

using Code = Instruction::Code;
using Shape = Node::Shape;

constexpr RangeTest kNotZero;

} // namespace

ProgramCompiler::ProgramCompiler(Plan& plan, Purpose purpose)
    : m_plan(plan), m_layout(*plan.layout), m_purpose(purpose), m_use(m_layout, purpose), m_code(plan, m_use, purpose),
      m_steps(plan, purpose == Purpose::Decode)
{
}

Program ProgramCompiler::compile()
{
    const NodeId root = m_purpose == Purpose::Preamble ? m_layout.preamble : m_layout.packet;
    m_code.allocate(checksumSlots(root) * SlotRegisters);
    Program program;
    if (m_layout.readsUnitId)
        program.unitRegister = m_code.allocateUnitRegister();
    program.firstStep = static_cast<u32>(m_plan.steps.size());
    m_steps.startItem();
    openScope(root);
    structure(root);

    program.entry = m_steps.finish();
    program.steps = static_cast<u32>(m_plan.steps.size()) - program.firstStep;
    if (m_purpose == Purpose::Frame && m_layout.resume != kNone) {
        m_code.write(m_code.simplified(m_layout.resume));
        program.resume = m_code.finish();
    }
    program.registers = m_code.registersUsed();
    for (u32 i = 0; i < m_plan.variables.size() && m_purpose != Purpose::Frame; ++i) {
        if (isAtHand(i))
            m_plan.variables[i] = m_code.variables()[i];
    }
    return program;
}

/// The most checksums that one packet can hold below a node.
u32 ProgramCompiler::checksumSlots(NodeId id) const
{
    const Node& node = m_layout.nodes[id];
    u32 slots = node.shape == Shape::Number && node.member->checksum ? 1 : 0;
    for (const NodeId child : node.children)
        slots = node.shape == Shape::Switch ? greater(slots, checksumSlots(child)) : slots + checksumSlots(child);
    return slots;
}

Place& ProgramCompiler::placeOf(NodeId id)
{
    return m_purpose == Purpose::Decode ? m_plan.places[id] : m_unusedPlace;
}

Step* ProgramCompiler::stepForCode(NodeId id)
{
    const u32 first = m_code.finish();
    if (first == kNone)
        return nullptr;
    Step& step = m_steps.add(id);
    step.flags |= Step::RunsCode;
    step.firstInstruction = first;
    return &step;
}

void ProgramCompiler::runCode(NodeId id)
{
    if (const u32 first = m_code.finish(); first != kNone) {
        Step& step = m_steps.addInRun(id);
        step.flags |= Step::RunsCode;
        step.firstInstruction = first;
    }
}

Step& ProgramCompiler::stepForVariable(NodeId id, u32 variable, bool mayCheck)
{
    if (Step* fused = m_steps.fuse(id, variable, m_use.of(variable).count > 1 && !m_code.isFixed(variable), mayCheck))
        return *fused;
    const VariableLocation& where = m_code.variables()[variable];
    Step& step = m_steps.add(id);
    if (m_code.isFixed(variable)) {
        step.flags |= Step::ReadsSimply | Step::ReadsFixed;
        step.readAt = static_cast<u16>(where.bit);
        step.readBits = static_cast<u8>(where.bits);
        step.format.lsbFirst = where.lsbFirst;
    } else {
        step.flags |= Step::Loads;
        step.loadRegister = where.reg;
    }
    m_steps.noteRead(variable);
    return step;
}

Step& ProgramCompiler::stepFor(NodeId id, const Expression& expression)
{
    const std::optional<LinearForm> form = asLinear(expression);
    if (!form || form->multiply != static_cast<i32>(form->multiply) || form->add != static_cast<i32>(form->add) ||
        (form->variable != kNone && !isAtHand(form->variable))) {
        m_code.write(expression);
        return *stepForCode(id);
    }
    Step& step = form->variable == kNone ? m_steps.add(id) : stepForVariable(id, form->variable, true);
    if (form->add != 0 || (form->variable != kNone && form->multiply != 1)) {
        step.flags |= Step::Linear;
        step.multiply = static_cast<i32>(form->multiply);
        step.add = static_cast<i32>(form->add);
    }
    return step;
}

void ProgramCompiler::openScope(NodeId id)
{
    m_code.openScope(id);
    runCode(id);
}

void ProgramCompiler::noteRead(NodeId id)
{
    const u32 variable = m_layout.nodes[id].variable;
    if (m_use.isNeeded(variable) && m_code.tracksReading(variable)) {
        m_code.write(Code::LoadConstant, 0, 1);
        m_code.write(Code::Store, m_code.registerOf(variable) + 1);
        runCode(id);
    }
}

void ProgramCompiler::member(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const Expression condition = node.condition == kNone ? Expression::constant(1) : m_code.simplified(node.condition);
    if (condition.isConstant()) {
        if (condition.value != 0)
            presentMember(id);
        return;
    }

    std::optional<RangeTest> test = asRangeTest(condition);
    if (test && !isAtHand(test->variable))
        test.reset();
    if (!test)
        m_code.write(condition);
    Step& step = test ? stepForVariable(id, test->variable, false) : *stepForCode(id);
    const StepWriter::Label absent = m_steps.newLabel();
    const RangeTest range = test.value_or(kNotZero);
    step.act(Step::Branch{range.mask, absent});
    step.low = range.low;
    step.span = range.span;
    m_steps.endRun();

    const bool certain = std::exchange(m_steps.context.certain, false);
    presentMember(id);
    m_steps.flush();
    m_steps.place(absent);
    m_steps.context.certain = certain;
}

void ProgramCompiler::presentMember(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.at != kNone)
        return overlay(id);
    if (node.member->optional)
        beginOptional();
    element(id);
    endOptionals();
}

void ProgramCompiler::element(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.shape == Shape::Pad)
        return pad(id);
    if (node.shape == Shape::Align)
        return align(id);
    if (node.shape == Shape::Seek)
        return seek(id);

    const u32 mark = m_code.mark();
    ItemWidth width{0, kNone};
    if (node.shape == Shape::Number && !node.isCoded()) {
        const Expression bits = m_code.simplified(node.bits);
        if (bits.isConstant() && bits.value >= 1 && bits.value <= 64) {
            width.bits = static_cast<u32>(bits.value);
        } else {
            width.reg = m_code.allocate();
            m_code.write(bits);
            m_code.write(Code::Store, width.reg);
            stepForCode(id);
            m_steps.check(1, 63, Problem::BadSize);
        }
    }
    if (!node.isArray())
        item(id, width);
    else if (node.shape == Shape::Number && !node.member->constNumber && node.valid == kNone && node.until == kNone &&
             !m_use.isNeeded(node.variable) && !node.isCoded())
        numberTail(id, width);
    else
        loop(id, width);
    m_code.release(mark);
}

void ProgramCompiler::pad(NodeId id)
{
    const Expression bits = m_code.simplified(m_layout.nodes[id].bits);
    if (bits.isConstant() && bits.value >= 0 && bits.value <= kRunBits) {
        m_steps.reserve(static_cast<u32>(bits.value));
        return m_steps.skip(static_cast<u32>(bits.value));
    }
    stepFor(id, bits).act(Step::Advance{.itemBits = 1});
    m_steps.endRun();
}

void ProgramCompiler::align(NodeId id)
{
    const i64 multiple = greater<i64>(m_code.simplified(m_layout.nodes[id].bits).value, 1);
    if (m_steps.alignWithLastStep(static_cast<u64>(multiple)))
        return;
    m_steps.add(id).act(Step::Align{static_cast<u64>(multiple)});
    m_steps.endRun();
}

Step::Seek ProgramCompiler::seekFrom(Member::Origin origin) const
{
    constexpr SeekOrigin origins[] = {SeekOrigin::Here, SeekOrigin::Register, SeekOrigin::SizedStart,
                                      SeekOrigin::SizedEnd, SeekOrigin::Furthest};
    return {origins[valueOf(origin)], m_structure.start};
}

void ProgramCompiler::seek(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    Step& step = stepFor(id, m_code.simplified(node.bits));
    step.act(seekFrom(node.member->origin));
    const std::optional<u32> from = node.member->origin == Member::Origin::Here ? m_steps.fixedEnd()
                                    : node.member->origin == Member::Origin::SizedStart && !inSized()
                                        ? std::optional(0U)
                                        : std::nullopt;
    m_steps.endRun();
    const Expression& distance = m_layout.expressions[node.bits];
    if (from && distance.isConstant() && distance.value >= -i64{*from} && distance.value <= kRunBits)
        m_steps.fixedStart = static_cast<u32>(*from + distance.value);
}

Step::TestLoop::Ends ProgramCompiler::endOfLoop(NodeId id) const
{
    using Ends = Step::TestLoop::Ends;
    if (m_layout.nodes[id].until == kNone)
        return m_layout.nodes[id].count != kNone ? Ends::ByCount : Ends::AtSizedEnd;
    const bool mayBeSkipped = m_purpose == Purpose::Frame && !inSized() && !m_plan.seeks;
    return mayBeSkipped && hasSelfContainedItems(m_layout, id) ? Ends::BySelfContainedItem : Ends::ByItem;
}

void ProgramCompiler::loop(NodeId id, ItemWidth width)
{
    const Node& node = m_layout.nodes[id];
    const u32 registers = m_code.allocate(LoopRegisters);
    countItems(id, true);
    Step& begin = node.count != kNone ? stepFor(id, m_code.simplified(node.count)) : m_steps.add(id);
    begin.act(Step::BeginLoop{{greater(width.bits, 1U), width.reg}, registers});
    placeOf(id).array = m_steps.endRunWith(id);

    const StepWriter::Context outer = m_steps.context;
    const StepWriter::Label again = m_steps.newLabel();
    const StepWriter::Label done = m_steps.newLabel();
    m_steps.place(again);
    m_steps.add(id).act(
        Step::TestLoop{done, registers, width.reg, static_cast<u8>(width.bits != 0 ? width.bits : 8), endOfLoop(id)});
    m_steps.endRun();

    m_steps.context.certain = false;
    m_steps.context.inArray = true;
    placeOf(id).itemRun = m_steps.startItem();
    countItems(id, false);
    item(id, width);
    Step& end = node.until != kNone ? stepFor(id, m_code.simplified(node.until)) : m_steps.add(id);
    end.act(Step::EndItem{done, registers});
    m_steps.endRun();
    m_steps.jumpTo(again);
    m_steps.place(done);
    m_steps.context = outer;
}

void ProgramCompiler::countItems(NodeId id, bool starts)
{
    const u32 index = m_layout.nodes[id].index;
    if (!m_use.isNeeded(index))
        return;
    m_code.write(Code::LoadConstant, 0, starts ? -1 : 1);
    if (!starts)
        m_code.write(Code::ApplyRegister, m_code.registerOf(index), 0, Op::Add);
    m_code.write(Code::Store, m_code.registerOf(index));
    runCode(id);
}

/// Its variables keep their registers until element() is done, since `until` comes after.
void ProgramCompiler::item(NodeId id, ItemWidth width)
{
    const Node& node = m_layout.nodes[id];
    openScope(id);
    if (node.isCoded())
        return codedNumber(id);
    if (node.isComputed())
        computed(id);
    else if (node.shape == Shape::Number)
        number(id, width);
    else if (node.size != kNone && (node.shape == Shape::Structure || node.shape == Shape::Switch))
        sized(id);
    else
        content(id);
    valid(id);
}

void ProgramCompiler::valid(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    if (node.valid == kNone)
        return;
    const Expression expression = m_code.simplified(node.valid);
    const std::optional<RangeTest> test = asRangeTest(expression);
    if (test && test->mask == -1 && test->variable == node.variable) {
        stepForVariable(id, test->variable, false);
        return m_steps.check(test->low, test->span, Problem::Invalid);
    }
    m_code.write(expression);
    stepForCode(id);
    m_steps.check(kNotZero.low, kNotZero.span, Problem::Invalid);
}

void ProgramCompiler::sized(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    const bool enters = m_use.enters(id);
    Step& step = stepFor(id, m_code.simplified(node.size));
    if (!enters) {
        step.act(Step::Advance{.itemBits = node.member->sizeUnit});
        return m_steps.endRun();
    }

    const u32 saved = m_code.allocate(m_plan.seeks ? 2 : 1);
    step.act(Step::Enter{node.member->sizeUnit, saved, node.member->fillZero});
    const std::optional<u32> start = m_steps.fixedEnd();
    m_steps.endRun();
    m_steps.fixedStart = start;

    const StepWriter::Context outer = m_steps.context;
    const StepWriter::Label after = m_steps.context.recover = m_steps.newLabel();
    m_inFill = node.member->fillZero;
    content(id);
    m_inFill = false;
    m_steps.flush();
    m_steps.context = outer;
    m_steps.place(after);
    Step& leave = m_steps.add(id);
    leave.flags |= Step::Leaves;
    leave.leftRegister = saved;
    m_steps.endRun();
    m_code.release(saved);
}

void ProgramCompiler::content(NodeId id)
{
    const Shape shape = m_layout.nodes[id].shape;
    if (shape == Shape::Switch) {
        choose(id);
    } else if (shape == Shape::Structure) {
        m_steps.reserve(0);
        placeOf(id).value = m_steps.addMember(id);
        structure(id);
    } else if (shape != Shape::Nothing) {
        text(id);
    }
}

void ProgramCompiler::structure(NodeId id)
{
    const std::vector<NodeId>& children = m_layout.nodes[id].children;
    const OpenStructure outer = std::exchange(m_structure, {});
    if (std::any_of(children.begin(), children.end(), [&](NodeId child) {
            const Node& node = m_layout.nodes[child];
            return node.shape == Shape::Seek && node.member->origin == Member::Origin::StructureStart;
        })) {
        m_structure.start = keepPosition(id, 0);
    }
    if (std::any_of(children.begin(), children.end(),
                    [&](NodeId child) { return m_layout.nodes[child].at != kNone; })) {
        membersWithOverlays(id);
    } else {
        for (const NodeId child : children)
            member(child);
    }
    m_structure = outer;
}

void ProgramCompiler::choose(NodeId id)
{
    const Node& node = m_layout.nodes[id];
    stepFor(id, m_code.simplified(node.on)).act(Step::Switch{kNone});
    std::vector<StepWriter::Label> labels;
    std::vector<LookupRange> ranges;
    StepWriter::Label fallback = kNone;
    for (const NodeId child : node.children) {
        const Case& choice = *m_layout.nodes[child].choice;
        labels.push_back(m_steps.newLabel());
        for (const ValueRange& range : choice.values)
            ranges.push_back({range.first, range.last, labels.back()});
        if (choice.isDefault && fallback == kNone)
            fallback = labels.back();
    }
    m_steps.setCases(std::move(ranges), fallback);
    const std::optional<u32> start = m_steps.fixedEnd();
    m_steps.endRun();

    // A packet takes one case, so the cases share slots; in an array it may take them all.
    const StepWriter::Context outer = m_steps.context;
    const StepWriter::Label done = m_steps.newLabel();
    const StepWriter::Slots firstSlots = m_steps.taken;
    const u32 firstChecksum = m_checksumSlot;
    StepWriter::Slots mostSlots = firstSlots;
    u32 mostChecksums = firstChecksum;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const NodeId child = node.children[i];
        const u32 mark = m_code.mark();
        m_steps.taken = outer.inArray ? mostSlots : firstSlots;
        m_checksumSlot = firstChecksum;
        m_steps.context.certain = false;
        m_steps.place(labels[i]);
        m_steps.fixedStart = start;
        m_steps.setKind(m_layout.nodes[child].kind);
        openScope(child);
        content(child);
        m_steps.flush();
        m_steps.jumpTo(done);
        m_code.release(mark);
        mostSlots = {greater(mostSlots.plain, m_steps.taken.plain),
                     greater(mostSlots.inArrays, m_steps.taken.inArrays)};
        mostChecksums = greater(mostChecksums, m_checksumSlot);
    }
    m_steps.place(done);
    m_steps.context = outer;
    m_steps.taken = mostSlots;
    m_checksumSlot = mostChecksums;
}

} // namespace unspool
