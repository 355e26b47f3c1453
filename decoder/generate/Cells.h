#pragma once

#include "decoder/generate/PacketBits.h"
#include "decoder/generate/Recipe.h"

namespace unspool::generate {

using CellId = u32;

/// One reading of an element that something depends on.
struct Cell {
    BitField field; ///< Without bits for a value that is not in the packet, such as remaining().
    ValueRange domain;
    i64 value = 0;
    bool isFrozen = false;
    bool sharesBits = false;
    const std::string* text = nullptr; ///< What it holds, where an expression compares it with that text.
    u32 lastLink = kNone;
};

/// A rule at one place in the packet, tied to the cells that its variables stood for there.
struct Question {
    const Rule* rule = nullptr;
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
/// every answer that the writer acts on is kept as a promise, and a cell may change as long as all promises hold.
class Cells {
public:
    /// What a variable stands for until one of its writers is read.
    static constexpr CellId kUnread = 0;

    struct Mark {
        u32 cells, operands, promises, links, assignments;
    };

    Cells(const Recipe& recipe, PacketBits& bits);

    const Cell& operator[](CellId id) const { return m_cells[id]; }

    /// Writes the bits, as far as they belong to no other cell.
    CellId addStored(const BitField& field, u64 assembled);
    CellId addUnstored(ValueRange domain, i64 value, const std::string* text = nullptr);
    /// False, and nothing changes, where that would break a promise or the cell cannot hold the value.
    bool trySet(CellId id, i64 value);
    /// Only for a cell younger than every mark in use, as this is not rolled back.
    void freeze(CellId id) { m_cells[id].isFrozen = true; }
    /// Makes all cells constants that have no bits in the packet. This is how packets see the preamble.
    void detachAll();

    void assign(u32 variable, CellId id);
    Question ask(const Rule& rule, i64 position, CellId remaining);
    CellId operand(const Question& question, i64 index) const { return m_operands[question.firstOperand + index]; }
    /// `part` is the rule's tree or a part of it.
    i64 evaluate(const Expression& part, const Question& question) const;
    void promise(const Expression& part, const Question& question, Goal goal);

    Mark mark() const;
    /// Forgets the cells and promises made since. Older cells keep their present values, which break no promise.
    void rollBack(const Mark& mark);

private:
    struct Promise {
        const Expression* part;
        Question question;
        Goal goal;
    };
    /// Chains the promises about one cell.
    struct Link {
        CellId cell;
        u32 promise;
        u32 previous;
    };

    bool keepsPromises(const Cell& cell) const;
    bool trySetShared(const Cell& cell, u64 assembled);
    i64 storedValue(const Cell& cell);

    PacketBits& m_bits;
    bool m_hasOverlaps;
    std::vector<Cell> m_cells;
    std::vector<CellId> m_current;                     ///< By variable.
    std::vector<std::pair<u32, CellId>> m_assignments; ///< Variables, and what they stood for before.
    std::vector<CellId> m_operands;
    std::vector<Promise> m_promises;
    std::vector<Link> m_links;
    std::vector<CellId> m_neighbours;
};

} // namespace unspool::generate
