#pragma once

#include "decoder/generate/PacketBits.h"
#include "decoder/generate/PreparedLayout.h"

#include <map>

namespace unspool::generate {

using ValueId = u32;

/// One reading of an element that something depends on. It may change until it is frozen.
struct OpenValue {
    BitField field; ///< Without bits for a value that is not in the packet, such as remaining().
    ValueRange domain;
    i64 value = 0;
    bool isFrozen = false;
    bool sharesBits = false;
    const std::string* text = nullptr; ///< What it holds, where an expression compares it with that text.
    u32 lastLink = kNone;
    u32 definition = kNone; ///< Of a computed one, which has no value of its own: see OpenValues::definitionOf().
};

/// An expression at one place in the packet, tied to the values that its variables stood for there.
struct PlacedExpression {
    const PreparedExpression* expression = nullptr;
    u32 firstOperand = 0;
    i64 position = 0; ///< In bytes.
};

/// The values that an expression may give: those in a range, or all others.
struct Goal {
    ValueRange range;
    bool isOutside = false;

    static Goal exactly(i64 value) { return {{value, value}}; }
    static Goal truth(bool isTrue) { return {{0, 0}, isTrue}; }
    bool isMetBy(i64 value) const { return (value >= range.first && value <= range.last) != isOutside; }
};

/// The values of a packet that are still open to change.
///
/// A packet is written front to back, but a length or an id is best chosen when the writer reaches what it governs. So
/// every result that the writer acts on is kept as a constraint, and a value may change as long as all constraints
/// hold.
class OpenValues {
public:
    /// What a variable stands for until one of its writers is read.
    static constexpr ValueId kUnread = 0;

    struct Mark {
        u32 values, operands, constraints, links, assignments, definitions, items;
    };

    OpenValues(const PreparedLayout& prepared, PacketBits& bits);

    const OpenValue& operator[](ValueId id) const { return m_values[id]; }

    /// Writes the bits, as far as they belong to no other value.
    ValueId addStored(const BitField& field, u64 assembled);
    ValueId addUnstored(ValueRange domain, i64 value, const std::string* text = nullptr);
    /// A value that follows an expression's. Nothing if that would take too long to evaluate.
    std::optional<ValueId> addComputed(const PlacedExpression& placed, ValueRange domain);
    /// Null unless it is computed.
    const PlacedExpression* definitionOf(ValueId id) const;
    /// Adds a value at a bit of the packet to the items that a variable holds.
    void addItem(u32 variable, i64 at, ValueId id);
    /// The bits from a variable's first item to its last; -1 if it has none.
    i64 spanOfItems(u32 variable) const;
    ValueId itemAt(u32 variable, i64 distance) const;
    /// False, and nothing changes, where that would break a constraint or the new value cannot be stored.
    bool trySet(ValueId id, i64 value);
    /// Only for a value younger than every mark in use, as this is not rolled back.
    void freeze(ValueId id) { m_values[id].isFrozen = true; }
    /// Only for the youngest value, which lies in `domain`.
    void narrow(ValueId id, ValueRange domain) { m_values[id].domain = domain; }
    /// Makes all values constants that have no bits in the packet. This is how packets see the preamble.
    void detachAll();

    void assign(u32 variable, ValueId id);
    PlacedExpression place(const PreparedExpression& expression, i64 position, ValueId remaining);
    void setOperand(const PlacedExpression& placed, u32 index, ValueId id)
    {
        m_operands[placed.firstOperand + index] = id;
    }
    ValueId operand(const PlacedExpression& placed, i64 index) const { return m_operands[placed.firstOperand + index]; }
    /// `part` is the expression's tree or a part of it.
    i64 evaluate(const Expression& part, const PlacedExpression& placed) const;
    void constrain(const Expression& part, const PlacedExpression& placed, Goal goal);

    Mark mark() const;
    /// Forgets the values and constraints made since. Older values stay as they are now, which breaks no constraint.
    void rollBack(const Mark& mark);

private:
    struct Constraint {
        const Expression* part;
        PlacedExpression placed;
        Goal goal;
    };
    /// Chains the constraints about one value.
    struct Link {
        ValueId value;
        u32 constraint;
        u32 previous;
    };

    struct Definition {
        PlacedExpression placed;
        u32 terms; ///< With those of the computed values in it.
    };
    /// By the value that their variable stands for, which is the first one's bit, and by their distance from that.
    using Items = std::map<std::pair<ValueId, i64>, ValueId>;

    u32 termsOf(const Expression& part, const PlacedExpression& placed) const;
    void link(const PlacedExpression& placed, u32 constraint);
    bool meetsConstraints(const OpenValue& open) const;
    bool trySetShared(const OpenValue& open, u64 assembled);
    i64 storedValue(const OpenValue& open);

    PacketBits& m_bits;
    bool m_hasOverlaps;
    std::vector<OpenValue> m_values;
    std::vector<ValueId> m_current;                     ///< By variable.
    std::vector<std::pair<u32, ValueId>> m_assignments; ///< Variables, and what they stood for before.
    std::vector<ValueId> m_operands;
    std::vector<Constraint> m_constraints;
    std::vector<Link> m_links;
    std::vector<Definition> m_definitions;
    Items m_items;
    std::vector<Items::iterator> m_addedItems;
    std::vector<ValueId> m_neighbours;
};

} // namespace unspool::generate
