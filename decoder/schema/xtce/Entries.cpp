#include "decoder/schema/xtce/Entries.h"

#include "decoder/schema/xtce/Amounts.h"
#include "decoder/schema/xtce/Conditions.h"
#include "decoder/schema/xtce/ContainerSize.h"
#include "decoder/schema/xtce/ErrorDetection.h"
#include "decoder/schema/xtce/IndirectEntry.h"
#include "decoder/schema/xtce/Trailer.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace unspool::xtce {
namespace {

using Origin = Member::Origin;

constexpr std::size_t kMaxBases = 64;

/// Whatever follows an included container starts after the furthest bit that it read.
void finishIncluded(const Element& entry, EntryPosition& inner, std::vector<Member>& members)
{
    if (!std::exchange(inner.jumpedBack, false))
        return;
    if (inner.position && inner.furthest) {
        if (*inner.furthest > *inner.position)
            members.push_back(padOf(*inner.furthest - *inner.position, entry.location));
    } else if (inner.outerJumpedBack) {
        throw Refusal(
            entry,
            Message(UNSPOOL_TEXT(
                "Xtce", "A container of varying size that jumps back is not supported after another jump back.")));
    } else {
        members.push_back(seekOf(Origin::Furthest, constantFormula(0), entry.location));
    }
    inner.position = inner.furthest;
}

LoweredMember includedContainer(Lowering& lowering, const Element& entry, const EntryPosition& outer,
                                FixedBits position)
{
    const Element& container =
        *lowering.catalog.resolve(Catalog::Kind::Container, entry, entry.requiredAttribute("containerRef")).element;
    const Lowering::Nesting nesting(lowering, container);
    if (lowering.derived.contains(&container)) {
        lowering.warn(
            entry.location,
            Message(UNSPOOL_TEXT("Xtce", "Containers that inherit from '%1' are not read where it is included."),
                    container.name()));
    }
    const std::vector<const Element*> lineage = lineageOf(lowering, container);
    EntryPosition inner{position};
    for (const Element* ancestor : lineage)
        takeSize(*ancestor, inner);
    // A size that is known beforehand makes a sized element, after which reading goes on whatever fails inside.
    std::optional<Formula> bits;
    if (inner.ownsSize && !readsOperandOf(lowering.catalog, entry, *inner.size))
        bits = amountIn(lowering, *std::exchange(inner.size, nullptr));
    inner.hasEnd = bits.has_value();
    inner.outerJumpedBack = !bits && (outer.jumpedBack || outer.outerJumpedBack);

    // Inside a sized element, what remains no longer tells the end of the containers around it.
    std::vector<std::optional<Expression>> outerEnds;
    for (OpenContainer& around : lowering.containers)
        outerEnds.push_back(bits ? std::exchange(around.end, std::nullopt) : around.end);
    const auto restoreEnds = qScopeGuard([&] {
        for (std::size_t i = 0; i < outerEnds.size(); ++i)
            lowering.containers[i].end = std::move(outerEnds[i]);
    });
    const CheckedContainer checked(lowering, {&container, false, position, endOf(lowering, inner)}, lineage);

    const Scope::Mark mark = lowering.scope.mark();
    Structure structure{std::string(container.name()), descriptionOf(container), container.location, {}};
    for (const Element* ancestor : lineage) {
        lowering.used.insert(ancestor);
        lowerEncoding(lowering, *ancestor, structure.members);
        lowerEntries(lowering, entriesOf(*ancestor), inner, structure.members);
    }
    checked.reportUnplacedChecks();
    if (!bits) {
        finishIncluded(entry, inner, structure.members);
        padToSize(lowering, inner, structure.members);
        finishIncluded(entry, inner, structure.members);
    }

    LoweredMember lowered{lowering.structureOf(std::move(structure)), inner.position};
    lowered.member.inlined = true;
    if (bits) {
        // Reading goes on after a sized element whose content failed.
        lowering.scope.weaken(mark);
        setSize(lowered.member, *bits);
        lowered.bits = fixedValueOf(*bits);
    }
    return lowered;
}

LoweredMember contentOf(Lowering& lowering, const Element& entry, const EntryPosition& cursor, FixedBits position)
{
    lowering.spend(entry, Lowering::kCostOfMember);
    if (entry.tag == "ContainerRefEntry")
        return includedContainer(lowering, entry, cursor, position);
    if (entry.tag == "IndirectParameterRefEntry")
        return indirectValue(lowering, entry, position);
    if (entry.tag != "ParameterRefEntry" && entry.tag != "ArrayParameterRefEntry")
        refuseTag(entry);
    return lowerValue(lowering, lowering.parameterNamed(entry), position, entry.child("DimensionList"));
}

/// An item's references may mean what the item before it read, so such an item is lowered again with that in scope.
LoweredMember repeatedItem(Lowering& lowering, const Element& entry, const EntryPosition& cursor)
{
    const Scope::Mark mark = lowering.scope.mark();
    const QScopedValueRollback inRepetition(lowering.inRepetition, true);
    const u64 unread = lowering.unreadReferences;
    const std::size_t notes = lowering.notes.size();
    LoweredMember item = contentOf(lowering, entry, cursor, std::nullopt);
    if (lowering.unreadReferences == unread)
        return item;
    lowering.scope.weaken(mark);
    lowering.notes.erase(lowering.notes.begin() + static_cast<std::ptrdiff_t>(notes), lowering.notes.end());
    return contentOf(lowering, entry, cursor, std::nullopt);
}

LoweredMember repeated(Lowering& lowering, LoweredMember item, Formula count)
{
    const bool isGroup = item.member.inlined || item.member.isArray();
    LoweredMember array = arrayOf(lowering, std::move(item), std::move(count));
    array.member.bareItems = false;
    array.member.inlined = isGroup;
    array.member.repeats = !isGroup;
    return array;
}

/// The offset lies between the items, and neither before the first nor after the last.
LoweredMember repeatedWithOffset(Lowering& lowering, const LoweredMember& item, const Formula& count,
                                 const Formula& offset)
{
    const Expression any = withConstant(Op::Greater, count.expression, 0);
    Member first = item.member;
    first.condition = Formula{any, count.source};
    Member pad = padOf(0, first.location);
    pad.bits = offset;
    Formula others{Expression::binary(Op::Subtract, count.expression, any), count.source};
    foldConstants(others.expression);
    const LoweredMember rest = repeated(
        lowering, {groupOf(lowering, first, {pad, item.member}), sum(item.bits, fixedValueOf(offset))}, others);
    return {groupOf(lowering, first, {first, rest.member}), fixedValueOf(count) == 0 ? 0 : sum(item.bits, rest.bits)};
}

LoweredMember memberOfEntry(Lowering& lowering, const Element& entry, const EntryPosition& cursor, FixedBits position)
{
    const Element* repeat = entry.child("RepeatEntry");
    if (repeat == nullptr)
        return contentOf(lowering, entry, cursor, position);
    const Formula count = amountIn(lowering, repeat->requiredChild("Count"));
    const Element* gap = repeat->child("Offset");
    const Formula offset = gap != nullptr ? amountIn(lowering, *gap) : constantFormula(0);
    const Scope::Mark mark = lowering.scope.mark();
    LoweredMember item = repeatedItem(lowering, entry, cursor);
    lowering.scope.weaken(mark);
    return fixedValueOf(offset) == 0 ? repeated(lowering, std::move(item), count)
                                     : repeatedWithOffset(lowering, item, count, offset);
}

/// How an entry gets to its place.
struct Move {
    std::optional<Member> member;
    FixedBits position;
    bool mayGoBack = false;
    bool placesEnd = false; ///< The member leads to the entry's end, and still lacks the way back to its start.
};

Move moveBy(i64 bits, const Element& location, const EntryPosition& cursor)
{
    Move move{std::nullopt, sum(cursor.position, bits), bits < 0};
    if (bits != 0)
        move.member =
            bits > 0 ? padOf(bits, location.location) : seekOf(Origin::Here, constantFormula(bits), location.location);
    return move;
}

Move moveOf(Lowering& lowering, const Element& location, const EntryPosition& cursor)
{
    const std::string_view reference = location.attribute("referenceLocation").value_or("previousEntry");
    const std::string word = keyword(reference);
    Formula bits = amountIn(lowering, location);
    const FixedBits fixed = sum(fixedValueOf(bits), 0);
    if (word == "previousentry")
        return fixed ? moveBy(*fixed, location, cursor)
                     : Move{seekOf(Origin::Here, bits, location.location), std::nullopt, true};
    if (word == "containerstart") {
        if (fixed && cursor.position)
            return moveBy(*fixed - *cursor.position, location, cursor);
        bits.expression = withConstant(Op::Add, bits.expression, cursor.originBits);
        return {seekOf(cursor.origin, bits, location.location), fixed, true};
    }
    if (word != "containerend")
        refuseValue(location, "referenceLocation", reference);
    if (cursor.endsAtSize()) {
        const Expression end = withConstant(Op::Add, amountIn(lowering, *cursor.size).expression, cursor.originBits);
        bits.expression = Expression::binary(Op::Subtract, end, bits.expression);
        return {seekOf(cursor.origin, bits, location.location), std::nullopt, true, true};
    }
    if (!cursor.hasEnd)
        throw Refusal(location, Message(UNSPOOL_TEXT(
                                    "Xtce", "containerEnd needs a container whose size is known before it is read.")));
    bits.expression = Expression::unary(Op::Negate, bits.expression);
    return {seekOf(Origin::SizedEnd, bits, location.location), std::nullopt, true, true};
}

void lowerPlacedEntry(Lowering& lowering, const Element& entry, EntryPosition& cursor, std::vector<Member>& members)
{
    const Element* location = entry.child("LocationInContainerInBits");
    Move move = location != nullptr ? moveOf(lowering, *location, cursor) : Move{std::nullopt, cursor.position};
    EntryPosition moved = cursor;
    moved.jumpedBack = cursor.jumpedBack || move.mayGoBack;
    moved.moveTo(move.position);
    LoweredMember lowered = memberOfEntry(lowering, entry, moved, sum(cursor.start, move.position));
    if (move.member && move.placesEnd) {
        // It is the entry's end that lies so far before the container's.
        if (!lowered.bits)
            throw Refusal(entry, Message(UNSPOOL_TEXT("Xtce", "containerEnd needs an entry of a fixed size.")));
        Formula bits = move.member->bits.value_or(Formula());
        bits.expression = withConstant(Op::Subtract, bits.expression, *lowered.bits);
        move.member->bits = bits;
    }
    if (move.member)
        members.push_back(std::move(*move.member));
    members.push_back(std::move(lowered.member));
    cursor = moved;
    cursor.moveTo(sum(move.position, lowered.bits));
    lowering.jumpsBack = lowering.jumpsBack || move.mayGoBack;
}

Member refusedEntry(Lowering& lowering, const Element& entry, const Refusal& refusal)
{
    if (refusal.cause == Refusal::Cause::Undefined) {
        lowering.undefined.push_back(refusal);
        lowering.pathIsBroken = true;
    } else {
        reportRefusal(lowering, refusal);
    }
    return stumblingBlock(entry.attribute("parameterRef").value_or(entry.attribute("containerRef").value_or(entry.tag)),
                          refusal);
}

void lowerEntry(Lowering& lowering, const Element& entry, EntryPosition& cursor, std::vector<Member>& members)
{
    const Scope::Mark mark = lowering.scope.mark();
    const std::size_t first = members.size();
    const i64 leastBits = cursor.leastBits;
    std::optional<Formula> condition;
    try {
        if (const Element* include = entry.child("IncludeCondition"))
            condition = conditionOf(lowering, *include);
        if (condition && fixedValueOf(*condition) == 0)
            return;
        lowerPlacedEntry(lowering, entry, cursor, members);
    } catch (const Refusal& refusal) {
        lowering.scope.restore(mark);
        members.push_back(refusedEntry(lowering, entry, refusal));
        cursor.moveTo(std::nullopt);
    }
    if (!condition || fixedValueOf(*condition))
        return;
    for (std::size_t i = first; i < members.size(); ++i)
        members[i].condition = condition;
    lowering.scope.weaken(mark);
    cursor.moveTo(std::nullopt);
    cursor.leastBits = leastBits;
}

} // namespace

