#include "decoder/generate/Solver.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace unspool::generate {
namespace {

using Wide = __int128_t;

constexpr i64 kLeast = std::numeric_limits<i64>::min();
constexpr i64 kMost = std::numeric_limits<i64>::max();
constexpr ValueRange kAll{kLeast, kMost};
constexpr ValueRange kEmpty{1, 0};

/// Parts steered in one round. Every operation tries both of its operands, which would otherwise grow exponentially.
constexpr i64 kFuel = 200;
constexpr std::size_t kMostConstants = 32;

ValueRange clamped(Wide first, Wide last)
{
    if (first > kMost || last < kLeast)
        return kEmpty;
    return {static_cast<i64>(std::max<Wide>(first, kLeast)), static_cast<i64>(std::min<Wide>(last, kMost))};
}

ValueRange common(ValueRange a, ValueRange b)
{
    return {std::max(a.first, b.first), std::min(a.last, b.last)};
}

bool isEmpty(ValueRange range)
{
    return range.first > range.last;
}

bool contains(ValueRange range, i64 value)
{
    return value >= range.first && value <= range.last;
}

/// The values that give one in `want` when they are multiplied by `factor`.
ValueRange divided(ValueRange want, Wide factor)
{
    if (factor == 0)
        return kEmpty;
    const Wide first = factor > 0 ? Wide{want.first} : -Wide{want.last};
    const Wide last = factor > 0 ? Wide{want.last} : -Wide{want.first};
    const Wide size = factor > 0 ? factor : -factor;
    return clamped(first / size + (first % size > 0 ? 1 : 0), last / size - (last % size < 0 ? 1 : 0));
}

void collectLeaves(const Expression& part, std::vector<i64>& operands, std::vector<i64>& constants)
{
    if (part.op == Op::Variable && std::find(operands.begin(), operands.end(), part.value) == operands.end())
        operands.push_back(part.value);
    if (part.isConstant() && constants.size() < kMostConstants)
        constants.push_back(part.value);
    for (const Expression& operand : part.operands)
        collectLeaves(operand, operands, constants);
}

} // namespace

template <class Work>
auto Solver::inDefinition(const PlacedExpression& definition, Work work) const
{
    const PlacedExpression outer = std::exchange(m_placed, definition);
    ++m_depth;
    const auto result = work(definition.expression->tree);
    --m_depth;
    m_placed = outer;
    return result;
}

bool Solver::solve(const PlacedExpression& placed, Goal goal, Effort effort)
{
    m_placed = placed;
    const Expression& tree = placed.expression->tree;
    for (int round = 0; round < (effort == Effort::Need ? 3 : 1); ++round) {
        m_fuel = kFuel;
        if (goal.isMetBy(value(tree)) || (steer(tree, goal) && goal.isMetBy(value(tree))))
            return true;
    }
    return effort == Effort::Need && search(tree, goal);
}

ValueRange Solver::bounds(const PlacedExpression& placed)
{
    m_placed = placed;
    return bounds(placed.expression->tree);
}

ValueRange Solver::bounds(const Expression& part) const
{
    if (const auto* definition =
            part.op == Op::Variable ? m_values.definitionOf(m_values.operand(m_placed, part.value)) : nullptr)
        return inDefinition(*definition, [&](const Expression& tree) { return bounds(tree); });
    if (part.op == Op::Variable && !m_values[m_values.operand(m_placed, part.value)].isFrozen)
        return m_values[m_values.operand(m_placed, part.value)].domain;
    if (part.isLeaf())
        return {value(part), value(part)};
    if (part.op == Op::Select) {
        const ValueRange yes = bounds(part.operands[1]);
        const ValueRange no = bounds(part.operands[2]);
        return {std::min(yes.first, no.first), std::max(yes.last, no.last)};
    }
    if (part.op == Op::Pick || part.operands.size() != 2)
        return kAll;
    const ValueRange a = bounds(part.operands[0]);
    const ValueRange b = bounds(part.operands[1]);
    const bool arePositive = a.first >= 0 && b.first >= 0;
    Wide first = kLeast;
    Wide last = kMost;
    if (part.op == Op::Add || (part.op == Op::BitOr && arePositive)) {
        first = part.op == Op::Add ? Wide{a.first} + b.first : 0;
        last = Wide{a.last} + b.last;
    } else if (part.op == Op::Subtract) {
        first = Wide{a.first} - b.last;
        last = Wide{a.last} - b.first;
    } else if (part.op == Op::Multiply && arePositive) {
        first = Wide{a.first} * b.first;
        last = Wide{a.last} * b.last;
    } else if (part.op == Op::ShiftLeft && arePositive && b.last < 64) {
        first = Wide{a.first} << b.first;
        last = Wide{a.last} << b.last;
    } else if (part.op == Op::BitAnd && b.first >= 0) {
        first = 0;
        last = b.last;
    }
    return first < kLeast || last > kMost ? kAll : clamped(first, last);
}

