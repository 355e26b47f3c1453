#pragma once

#include "decoder/plan/Plan.h"
#include "decoder/plan/VariableUse.h"

namespace unspool {

/// Adds a table that gives the value of the first range that holds a key, or else `fallback`. Returns its index.
u32 addLookup(Plan& plan, const std::vector<LookupRange>& ranges, i64 fallback);

/// A string's terminator as readTextUnit() gives it.
u32 terminatorUnit(const Member& member);
/// How one character of a string, or one of some bytes, is read.
NumberFormat characterFormat(const Member& member);

/// Writes one program's instructions and hands out its registers, last in, first out.
class CodeWriter {
public:
    CodeWriter(Plan& plan, const VariableUse& use, Purpose purpose);

    u32 allocateUnitRegister() { return m_unitRegister = allocate(); }
    u32 allocate(u32 count = 1);
    u32 mark() const { return m_top; }
    void release(u32 mark) { m_top = mark; }
    u32 registersUsed() const { return m_most; }

    /// Gives registers to the variables of a scope. Writes the code that clears them, if any need it.
    void openScope(NodeId scope);
    /// kNone for a variable that is fixed, or the preamble's and seen from the packet.
    u32 registerOf(u32 variable) const { return m_variables[variable].reg; }
    const std::vector<VariableLocation>& variables() const { return m_variables; }
    bool isFixed(u32 variable) const { return m_variables[variable].bit != kNone; }
    void fix(u32 variable, u32 bit, u32 bits, bool lsbFirst) { m_variables[variable] = {kNone, bit, bits, lsbFirst}; }
    /// Whether the register after the variable's says if it was read.
    bool tracksReading(u32 variable) const;

    /// An expression with what this program knows folded in.
    Expression simplified(ExpressionId id) const;

    void write(const Expression& expression);
    void write(Instruction::Code code, u32 index = 0, i64 constant = 0, Op op = Op::Add);
    /// Tests the span in the accumulator.
    void writeTextTest(const Node& node, const std::string& text);

    /// Ends what was written since the last call, and returns its first instruction; kNone if there is nothing.
    u32 finish();

private:
    void simplify(Expression& expression) const;
    void writeBinary(const Expression& expression);
    void writePick(const std::vector<Expression>& operands);
    u32 writeJump(Instruction::Code code);
    void land(u32 jump);

    Plan& m_plan;
    const VariableUse& m_use;
    std::vector<VariableLocation> m_variables;
    std::vector<std::pair<NodeId, u32>> m_variablesByScope; ///< Sorted.
    u32 m_unitRegister = kNone;
    u32 m_top = 0;
    u32 m_most = 0;
    u32 m_first;
};

} // namespace unspool
