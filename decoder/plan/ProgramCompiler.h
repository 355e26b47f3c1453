#pragma once

#include "decoder/core/CodedNumber.h"
#include "decoder/plan/CodeWriter.h"
#include "decoder/plan/Patterns.h"
#include "decoder/plan/StepWriter.h"
#include "decoder/schema/FixedSizes.h"

namespace unspool {

/// Turns the packet, or the preamble, into one program: it goes through the layout in the language's order of work.
class ProgramCompiler {
public:
    ProgramCompiler(Plan& plan, Purpose purpose);
    Program compile();

private:
    /// Of the structure whose members are being compiled.
    struct OpenStructure {
        u32 start = kNone;         ///< The register that holds it.
        u32 end = kNone;           ///< The register that holds the end of its overlays so far.
        std::optional<i64> offset; ///< Of the position from its start, where that is fixed and it has overlays.
    };
    /// Optional numbers that share a run.
    struct Optionals {
        bool wasCertain = false;
        u32 count = 0;
        i64 end = 0; ///< Of the last, from the position.
    };

    void member(NodeId id);
    void presentMember(NodeId id);
    void element(NodeId id);
    void pad(NodeId id);
    void align(NodeId id);
    void seek(NodeId id);
    Step::TestLoop::Ends endOfLoop(NodeId id) const;
    void loop(NodeId id, ItemWidth width);
    void item(NodeId id, ItemWidth width);
    void sized(NodeId id);
    void content(NodeId id);
    void structure(NodeId id);
    void choose(NodeId id);
    void number(NodeId id, ItemWidth width);
    void numberTail(NodeId id, ItemWidth width);
    void codedNumber(NodeId id);
    void measuredNumber(NodeId id, u32 widthRegister);
    TextBounds boundsOf(const Member& member) const;
    void checksum(NodeId id);
    void text(NodeId id);
    void valid(NodeId id);
    void computed(NodeId id);
    /// Adds the bits that end here, which the code just written gives, to the variables that hold a number's items.
    void noteItems(NodeId id);
    bool keepsItems(NodeId id) const;
    void countItems(NodeId id, bool starts);

    void membersWithOverlays(NodeId id);
    void overlay(NodeId id);
    std::optional<i64> fixedDistanceTo(NodeId id);
    /// Returns a new register that holds the position and so many bits more.
    u32 keepPosition(NodeId id, i64 ahead);
    void returnTo(NodeId id, u32 reg);
    void extendStructure(NodeId id);
    Step::Seek seekFrom(Member::Origin origin) const;
    bool sharesRunOfOptionals(NodeId id);
    void beginOptional();
    void endOptionals();

    /// A step whose x is an expression's value.
    Step& stepFor(NodeId id, const Expression& expression);
    /// A step whose x is a variable's value; the last one if that has just read it.
    Step& stepForVariable(NodeId id, u32 variable, bool mayCheck);
    /// A step that runs the code just written; none if there is no code.
    Step* stepForCode(NodeId id);
    /// The same for code that does not ask for the position, in a step that is to do nothing else.
    void runCode(NodeId id);
    void openScope(NodeId id);
    void noteRead(NodeId id);
    /// Whether a step can take a variable's value without code.
    bool isAtHand(u32 variable) const { return m_code.registerOf(variable) != kNone || m_code.isFixed(variable); }
    u32 checksumSlots(NodeId id) const;
    Place& placeOf(NodeId id);
    bool inSized() const { return m_steps.context.recover != kNone; }

    Plan& m_plan;
    const Layout& m_layout;
    Purpose m_purpose;
    VariableUse m_use;
    CodeWriter m_code;
    StepWriter m_steps;
    Place m_unusedPlace;
    bool m_inFill = false;
    u32 m_checksumSlot = 0;
    FixedSizes m_sizes{m_layout};
    OpenStructure m_structure;
    std::optional<Optionals> m_optionals;
};

} // namespace unspool
