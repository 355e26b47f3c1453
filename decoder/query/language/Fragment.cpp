#include "decoder/query/language/Fragment.h"

#include "decoder/base/Message.h"
#include "decoder/schema/Ancestry.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <span>

namespace unspool::query {
namespace {

constexpr std::size_t kMostSteps = 50'000;
constexpr std::size_t kMostAlternatives = 2048;
/// A column's key holds its inputs' once for each alternative, so it can multiply with each level of nesting.
constexpr u64 kMostKeyBytes = 64 * kMiB;

[[noreturn]] void throwTooComplicated()
{
    throw Error(Message(UNSPOOL_TEXT("Filter", "This is too complicated to evaluate. Name fields by their structure, "
                                               "or nest less.")));
}

/// Gives a command the place of its ranges among a program's.
Command withRanges(const Fragment::Step& step, std::vector<Range>& all)
{
    Command command = step.command;
    if (command.verb == Verb::Within || command.verb == Verb::Rank) {
        command.low = static_cast<i64>(all.size());
        command.high = static_cast<i64>(step.ranges.size());
        all.insert(all.end(), step.ranges.begin(), step.ranges.end());
    }
    return command;
}

/// Of the stack.
int growthBy(Verb verb)
{
    return verb < Verb::Widen ? 1 : verb < Verb::Binary ? 0 : verb < Verb::Select ? -1 : -2;
}

Fragment asTruth(Fragment fragment)
{
    fragment.isTruth = true;
    return fragment;
}

Op realOperation(Op op)
{
    switch (op) {
        // clang-format off
    case Op::Add: return Op::RealAdd;
    case Op::Subtract: return Op::RealSubtract;
    case Op::Multiply: return Op::RealMultiply;
    case Op::Divide: return Op::RealDivide;
    case Op::Modulo: return Op::RealModulo;
    case Op::Min: case Op::Max: return op;
        // clang-format on
    default:
        throw Error(Message(UNSPOOL_TEXT("Filter", "Bit operations need integers. For a scaled field, use raw().")));
    }
}

/// The child of `around` that holds a node, or `around` itself.
NodeId branchOf(const Layout& layout, NodeId around, NodeId node)
{
    while (node != around && layout.nodes[node].parent != around)
        node = layout.nodes[node].parent;
    return node;
}

/// Whether `a` and `b` lie in different uses of a structure, each of which has both fields.
bool areOfOtherUses(const Layout& layout, const std::vector<NodeId>& fieldOfA, NodeId a,
                    const std::vector<NodeId>& fieldOfB, NodeId b)
{
    const NodeId around = nodeAround(layout, a, b);
    const auto isBeside = [&](const std::vector<NodeId>& field, NodeId node) {
        const NodeId branch = branchOf(layout, around, node);
        const auto found = std::lower_bound(field.begin(), field.end(), branch);
        return branch != node && found != field.end() && *found < layout.nodes[branch].end;
    };
    return isBeside(fieldOfB, a) && isBeside(fieldOfA, b);
}

bool goTogether(const Layout& layout, const Fragment& a, const Fragment& b)
{
    for (const auto& [field, choice] : a.choices) {
        for (const auto& [otherField, other] : b.choices) {
            const bool areApart =
                field == otherField || *field == *otherField
                    ? choice.node != other.node
                    : (choice.isAlone && other.isAlone && areExclusive(layout, choice.node, other.node)) ||
                          (a.hasCompany && b.hasCompany &&
                           areOfOtherUses(layout, *field, choice.node, *otherField, other.node));
            if (areApart)
                return false;
        }
    }
    return true;
}

u8 addLoop(const Plan& plan, Program& program, Level level)
{
    const auto found = std::find_if(program.loops.begin(), program.loops.end(),
                                    [&](const Program::Loop& loop) { return loop.level == level; });
    if (found != program.loops.end())
        return static_cast<u8>(found - program.loops.begin());
    const u8 parent = addLoop(plan, program, parentOf(plan, level));
    if (program.loops.size() == kMostLevels)
        throw Error(Message(UNSPOOL_TEXT("Filter", "This spans more than %1 arrays."), kMostLevels - 1));
    program.loops.push_back({parent, level, offsetsOf(plan, level)});
    return static_cast<u8>(program.loops.size() - 1);
}

struct ByKeys {
    bool operator()(const std::vector<SpecPointer>& a, const std::vector<SpecPointer>& b) const
    {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                            [](const auto& x, const auto& y) { return x != y && x->key < y->key; });
    }
};

/// Where a step's columns start among its program's.
using ColumnPlaces = std::map<std::vector<SpecPointer>, std::size_t, ByKeys>;

u16 addColumns(Program& program, ColumnPlaces& places, const std::vector<SpecPointer>& columns)
{
    const auto [place, isNew] = places.try_emplace(columns, program.columns.size());
    if (isNew)
        program.columns.insert(program.columns.end(), columns.begin(), columns.end());
    if (place->second > std::numeric_limits<u16>::max())
        throwTooComplicated();
    return static_cast<u16>(place->second);
}

} // namespace

