#include "decoder/query/language/EachRow.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/StructureRows.h"
#include "decoder/query/language/Fields.h"
#include "decoder/schema/Ancestry.h"

#include <algorithm>

namespace unspool::query {

SpecPointer forRows(const QuerySource& source, const SpecPointer& ofPackets)
{
    if (!source.each)
        return ofPackets;
    return seal(*source.plan, {.source = ColumnSpec::Source::Around,
                               .type = ofPackets->type,
                               .bytes = ofPackets->bytes,
                               .isSigned = ofPackets->isSigned,
                               .alwaysPresent = ofPackets->alwaysPresent,
                               .ofPacket = ofPackets});
}

Fragment packetNumberOf(const QuerySource& source)
{
    const Fragment number = ownWord(*source.plan, "packet");
    return source.each ? Fragment::load(forRows(source, derived(*source.plan, Reduction::Each, {number}))) : number;
}

Alternatives numbersOfRows(const QuerySource& source, const std::vector<NodeId>& nodes, bool raw)
{
    const Plan& plan = *source.plan;
    Alternatives values = numbersOf(plan, nodes, raw);
    if (!source.each)
        return values;
    const StructureRows& each = *source.each;
    // A calibration that looks into another item is refused, which takes the arrays as they are.
    if (std::any_of(nodes.begin(), nodes.end(), [&](NodeId id) { return plan.conversions->of(id).needsContext(); }))
        numbersOf(*each.plan(), nodes, raw);

    const auto meet = [&](NodeId a, NodeId b) {
        const u32 site = each.siteAround(a);
        const u32 other = each.siteAround(b);
        return !areExclusive(*plan.layout, a, b) && (site == other || site == kNone || other == kNone);
    };
    if (!values.front().hasCompany || std::adjacent_find(nodes.begin(), nodes.end(), meet) != nodes.end())
        return values;
    const auto isLikeFirst = [&](const Fragment& value) {
        return value.levels().empty() && value.type == values[0].type;
    };
    if (!std::all_of(values.begin(), values.end(), isLikeFirst))
        return values;
    Fragment one = Fragment::load(derived(plan, Reduction::Each, values));
    one.isSingle = std::all_of(values.begin(), values.end(), [](const Fragment& value) { return value.isSingle; });
    return {one};
}

} // namespace unspool::query
