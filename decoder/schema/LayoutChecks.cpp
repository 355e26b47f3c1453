#include "decoder/schema/LayoutChecks.h"

#include "decoder/schema/Layout.h"
#include "decoder/schema/Reporter.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

/// Bit n is set if the position may be n bits into a byte.
using Phases = u8;
constexpr Phases kAligned = 1;
constexpr Phases kAnyPhase = 0xFF;

/// What is known about the position between two members.
struct Alignment {
    Phases phases = kAligned;
    /// The bit order in which the current byte was last read, where that is certain.
    std::optional<bool> lsbFirst;
};

struct Surroundings {
    bool inArray = false;
    bool inSized = false;
    bool inZeroFill = false;
    Phases structurePhases = kAligned; ///< At the start of the nearest structure.
};

bool asksForRemaining(const Expression& expression)
{
    return expression.op == Op::Remaining ||
           std::any_of(expression.operands.begin(), expression.operands.end(), asksForRemaining);
}

class Checker {
public:
    Checker(const Layout& layout, Reporter& reporter, Reporter& endless)
        : m_layout(layout), m_reporter(reporter), m_endless(endless)
    {
    }

    void checkRoot(NodeId id)
    {
        Alignment alignment;
        for (const NodeId child : m_layout.nodes[id].children)
            checkMember(m_layout.nodes[child], {}, alignment);
    }

    void refuseRemaining(ExpressionId id, const std::optional<Formula>& formula)
    {
        if (id != kNone && formula && asksForRemaining(m_layout.expressions[id])) {
            m_endless.error(formula->location,
                            Message(UNSPOOL_TEXT("Schema", "remaining() needs an element with a 'size' around it.")));
        }
    }

private:
    std::optional<i64> constant(ExpressionId id) const
    {
        if (id == kNone || !m_layout.expressions[id].isConstant())
            return std::nullopt;
        return m_layout.expressions[id].value;
    }

    void checkMember(const Node& node, Surroundings around, Alignment& alignment)
    {
        const Member& member = *node.member;
        checkPlace(node, around);
        around.inArray |= member.isArray();
        around.inSized |= member.size.has_value();
        around.inZeroFill |= member.fillZero;
        if (!around.inSized)
            refuseRemaining(node.on, member.on);

        if (member.value)
            return;
        const Alignment before = alignment;
        if (member.at) {
            // An overlay may well share bits with its neighbours, and start in another bit order.
            const Phases start = member.origin == Member::Origin::Here ? before.phases : around.structurePhases;
            const bool isKnown =
                member.origin == Member::Origin::Here || member.origin == Member::Origin::StructureStart;
            Alignment own{isKnown ? advanced(start, constant(node.at)) : kAnyPhase, std::nullopt};
            passItem(node, around, own);
            return;
        }
        passItem(node, around, alignment);
        if (member.isArray())
            passOtherItems(node, before, alignment);
        if (node.mayBeAbsent())
            alignment = either(before, alignment);
    }

    void checkPlace(const Node& node, const Surroundings& around)
    {
        const Member& member = *node.member;
        const auto error = [&](Message message) { m_reporter.error(member.location, std::move(message)); };
        if (member.checksum && around.inArray)
            error(Message(UNSPOOL_TEXT("Schema", "The checksum '%1' may not stand inside an array."), member.name));
        if (around.inZeroFill && member.size && (node.shape == Node::Shape::Structure || member.on)) {
            error(Message(UNSPOOL_TEXT("Schema", "'%1' has a 'size', so it may not stand inside an element with "
                                                 "fill=\"zero\"."),
                          member.name));
        }
        if (around.inZeroFill && member.optional) {
            error(Message(UNSPOOL_TEXT("Schema", "'%1' always fits inside an element with fill=\"zero\", so it cannot "
                                                 "be optional."),
                          member.name));
        }
        if (around.inSized)
            return;
        if (member.countsToEnd) {
            m_endless.error(
                member.location,
                Message(UNSPOOL_TEXT("Schema", "count=\"*\" on '%1' needs an element with a 'size' around it."),
                        member.name));
        }
        if (member.optional || (member.at && member.origin == Member::Origin::SizedEnd)) {
            error(Message(UNSPOOL_TEXT("Schema", "%1 on '%2' needs an element with a 'size' around it."),
                          member.optional ? "optional=\"true\"" : "origin=\"end\"", member.name));
        }
        refuseRemaining(node.condition, member.condition);
        refuseRemaining(node.at, member.at);
        refuseRemaining(node.value, member.value);
        refuseRemaining(node.bits, member.bits);
        refuseRemaining(node.size, member.size);
        refuseRemaining(node.count, member.count);
        refuseRemaining(node.valid, member.valid);
        refuseRemaining(node.until, member.until);
        if (member.checksum) {
            refuseRemaining(node.checksumFrom, member.checksum->from);
            refuseRemaining(node.checksumTo, member.checksum->to);
            refuseRemaining(node.checksumAppend, member.checksum->append);
        }
    }