Fragment Fragment::constant(const Quantity& value)
{
    const i128* const integer = std::get_if<i128>(&value);
    if (integer == nullptr)
        return {{{{.type = ValueType::Real, .low = sameBits<i64>(toDouble(value))}}}, ValueType::Real};
    const auto low = static_cast<i64>(*integer);
    const ValueType type = low == *integer ? ValueType::Integer : ValueType::Wide;
    return {{{{.type = type, .low = low, .high = static_cast<i64>(*integer >> 64)}}}, type};
}

Fragment Fragment::load(const SpecPointer& column)
{
    return {{{{Verb::Load, column->type}, column->level, {column}}}, column->type};
}

Fragment& Fragment::then(Command command, ValueType result)
{
    steps.push_back({command});
    type = result;
    isTruth = isSingle = false;
    return *this;
}

Fragment& Fragment::push(const Fragment& other)
{
    if (steps.size() + other.steps.size() > kMostSteps) {
        throw Error(
            Message(UNSPOOL_TEXT("Filter", "This is too complicated to evaluate: it takes more than %1 steps. A "
                                           "set of numbers takes only one: x in {1, 5..9}."),
                    kMostSteps));
    }
    countedLevels = levels();
    countedSteps = steps.size();
    steps.insert(steps.end(), other.steps.begin(), other.steps.end());
    choices.insert(other.choices.begin(), other.choices.end());
    hasCompany = hasCompany || other.hasCompany;
    return *this;
}

std::vector<Level> Fragment::levels() const
{
    assert(countedSteps <= steps.size());
    std::vector<Level> found = countedLevels;
    for (const Step& step : std::span(steps).subspan(countedSteps)) {
        if (step.level != 0 && std::find(found.begin(), found.end(), step.level) == found.end())
            found.push_back(step.level);
    }
    std::sort(found.begin(), found.end());
    return found;
}

SpecPointer Fragment::column() const
{
    return steps.size() == 1 && steps[0].command.verb == Verb::Load ? steps[0].columns[0] : nullptr;
}

std::optional<Quantity> Fragment::constantValue() const
{
    const Command& only = steps[0].command;
    if (steps.size() != 1 || only.verb != Verb::Constant)
        return std::nullopt;
    return type == ValueType::Real ? Quantity(sameBits<double>(only.low)) : Quantity(joinHalves(only.low, only.high));
}

Alternatives transformed(const Alternatives& values, const std::function<Fragment(const Fragment&)>& change)
{
    Alternatives changed;
    for (const Fragment& value : values)
        changed.push_back(change(value));
    return changed;
}

