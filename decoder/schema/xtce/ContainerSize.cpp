#include "decoder/schema/xtce/ContainerSize.h"

#include "decoder/schema/xtce/Amounts.h"
#include "decoder/schema/xtce/Expressions.h"
#include "decoder/schema/xtce/Literals.h"

namespace unspool::xtce {
namespace {

/// Takes no bits, but is negative, and so marks the packet, where reading has passed bit `end` of the packet.
Member overrunTest(Expression end, Location location)
{
    Member test = padOf(0, location);
    const Expression left =
        Expression::binary(Op::Subtract, std::move(end), withConstant(Op::Multiply, {Op::Position}, 8));
    test.bits = Formula{withConstant(Op::Min, left, 0)};
    return test;
}

void padTo(Lowering& lowering, Formula bits, EntryPosition& cursor, std::vector<Member>& members)
{
    const Location location = cursor.size->location;
    const FixedBits fixed = sum(fixedValueOf(bits), 0);
    if (fixed && cursor.position) {
        if (*fixed < *cursor.position && cursor.ownsSize)
            throw Refusal(*cursor.size,
                          Message(UNSPOOL_TEXT("Xtce", "The entries take %1 bits, not %2."), *cursor.position, *fixed));
        if (*fixed > *cursor.position) {
            members.push_back(padOf(*fixed - *cursor.position, location));
            cursor.moveTo(fixed);
        }
        return;
    }
    if (cursor.ownsSize && cursor.start)
        members.push_back(overrunTest(
            withConstant(Op::Add, bits.expression, *cursor.start + i64{lowering.prefixBytes} * 8), location));
    bits.expression = withConstant(Op::Add, std::move(bits.expression), cursor.originBits);
    members.push_back(seekOf(cursor.origin, std::move(bits), location));
    cursor.moveTo(cursor.ownsSize ? fixed : std::nullopt);
    cursor.jumpedBack = !cursor.ownsSize;
    lowering.jumpsBack = lowering.jumpsBack || cursor.jumpedBack;
}

} // namespace

void takeSize(const Element& container, EntryPosition& cursor)
{
    const Element* encoding = container.child("BinaryEncoding");
    const Element* size = encoding != nullptr ? encoding->child("SizeInBits") : nullptr;
    cursor.ownsSize = size != nullptr;
    if (size != nullptr)
        cursor.size = size;
}

FixedBits fixedSizeOf(const EntryPosition& cursor)
{
    const Element* fixed = cursor.size != nullptr ? cursor.size->child("FixedValue") : nullptr;
    const Exact bits = fixed != nullptr ? parseNumber(fixed->text).value_or(-1) : -1;
    return bits >= 0 && bits < 0x1p32L ? FixedBits(wrapped(bits)) : std::nullopt;
}

std::optional<Expression> endOf(const Lowering& lowering, const EntryPosition& cursor)
{
    if (const FixedBits end = sum(cursor.start, fixedSizeOf(cursor)); end && cursor.endsAtSize())
        return Expression::constant(lowering.prefixBytes + *end / 8);
    return cursor.hasEnd ? std::optional(Expression::binary(Op::Add, {Op::Position}, {Op::Remaining})) : std::nullopt;
}

void padToSize(Lowering& lowering, EntryPosition& cursor, std::vector<Member>& members)
{
    if (cursor.size == nullptr)
        return;
    try {
        padTo(lowering, amountIn(lowering, *cursor.size), cursor, members);
    } catch (const Refusal& refusal) {
        lowering.warn(refusal.location,
                      Message(UNSPOOL_TEXT("Xtce", "%1 The container's size is ignored."), refusal.message));
    }
}

} // namespace unspool::xtce