bool Solver::steer(const Expression& part, Goal goal)
{
    if (!goal.isOutside)
        return steerInto(part, goal.range);
    return goal.isMetBy(value(part)) || steerInto(part, clamped(Wide{goal.range.last} + 1, kMost)) ||
           steerInto(part, clamped(kLeast, Wide{goal.range.first} - 1));
}

bool Solver::steerInto(const Expression& part, ValueRange want)
{
    if (isEmpty(want))
        return false;
    // A chain of choices can be long, and evaluating it at each link would take quadratic time.
    if (part.op == Op::Select)
        return m_fuel > 0 && undoSelect(part, want);
    if (contains(want, value(part)))
        return true;
    if (part.op == Op::Variable)
        return setValue(m_values.operand(m_placed, part.value), want);
    if (part.isLeaf() || --m_fuel < 0)
        return false;
    undo(part, want);
    return contains(want, value(part));
}

bool Solver::steerBoth(const Expression& first, Goal firstGoal, const Expression& second, Goal secondGoal)
{
    if (!steer(first, firstGoal))
        return false;
    const OpenValues::Mark mark = m_values.mark();
    m_values.constrain(first, m_placed, firstGoal);
    const bool isMet = steer(second, secondGoal);
    m_values.rollBack(mark);
    return isMet;
}

bool Solver::trySet(ValueId id, i64 value)
{
    if (m_values.definitionOf(id) == nullptr)
        return m_values.trySet(id, value);
    const i64 fuel = std::exchange(m_fuel, kFuel / 8);
    const bool isSet = setValue(id, {value, value});
    m_fuel = fuel;
    return isSet;
}

bool Solver::setValue(ValueId id, ValueRange want)
{
    const OpenValue& open = m_values[id];
    const ValueRange range = common(want, open.domain);
    if (const PlacedExpression* const definition = m_values.definitionOf(id))
        return inDefinition(*definition, [&](const Expression& tree) { return steerInto(tree, range); });
    if (open.isFrozen || isEmpty(range))
        return false;
    const u64 span = static_cast<u64>(range.last) - static_cast<u64>(range.first);
    if (span == 0)
        return m_values.trySet(id, range.first);
    const u64 distance = static_cast<u64>(open.value) - static_cast<u64>(range.first);
    if (m_wraps && span < kMost && m_values.trySet(id, range.first + static_cast<i64>(distance % (span + 1))))
        return true;
    for (int i = 0; i < 12; ++i) {
        if (m_values.trySet(id, m_random.between(range.first, range.last)))
            return true;
    }
    for (i64 step = 0; step < 8 && static_cast<u64>(step) <= span; ++step) {
        if (m_values.trySet(id, range.first + step) || m_values.trySet(id, range.last - step))
            return true;
    }
    return false;
}

void Solver::undo(const Expression& part, ValueRange want)
{
    const Expression& a = part.operands.front();
    const Expression& b = part.operands.back();
    const bool isTruthValue = hasTrait(part.op, Operator::GivesTruth) && !hasTrait(part.op, Operator::TakesReals);
    if (isTruthValue && isEmpty(common(want, {0, 1})))
        return;
    switch (part.op) {
    case Op::Pick:
        return undoPick(part, want);
    case Op::Negate:
        steerInto(a, divided(want, -1));
        return;
    case Op::Invert:
        steerInto(a, {~want.last, ~want.first});
        return;
    case Op::Bounded:
        steerInto(a, common(want, {0, value(b) - 1}));
        return;
    case Op::PopCount:
        return undoPopCount(a, want);
    case Op::Add:
    case Op::Subtract:
    case Op::BitOr:
        return undoSum(part, want);
    case Op::Multiply:
    case Op::ShiftLeft:
        return undoProduct(part, want);
    case Op::Divide:
    case Op::Modulo:
    case Op::ShiftRight:
        return undoQuotient(part, want);
    case Op::BitAnd:
        if (!undoMask(a, value(b), want))
            undoMask(b, value(a), want);
        return;
    case Op::BitXor:
        if (const i64 target = m_random.between(want.first, want.last); !steerTo(a, target ^ value(b)))
            steerTo(b, target ^ value(a));
        return;
    case Op::Min:
    case Op::Max:
        if (!steerInto(a, want) || !contains(want, value(part)))
            steerInto(b, want);
        return;
    case Op::Not:
    case Op::And:
    case Op::Or:
        return undoLogic(part, contains(want, 1));
    default:
        if (isTruthValue)
            undoComparison(part, contains(want, 1));
        else
            search(part, {want});
    }
}