    void passItem(const Node& node, const Surroundings& around, Alignment& alignment)
    {
        const Phases start = alignment.phases;
        const std::optional<i64> bits = constant(node.bits);
        switch (node.shape) {
        case Node::Shape::Structure:
            passMembers(node, around, alignment);
            break;
        case Node::Shape::Switch:
            passCases(node, around, alignment);
            break;
        case Node::Shape::Number:
            checkNumber(*node.member, bits, start);
            checkBitOrder(*node.member, alignment);
            alignment.phases = advanced(start, bits);
            break;
        case Node::Shape::Bytes:
        case Node::Shape::String:
            checkBitOrder(*node.member, alignment);
            break;
        case Node::Shape::Pad:
            alignment = {advanced(start, bits), bits && *bits < 8 ? alignment.lsbFirst : std::nullopt};
            break;
        case Node::Shape::Align:
            alignment = {bits && *bits % 8 == 0 ? kAligned : kAnyPhase, std::nullopt};
            break;
        default:
            if (node.choice == nullptr)
                alignment = {kAnyPhase, std::nullopt};
        }
        if (const u32 character = characterBits(node.member->format.type); character != 8)
            alignment.phases = advanced(start, constant(node.size).value_or(0) * character);
        else if (node.member->size)
            alignment.phases = start;
    }

    void passMembers(const Node& node, Surroundings around, Alignment& alignment)
    {
        around.structurePhases = alignment.phases;
        bool hasOverlays = false;
        for (const NodeId child : node.children) {
            checkMember(m_layout.nodes[child], around, alignment);
            hasOverlays |= m_layout.nodes[child].at != kNone;
        }
        if (hasOverlays)
            alignment = {kAnyPhase, std::nullopt};
    }

    void passCases(const Node& node, const Surroundings& around, Alignment& alignment)
    {
        const Alignment before = alignment;
        for (const NodeId child : node.children) {
            Alignment after = before;
            passItem(m_layout.nodes[child], around, after);
            alignment = child == node.children.front() ? after : either(alignment, after);
        }
    }

    /// `alignment` stands after an array's first item.
    void passOtherItems(const Node& node, const Alignment& before, Alignment& alignment) const
    {
        const std::optional<i64> count = constant(node.count);
        const std::optional<i64> bits = constant(node.bits);
        if (count && bits)
            alignment.phases = advanced(before.phases, (*count & 7) * (*bits & 7));
        else if (alignment.phases != before.phases)
            alignment = {kAnyPhase, std::nullopt};
    }

    static Phases advanced(Phases phases, std::optional<i64> bits)
    {
        return bits ? std::rotl(phases, static_cast<int>(*bits & 7)) : kAnyPhase;
    }

    static Alignment either(const Alignment& a, const Alignment& b)
    {
        return {static_cast<Phases>(a.phases | b.phases), a.lsbFirst == b.lsbFirst ? a.lsbFirst : std::nullopt};
    }

    void checkNumber(const Member& member, std::optional<i64> bits, Phases start)
    {
        // The reader has looked at the widths that name no enum item.
        if (bits && (*bits < 1 || *bits > 64) && !member.bits->expression.isConstant()) {
            m_reporter.error(member.bits->location,
                             Message(UNSPOOL_TEXT("Schema", "A number has 1 to 64 bits, not %1."), *bits));
        }
        if (member.checksum && (start & kAligned) == 0) {
            m_reporter.error(member.location,
                             Message(UNSPOOL_TEXT("Schema", "The checksum '%1' starts in the middle of a byte. Put "
                                                            "<align bits=\"8\"/> before it."),
                                     member.name));
        }
    }

    void checkBitOrder(const Member& member, Alignment& alignment)
    {
        if ((alignment.phases & kAligned) == 0 && alignment.lsbFirst == !member.format.lsbFirst) {
            m_reporter.warning(member.location,
                               Message(UNSPOOL_TEXT("Schema", "The bit order changes in the middle of a byte at '%1', "
                                                              "so it may share bits with the element before it."),
                                       member.name));
        }
        alignment.lsbFirst = member.format.lsbFirst;
    }

    const Layout& m_layout;
    Reporter& m_reporter;
    Reporter& m_endless; ///< For what runs to an end that no sized element gives.
};

} // namespace

void checkLayout(Layout& layout, Reporter& reporter)
{
    if (layout.preamble != kNone)
        Checker(layout, reporter, reporter).checkRoot(layout.preamble);
    Reporter endless(reporter.files(), layout.errorsWithoutUnits);
    Checker checker(layout, reporter, endless);
    checker.checkRoot(layout.packet);
    checker.refuseRemaining(layout.resume, layout.schema->resume);
}

} // namespace unspool
