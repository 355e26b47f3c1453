#include "decoder/query/language/Limits.h"

#include "decoder/base/Message.h"
#include "decoder/query/LimitCheck.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Fields.h"

#include <cmath>
#include <limits>

namespace unspool::query {
namespace {

Fragment breaks(const Plan& plan, const FieldPart& part, const ExpectedRange& range)
{
    const Fragment value = range.ofRawValue ? rawValueOf(plan, part) : engineeringValueOf(plan, part);
    return comparedAt(value, range.inverted ? u8{Same} : kDiffers,
                      cutOf(*part.conversion, range, value.type, value.isSingle));
}

} // namespace

Cut cutOf(const Conversion& conversion, const ExpectedRange& range, ValueType type, bool isSingle)
{
    return cutBy(type, [&](i128 key) {
        const double real = fromOrderedKey(static_cast<u64>(key));
        const bool fitsSingle = isSingle && !(std::abs(real) > std::numeric_limits<float>::max());
        const Quantity x = type != ValueType::Real ? Quantity(key)
                           : fitsSingle            ? Quantity(static_cast<float>(real))
                                                   : Quantity(real);
        const long double judged = conversion.asJudgedBy(range, x);
        return judged < range.low ? Below : judged > range.high ? Above : Same;
    });
}

Alternatives alertsOf(const Plan& plan, const std::vector<NodeId>& nodes)
{
    Alternatives alerts;
    bool hasLimits = false;
    for (const FieldPart& part : partsOf(plan, nodes)) {
        if (!part.isNumber())
            continue;
        Fragment alert = Fragment::constant(i128{0});
        for (const ExpectedRange& range : part.conversion->ranges()) {
            const Fragment weight = Fragment::constant(i128{isWarning(range.level) ? 1 : 2});
            alert = arithmetic(Op::Max, std::move(alert),
                               selection(breaks(plan, part, range), weight, Fragment::constant(i128{0})));
            hasLimits = true;
        }
        alerts.push_back(selection(isPresent(rawValueOf(plan, part)), std::move(alert), neverPresent(plan)));
    }
    if (!hasLimits)
        throw Error(Message(UNSPOOL_TEXT("Filter", "alert() takes a field for which the schema has limits.")));
    return alerts;
}

Fragment alarmOf(const Plan& rows, const Plan& packets)
{
    const auto limits = std::make_shared<const LimitCheck>(packets);
    if (limits->nodes().empty())
        return Fragment::constant(i128{0});
    return Fragment::load(seal(rows, {.source = ColumnSpec::Source::Packets,
                                      .bytes = 1,
                                      .alwaysPresent = true,
                                      .property = GatherPackets::Property::Alarm,
                                      .limits = limits}));
}

} // namespace unspool::query
