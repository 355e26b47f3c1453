#pragma once

// The instructions of the walk. Walk.h runs them, and plan/Disassembly.h prints them.

#include "decoder/core/Number.h"
#include "decoder/core/Problem.h"

namespace unspool {

/// What a step does once it has its value, x. Each action has its operands in the struct of its name.
enum class Action : u8 {
    Next,
    NoteChecksum,
    TestLoop,
    Advance,
    Align,
    Branch,
    Switch,
    Enter,
    BeginLoop,
    EndItem,
    Seek,
    Compute, ///< Reports x with the row, as the value of its run's last field. It has no operands.
};

/// Whether an action ends the current run, and so reports its row and moves the walk's position.
UNSPOOL_RULE bool endsRun(Action action)
{
    return action != Action::Next && action != Action::NoteChecksum && action != Action::TestLoop;
}

enum class SeekOrigin : u8 { Here, Register, SizedStart, SizedEnd, Furthest };

/// The bits of one item: those that a register holds, or without one a constant.
struct ItemWidth {
    u32 bits;
    u32 reg;
};

/// The two registers of a loop.
enum LoopRegister : u32 { LoopItemsLeft, LoopItemStart, LoopRegisters };

/// One fused instruction of the walk. The walk's position stays at the start of the current run, and a step:
/// makes sure of `need` bits; takes x from the stream, from code or from a register; checks its range; and acts.
struct alignas(16) Step {
    enum Flag : u16 {
        Leaves = 1 << 0,      ///< First goes to the end of the sized element that is noted in `leftRegister`.
        SetsKind = 1 << 1,    ///< The packet's kind becomes `kind`.
        ReadsSimply = 1 << 2, ///< x is `readBits` at `readAt`: see readSimple().
        ReadsAnyhow = 1 << 3, ///< The same in any `format`.
        ReadsFixed = 1 << 4,  ///< `readAt` counts from the packet's start.
        Stores = 1 << 5,      ///< What was read goes to `storeRegister`.
        RunsCode = 1 << 6,    ///< x is what the instructions from `firstInstruction` make of it.
        Loads = 1 << 7,       ///< x is in `loadRegister`.
        Checks = 1 << 8,      ///< Fails unless x is in range.
        Linear = 1 << 9,      ///< x becomes x × `multiply` + `add` after the check.
    };

    /// Keeps the element that was just read, a checksum, for the packet's end.
    struct NoteChecksum {
        u32 rule;
        u32 slot; ///< The first of its ChecksumSlot registers.
    };
    /// Starts an item, or goes to `done`.
    struct TestLoop {
        enum class Ends : u8 {
            ByCount,
            AtSizedEnd, ///< When `width` no longer fits.
            ByItem,     ///< When EndItem says so.
            /// ByItem, where an item depends on nothing but its own bits, so that what it does at a place in the
            /// stream it does in any packet.
            BySelfContainedItem,
        };
        u32 done;
        u32 loop; ///< The first of its LoopRegisters.
        u32 widthRegister;
        u8 widthBits;
        Ends ends;