bool Solver::undoSelect(const Expression& part, ValueRange want)
{
    const Expression& test = part.operands[0];
    const Expression& yes = part.operands[1];
    const bool yesFirst = yes.isConstant() || value(test) != 0;
    for (const bool takesYes : {yesFirst, !yesFirst}) {
        if (steerBoth(part.operands[takesYes ? 1 : 2], {want}, test, Goal::truth(takesYes)))
            return true;
    }
    // Choices that fail cost fuel too, or a tree of them would be searched in full again and again.
    m_fuel -= yes.isConstant() ? 0 : 1;
    return false;
}

void Solver::undoPick(const Expression& part, ValueRange want)
{
    const std::vector<Expression>& operands = part.operands;
    const std::size_t pairs = operands.size() / 2 - 1;
    const std::size_t first = m_random.below(pairs + 1);
    for (std::size_t i = 0; i < pairs && m_fuel >= 0; ++i) {
        const std::size_t key = 1 + 2 * ((first + i) % pairs);
        const Expression& result = operands[key + 1];
        if (result.isConstant() && !contains(want, result.value))
            continue;
        if (steerBoth(result, {want}, operands[0], Goal::exactly(value(operands[key]))))
            return;
        // A try may evaluate the whole list, so trying every key would take quadratic time.
        --m_fuel;
    }
    if (steerInto(operands.back(), want))
        search(part, {want});
}

void Solver::undoLogic(const Expression& part, bool wantsTrue)
{
    const bool swaps = m_random.oneIn(2);
    const Expression& a = swaps ? part.operands.back() : part.operands.front();
    const Expression& b = swaps ? part.operands.front() : part.operands.back();
    const Goal goal = Goal::truth(wantsTrue != (part.op == Op::Not));
    if (part.op == Op::Not)
        steer(a, goal);
    else if (wantsTrue == (part.op == Op::And))
        steerBoth(a, goal, b, goal) || steerBoth(b, goal, a, goal);
    else
        steer(a, goal) || steer(b, goal);
}

void Solver::undoComparison(const Expression& part, bool wantsTrue)
{
    for (const std::size_t side : {0U, 1U}) {
        const i64 other = value(part.operands[1 - side]);
        Goal goal{{other, other}, (part.op == Op::NotEqual) == wantsTrue};
        if (part.op != Op::Equal && part.op != Op::NotEqual) {
            const bool isBelow = ((part.op == Op::Less || part.op == Op::LessEqual) == wantsTrue) == (side == 0);
            const int gap = (part.op == Op::Less || part.op == Op::Greater) == wantsTrue ? 1 : 0;
            goal = {isBelow ? clamped(kLeast, Wide{other} - gap) : clamped(Wide{other} + gap, kMost)};
        }
        if (steer(part.operands[side], goal))
            return;
    }
}

/// An or counts as a sum, which it is where it joins bit fields.
void Solver::undoSum(const Expression& part, ValueRange want)
{
    const Expression& a = part.operands[0];
    const Expression& b = part.operands[1];
    const auto forA = [&](ValueRange other) {
        return part.op == Op::Subtract ? clamped(Wide{want.first} + other.first, Wide{want.last} + other.last)
                                       : clamped(Wide{want.first} - other.last, Wide{want.last} - other.first);
    };
    const auto forB = [&](i64 other) {
        return part.op == Op::Subtract ? clamped(Wide{other} - want.last, Wide{other} - want.first)
                                       : clamped(Wide{want.first} - other, Wide{want.last} - other);
    };
    const i64 held = value(b);
    if (steerInto(a, forA({held, held})) || b.isConstant() || steerInto(b, forB(value(a))))
        return;
    if (steerInto(a, forA(bounds(b))))
        steerInto(b, forB(value(a)));
}

void Solver::undoProduct(const Expression& part, ValueRange want)
{
    const Expression& a = part.operands[0];
    const Expression& b = part.operands[1];
    const auto steerA = [&] {
        return steerInto(a, divided(want, part.op == Op::Multiply ? Wide{value(b)} : Wide{1} << (value(b) & 63)));
    };
    if (steerA() || b.isConstant() || (part.op == Op::Multiply && steerInto(b, divided(want, value(a)))))
        return;
    if (steerTo(b, m_random.between(part.op == Op::Multiply ? 1 : 0, 8)))
        steerA();
}

