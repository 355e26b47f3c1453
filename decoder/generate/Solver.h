#pragma once

#include "decoder/generate/Cells.h"
#include "decoder/generate/Random.h"

namespace unspool::generate {

/// Changes cells until an expression gives a wanted value.
///
/// It pushes the wanted range down the tree, undoing each operation with the other operand held, and tries likely
/// values where an operation cannot be undone. It may miss a solution, but it checks each one that it reports.
class Solver {
public:
    enum class Effort : u8 { Wish, Need };

    /// With `wrapsValues` a value out of range is wrapped into it, so that a counter stays a counter.
    Solver(Cells& cells, Random& random, bool wrapsValues) : m_cells(cells), m_random(random), m_wraps(wrapsValues) {}

    bool solve(const Question& question, Goal goal, Effort effort);
    /// Roughly what the question can give, whatever was promised.
    ValueRange bounds(const Question& question);

private:
    i64 value(const Expression& part) const { return m_cells.evaluate(part, m_question); }
    ValueRange bounds(const Expression& part) const;

    bool steer(const Expression& part, Goal goal);
    bool steerInto(const Expression& part, ValueRange want);
    bool steerTo(const Expression& part, i64 want) { return steerInto(part, {want, want}); }
    /// Steers one part, and then the other without losing the first.
    bool steerBoth(const Expression& first, Goal firstGoal, const Expression& second, Goal secondGoal);

    void undo(const Expression& part, ValueRange want);
    bool setCell(CellId id, ValueRange want);
    bool undoSelect(const Expression& part, ValueRange want);
    void undoPick(const Expression& part, ValueRange want);
    void undoLogic(const Expression& part, bool wantsTrue);
    void undoComparison(const Expression& part, bool wantsTrue);
    void undoSum(const Expression& part, ValueRange want);
    void undoProduct(const Expression& part, ValueRange want);
    void undoQuotient(const Expression& part, ValueRange want);
    bool undoMask(const Expression& masked, i64 mask, ValueRange want);
    void undoPopCount(const Expression& operand, ValueRange want);

    /// Tries likely values for each cell in turn.
    bool search(const Expression& part, Goal goal);
    bool bisect(const Expression& part, Goal goal, CellId id);

    Cells& m_cells;
    Random& m_random;
    bool m_wraps;
    Question m_question;
    i64 m_fuel = 0;
};

} // namespace unspool::generate
