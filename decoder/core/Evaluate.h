#pragma once

#include "decoder/core/Bits.h"
#include "decoder/core/Generating.h"

namespace unspool {

#ifdef UNSPOOL_BITCODE
/// A walk's variables. One index that is no constant keeps a whole array in memory, so the slots have their own.
struct Registers {
    i64* slots;
    i64* others;

    UNSPOOL_RULE i64& operator[](u32 index) const
    {
        return (index < unspoolConstants.slotRegisters ? slots : others)[index];
    }
    UNSPOOL_RULE i64& inSlot(u32 index) const { return slots[index]; }
    /// Lets the compiler see that a loop over one slot is none.
    UNSPOOL_RULE static bool mayBeSlot(u32 index) { return index < unspoolConstants.slotRegisters; }
};

UNSPOOL_RARE_RULE Registers registersFor(const Program& program)
{
    return {unspoolVariables(unspoolConstants.slotRegisters), unspoolVariables(program.registers)};
}
#else
/// A walk's variables. On the device the threads' files are interleaved.
struct Registers {
    i64* first = nullptr;
    u32 stride = 1;

    UNSPOOL_RULE i64& operator[](u32 index) const
    {
#ifdef __CUDA_ARCH__
        return first[index * stride];
#else
        return first[index];
#endif
    }
    UNSPOOL_RULE i64& inSlot(u32 index) const
    {
        return (*this)[index];
    }
    UNSPOOL_RULE static bool mayBeSlot(u32 /*index*/)
    {
        return true;
    }
};
#endif

UNSPOOL_RULE i64 packPair(u32 high, u32 low)
{
    return static_cast<i64>(u64{high} << 32 | low);
}

UNSPOOL_RULE u32 highOf(i64 pair)
{
    return static_cast<u32>(static_cast<u64>(pair) >> 32);
}

UNSPOOL_RULE u32 lowOf(i64 pair)
{
    return static_cast<u32>(pair);
}

/// How a register holds bytes or a string.
UNSPOOL_RULE i64 textSpan(u32 bit, u32 bytes)
{
    return packPair(bit, bytes);
}

UNSPOOL_RULE i64 lookUp(const Tables& tables, u32 index, i64 key)
{
    const Lookup& lookup = tables.lookups[index];
    if (lookup.dense) {
        const u64 at = static_cast<u64>(key) - static_cast<u64>(lookup.low);
        return at < lookup.count ? tables.lookupValues[lookup.first + static_cast<u32>(at)] : lookup.fallback;
    }
    const LookupRange* range = tables.lookupRanges + lookup.first;
    for (u32 count = lookup.count; count > 1; count -= count / 2)
        range += range[count / 2].first <= key ? count / 2 : 0;
    return range->first <= key && key <= range->last ? range->value : lookup.fallback;
}

/// Up to 4 bytes of text as one number, the first the most significant.
UNSPOOL_RULE u32 readTextUnit(const u8* packet, u32 bit, u32 bytes, bool lsbFirst, u32 storedEnd)
{
    return static_cast<u32>(readNumber(packet, bit, bytes * 8, {NumberType::Unsigned, false, lsbFirst}, storedEnd));
}

/// readNumber(), out of line so that it does not lengthen a walk.
template <bool kMayBeCoded>
UNSPOOL_RARE_RULE i64 readInWalk(const u8* packet, u32 bit, u32 bits, NumberFormat format, u32 storedEnd)
{
    if (!kMayBeCoded && isCoded(format.type))
        __builtin_unreachable();
    return readNumber(packet, bit, bits, format, storedEnd);
}

UNSPOOL_RARE_RULE bool textIs(const TextTest* test, const u8* texts, const u8* packet, i64 span, u32 end)
{
    const u32 bit = highOf(span);
    const u32 bytes = lowOf(span);
    if (bytes < test->length)
        return false;
    const NumberFormat format = test->format;
    const u32 width = characterBits(format.type);
    const u32 storedEnd = test->mayBeCut ? end : kNone;
    for (u32 i = 0; i < test->length; ++i) {
        if (readInWalk<false>(packet, bit + i * width, width, format, storedEnd) != texts[test->first + i])
            return false;
    }
    if (bytes == test->length)
        return true;
    return test->terminatorBytes != 0 && bytes - test->length >= test->terminatorBytes &&
           readTextUnit(packet, bit + test->length * 8, test->terminatorBytes, format.lsbFirst, storedEnd) ==
               test->terminator;
}

/// Runs the instruction `at`, or all from there on, and moves `at` to the next. After the last it is kNone.
template <bool OnlyOne, class Sink>
UNSPOOL_RULE i64 runInstructions(const Tables& tables, const i64* const& preamble, u32& at, i64 x, Registers registers,
                                 const u8* packet, u32 position, u32 end, Sink& sink)
{
    using Code = Instruction::Code;
    do {
        const Instruction i = tables.code[at++];
        i64 y = i.constant;
        switch (i.code) {
        case Code::End:
            at = kNone;
            return x;
        case Code::LoadConstant:
            x = y;
            continue;
        case Code::LoadRegister:
            x = registers[i.index];
            continue;
        case Code::LoadPreamble:
            x = preamble[i.index];
            continue;
        case Code::LoadFixed:
            sink.reads(i.index, lowOf(y) / 2, y % 2 != 0);
            x = readSimple(packet, i.index, lowOf(y) / 2, y % 2 != 0);
            continue;
        case Code::LoadPosition:
            x = position;
            continue;
        case Code::LoadRemaining:
            x = position < end ? (end - position) / 8 : 0;
            continue;
        case Code::LoadLastNumber: {
            const u32 bits = lowOf(registers[i.index]);
            sink.reads(position - bits, bits, sameBits<NumberFormat>(lowOf(y)).lsbFirst);
            x = readInWalk<Sink::kMeetsCoded>(packet, position - bits, bits, sameBits<NumberFormat>(lowOf(y)), end);
            continue;
        }
        case Code::LoadItem: {
            const i64 ends = registers[i.index + ItemsEnd];
            const u32 bit = lowOf(registers[i.index + ItemsStart] + x);
            const auto format = sameBits<NumberFormat>(lowOf(y));
            const bool wasRead = x >= 0 && bit + highOf(y) <= highOf(ends);
            if (wasRead)
                sink.reads(bit, highOf(y), format.lsbFirst);
            x = wasRead ? readInWalk<Sink::kMeetsCoded>(packet, bit, highOf(y), format, lowOf(ends)) : 0;
            continue;
        }
        case Code::NoteItems:
            if (registers[i.index + ItemsEnd] == 0)
                registers[i.index + ItemsStart] = position - x;
            registers[i.index + ItemsEnd] = packPair(position, end);
            continue;
        case Code::Store:
            registers[i.index] = x;
            continue;
        case Code::LookUp:
            x = lookUp(tables, i.index, x);
            continue;
        case Code::TextIs:
            sink.readsText();
            x = textIs(tables.textTests + i.index, tables.texts, packet, x, end) ? 1 : 0;
            continue;
        case Code::MeasureText:
            sink.readsText();
            if constexpr (Sink::kMeetsCoded)
                x = measureText(packet, position, end, sameBits<TextBounds>(y));
            continue;
        case Code::MeasureNumber:
            sink.readsText();
            if constexpr (Sink::kMeetsCoded)
                x = measureNumber(packet, position, end, sameBits<TextBounds>(y), static_cast<NumberType>(i.index));
            continue;
        case Code::Jump:
            at = i.index;
            continue;
        case Code::JumpIfZero:
            at = x == 0 ? i.index : at;
            continue;
        case Code::ApplyConstant:
            break;
        case Code::ApplyRegister:
            y = registers[i.index];
            break;
        case Code::ApplyToRegister:
            y = x;
            x = registers[i.index];
            break;
        }
        x = apply(i.op, x, y);
    } while (!OnlyOne);
    return x;
}

/// Runs code at bit `position` of a packet, in a sized element that ends at bit `end`.
template <class Sink>
UNSPOOL_RULE i64 runCode(const Tables& tables, u32 first, i64 x, Registers registers, const u8* packet, u32 position,
                         u32 end, Sink& sink)
{
#ifdef UNSPOOL_BITCODE
    follow(Graph::Instructions, first, [&](u32 at) {
        x = runInstructions<true>(known(tables), tables.preamble, at, x, registers, packet, position, end, sink);
        return at;
    });
    return x;
#else
    return runInstructions<false>(tables, tables.preamble, first, x, registers, packet, position, end, sink);
#endif
}

} // namespace unspool