void Solver::undoQuotient(const Expression& part, ValueRange want)
{
    const Expression& a = part.operands[0];
    const Wide divisor =
        part.op == Op::ShiftRight ? Wide{1} << (value(part.operands[1]) & 63) : value(part.operands[1]);
    const ValueRange results = common(want, clamped(0, part.op == Op::Modulo ? divisor - 1 : kMost));
    if (divisor <= 0 || isEmpty(results)) {
        search(part, {want});
        return;
    }
    // The first try keeps the part of the value that the operation drops, as something else may depend on that.
    const Wide before = value(a);
    const Wide rest = (before % divisor + divisor) % divisor;
    const Wide target = m_random.between(results.first, results.last);
    const Wide kept = part.op == Op::Modulo ? before - rest + target : target * divisor + rest;
    if (steerInto(a, clamped(kept, kept)))
        return;
    steerInto(a,
              part.op == Op::Modulo ? results : clamped(results.first * divisor, results.last * divisor + divisor - 1));
}

bool Solver::undoMask(const Expression& masked, i64 mask, ValueRange want)
{
    const i64 kept = value(masked) & ~mask;
    const i64 any = static_cast<i64>(m_random.next());
    for (const i64 bits : {any, m_random.between(want.first, want.last), want.first, mask}) {
        if (contains(want, bits & mask) && steerTo(masked, kept | (bits & mask)))
            return true;
    }
    return false;
}

void Solver::undoPopCount(const Expression& operand, ValueRange want)
{
    const ValueRange range = bounds(operand);
    const u32 width = range.first < 0 ? 64 : std::max<u32>(std::bit_width(static_cast<u64>(range.last)), 1);
    const ValueRange counts = common(want, {0, width});
    if (isEmpty(counts))
        return;
    const i64 count = m_random.between(counts.first, counts.last);
    u64 bits = 0;
    while (countOnes(bits) < count)
        bits |= u64{1} << m_random.below(width);
    steerTo(operand, static_cast<i64>(bits));
}

bool Solver::search(const Expression& part, Goal goal)
{
    std::vector<i64> operands;
    std::vector<i64> constants;
    collectLeaves(part, operands, constants);
    for (const i64 operand : operands) {
        const ValueId id = m_values.operand(m_placed, operand);
        const OpenValue& open = m_values[id];
        // Searches within searches would multiply, so only the outermost goes into a computed value.
        const bool isComputed = open.definition != kNone && m_depth == 0;
        if (open.isFrozen && !isComputed)
            continue;
        const auto works = [&](i64 candidate) { return trySet(id, candidate) && goal.isMetBy(value(part)); };
        const NumberType type = open.field.format.type;
        for (const i64 constant : constants) {
            for (const i64 step : {0, -1, 1}) {
                const double real = sameBits<double>(constant) + static_cast<double>(step);
                if (works(isReal(type) ? static_cast<i64>(bitsOfReal(type, real, open.field.bits))
                                       : apply(Op::Add, constant, step)))
                    return true;
            }
        }
        if (!isReal(type) && !isComputed && bisect(part, goal, id))
            return true;
        for (u32 i = 0; i < 48; ++i) {
            if (works(m_random.between(open.domain.first, open.domain.last) >> (i % 2 == 0 ? 0 : m_random.below(64))))
                return true;
        }
    }
    return false;
}

/// Finds where a part that rises or falls with an open value, as a calibration does, reaches its goal.
bool Solver::bisect(const Expression& part, Goal goal, ValueId id)
{
    const bool comparesReals = hasTrait(part.op, Operator::GivesTruth) && hasTrait(part.op, Operator::TakesReals);
    bool isMet = false;
    const auto isBelowAt = [&](i64 candidate) {
        isMet = m_values.trySet(id, candidate) && goal.isMetBy(value(part));
        return comparesReals ? sameBits<double>(value(part.operands[0])) < sameBits<double>(value(part.operands[1]))
                             : value(part) < goal.range.first;
    };
    // Huge values would overflow the part, and make it neither rise nor fall.
    constexpr i64 kReach = i64{1} << 53;
    auto [low, high] = common(m_values[id].domain, {isSigned(m_values[id].field.format.type) ? -kReach : 0, kReach});
    const bool startsBelow = isBelowAt(low);
    if (isMet || (isBelowAt(high) == startsBelow && !isMet))
        return isMet;
    while (!isMet && high - low > 1) {
        const i64 middle = low + (high - low) / 2;
        (isBelowAt(middle) == startsBelow ? low : high) = middle;
    }
    return isMet;
}

} // namespace unspool::generate
