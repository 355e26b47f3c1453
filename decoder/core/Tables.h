#pragma once

// A compiled schema: flat tables that refer to one another by index, so that one copy serves a GPU.

#include "decoder/core/Checksum.h"
#include "decoder/core/Operation.h"
#include "decoder/core/Step.h"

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
        LoadItem,       ///< The one x bits after the first in ItemRegisters. The constant has its width and format.
        NoteItems,      ///< Adds the x bits that end here to ItemRegisters.
        Store,
        ApplyConstant,   ///< accumulator op constant
        ApplyRegister,   ///< accumulator op register
        ApplyToRegister, ///< register op accumulator
        LookUp,
        TextIs,        ///< The accumulator holds a textSpan(); `index` names a TextTest.
        MeasureText,   ///< The one that starts here, by measureText(). The constant holds its TextBounds.
        MeasureNumber, ///< The same by measureNumber(), with a NumberType in `index`.
        Jump,
        JumpIfZero,
    };

    Code code = Code::End;
    Op op = Op::Add;
    u32 index = 0; ///< A register, a table entry or an instruction.
    i64 constant = 0;
};

/// Where an array's items lie: the bits at which those read so far end, with the end of what is stored; and the first.
enum ItemRegister : u32 { ItemsEnd, ItemsStart, ItemRegisters };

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
    NumberFormat format;     ///< Of a character.
    bool mayBeCut = false;   ///< By the end of the sized element in which it is tested.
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

/// A number at a fixed place in its run. Fields may overlap, and come in any order.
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
    /// Where a GPU notes a packet's rows. Runs that no packet has both of share slots, if both or neither are in
    /// arrays.
    u32 slot = kNone;
    bool total = false;  ///< Has exactly one row for each packet.
    bool sized = false;  ///< Lies in a sized element, so that a row may lack its last members.
    bool masked = false; ///< Rows say how many of their bits are stored.
    bool inArray = false;

    bool startsItem = false; ///< Each item of its array has one row.
    bool hasTail = false;
    bool computes = false; ///< Its last field is in no group and not in the stream: rows bring its value.
    u8 tailBits = 0;       ///< Of an item; 0 where rows say.
    NumberFormat tailFormat;
    u32 bits = 0; ///< Before the tail.
    u32 rowBytes = 0;
    u32 firstMember = 0;
    u32 memberCount = 0;
    u32 firstField = 0;
    u32 fieldCount = 0;
    u32 firstGroup = 0;
    u32 groupCount = 0;

    UNSPOOL_RULE bool tailVaries() const { return hasTail && tailBits == 0; }
    UNSPOOL_RULE u32 storedFields() const { return fieldCount - (computes ? 1 : 0); }
};

/// The longest run before its tail. Extraction may read this far past a stream's end.
constexpr u32 kRunBits = 0xFF00;

/// A way through the steps.
struct Program {
    u32 entry = kNone;
    u32 registers = 0;
    u32 resume = kNone; ///< Its first instruction.
    u32 firstStep = 0;  ///< With `steps`, its part of Tables::steps.
    u32 steps = 0;
    u32 unitRegister = kNone; ///< Receives Room::id, if the schema reads that.
};

/// The values that one byte of every packet can have. It lets a search pass most offsets without a walk.
struct Sieve {
    u32 offset = kNone;
    u32 allowed[8] = {};

    UNSPOOL_RULE bool allows(u32 byte) const { return (allowed[byte / 32] >> byte % 32 & 1) != 0; }
};

/// What tells a damaged length field of a CCSDS space packet from a true one: see SpacePackets.h.
struct SpacePacketRule {
    u32 prefix = 0;          ///< Bytes before each primary header.
    u32 fixedKindCount = 0;  ///< In Tables::fixedKinds.
    u32 namedApids[64] = {}; ///< A bit for each.
};

struct FixedKindRule {
    u16 firstApid = 0;
    u16 lastApid = 0;
    u32 lengthField = 0;
};

/// The arrays of a plan where they lie, in host or device memory.
struct TableArrays {
    const Sieve* sieve = nullptr;
    const SpacePacketRule* spacePackets = nullptr;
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
    const u16* memberNeeds = nullptr; ///< The bits of its run that each member and those before it need.
    const TextTest* textTests = nullptr;
    const u8* texts = nullptr;
    const FixedKindRule* fixedKinds = nullptr;
    const RunField* fields = nullptr;

    /// Calls `visit` with a reference to each pointer.
    template <class Visit>
    UNSPOOL_RULE constexpr void forEachArray(Visit visit)
    {
        const auto all = [&](auto&... arrays) { (visit(arrays), ...); };
        all(sieve, spacePackets, lookups, checksums, steps, code, runs, lookupValues, lookupRanges, crcTables, preamble,
            failures, memberNeeds, textTests, texts, fixedKinds, fields);
    }
};
static_assert(
    [] {
        std::size_t bytes = 0;
        TableArrays().forEachArray([&](const void* array) { bytes += sizeof array; });
        return bytes == sizeof(TableArrays);
    }(),
    "forEachArray() must name every array.");

struct Tables : TableArrays {
    Program decode; ///< Reports every row.
    Program frame;  ///< Finds only whether a packet frames, its length, and whether it is sound.
    u32 maxLength = 0;
    u32 confirm = 0;
    u32 slotCount = 0;            ///< See Run::slot.
    bool checksumDecides = false; ///< A packet that frames can be unsound.
    bool seeks = false;
    bool testsLengths = false; ///< By `spacePackets`.
    bool unitFraming = false;  ///< See Schema::unitFraming.
};

} // namespace unspool
