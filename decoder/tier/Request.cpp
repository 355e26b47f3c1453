#include "decoder/tier/Request.h"

#include "decoder/core/Evaluate.h"
#include "decoder/plan/Plan.h"
#include "decoder/plan/TableBytes.h"

#include <algorithm>
#include <deque>
#include <span>

namespace unspool {
namespace {

std::vector<u32> distinct(std::vector<u32> nodes)
{
    std::sort(nodes.begin(), nodes.end());
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

u32 nextOf(const Step& step)
{
    return step.action != Action::Switch ? step.next : kNone;
}

u32 otherTargetOf(Step step)
{
    return step.otherTarget() != nullptr ? *step.otherTarget() : kNone;
}

/// The steps to which a switch leads, and kNone.
std::vector<u32> casesOf(const Plan& plan, const Step& step)
{
    if (step.action != Action::Switch)
        return {};
    const Lookup& lookup = plan.lookups[step.choose.lookup];
    std::vector<u32> cases{kNone, static_cast<u32>(lookup.fallback)};
    for (u32 i = lookup.first; i < lookup.first + lookup.count; ++i)
        cases.push_back(static_cast<u32>(lookup.dense ? plan.lookupValues[i] : plan.lookupRanges[i].value));
    return distinct(std::move(cases));
}

/// See PlanConstants::families. Only steps to which nothing but a switch leads have one.
std::vector<u32> familiesOf(const Plan& plan)
{
    std::vector<bool> isCase(plan.steps.size());
    const auto mark = [&](u32 step, bool is) {
        if (step != kNone)
            isCase[step] = is;
    };
    for (const Step& step : plan.steps) {
        for (const u32 each : casesOf(plan, step))
            mark(each, true);
    }
    for (const Program& program : {plan.frame, plan.decode})
        mark(program.entry, false);
    for (u32 i = 0; i < plan.steps.size(); ++i) {
        const Step& step = plan.steps[i];
        for (const u32 each : {nextOf(step), otherTargetOf(step), plan.failures[i].recover})
            mark(each, false);
    }

    std::vector<u32> families(plan.steps.size(), kNone);
    std::map<std::pair<std::string, u32>, u32> lastOfShape;
    for (auto i = static_cast<u32>(plan.steps.size()); i-- > 0;) {
        if (!isCase[i])
            continue;
        Step shape = plan.steps[i];
        takeFamilyNumbers(shape, {.run = 0});
        shape.rank = i < plan.decode.firstStep ? 0 : 1;
        Run run = shape.run != kNone ? plan.runs[plan.steps[i].run] : Run();
        takeFamilyNumbers(run, {});
        const std::string shapes = bytesOf(&shape, 1) + bytesOf(&run, 1);
        const u32 last = lastOfShape.try_emplace({shapes, plan.failures[i].recover}, i).first->second;
        if (last != i)
            families[i] = families[last] = last;
    }
    return families;
}

std::vector<u32> nodesAfter(const Plan& plan, const std::vector<u32>& families, u32 index)
{
    const Step& step = plan.steps[index];
    // A node need not have all of these after it. Those that it lacks fold away.
    std::vector<u32> nodes{stepNode(nextOf(step)), stepNode(otherTargetOf(step)),
                           recoveryNode(plan.failures[index].recover)};
    for (const u32 each : casesOf(plan, step))
        nodes.push_back(stepNode(each != kNone && families[each] != kNone ? families[each] : each));
    return distinct(std::move(nodes));
}

std::size_t nodesIn(const Plan& plan, const Step& step)
{
    std::size_t nodes = 1;
    if ((step.flags & Step::RunsCode) != 0) {
        for (u32 at = step.firstInstruction; plan.code[at].code != Instruction::Code::End; ++at)
            ++nodes;
    }
    return nodes;
}

Specialization::Graph stepGraph(const Plan& plan, const std::vector<u32>& families)
{
    Specialization::Graph graph;
    std::deque<u32> pending{stepNode(plan.frame.entry), stepNode(plan.decode.entry)};
    for (std::size_t nodes = 0; !pending.empty(); pending.pop_front()) {
        const u32 node = pending.front();
        if (node == kNone || graph.contains(node))
            continue;
        const u32 step = node / 2;
        const bool recovers = node == recoveryNode(step);
        const std::size_t size = recovers ? 0 : nodesIn(plan, plan.steps[step]);
        if (nodes + size > kMostCompiledNodes)
            continue;
        nodes += size;
        const std::vector<u32>& after = graph[node] =
            recovers ? std::vector{stepNode(step), kNone} : nodesAfter(plan, families, step);
        pending.insert(pending.end(), after.begin(), after.end());
    }
    return graph;
}

Specialization::Graph instructionGraph(const Plan& plan)
{
    using Code = Instruction::Code;
    Specialization::Graph graph;
    for (u32 at = 0; at < plan.code.size(); ++at) {
        const Instruction& instruction = plan.code[at];
        const u32 next = instruction.code == Code::End ? kNone : at + 1;
        const bool jumps = instruction.code == Code::Jump || instruction.code == Code::JumpIfZero;
        graph[at] = distinct({next, jumps ? instruction.index : next});
    }
    return graph;
}

Specialization::Graph checksumGraph(const Plan& plan, const Program& program)
{
    Specialization::Graph graph;
    for (const Step& step : std::span(plan.steps).subspan(program.firstStep, program.steps)) {
        if (step.action == Action::NoteChecksum)
            graph[step.noteChecksum.rule] = {kNone};
    }
    return graph;
}

} // namespace

std::size_t nodesIn(const Plan& plan)
{
    std::size_t nodes = 0;
    const std::vector<u32> families = familiesOf(plan);
    for (u32 i = 0; i < plan.steps.size(); ++i)
        nodes += families[i] == kNone || families[i] == i ? nodesIn(plan, plan.steps[i]) : 0;
    return nodes;
}

Specialization requestFor(const Plan& plan, std::string targetTable)
{
    // Each pointer stands for an array until they are put in the order of the members.
    std::deque<std::string> arrays;
    PlanConstants constants{nullptr, nullptr, plan.tables({}, [&]<class T>(const T* first, std::size_t count) {
                                return reinterpret_cast<const T*>(&arrays.emplace_back(bytesOf(first, count)));
                            })};
    Specialization request;
    request.arrays.push_back(std::move(targetTable));
    const std::vector<u32> families = familiesOf(plan);
    request.arrays.push_back(bytesOf(families.data(), families.size()));
    constants.tables.forEachArray(
        [&](const auto* array) { request.arrays.push_back(*reinterpret_cast<const std::string*>(array)); });

    for (const Step& step : plan.steps) {
        if (step.action == Action::NoteChecksum)
            constants.slotRegisters = greater(constants.slotRegisters, step.noteChecksum.slot + SlotRegisters);
        constants.fillsZero |= step.action == Action::Enter && step.enter.fillsZero;
        constants.roundsUp |= step.alignMask != 0;
    }
    constants.crcWords = static_cast<u32>(plan.crcTables.size());
    constants.hasArrays = std::any_of(plan.runs.begin(), plan.runs.end(), [](const Run& run) { return run.inArray; });
    request.scalars = bytesOf(&constants, 1).substr(request.arrays.size() * sizeof(void*));
    request.graphs = {stepGraph(plan, families), instructionGraph(plan), checksumGraph(plan, plan.frame),
                      checksumGraph(plan, plan.decode)};
    return request;
}

std::string flatten(const Specialization& request)
{
    std::string all;
    const auto add = [&](std::string_view part) { all.append(std::to_string(part.size())).append(":").append(part); };
    add(request.rules);
    add(request.gpu);
    add(request.scalars);
    for (const std::string& array : request.arrays)
        add(array);
    for (const Specialization::Graph& graph : request.graphs) {
        for (const auto& [node, after] : graph)
            add(bytesOf(&node, 1) + bytesOf(after.data(), after.size()));
        add({});
    }
    return all;
}

} // namespace unspool