Fragment folded(Fragment fragment)
{
    std::vector<Command> commands;
    std::vector<Range> ranges;
    u32 depth = 0;
    for (const Fragment::Step& step : fragment.steps) {
        depth += growthBy(step.command.verb);
        const bool needsRow = step.command.verb == Verb::PacketNumber || step.command.verb == Verb::Row;
        if (!step.columns.empty() || step.level != 0 || needsRow || depth > kStackDepth)
            return fragment;
        commands.push_back(withRanges(step, ranges));
    }
    Machine<1> machine{};
    machine.run({.commands = commands.data(), .ranges = ranges.data(), .length = static_cast<u32>(commands.size())}, 1);
    if (!machine.has(0))
        return fragment;
    const i128 bits = fragment.type == ValueType::Wide ? machine.get<i128>(0) : machine.get<i64>(0);
    fragment.steps = {{{.type = fragment.type, .low = static_cast<i64>(bits), .high = static_cast<i64>(bits >> 64)}}};
    fragment.countedLevels.clear();
    fragment.countedSteps = 0;
    return fragment;
}

Fragment converted(Fragment value, ValueType type)
{
    if (value.type == type)
        return value;
    if (type == ValueType::Wide && value.column())
        value.type = value.steps[0].command.type = type;
    else
        value.then({type == ValueType::Wide ? Verb::Widen : Verb::ToReal, value.type}, type);
    return folded(std::move(value));
}

ValueType commonType(const Alternatives& alternatives)
{
    ValueType type = ValueType::Integer;
    for (const Fragment& each : alternatives)
        type = std::max(type, each.type);
    return type;
}

Fragment arithmetic(Op op, Fragment value)
{
    const ValueType type = value.type;
    if (type == ValueType::Real)
        return arithmetic(op == Op::Negate ? Op::Multiply : op, std::move(value), Fragment::constant(-1.0));
    value.then({Verb::Unary, type, op}, type);
    // -9223372036854775808 is a wide literal's opposite, and yet an ordinary integer.
    Fragment result = folded(std::move(value));
    const std::optional<Quantity> constant = result.constantValue();
    return constant ? Fragment::constant(*constant) : result;
}

Fragment arithmetic(Op op, Fragment a, Fragment b)
{
    const ValueType type = std::max(a.type, b.type);
    const Op exact = type == ValueType::Real ? realOperation(op) : op;
    Fragment result = converted(std::move(a), type);
    result.push(converted(std::move(b), type)).then({Verb::Binary, type, exact}, type);
    return folded(std::move(result));
}

Fragment selection(const Fragment& truth, Fragment yes, Fragment no)
{
    const ValueType type = std::max(yes.type, no.type);
    const bool isTruth = yes.isTruth && no.isTruth;
    // The value for no comes first, so that a chain of tests needs no deeper stack than one does.
    Fragment result = converted(std::move(no), type);
    result.push(truth).push(converted(std::move(yes), type)).then({Verb::Select, type}, type).isTruth = isTruth;
    return result;
}

Fragment absentBeyond(Fragment value, i128 limit)
{
    const Command command{
        .verb = Verb::AbsentBeyond, .low = static_cast<i64>(limit), .high = static_cast<i64>(limit >> 64)};
    return std::move(converted(std::move(value), ValueType::Wide).then(command, ValueType::Wide));
}

Fragment within(Fragment value, std::vector<Range> ranges, bool opposite)
{
    std::sort(ranges.begin(), ranges.end(), [](const Range& a, const Range& b) { return a.first < b.first; });
    std::vector<Range> disjoint;
    for (const Range& range : ranges) {
        if (range.first > range.last)
            continue;
        if (!disjoint.empty() && range.first <= disjoint.back().last)
            disjoint.back().last = std::max(disjoint.back().last, range.last);
        else
            disjoint.push_back(range);
    }
    value.then({.verb = Verb::Within, .type = value.type, .flags = opposite}).steps.back().ranges = std::move(disjoint);
    return asTruth(std::move(value));
}

Fragment isPresent(Fragment value)
{
    return asTruth(std::move(value.then({Verb::IsPresent})));
}

