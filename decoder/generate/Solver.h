#pragma once

#include "decoder/generate/OpenValues.h"
#include "decoder/generate/Random.h"

namespace unspool::generate {

/// Changes open values until an expression gives a wanted result.
///
/// It pushes the wanted range down the tree, undoing each operation with the other operand held, and tries likely
/// values where an operation cannot be undone. It may miss a solution, but it checks each one that it reports.
class Solver {
public:
    enum class Effort : u8 { Wish, Need };

    /// With `wrapsValues` a value out of range is wrapped into it, so that a counter stays a counter.
    Solver(OpenValues& values, Random& random, bool wrapsValues)
        : m_values(values), m_random(random), m_wraps(wrapsValues)
    {
    }

    bool solve(const PlacedExpression& placed, Goal goal, Effort effort);
    /// Roughly what the expression can give, whatever was required.
    ValueRange bounds(const PlacedExpression& placed);

private:
    i64 value(const Expression& part) const { return m_values.evaluate(part, m_placed); }
    ValueRange bounds(const Expression& part) const;

    bool steer(const Expression& part, Goal goal);
    bool steerInto(const Expression& part, ValueRange want);
    bool steerTo(const Expression& part, i64 want) { return steerInto(part, {want, want}); }
    /// Steers one part, and then the other without losing the first.
    bool steerBoth(const Expression& first, Goal firstGoal, const Expression& second, Goal secondGoal);

    void undo(const Expression& part, ValueRange want);
    bool setValue(ValueId id, ValueRange want);
    /// Sets a stored value, or steers what a computed one comes from.
    bool trySet(ValueId id, i64 value);
    /// Calls `work` with the tree of a computed value, which is the expression at hand meanwhile.
    template <class Work>
    auto inDefinition(const PlacedExpression& definition, Work work) const;
    bool undoSelect(const Expression& part, ValueRange want);
    void undoPick(const Expression& part, ValueRange want);
    void undoLogic(const Expression& part, bool wantsTrue);
    void undoComparison(const Expression& part, bool wantsTrue);
    void undoSum(const Expression& part, ValueRange want);
    void undoProduct(const Expression& part, ValueRange want);
    void undoQuotient(const Expression& part, ValueRange want);
    bool undoMask(const Expression& masked, i64 mask, ValueRange want);
    void undoPopCount(const Expression& operand, ValueRange want);

    /// Tries likely numbers for each open value in turn.
    bool search(const Expression& part, Goal goal);
    bool bisect(const Expression& part, Goal goal, ValueId id);

    OpenValues& m_values;
    Random& m_random;
    bool m_wraps;
    mutable PlacedExpression m_placed;
    mutable u32 m_depth = 0; ///< Of definitions.
    i64 m_fuel = 0;
};

} // namespace unspool::generate