        UNSPOOL_RULE ItemWidth width() const { return {widthBits, widthRegister}; }
    };
    /// Passes x items.
    struct Advance {
        enum Option : u8 {
            WidthInRegister = 1 << 0,
            CountsToEnd = 1 << 1, ///< As many items as fit, whatever x is.
            Terminated = 1 << 2,  ///< The bytes up to and including `terminator`, whatever x is.
            BitsAsBytes = 1 << 3, ///< The items are passed as bits, and reported as bytes.
            KeepsSpan = 1 << 4,   ///< `spanRegister` receives the items' textSpan().
        };
        u8 itemBits;
        u8 options;
        u8 terminatorBytes;
        u8 codeUnitBytes; ///< The terminator is looked for this far apart.
        u32 terminator;   ///< As readTextUnit() gives it.
        u32 widthRegister;
        u32 spanRegister;
    };
    /// Skips to a multiple of some bits from the packet's start.
    struct Align {
        u64 multiple;
    };
    /// Goes to `otherwise` unless x & `mask` is in range.
    struct Branch {
        i64 mask;
        u32 otherwise;
    };
    /// Goes to the step that a Lookup gives for x.
    struct Switch {
        u32 lookup;
    };
    /// Starts a sized element of x units.
    struct Enter {
        u32 unitBits;
        u32 savedRegister; ///< Notes its end and the outer one's; where a schema seeks, the next register notes more.
        bool fillsZero;
    };
    /// Starts an array of x items, which must all fit at `leastWidth`.
    struct BeginLoop {
        ItemWidth leastWidth;
        u32 loop;
    };
    /// Fails if the item took no bits. Goes to `done` unless x is 0.
    struct EndItem {
        u32 done;
        u32 loop;
    };
    /// Goes to x bits from an origin.
    struct Seek {
        SeekOrigin origin;
        u32 originRegister;
    };

    u16 need = 0;   ///< Bits of the run that lie before this step's action.
    u16 readAt = 0; ///< Bits from the run's start.
    u8 readBits = 0;
    Action action = Action::Next;
    u16 flags = 0;
    NumberFormat format;
    u32 next = kNone; ///< kNone ends the packet.

    u32 run = kNone;   ///< The one that the action ends.
    u16 members = 0;   ///< All of that run's.
    u16 alignMask = 0; ///< The next run starts at a multiple of this plus 1.
    u32 storeRegister = 0;
    union {
        u32 firstInstruction = 0;
        u32 loadRegister;
    };

    i64 low = 0; ///< x is in range if x - low, unsigned, is at most `span`.
    u64 span = 0;

    i32 multiply = 1;
    i32 add = 0;
    /// Higher than that of every step that can lead here, but for the way back in a loop.
    u32 rank = 0;
    union {
        u32 kind = 0;
        u32 leftRegister;
    };

    /// The operands of `action`.
    union {
        Advance advance{};
        NoteChecksum noteChecksum;
        TestLoop testLoop;
        Align align;
        Branch branch;
        Switch choose;
        Enter enter;
        BeginLoop beginLoop;
        EndItem endItem;
        Seek seek;
    };

    // clang-format off
    void act(NoteChecksum operands) { action = Action::NoteChecksum; noteChecksum = operands; }
    void act(TestLoop operands) { action = Action::TestLoop; testLoop = operands; }
    void act(Advance operands) { action = Action::Advance; advance = operands; }
    void act(Align operands) { action = Action::Align; align = operands; }
    void act(Branch operands) { action = Action::Branch; branch = operands; }
    void act(Switch operands) { action = Action::Switch; choose = operands; }
    void act(Enter operands) { action = Action::Enter; enter = operands; }
    void act(BeginLoop operands) { action = Action::BeginLoop; beginLoop = operands; }
    void act(EndItem operands) { action = Action::EndItem; endItem = operands; }
    void act(Seek operands) { action = Action::Seek; seek = operands; }
    // clang-format on

    /// The operand that names the step to which the action may go instead of `next`, or null.
    u32* otherTarget()
    {
        if (action == Action::Branch)
            return &branch.otherwise;
        if (action == Action::TestLoop)
            return &testLoop.done;
        return action == Action::EndItem ? &endItem.done : nullptr;
    }
};
static_assert(sizeof(Step) == 80, "A GPU keeps the steps in shared memory, where few larger ones would fit.");

/// What is needed only when the step of the same index fails.
struct StepFailure {
    u32 recover = kNone; ///< The step that leaves the nearest sized element.
    u32 run = kNone;
    u32 members = 0; ///< Of the run, up to this step.
    u32 checkNode = kNone;
    u32 actionNode = kNone;
    Problem checkProblem = Problem::Invalid;
    /// It is no problem: optional elements are absent, and `recover` goes on from the start of the run.
    bool excused = false;
};

} // namespace unspool