Fragment truthOf(Fragment value)
{
    if (value.isTruth)
        return value;
    const Range zero = value.type == ValueType::Real ? Range{orderedKey(-0.0), orderedKey(0.0)} : Range{};
    return within(std::move(value), {zero}, true);
}

Fragment negation(Fragment truth)
{
    return within(std::move(truth), {Range{}});
}

Fragment joined(Verb bothOrEither, Fragment a, const Fragment& b)
{
    return asTruth(std::move(a.push(b).then({bothOrEither})));
}

Alternatives combinations(const Layout& layout, Alternatives a, const Alternatives& b,
                          const std::function<Fragment(Fragment, const Fragment&)>& join)
{
    Alternatives all;
    std::size_t steps = 0;
    for (Fragment& left : a) {
        std::vector<const Fragment*> partners;
        for (const Fragment& right : b) {
            if (goTogether(layout, left, right))
                partners.push_back(&right);
        }
        const auto add = [&](Fragment first, const Fragment& second) {
            all.push_back(join(std::move(first), second));
            steps += all.back().steps.size();
            if (all.size() > kMostAlternatives || steps > 4 * kMostSteps)
                throwTooComplicated();
        };
        // The last partner takes it without a copy, so that a long chain compiles in linear time.
        for (std::size_t i = 0; i + 1 < partners.size(); ++i)
            add(left, *partners[i]);
        if (!partners.empty())
            add(std::move(left), *partners.back());
    }
    // Fields that never meet still give a result: an absent one.
    if (all.empty())
        all.push_back(join(std::move(a.front()), b.front()));
    return all;
}

Program link(const Plan& plan, const Fragment& fragment)
{
    Program program;
    for (const Level level : fragment.levels())
        addLoop(plan, program, level);
    ColumnPlaces places;
    u32 depth = 0;
    for (const Fragment::Step& step : fragment.steps) {
        Command command = withRanges(step, program.ranges);
        command.loop = addLoop(plan, program, step.level);
        if (!step.columns.empty())
            command.column = addColumns(program, places, step.columns);
        if (command.verb == Verb::TextIs || command.verb == Verb::TextShows) {
            command.low = static_cast<i64>(program.texts.size());
            program.texts.insert(program.texts.end(), step.text.begin(), step.text.end());
        }
        program.commands.push_back(command);
        depth += growthBy(command.verb);
        program.depth = std::max(program.depth, depth);
        if (depth > kStackDepth)
            throwTooComplicated();
    }
    return program;
}

SpecPointer derived(const Plan& plan, Reduction reduction, const Alternatives& parts)
{
    ColumnSpec spec{.type = commonType(parts), .isSigned = true, .reduction = reduction};
    // Truths and the extremes of signed or narrow columns need less room than a program's result may.
    u32 narrowest = 1;
    for (const Fragment& part : parts) {
        spec.programs.push_back(link(plan, converted(part, spec.type)));
        const SpecPointer column = part.column();
        const u32 bytes = column && column->bytes != 0 ? column->bytes * (column->isSigned ? 1 : 2) : 8;
        narrowest = std::max(narrowest, part.isTruth ? 1 : std::min(bytes, 8U));
    }
    const bool isNarrow = spec.type == ValueType::Integer && reduction != Reduction::Sum;
    spec.bytes = isNarrow ? narrowest : spec.type == ValueType::Wide ? 16 : 8;
    spec.fleeting = parts.front().isTruth;
    u64 keyBytes = 0;
    for (const SpecPointer& input : inputsOf(spec))
        keyBytes += input->key.size();
    if (keyBytes > kMostKeyBytes)
        throwTooComplicated();
    if (reduction == Reduction::Each) {
        spec.level = spec.programs.front().loops.back().level;
        if (spec.programs.front().pairsItems())
            throw Error(Message(UNSPOOL_TEXT("Filter", "This mixes the items of unrelated arrays. Reduce one with "
                                                       "min(), max(), sum() or count().")));
    }
    return seal(plan, std::move(spec));
}

} // namespace unspool::query
