#include "decoder/plan/StepWriter.h"

#include "decoder/core/Columns.h"
#include "decoder/plan/CodeWriter.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace unspool {
namespace {

constexpr u32 kRunMembers = 4096;

void groupFields(Plan& plan, Run& run)
{
    run.firstGroup = static_cast<u32>(plan.fieldGroups.size());
    for (u32 i = run.firstField; i < run.firstField + run.storedFields(); ++i) {
        const RunField& field = plan.fields[i];
        const u32 end = field.offset + field.bits;
        // A GPU cuts a group's fields word by word, so a field joins only at or after the word of the one before.
        const auto joins = [&](const FieldGroup& group) {
            return group.lsbFirst == field.format.lsbFirst && end - group.offset <= kFieldGroupBytes * 8 &&
                   field.offset >= group.offset + (plan.fields[i - 1].offset - group.offset) / 32 * 32;
        };
        if (run.groupCount == 0 || !joins(plan.fieldGroups.back())) {
            plan.fieldGroups.push_back({i, 0, field.offset, 0, field.format.lsbFirst});
            ++run.groupCount;
        }
        FieldGroup& group = plan.fieldGroups.back();
        ++group.fieldCount;
        group.allPlain &= field.plain;
        group.bits = greater(group.bits, static_cast<u16>(end - group.offset));
    }
}

} // namespace

StepWriter::StepWriter(Plan& plan, bool withRuns)
    : m_plan(plan), m_withRuns(withRuns), m_firstStep(static_cast<u32>(plan.steps.size())),
      m_firstStepOfRun(m_firstStep), m_here(newLabel())
{
}

Run& StepWriter::currentRun()
{
    if (m_run == kNone) {
        m_run = static_cast<u32>(m_plan.runs.size());
        Run& run = m_plan.runs.emplace_back();
        run.owner = context.owner;
        run.total = context.certain;
        run.sized = run.masked = context.recover != kNone;
        run.inArray = context.inArray;
        run.slot = run.inArray ? taken.inArrays++ : taken.plain++;
        run.firstMember = static_cast<u32>(m_plan.memberEnds.size());
        run.firstField = static_cast<u32>(m_plan.fields.size());
    }
    return m_plan.runs[m_run];
}

u32 StepWriter::memberCount() const
{
    return m_run == kNone ? 0 : m_plan.runs[m_run].memberCount;
}

std::optional<u32> StepWriter::fixedEnd() const
{
    return fixedStart && *fixedStart + m_offset >= 0 ? std::optional(*fixedStart + offset()) : std::nullopt;
}

void StepWriter::reserve(u32 bits)
{
    if (m_offset < 0 || m_offset + bits > kRunBits || memberCount() >= kRunMembers)
        flush();
}

void StepWriter::skip(u32 bits)
{
    m_offset += bits;
    m_reach = greater(m_reach, offset());
}

void StepWriter::move(NodeId node, i64 bits)
{
    m_offset += bits;
    m_mover = node;
}

void StepWriter::settle()
{
    if (m_offset >= m_reach && m_offset <= kRunBits)
        return skip(0);
    Step& step = addInRun(m_mover);
    step.flags |= Step::Linear;
    step.add = static_cast<i32>(m_offset - m_reach);
    step.act(Step::Seek{SeekOrigin::Here, kNone});
    const std::optional<u32> end = fixedEnd();
    endRun();
    fixedStart = end;
}

RunMember StepWriter::addMember(NodeId node)
{
    skip(0);
    if (!m_withRuns)
        return {};
    Run& run = currentRun();
    m_plan.memberEnds.push_back(static_cast<u16>(m_offset));
    m_plan.memberNeeds.push_back(static_cast<u16>(m_reach));
    m_plan.memberNodes.push_back(node);
    return {m_run, run.memberCount++};
}

u32 StepWriter::addField(NodeId node, u32 bits, NumberFormat format, RunMember& member)
{
    reserve(bits);
    skip(bits);
    if (!m_withRuns)
        return kNone;
    member = addMember(node);
    return describeField(offset() - bits, bits, format);
}

u32 StepWriter::describeField(u32 offset, u32 bits, NumberFormat format)
{
    Run& run = currentRun();
    const u8 bytes = columnBytesFor(format.type, bits);
    m_plan.fields.push_back({static_cast<u16>(offset), static_cast<u8>(bits), bytes, format, run.rowBytes,
                             bits <= 32 && isPlain(format, bits), swapsBytes(format, bits)});
    run.rowBytes += bytes;
    return run.firstField + run.fieldCount++;
}

u32 StepWriter::startItem()
{
    if (!m_withRuns)
        return kNone;
    currentRun().startsItem = true;
    return context.owner = m_run;
}

Step& StepWriter::add(NodeId node)
{
    settle();
    return addInRun(node);
}

