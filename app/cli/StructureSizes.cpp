#include "app/cli/StructureSizes.h"

#include <algorithm>
#include <numeric>

namespace unspool::cli {
namespace {

/// Sizes stop here, far past any packet's, so that no sum or product overflows.
constexpr u64 kHuge = u64{1} << 31;
constexpr u32 kDeepest = 256;

BitSize atLeast(u64 bits)
{
    return {std::min(bits, kHuge), false};
}

BitSize exactly(u64 bits)
{
    return {std::min(bits, kHuge), bits < kHuge};
}

std::optional<u64> constantOf(const std::optional<Formula>& formula)
{
    if (!formula)
        return std::nullopt;
    Expression expression = formula->expression;
    foldConstants(expression);
    if (!expression.isConstant() || expression.value < 0)
        return std::nullopt;
    return std::min<u64>(expression.value, kHuge);
}

BitSize followedBy(const BitSize& first, const BitSize& second)
{
    BitSize sum = exactly(first.content + second.content);
    const bool aligned = first.fixed && first.total() % second.alignment == 0;
    sum.fixed = sum.fixed && aligned && second.fixed;
    sum.padding = std::min(first.padding + (aligned ? second.padding : 0), kHuge);
    sum.alignment = std::min(std::lcm(first.alignment, second.alignment), kHuge);
    return sum;
}

} // namespace

BitSize StructureSizes::of(const Structure& structure)
{
    if (const auto known = m_known.find(&structure); known != m_known.end())
        return known->second;
    // The limits on nesting bind only the structures that a packet uses.
    if (m_depth == kDeepest)
        return atLeast(0);
    m_known[&structure] = atLeast(0);
    ++m_depth;
    BitSize size;
    BitSize overlaysEnd;
    bool seeks = false;
    for (const Member& member : structure.members) {
        const u64 multiple = member.role == Member::Role::Align ? constantOf(member.bits).value_or(0) : 0;
        if (multiple > 0 && size.fixed && !member.condition) {
            size.padding = roundUp(size.total(), multiple) - size.content;
            size.alignment = std::min(std::lcm(size.alignment, multiple), kHuge);
        } else if (!member.at && !member.value) {
            size = followedBy(size, ofMember(member));
        }
        seeks = seeks || member.role == Member::Role::Seek;
        if (member.at && member.origin == Member::Origin::StructureStart) {
            const std::optional<u64> at = constantOf(member.at);
            const BitSize end = at ? followedBy(exactly(*at), ofMember(member)) : atLeast(0);
            overlaysEnd = {std::max(overlaysEnd.content, end.content),
                           overlaysEnd.fixed && end.fixed && end.padding == 0};
        }
    }
    --m_depth;
    if (!overlaysEnd.fixed || overlaysEnd.content > size.content) {
        const bool isFixed = overlaysEnd.fixed && size.fixed && size.alignment == 1;
        size = {std::max(overlaysEnd.content, size.content), isFixed};
    }
    return m_known[&structure] = seeks ? atLeast(0) : size;
}

BitSize StructureSizes::ofMember(const Member& member)
{
    if (member.condition || member.optional || member.countsToEnd)
        return atLeast(0);
    BitSize size = ofItem(member);
    if (member.until)
        return atLeast(size.content);
    if (!member.count)
        return size;
    const std::optional<u64> count = constantOf(member.count);
    if (!count)
        return atLeast(0);
    if (size.total() % size.alignment != 0 || !size.fixed || size.total() * *count >= kHuge)
        return atLeast(size.content * *count);
    size.content *= *count;
    size.padding *= *count;
    return size;
}

BitSize StructureSizes::ofItem(const Member& member)
{
    if (member.size) {
        const std::optional<u64> units = constantOf(member.size);
        return units ? exactly(*units * member.sizeUnit) : atLeast(0);
    }
    if (!member.delimiters.empty() || isCoded(member.format.type))
        return atLeast(member.delimiters.empty() ? 8 : 0);
    if (member.role == Member::Role::Pad || member.type.family == Type::Family::Number) {
        const std::optional<u64> bits = constantOf(member.bits);
        return bits ? exactly(*bits) : atLeast(member.role == Member::Role::Pad ? 0 : 1);
    }
    if (member.role == Member::Role::Element) {
        return member.type.family == Type::Family::String ? atLeast(8 * member.terminator.size()) : ofType(member.type);
    }
    if (member.role != Member::Role::Switch || member.cases.empty())
        return atLeast(0);

    BitSize size = ofType(member.cases.front().type);
    for (const Case& choice : member.cases) {
        const BitSize other = ofType(choice.type);
        if (size != other)
            size = atLeast(std::min(size.content, other.content));
    }
    return size;
}

BitSize StructureSizes::ofType(const Type& type)
{
    if (type.family == Type::Family::Structure)
        return of(m_schema.structures[type.structure]);
    return type.family == Type::Family::None ? exactly(0) : atLeast(0);
}

} // namespace unspool::cli
