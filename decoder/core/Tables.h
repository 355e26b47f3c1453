#pragma once

// A compiled schema: flat tables that refer to one another by index, so that one copy serves a GPU.

#include "decoder/core/Checksum.h"
#include "decoder/core/Operation.h"
#include "decoder/core/Problem.h"

namespace unspool {

/// Expressions run on an accumulator and a file of registers.
struct alignas(16) Instruction {
    enum class Code : u8 {
        End,
        LoadConstant,
        LoadRegister,
        LoadPreamble,
        LoadFixed,      ///< A simple number at bit `index` of the packet. The constant is a fixedFormat().
        LoadPosition,   ///< In bits.
        LoadRemaining,  ///< In whole bytes.
        LoadLastNumber, ///< The one that ends here. Its width is in the register, its format in the constant.
        Store,
        ApplyConstant,   ///< accumulator op constant
        ApplyRegister,   ///< accumulator op register
        ApplyToRegister, ///< register op accumulator
        LookUp,
        TextIs, ///< The accumulator holds a textSpan(); `index` names a TextTest.
        Jump,
        JumpIfZero,
    };

    Code code = Code::End;
    Op op = Op::Add;
    u32 index = 0; ///< A register, a table entry or an instruction.
    i64 constant = 0;
};

UNSPOOL_RULE i64 fixedFormat(u32 bits, bool lsbFirst)
{
    return bits * 2 + (lsbFirst ? 1 : 0);
}

/// A function from integers to integers.
struct alignas(16) Lookup {
    i64 low = 0; ///< The key of a dense table's first value.
    u32 first = 0;
    u32 count = 0;
    i64 fallback = 0;
    bool dense = false; ///< Indexes Tables::lookupValues; otherwise Tables::lookupRanges is searched.
};

struct LookupRange {
    i64 first = 0;
    i64 last = 0;
    i64 value = 0;
};

struct TextTest {
    u32 first = 0; ///< In Tables::texts.
    u32 length = 0;
    u32 terminator = 0;      ///< Its first byte is the most significant.
    u32 terminatorBytes = 0; ///< 0 for bytes.
    bool lsbFirst = false;
};

/// What a step does once it has its value, x. All from Advance on end the current run and report its row.
enum class Action : u8 {
    Next,
    NoteChecksum, ///< x is the value of checksum `scale`, kept in slot `other` until the packet's end.
    TestLoop,     ///< Starts an item, or goes to `other`. Registers `scale` and the next: items left, item's start.
    Advance,      ///< Passes x items of `scale` bits, then aligns by `alignMask`.
    Align,        ///< To a multiple of `add`.
    Branch,       ///< Goes to `other` unless x & `add` is in range.
    Switch,       ///< Goes where lookup `other` says.
    Enter,        ///< A sized element of x units of `scale` bits.
    BeginLoop,    ///< Of x items of at least `scale` bits, counted in register `other`.
    EndItem,      ///< Goes to `other` unless x is 0. Register `scale` holds the item's start.
    Seek,         ///< To x bits from the SeekOrigin `scale`.
};

enum class SeekOrigin : u8 { Here, Register, SizedStart, SizedEnd, Furthest };

/// One fused instruction of the walk. The walk's position stays at the start of the current run, and a step:
/// makes sure of `need` bits; takes x from the stream, from code or from a register; checks its range; and acts.
struct alignas(16) Step {
    enum Flag : u16 {
        ReadsSimply = 1 << 0, ///< See readSimple().
        ReadsAnyhow = 1 << 1,
        Stores = 1 << 2,
        RunsCode = 1 << 3,
        Loads = 1 << 4,
        Checks = 1 << 5,
        SetsKind = 1 << 6,
        Linear = 1 << 7,          ///< x becomes x × `multiply` + `add` after the check.
        WidthInRegister = 1 << 8, ///< Register `extra` holds the bits of an item.
        CountsToEnd = 1 << 9,     ///< As many items as fit. For TestLoop, `extra` is otherwise an item's least bits.
        Terminated = 1 << 10,     ///< Items up to the terminator `add`, of `multiply` bytes, sought every `extra`.
        KeepsSpan = 1 << 11,      ///< Register `other` receives the items' textSpan().
        BitsAsBytes = 1 << 12,    ///< x is in bits, and the items are bytes.
        FillsZero = 1 << 13,
        ReadsFixed = 1 << 14, ///< `readAt` counts from the packet's start.
        Leaves = 1 << 15,     ///< First goes to the end of the sized element that Enter noted in register `kind`.
    };
    static constexpr u16 kUnusualAdvance = WidthInRegister | CountsToEnd | Terminated | KeepsSpan | BitsAsBytes;

    u16 need = 0;   ///< Bits of the run that lie before this step's action.
    u16 readAt = 0; ///< Bits from the run's start.
    u8 readBits = 0;
    Action action = Action::Next;
    u16 flags = 0;
    NumberFormat format;
    u32 next = kNone; ///< kNone ends the packet.

    u32 scale = 0;
    u32 run = kNone;
    u32 other = 0;
    u16 members = 0; ///< All of the run's.
    u16 alignMask = 0;

