#pragma once

#include "decoder/plan/Plan.h"

#include <optional>

namespace unspool {

/// Writes one program's steps, and for the decoding program the runs that they report.
///
/// It keeps the *current run*: the members added since the last step that moved the walk's position. An overlay
/// only moves the place of the next member within that run, and costs a step once something has to happen there.
class StepWriter {
public:
    /// A place in the program, which may be jumped to before it is known.
    using Label = u32;

    /// What holds where the next member stands.
    struct Context {
        Label recover = kNone; ///< The end of the nearest sized element.
        Label excuse = kNone;  ///< Where a failure goes instead, if it only makes optional elements absent.
        u32 owner = 0;
        bool certain = true; ///< Every packet that frames comes here, exactly once.
        bool inArray = false;
    };

    StepWriter(Plan& plan, bool withRuns);

    Context context;

    /// The current run's bit in the packet, where that is always the same. Ending a run forgets it.
    std::optional<u32> fixedStart = 0;

    // The current run.
    u32 offset() const { return static_cast<u32>(m_offset); }
    /// The bit of the packet at which it ends so far, where that is always the same.
    std::optional<u32> fixedEnd() const;
    /// Makes room for `bits` more, by ending the run if it is long.
    void reserve(u32 bits);
    void skip(u32 bits);
    /// Moves the next member's place, in either direction, on behalf of a node.
    void move(NodeId node, i64 bits);
    /// Ends the run unless a step can act at the next member's place, which takes that nothing of the run lies later.
    void settle();
    RunMember addMember(NodeId node);
    /// Returns the index of the field.
    u32 addField(NodeId node, u32 bits, NumberFormat format, RunMember& member);
    /// Makes the current run one that is reported even if empty, and returns it.
    u32 startItem();
    void setKind(u32 kind) { m_kind = kind; }

    /// Adds a step at the next member's place. The reference lasts until the next one is added.
    Step& add(NodeId node);
    /// Adds a step that neither ends the run nor asks for the position.
    Step& addInRun(NodeId node);
    void check(i64 low, u64 span, Problem problem);
    /// The last step reads a variable's value.
    void noteRead(u32 variable) { m_lastRead = variable; }
    /// The last step, if it can serve as well for an action on the variable that it read.
    Step* fuse(NodeId node, u32 variable, bool hasOtherUses, bool mayCheck);
    /// Ends the run with the last step's action.
    void endRun();
    /// Ends the run with a last member that is present only if the action succeeds.
    RunMember endRunWith(NodeId node);
    RunMember endRunWithTail(NodeId node, u32 itemBits, NumberFormat format, bool endsInPartialByte);
    /// Ends the run with a field whose value is the last step's x. Returns the index of the field.
    u32 endRunWithComputed(NodeId node, u32 bits, NumberType type, RunMember& member);
    /// Ends the run, with a step of its own if there is anything to pass or report.
    void flush();
    /// Makes the last step align as well, if that cannot fail and nothing came since.
    bool alignWithLastStep(u64 multiple);

    Label newLabel();
    void place(Label label);
    void jumpTo(Label label);
    /// For the last step, a Switch. The ranges' values are labels, and so is `fallback` unless it is kNone.
    void setCases(std::vector<LookupRange> ranges, Label fallback);

    /// The slots of Run::slot that are taken on the way to here. Those in arrays are numbered apart, until finish().
    struct Slots {
        u32 plain = 0;
        u32 inArrays = 0;
    } taken;

    /// Resolves the labels and returns the first step.
    u32 finish();

private:
    struct Target {
        bool isStep = false;
        u32 index = kNone;
    };
    struct Cases {
        u32 step;
        std::vector<LookupRange> ranges;
        Label fallback;
    };

    Run& currentRun();
    u32 memberCount() const;
    u32 describeField(u32 offset, u32 bits, NumberFormat format);
    u32 resolve(Label label);
    void foldLeaving();
    void foldAdvances();
    void rankSteps(u32 firstLookup);

    Plan& m_plan;
    bool m_withRuns;
    u32 m_firstStep;
    u32 m_firstStepOfRun;
    u32 m_run = kNone;
    i64 m_offset = 0; ///< The next member's place, from the run's start.
    u32 m_reach = 0;  ///< The bits that the run needs so far.
    NodeId m_mover = kNone;
    u32 m_kind = kNone;
    u32 m_lastRead = kNone;
    bool m_followsLastStep = false; ///< Nothing else leads to the current place.
    std::vector<Target> m_labels;
    Label m_here;
    std::vector<Cases> m_cases;
};

} // namespace unspool
