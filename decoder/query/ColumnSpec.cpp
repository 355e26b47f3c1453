#include "decoder/query/ColumnSpec.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/StepScan.h"

namespace unspool::query {
namespace {

template <class... Numbers>
void append(std::string& key, Numbers... numbers)
{
    (key.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
}

/// A key holds those of its inputs rather than a hash of them, so no two columns are ever mistaken.
void appendInput(std::string& key, const ColumnSpec& input)
{
    append(key, input.key.size());
    key += input.key;
}

void appendProgram(std::string& key, const Program& program)
{
    append(key, program.commands.size(), program.ranges.size(), program.texts.size(), program.loops.size());
    for (const Command& c : program.commands)
        append(key, c.verb, c.type, c.op, c.flags, c.unit, c.loop, c.column, c.low, c.high);
    for (const Range& range : program.ranges)
        append(key, range.first, range.last);
    key.append(program.texts.begin(), program.texts.end());
    for (const Program::Loop& loop : program.loops)
        append(key, loop.level);
    for (const SpecPointer& column : program.columns)
        appendInput(key, *column);
}

} // namespace

bool Program::pairsItems() const
{
    for (std::size_t loop = 1; loop < loops.size(); ++loop) {
        if (loops[loop].parent != loop - 1)
            return true;
    }
    return false;
}

Level levelOfRun(const Plan& plan, u32 run)
{
    return plan.runs[run].total ? 0 : 2 * (plan.runs[run].startsItem ? run : plan.runs[run].owner);
}

u32 bitsOf(const Plan& plan, NodeId id)
{
    const Place& place = plan.places[id];
    return place.field != kNone ? plan.fields[place.field].bits : plan.runs[place.value.run].tailBits;
}

Level parentOf(const Plan& plan, Level level)
{
    return level % 2 != 0 ? levelOfRun(plan, level / 2) : 2 * plan.runs[level / 2].owner;
}

SpecPointer seal(const Plan& plan, ColumnSpec spec)
{
    if (spec.source != ColumnSpec::Source::Offsets) {
        for (Level level = spec.level; level != 0; level = parentOf(plan, level))
            spec.path.insert(spec.path.begin(), offsetsOf(plan, level));
    }
    append(spec.key, spec.source, spec.level, spec.type, spec.bytes, spec.property, spec.reduction);
    for (const NodeId node : spec.nodes)
        append(spec.key, node);
    for (const Program& program : spec.programs)
        appendProgram(spec.key, program);
    if (spec.scan)
        spec.key += spec.scan->key();
    if (spec.ofPacket)
        appendInput(spec.key, *spec.ofPacket);
    return std::make_shared<const ColumnSpec>(std::move(spec));
}

SpecPointer offsetsOf(const Plan& plan, Level level)
{
    return seal(plan, {.source = ColumnSpec::Source::Offsets, .level = level, .bytes = 8, .alwaysPresent = true});
}

std::vector<SpecPointer> inputsOf(const ColumnSpec& spec)
{
    std::vector<SpecPointer> inputs;
    for (const Program& program : spec.programs) {
        inputs.insert(inputs.end(), program.columns.begin(), program.columns.end());
        for (std::size_t loop = 1; loop < program.loops.size(); ++loop)
            inputs.push_back(program.loops[loop].offsets);
    }
    return inputs;
}

} // namespace unspool::query