Step& StepWriter::addInRun(NodeId node)
{
    m_labels[m_here] = {true, static_cast<u32>(m_plan.steps.size())};
    m_here = newLabel();
    m_followsLastStep = true;
    m_lastRead = kNone;
    const bool excused = context.excuse != kNone;
    m_plan.failures.push_back(
        {excused ? context.excuse : context.recover, kNone, memberCount(), node, node, Problem::Invalid, excused});
    Step& step = m_plan.steps.emplace_back();
    step.need = static_cast<u16>(m_reach);
    step.next = m_here;
    if (m_withRuns && m_kind != kNone) {
        step.flags |= Step::SetsKind;
        step.kind = std::exchange(m_kind, kNone);
    }
    return step;
}

void StepWriter::check(i64 low, u64 span, Problem problem)
{
    Step& step = m_plan.steps.back();
    step.flags |= Step::Checks;
    step.low = low;
    step.span = span;
    m_plan.failures.back().checkProblem = problem;
}

Step* StepWriter::fuse(NodeId node, u32 variable, bool hasOtherUses, bool mayCheck)
{
    if (m_plan.steps.size() == m_firstStepOfRun || m_lastRead != variable || m_offset != m_reach)
        return nullptr;
    Step& step = m_plan.steps.back();
    StepFailure& failure = m_plan.failures.back();
    // The fused step needs all the bits up to here before it reads. That must neither hide a failed check, nor lose a
    // value that is still named after a contained failure.
    const bool adjacent = step.need == m_offset && failure.members == memberCount();
    const bool checks = (step.flags & Step::Checks) != 0;
    if (checks ? !mayCheck || !adjacent : !adjacent && hasOtherUses && context.recover != kNone)
        return nullptr;
    step.need = static_cast<u16>(m_offset);
    failure.members = memberCount();
    failure.actionNode = node;
    return &step;
}

void StepWriter::endRun()
{
    if (m_run != kNone) {
        Run& run = m_plan.runs[m_run];
        run.bits = m_reach;
        groupFields(m_plan, run);
        for (std::size_t i = m_firstStepOfRun; i < m_plan.steps.size(); ++i)
            m_plan.failures[i].run = m_run;
        m_plan.steps.back().run = m_run;
        m_plan.steps.back().members = static_cast<u16>(run.memberCount);
    }
    m_firstStepOfRun = static_cast<u32>(m_plan.steps.size());
    m_run = kNone;
    m_offset = m_reach = 0;
    fixedStart.reset();
    // Inside a sized element a failure may skip all that follows.
    context.certain &= context.recover == kNone;
}

RunMember StepWriter::endRunWith(NodeId node)
{
    const RunMember member = addMember(node);
    endRun();
    return member;
}

RunMember StepWriter::endRunWithTail(NodeId node, u32 itemBits, NumberFormat format, bool endsInPartialByte)
{
    if (m_withRuns) {
        Run& run = currentRun();
        run.hasTail = true;
        run.tailBits = static_cast<u8>(itemBits);
        run.tailFormat = format;
        run.masked |= endsInPartialByte;
    }
    return endRunWith(node);
}

u32 StepWriter::endRunWithComputed(NodeId node, u32 bits, NumberType type, RunMember& member)
{
    m_plan.steps.back().action = Action::Compute;
    member = addMember(node);
    m_plan.memberEnds.back() += static_cast<u16>(bits);
    const u32 field = describeField(offset(), bits, {type});
    currentRun().computes = true;
    const std::optional<u32> end = fixedEnd();
    endRun();
    fixedStart = end;
    return field;
}

void StepWriter::flush()
{
    settle();
    if (m_offset == 0 && m_run == kNone && m_plan.steps.size() == m_firstStepOfRun)
        return;
    // A last step that only reads can pass the run as well, where it has made sure of all the bits anyway.
    const bool reuses = m_plan.steps.size() > m_firstStepOfRun && m_plan.steps.back().action == Action::Next &&
                        m_plan.steps.back().need == m_offset;
    Step& step = reuses ? m_plan.steps.back() : add(kNone);
    step.act(Step::Advance{});
    if (reuses) {
        step.flags |= Step::Linear;
        step.multiply = 0;
    }
    const std::optional<u32> end = fixedEnd();
    endRun();
    fixedStart = end;
}

bool StepWriter::alignWithLastStep(u64 multiple)
{
    // Outside sized elements the limit is a whole byte, so reaching the next multiple of 8 or less always fits.
    if (8 % multiple != 0 || context.recover != kNone || m_offset != 0 || m_reach != 0 || m_run != kNone ||
        !m_followsLastStep || m_plan.steps.back().action != Action::Advance) {
        return false;
    }
    fixedStart.reset();
    m_plan.steps.back().alignMask |= static_cast<u16>(multiple - 1);
    return true;
}