    i64 low = 0; ///< x is in range if x - low, unsigned, is at most `span`.
    u64 span = 0;

    u32 store = 0;
    u32 source = 0; ///< The first instruction, or the register to load.
    u32 kind = 0;
    u32 extra = 0;

    i32 multiply = 1;
    /// Higher than that of every step that can lead here, but for the way back in a loop.
    u32 rank = 0;
    i64 add = 0;
};

/// What is needed only when the step of the same index fails.
struct StepFailure {
    u32 recover = kNone; ///< The step that leaves the nearest sized element.
    u32 run = kNone;
    u32 members = 0; ///< Of the run, up to this step.
    u32 checkNode = kNone;
    u32 actionNode = kNone;
    Problem checkProblem = Problem::Invalid;
};

struct ChecksumRule {
    enum class To : u8 { Element, End, Register };

    ChecksumAlgorithm algorithm;
    u32 crcTable = 0; ///< First word in Tables::crcTables.
    u32 bytes = 0;
    i64 from = 0;
    bool fromRegister = false;
    To to = To::Element;
    bool appends = false;
    bool sized = false; ///< It marks a packet, but leaves it sound.
    u32 node = kNone;
};

/// The registers of a checksum that waits for the packet's end.
enum ChecksumSlot : u32 { SlotRule, SlotValue, SlotFrom, SlotTo, SlotAppend, SlotRegisters };

/// A number at a fixed place in its run.
struct alignas(16) RunField {
    u16 offset = 0; ///< Bits from the run's start.
    u8 bits = 0;
    u8 bytes = 0; ///< Of a value in its column.
    NumberFormat format;
    u32 column = 0;     ///< The sum of `bytes` over the run's earlier fields.
    bool plain = false; ///< isPlain(), and of at most 32 bits.
    bool swapped = false;
};

/// Consecutive fields of one bit order within kFieldGroupBytes: what extraction loads at once.
struct FieldGroup {
    u32 firstField = 0;
    u16 fieldCount = 0;
    u16 offset = 0; ///< Bits from the run's start.
    u16 bits = 0;
    bool lsbFirst = false;
    bool allPlain = true;
};
constexpr u32 kFieldGroupBytes = 48;

/// Members that always occur together, at fixed distances from one another. Each occurrence is a *row*. A run may end
/// in a *tail*, whose size only the walk knows: an array of numbers, a number of varying width, bytes or a string.
struct alignas(16) Run {
    /// The run whose rows own this one's: the first of the array item around it, or run 0, which starts the packet.
    u32 owner = 0;
    /// Where a GPU keeps a packet's rows and counts its tail items. Runs that no packet has both of share slots.
    u32 rowSlot = kNone;
    u32 itemSlot = kNone;
    bool total = false;  ///< Has exactly one row for each packet.
    bool sized = false;  ///< Lies in a sized element, so that a row may lack its last members.
    bool masked = false; ///< Rows say how many of their bits are stored.
    bool inArray = false;

    bool startsItem = false; ///< Each item of its array has one row.
    bool hasTail = false;
    u8 tailBits = 0; ///< Of an item; 0 where rows say.
    NumberFormat tailFormat;
    u32 bits = 0; ///< Before the tail.
    u32 rowBytes = 0;
    u32 firstMember = 0;
    u32 memberCount = 0;
    u32 firstField = 0;
    u32 fieldCount = 0;
    u32 firstGroup = 0;
    u32 groupCount = 0;
};

/// The longest run before its tail. Extraction may read this far past a stream's end.
constexpr u32 kRunBits = 0xFF00;

/// A way through the steps.
struct Program {
    u32 entry = kNone;
    u32 registers = 0;
    u32 resume = kNone; ///< Its first instruction.
};

/// The values that one byte of every packet can have. It lets a search pass most offsets without a walk.
struct Sieve {
    u32 offset = kNone;
    u32 allowed[8] = {};

    UNSPOOL_RULE bool allows(u32 byte) const { return (allowed[byte / 32] >> byte % 32 & 1) != 0; }
};

/// The tables where they lie, in host or device memory.
struct Tables {
    // The most used come first, for a GPU keeps as many as fit in shared memory.
    const Sieve* sieve = nullptr;
    const Lookup* lookups = nullptr;
    const ChecksumRule* checksums = nullptr;
    const Step* steps = nullptr;
    const Instruction* code = nullptr;
    const Run* runs = nullptr;
    const i64* lookupValues = nullptr;
    const LookupRange* lookupRanges = nullptr;
    const u32* crcTables = nullptr;
    const i64* preamble = nullptr;
    const StepFailure* failures = nullptr;
    const u16* memberEnds = nullptr; ///< Bits from its run's start to each member's end.
    const TextTest* textTests = nullptr;
    const u8* texts = nullptr;
    const RunField* fields = nullptr;
    static constexpr u32 kArrays = 15;

    Program decode; ///< Reports every row.
    Program frame;  ///< Finds only whether a packet frames, its length, and whether it is sound.
    u32 maxLength = 0;
    u32 confirm = 0;
    bool checksumDecides = false; ///< A packet that frames can be unsound.
    bool seeks = false;
};

} // namespace unspool
