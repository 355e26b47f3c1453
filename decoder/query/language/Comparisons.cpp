#include "decoder/query/language/Comparisons.h"

#include <limits>

namespace unspool::query {
namespace {

Range domainOf(ValueType type)
{
    if (type == ValueType::Real)
        return {orderedKey(-HUGE_VAL), orderedKey(HUGE_VAL)};
    const auto most = type == ValueType::Wide ? static_cast<i128>(~u128{0} >> 1) - 1 : std::numeric_limits<i64>::max();
    return {-most - 1, most};
}

/// 0.1 means the float that is shown as 0.1, and not the double next to it.
double asShown(double constant)
{
    const auto single = static_cast<float>(constant);
    return withSameDigits(single) == constant ? single : constant;
}

u8 orderAgainst(double value, const Quantity& constant)
{
    const i128* const integer = std::get_if<i128>(&constant);
    return integer != nullptr ? mirrored(orderOfMixed(*integer, value)) : orderOf(value, toDouble(constant));
}

/// Scaling keeps or reverses the order of integers, so a limit for the scaled value is one for the integer, which is
/// cheaper to test. Nothing for any other value.
std::optional<Fragment> comparedUnscaled(Fragment value, u8 relation, const Quantity& constant)
{
    const std::size_t count = value.steps.size();
    if (count < 3 || value.steps[count - 1].command.verb != Verb::Scale ||
        value.steps[count - 2].command.verb != Verb::ToReal)
        return std::nullopt;
    const auto scale = sameBits<double>(value.steps.back().command.low);
    const auto offset = sameBits<double>(value.steps.back().command.high);
    if (!isFinite(scale) || !isFinite(offset))
        return std::nullopt;
    value.type = value.steps[count - 2].command.type;
    value.steps.resize(count - 2);
    const Cut cut = cutBy(value.type, [&](i128 integer) {
        const u8 order = orderAgainst(scaled(static_cast<double>(integer), scale, offset), constant);
        return scale < 0 ? mirrored(order) : order;
    });
    return comparedAt(std::move(value), scale < 0 ? mirrored(relation) : relation, cut);
}

Cut cutAt(const Fragment& value, const Quantity& constant)
{
    const i128* const integer = std::get_if<i128>(&constant);
    const double real = value.isSingle ? asShown(toDouble(constant)) : toDouble(constant);
    return cutBy(value.type, [&](i128 key) {
        if (value.type != ValueType::Real)
            return integer != nullptr ? orderOf(key, *integer) : orderOfMixed(key, real);
        return orderAgainst(fromOrderedKey(static_cast<u64>(key)), integer != nullptr ? constant : Quantity(real));
    });
}

} // namespace

u8 mirrored(u8 relation)
{
    return (relation & (Same | Unordered)) | ((relation & Below) != 0 ? Above : 0) |
           ((relation & Above) != 0 ? Below : 0);
}

u8 orderOfConstants(const Quantity& a, const Quantity& b)
{
    if (!std::holds_alternative<i128>(a))
        return orderAgainst(toDouble(a), b);
    if (!std::holds_alternative<i128>(b))
        return mirrored(orderAgainst(toDouble(b), a));
    return orderOf(std::get<i128>(a), std::get<i128>(b));
}

Cut cutBy(ValueType type, const std::function<u8(i128)>& order)
{
    const auto firstNot = [&](u8 orders) {
        const Range domain = domainOf(type);
        i128 low = domain.first;
        for (i128 high = domain.last + 1; low < high;) {
            const i128 middle = (low >> 1) + (high >> 1) + (low & high & 1);
            if ((order(middle) & orders) != 0)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
    return {firstNot(Below), firstNot(Below | Same)};
}

Fragment comparedAt(Fragment value, u8 relation, Cut cut)
{
    Range domain = domainOf(value.type);
    if (value.type == ValueType::Wide) // A search leaves out the two ends, so that it can step past them.
        domain = {domain.first - 1, domain.last + 1};
    if (relation == kDiffers)
        return within(std::move(value), {{cut.firstSame, cut.firstAbove - 1}}, true);
    const bool same = (relation & Same) != 0;
    return within(std::move(value),
                  {{(relation & Below) != 0 ? domain.first
                    : same                  ? cut.firstSame
                                            : cut.firstAbove,
                    (relation & Above) != 0 ? domain.last : (same ? cut.firstAbove : cut.firstSame) - 1}});
}

Fragment compared(Fragment a, u8 relation, Fragment b)
{
    if (const std::optional<Quantity> constant = b.constantValue()) {
        if (isNan(toDouble(*constant)))
            return within(std::move(a), {}, relation == kDiffers);
        if (std::optional<Fragment> test = comparedUnscaled(a, relation, *constant))
            return std::move(*test);
        const Cut cut = cutAt(a, *constant);
        return comparedAt(std::move(a), relation, cut);
    }
    if (a.constantValue() || (a.type == ValueType::Real && b.type != ValueType::Real))
        return compared(std::move(b), mirrored(relation), std::move(a));
    const bool isMixed = a.type != b.type && b.type == ValueType::Real;
    const ValueType type = isMixed ? ValueType::Wide : std::max(a.type, b.type);
    Fragment result = converted(std::move(a), type);
    result.push(isMixed ? b : converted(b, type));
    result.then({.verb = isMixed ? Verb::CompareMixed : Verb::Compare, .type = type, .flags = relation}).isTruth = true;
    return result;
}

Fragment isAmong(Fragment value, const NumberSet& numbers, bool opposite)
{
    std::vector<Range> ranges;
    for (const auto& [first, last] : numbers) {
        if (!isNan(toDouble(first)) && !isNan(toDouble(last)))
            ranges.push_back({cutAt(value, first).firstSame, cutAt(value, last).firstAbove - 1});
    }
    return within(std::move(value), std::move(ranges), opposite);
}

} // namespace unspool::query