void EntryPosition::moveTo(FixedBits place)
{
    position = place;
    leastBits = std::max(leastBits, place.value_or(0));
    furthest = furthest && place ? FixedBits(std::max(*furthest, *place)) : std::nullopt;
}

void lowerEntries(Lowering& lowering, std::span<const Element> entries, EntryPosition& cursor,
                  std::vector<Member>& members)
{
    members.reserve(members.size() + entries.size() + 1);
    for (const Element& entry : entries)
        lowerEntry(lowering, entry, cursor, members);
}

void lowerEncoding(Lowering& lowering, const Element& container, std::vector<Member>& members)
{
    const Element* encoding = container.child("BinaryEncoding");
    if (encoding == nullptr)
        return;
    if (const Element* algorithm = encoding->child("FromBinaryTransformAlgorithm")) {
        const Refusal refusal(*algorithm, Message(UNSPOOL_TEXT("Xtce", "<%1> is not supported."), algorithm->tag));
        reportRefusal(lowering, refusal);
        members.push_back(stumblingBlock(container.name(), refusal));
    }
}

std::span<const Element> entriesOf(const Element& container)
{
    const Element* list = container.child("EntryList");
    return list != nullptr ? std::span(list->children) : std::span<const Element>();
}

std::vector<const Element*> lineageOf(const Lowering& lowering, const Element& container)
{
    std::vector<const Element*> lineage{&container};
    while (const Element* base = lineage.back()->child("BaseContainer")) {
        if (lineage.size() > kMaxBases)
            throw Refusal(container,
                          Message(UNSPOOL_TEXT("Xtce", "The base containers of '%1' never end."), container.name()));
        lineage.push_back(
            lowering.catalog.resolve(Catalog::Kind::Container, *base, base->requiredAttribute("containerRef")).element);
    }
    std::reverse(lineage.begin(), lineage.end());
    return lineage;
}

void reportRefusal(Lowering& lowering, const Refusal& refusal)
{
    lowering.warn(refusal.location,
                  Message(UNSPOOL_TEXT("Xtce", "%1 Packets that need it are marked invalid."), refusal.message));
}

} // namespace unspool::xtce
