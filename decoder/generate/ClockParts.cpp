#include "decoder/generate/ClockParts.h"

#include "decoder/values/Calibration.h"

#include <algorithm>
#include <chrono>
#include <set>

namespace unspool::generate {
namespace {

using Role = TimePart::Role;

constexpr i64 kDay = 86'400;

i64 firstSecondAfter(const std::optional<Epoch>& epoch)
{
    return epoch ? epoch->secondsUntil({kFirstSecond}) : 0;
}

/// XTCE's times keep the values that their names suggest.
bool isTime(const Member& member)
{
    return member.meaning && member.meaning->keepsNanoseconds;
}

/// 0 for a calibration that is more than a scale.
Fraction scaleOf(const Member& member)
{
    if (!member.meaning || !member.meaning->calibration)
        return {1};
    const std::optional<Scaling> scaling = Calibration(*member.meaning->calibration, true).scaling();
    return Fraction::asWritten(scaling ? scaling->factor : 0).value_or(Fraction());
}

/// Small enough for the products in rawAt().
bool isModest(const Fraction& seconds)
{
    return seconds.numerator > 0 && seconds.numerator < i128{1} << 32 && seconds.denominator <= i128{1} << 40;
}

} // namespace

i64 ClockPart::rawAt(u64 packet) const
{
    if (role != Role::Count) {
        const auto days = std::chrono::days((kFirstSecond + packet / kPacketsPerSecond) / kDay);
        const std::chrono::year_month_day date{std::chrono::sys_days(days)};
        return role == Role::Year    ? i64{static_cast<int>(date.year())}
               : role == Role::Month ? static_cast<unsigned>(date.month())
                                     : static_cast<unsigned>(date.day());
    }
    i128 rest = (i128{firstSecond} * kPacketsPerSecond + packet) * carry.denominator;
    if (carry.numerator != 0)
        rest %= carry.numerator * kPacketsPerSecond;
    return static_cast<i64>(rest * unit.denominator / (unit.numerator * carry.denominator * kPacketsPerSecond));
}

ClockParts::ClockParts(const Layout& layout)
{
    std::map<std::string_view, const Member*> numbers;
    std::set<const Member*> computed;
    for (const Node& node : layout.nodes) {
        const Member* const member = node.shape == Node::Shape::Number ? node.member : nullptr;
        if (member != nullptr && !layout.schema->time.term.empty())
            numbers.emplace(member->name, member);
        if (member != nullptr && member->value && isTime(*member) && computed.insert(member).second)
            add(partsOfTime(member->value->source), member->meaning->epoch);
    }
    // The packet's time is a term, whose fields have their engineering values.
    std::vector<TimePart> parts;
    for (TimePart& part : partsOfTime(layout.schema->time.term)) {
        const auto named = numbers.find(part.name);
        if (named == numbers.end() || isTime(*named->second))
            continue;
        part.unit = scaleOf(*named->second).times(part.unit).value_or(Fraction());
        parts.push_back(std::move(part));
    }
    add(std::move(parts), parseEpoch(layout.schema->time.epoch));
}

void ClockParts::add(std::vector<TimePart> parts, const std::optional<Epoch>& epoch)
{
    std::erase_if(parts, [](const TimePart& part) { return !isModest(part.unit); });
    std::stable_sort(parts.begin(), parts.end(), [](const TimePart& a, const TimePart& b) {
        return a.unit.numerator * b.unit.denominator > b.unit.numerator * a.unit.denominator;
    });
    Fraction carry;
    for (const TimePart& part : parts) {
        m_parts.try_emplace(part.name, ClockPart{part.role, firstSecondAfter(epoch), part.unit, carry});
        carry = part.unit;
    }
}

std::optional<ClockPart> ClockParts::of(const Member& member) const
{
    if (member.isArray() || isReal(member.format.type))
        return std::nullopt;
    if (const auto named = m_parts.find(member.name); named != m_parts.end())
        return named->second;
    if (!isTime(member) || !isModest(scaleOf(member)))
        return std::nullopt;
    return ClockPart{.firstSecond = firstSecondAfter(member.meaning->epoch), .unit = scaleOf(member)};
}

} // namespace unspool::generate