StepWriter::Label StepWriter::newLabel()
{
    m_labels.emplace_back();
    return static_cast<Label>(m_labels.size() - 1);
}

void StepWriter::place(Label label)
{
    m_labels[label] = {false, m_here};
    fixedStart.reset();
    m_followsLastStep = false;
}

void StepWriter::jumpTo(Label label)
{
    m_labels[m_here] = {false, label};
    m_here = newLabel();
    m_followsLastStep = false;
}

void StepWriter::setCases(std::vector<LookupRange> ranges, Label fallback)
{
    m_cases.push_back({static_cast<u32>(m_plan.steps.size() - 1), std::move(ranges), fallback});
}

u32 StepWriter::resolve(Label label)
{
    while (label != kNone && !m_labels[label].isStep)
        label = m_labels[label].index;
    return label == kNone ? kNone : m_labels[label].index;
}

u32 StepWriter::finish()
{
    flush();
    // A failure that leads to no step ends the packet as one that does not frame.
    if (std::any_of(m_plan.failures.begin() + m_firstStep, m_plan.failures.end(),
                    [&](const StepFailure& failure) { return failure.excused && resolve(failure.recover) == kNone; }))
        add(kNone);
    if (m_withRuns) {
        for (Run& run : m_plan.runs)
            run.slot += run.inArray ? taken.plain : 0;
        m_plan.slotCount = taken.plain + taken.inArrays;
    }
    for (std::size_t i = m_firstStep; i < m_plan.steps.size(); ++i) {
        Step& step = m_plan.steps[i];
        step.next = resolve(step.next);
        if (u32* const other = step.otherTarget())
            *other = resolve(*other);
        m_plan.failures[i].recover = resolve(m_plan.failures[i].recover);
    }
    const auto firstLookup = static_cast<u32>(m_plan.lookups.size());
    for (Cases& cases : m_cases) {
        for (LookupRange& range : cases.ranges)
            range.value = resolve(static_cast<Label>(range.value));
        m_plan.steps[cases.step].choose.lookup =
            addLookup(m_plan, cases.ranges, cases.fallback == kNone ? i64{-1} : i64{resolve(cases.fallback)});
    }
    if (!m_withRuns)
        foldAdvances();
    foldLeaving();
    rankSteps(firstLookup);
    return resolve(0);
}

void StepWriter::rankSteps(u32 firstLookup)
{
    std::vector<Step>& steps = m_plan.steps;
    for (u32 i = m_firstStep; i < steps.size(); ++i) {
        const auto leadsTo = [&](u32 later) {
            if (later != kNone && later > i)
                steps[later].rank = greater(steps[later].rank, steps[i].rank + 1);
        };
        leadsTo(m_plan.failures[i].recover);
        leadsTo(steps[i].next);
        if (const u32* const other = steps[i].otherTarget())
            leadsTo(*other);
        if (steps[i].action != Action::Switch)
            continue;
        const Cases& cases = m_cases[steps[i].choose.lookup - firstLookup];
        leadsTo(resolve(cases.fallback));
        for (const LookupRange& range : cases.ranges)
            leadsTo(static_cast<u32>(range.value));
    }
}

/// A step that only leaves a sized element becomes a copy of the next, which leaves it first, or leaves an outer one.
void StepWriter::foldLeaving()
{
    for (std::size_t i = m_plan.steps.size(); i-- > m_firstStep;) {
        const Step leave = m_plan.steps[i];
        if ((leave.flags & Step::Leaves) == 0 || leave.next == kNone)
            continue;
        Step next = m_plan.steps[leave.next];
        assert((next.flags & Step::SetsKind) == 0 && "only a switch leads to the start of a case");
        if ((next.flags & Step::Leaves) == 0)
            next.leftRegister = leave.leftRegister;
        next.flags |= Step::Leaves;
        m_plan.steps[i] = next;
        m_plan.failures[i] = m_plan.failures[leave.next];
    }
}

/// With no row to report, a step that only passes fixed bits becomes a copy of the next, shifted by those bits.
void StepWriter::foldAdvances()
{
    for (std::size_t i = m_plan.steps.size(); i-- > m_firstStep;) {
        const Step pass = m_plan.steps[i];
        if (pass.action != Action::Advance || pass.flags != 0 || pass.advance.options != 0 || pass.alignMask != 0 ||
            pass.next == kNone || m_plan.failures[i].excused || m_plan.failures[pass.next].excused)
            continue;
        Step next = m_plan.steps[pass.next];
        if (!endsRun(next.action) || pass.need + next.need > static_cast<int>(kRunBits))
            continue;
        next.need += pass.need;
        next.readAt += (next.flags & Step::ReadsFixed) != 0 ? 0 : pass.need;
        m_plan.steps[i] = next;
        m_plan.failures[i] = m_plan.failures[pass.next];
    }
}

} // namespace unspool
