#include "decoder/query/language/Limits.h"

#include "decoder/base/Message.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Fields.h"

#include <cmath>
#include <limits>

namespace unspool::query {
namespace {

/// The values are cut where the conversion says that they leave the range, so a query agrees with the window.
Fragment breaks(const Plan& plan, const FieldPart& part, const ExpectedRange& range)
{
    const Fragment value = range.ofRawValue ? rawValueOf(plan, part) : engineeringValueOf(plan, part);
    const Cut cut = cutBy(value.type, [&](i128 key) {
        const double real = fromOrderedKey(static_cast<u64>(key));
        const bool fitsSingle = value.isSingle && !(std::abs(real) > std::numeric_limits<float>::max());
        const Quantity x = value.type != ValueType::Real ? Quantity(key)
                           : fitsSingle                  ? Quantity(static_cast<float>(real))
                                                         : Quantity(real);
        const long double judged = part.conversion->asJudgedBy(range, x);
        return judged < range.low ? Below : judged > range.high ? Above : Same;
    });
    return comparedAt(value, range.inverted ? u8{Same} : kDiffers, cut);
}

} // namespace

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

} // namespace unspool::query
