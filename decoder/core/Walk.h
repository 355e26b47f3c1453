#pragma once

// The walk through one packet. It reads only the elements that decide the layout, and tells a sink where each run lies.

#include "decoder/core/Evaluate.h"
#include "decoder/core/StreamView.h"

namespace unspool {

/// One occurrence of a run.
struct Row {
    u32 position = 0; ///< Bits from the packet's start.
    u32 present = 0;  ///< How many of the run's members are there.
    u32 stored = 0;   ///< Bits of the row that the stream holds. The others count as 0.
    u32 items = 0;    ///< In its tail.
    u32 itemBits = 0;
    u32 likeRun = 0; ///< See runOf().

    /// Where its run computes. Such a run has no tail, so the value takes the tail's words.
    UNSPOOL_RULE i64 computed() const { return packPair(itemBits, items); }
};

/// A row's run. Of a family's, generated code knows all but the numbers in which they differ.
UNSPOOL_RULE Run runOf(const Tables& tables, u32 run, [[maybe_unused]] const Row& row)
{
#ifdef UNSPOOL_BITCODE
    Run shape = known(tables).runs[row.likeRun];
    takeFamilyNumbers(shape, known(tables).runs[run]);
    return shape;
#else
    return tables.runs[run];
#endif
}

/// Whether a row lacks members, or bits that extraction reads.
UNSPOOL_RULE bool isCut(const Run& run, const Row& row)
{
    const u32 tail = run.hasTail ? row.items * (run.tailBits != 0 ? run.tailBits : row.itemBits) : 0;
    return run.masked && (row.stored < run.bits + tail || row.present != run.memberCount);
}

struct WalkFailure {
    u32 step = 0;
    Problem problem = Problem::TooShort;
    bool inAction = false; ///< Otherwise the step lacked its `need`, or failed its check.
    i64 value = 0;
    u32 runStart = 0;
    u32 limit = 0;
    u32 present = 0;
};

/// A sink that wants nothing, and the base of those that want something.
struct NullSink {
    static constexpr bool kWantsRows = false;
    /// Whether it is told of failures, and of the row in which a packet fails to frame.
    static constexpr bool kExplains = false;
    /// Whether a walk stops as soon as its work is used up.
    static constexpr bool kGivesUp = false;
    /// Whether several walks go side by side, and its `lowest(rank)` gives the lowest rank among their next steps.
    /// In generated code they take no turns, but wait in its `meet()` after their last steps.
    static constexpr bool kTakesTurns = false;
    /// Whether it remembers how far earlier walks looked for the end of a string or an array: see SearchMemory.
    static constexpr bool kRemembers = false;
    /// Whether the plan may read coded numbers or measure texts. Their code takes registers that a GPU's walks need.
    static constexpr bool kMeetsCoded = true;

    UNSPOOL_RULE void row(u32 /*run*/, const Row& /*row*/) {}
    /// What the walk reads of the packet. Its path depends on nothing else there.
    UNSPOOL_RULE void reads(u32 /*bit*/, u32 /*bits*/, bool /*lsbFirst*/) {}
    UNSPOOL_RULE void readsText() {}
    UNSPOOL_RULE void failure(const WalkFailure& /*failure*/) {}
    UNSPOOL_RULE void badChecksum(const ChecksumRule& /*rule*/, u32 /*at*/, u64 /*found*/, const u64* /*computed*/) {}
};

struct Walked {
    bool frames = false; ///< Although with a length of 0 it is no packet.
    bool sound = false;  ///< As far as was asked.
    Problems problems = 0;
    u32 length = 0;
    u32 kind = 0;
};

enum WalkOption : u32 { VerifyChecksums = 1, TestResume = 2 };

/// How many of `count` bytes come before the first that has a value.
UNSPOOL_RULE u32 bytesBefore(u8 value, const u8* first, u32 count)
{
#ifdef __CUDA_ARCH__
    constexpr u64 kOnes = 0x0101010101010101;
    const u32 skew = reinterpret_cast<std::uintptr_t>(first) % 8;
    u64 passed = (u64{1} << 8 * skew) - 1;
    for (u32 at = 0; at < skew + count; at += 8, passed = 0) {
        const u64 x = (__ldg(reinterpret_cast<const u64*>(first - skew + at)) ^ value * kOnes) | passed;
        // Its lowest bit lies in the first byte that is 0.
        if (const u64 zeros = (x - kOnes) & ~x & kOnes << 7; zeros != 0)
            return lesser(at + countOnes(~zeros & (zeros - 1)) / 8 - skew, count);
    }
    return count;
#else
    const auto* const found = static_cast<const u8*>(memchr(first, value, count));
    return found != nullptr ? static_cast<u32>(found - first) : count;
#endif
}

/// The bytes up to and including a terminator, or kNone if there is none before bit `limit`, which is not before
/// `storedEnd`.
UNSPOOL_RARE_RULE u32 bytesThroughTerminator(const u8* packet, u32 bit, u32 storedEnd, u32 limit, u32 terminator,
                                             u32 unit, u32 stride, bool lsbFirst)
{
    u32 at = bit;
    if (unit == 1 && stride == 1 && bit % 8 == 0 && bit < storedEnd) {
        const u32 bytes = (storedEnd - bit) / 8;
        const u32 before = bytesBefore(static_cast<u8>(terminator), packet + bit / 8, bytes);
        if (before < bytes)
            return before + 1;
        at += bytes * 8;
    }
    for (; at + unit * 8 <= limit && (at < storedEnd || terminator == 0); at += stride * 8) {
        if (readTextUnit(packet, at, unit, lsbFirst, storedEnd) == terminator)
            return (at - bit) / 8 + unit;
    }
    return kNone;
}

template <class Sink>
class Walk {
public:
    /// `work` is counted down as time is spent.
    UNSPOOL_RULE Walk(const Tables& tables, Registers registers, const u8* packet, const Room& room, Sink& sink,
                      i64& work)
        : m_tables(tables), m_registers(registers), m_packet(packet), m_sink(sink), m_work(work),
          m_end(static_cast<u32>(lesser<u64>(room.bytes, tables.maxLength)) * 8), m_limit(m_end),
          m_furthest(room.isEmptyUnit ? 1 : 0), m_unitId(room.id)
    {
    }

    /// A packet of fewer bytes than `shortest` is not sound.
    UNSPOOL_RULE Walked run(const Program& program, u32 options, u32 shortest = 1)
    {
        start(program);
        if (!takeSteps())
            return {};
        m_result.length = (greater(m_position, m_furthest) + 7) / 8;
        m_result.frames = true;
        m_result.sound = m_result.length >= shortest;
        if ((options & TestResume) != 0 && program.resume != kNone && m_result.sound)
            m_result.sound =
                runCode(m_tables, program.resume, 0, m_registers, m_packet, m_position, m_end, m_sink) != 0;
        if ((options & VerifyChecksums) != 0 && m_result.sound) {
            for (u32 slot = 0; Registers::mayBeSlot(slot) && slot < m_checksumsEnd; slot += SlotRegisters)
                verifyChecksum(slot);
        }
        return m_result;
    }

    /// With takeStep(), a walk that can pause. A copy of it and of its registers goes on from the same place.
    UNSPOOL_RULE void start(const Program& program)
    {
        m_step = program.entry;
        if (program.unitRegister != kNone)
            m_registers[program.unitRegister] = m_unitId;
    }

    /// False once the packet has ended, or has failed to frame.
    UNSPOOL_RULE bool takeStep()
    {
        if (m_step != kNone && !execute(m_tables.steps[m_step]) && !recover())
            m_step = kNone;
        return m_step != kNone;
    }

private:
#ifdef UNSPOOL_BITCODE
    static constexpr u32 kProblemBits = 8 * sizeof(Problems);

    UNSPOOL_RULE bool takeSteps()
    {
        static_assert(!Sink::kExplains);
        // Nothing but these two outlasts a node, so a step that succeeds has nothing to note for the next.
        u32 chosenCase = kNone;
        u32 failure = kNone;
        follow(Graph::Steps, stepNode(m_step), [&](u32 node) {
            const u32 index = node / 2;
            // It is so already, but the compiler could not tell.
            m_limit = mayFillZero() ? m_limit : m_end;
            if (node == recoveryNode(index)) {
                m_step = failure / kProblemBits;
                m_problem = static_cast<Problem>(failure % kProblemBits);
                if (!recover())
                    return kNone;
                failure = kNone;
                return stepNode(index);
            }
            Step step = known(m_tables).steps[index];
            const bool isFamily = unspoolConstants.families[index] != kNone;
            const u32 own = m_step = isFamily ? chosenCase : index;
            m_likeRun = step.run;
            m_problem = {};
            if (isFamily)
                takeFamilyNumbers(step, known(m_tables).steps[own]);
            if (__builtin_expect(!execute(step), 0)) {
                failure = own * kProblemBits + valueOf(m_problem);
                return recoveryNode(known(m_tables).failures[index].recover);
            }
            if (step.action != Action::Switch)
                return stepNode(m_step);
            chosenCase = m_step;
            const u32 family = m_step != kNone ? unspoolConstants.families[m_step] : kNone;
            return stepNode(family != kNone ? family : m_step);
        });
        if constexpr (Sink::kTakesTurns)
            m_sink.meet();
        return failure == kNone;
    }
#else
    UNSPOOL_RULE bool takeSteps()
    {
        const Step* const steps = m_tables.steps;
        if constexpr (Sink::kTakesTurns) {
            // A walk that is ahead waits, so that all meet again wherever their ways join.
            for (bool frames = true;;) {
                const u32 rank = m_step != kNone ? steps[m_step].rank : kNone;
                const u32 turn = m_sink.lowest(rank);
                if (turn == kNone)
                    return frames;
                if (rank == turn && !execute(steps[m_step]) && !recover()) {
                    frames = false;
                    m_step = kNone;
                }
            }
        } else {
            while (m_step != kNone) {
                if (__builtin_expect(!execute(steps[m_step]), 0) && !recover())
                    return false;
            }
            return true;
        }
    }
#endif

    UNSPOOL_RULE bool fail(Problem problem, i64 value, bool inAction = true)
    {
        m_problem = problem;
        if constexpr (Sink::kExplains) {
            m_value = value;
            m_inAction = inAction;
        }
        return false;
    }

    UNSPOOL_RULE bool execute(const Step& step)
    {
        const u32 flags = step.flags;
        if ((flags & Step::Leaves) != 0)
            leave(step.leftRegister);
        if (Sink::kWantsRows && (flags & Step::SetsKind) != 0)
            m_result.kind = step.kind;
        const u32 here = m_position + step.need;
        if ((mayRoundUp() || step.need != 0) && here > m_limit)
            return fail(Problem::TooShort, 0, false);

        i64 x = 0;
        if ((flags & (Step::ReadsSimply | Step::ReadsAnyhow)) != 0) {
            x = read(step, here);
            if ((flags & Step::Stores) != 0)
                m_registers[step.storeRegister] = x;
        }
        if ((flags & (Step::RunsCode | Step::Loads)) != 0) {
            x = (flags & Step::Loads) != 0
                    ? m_registers[step.loadRegister]
                    : runCode(m_tables, step.firstInstruction, x, m_registers, m_packet, here, m_end, m_sink);
        }
        if ((flags & Step::Checks) != 0 && !inRange(step, x))
            return fail(m_tables.failures[m_step].checkProblem, x, false);
        if ((flags & Step::Linear) != 0)
            x = apply(Op::Add, apply(Op::Multiply, x, step.multiply), step.add);
        return act(step, x, here);
    }

    UNSPOOL_RULE i64 read(const Step& step, u32 here) const
    {
        const bool fixed = (step.flags & Step::ReadsFixed) != 0;
        const u32 at = (fixed ? 0 : m_position) + step.readAt;
        m_sink.reads(at, step.readBits, step.format.lsbFirst);
        if ((step.flags & Step::ReadsSimply) == 0 || (here > m_end && !fixed))
            return readInWalk<Sink::kMeetsCoded>(m_packet, at, step.readBits, step.format, m_end);
        return readSimple(m_packet, at, step.readBits, step.format.lsbFirst);
    }

    UNSPOOL_RULE static bool inRange(const Step& step, i64 x)
    {
        return static_cast<u64>(x) - static_cast<u64>(step.low) <= step.span;
    }

    UNSPOOL_RULE bool act(const Step& step, i64 x, u32 here)
    {
        Row row;
        u32 to = here;
        u32 next = step.next;
        const u32 end = mayFillZero() ? m_end : kNone;
        switch (step.action) {
        case Action::Next:
            m_step = next;
            return true;
        case Action::NoteChecksum:
            noteChecksum(step, here);
            m_step = next;
            return true;
        case Action::TestLoop:
            m_step = startItem(step.testLoop) ? next : step.testLoop.done;
            return !Sink::kGivesUp || m_work >= 0;
        case Action::Advance:
            if (!advance(step, x, to, row))
                return false;
            break;
        case Action::Align: {
            const u64 multiple = step.align.multiple;
            const auto gap = static_cast<i64>((multiple - here % multiple) % multiple);
            if (!fits(here, gap, 1))
                return false;
            to += static_cast<u32>(gap);
            break;
        }
        case Action::Branch:
            next = inRange(step, x & step.branch.mask) ? next : step.branch.otherwise;
            break;
        case Action::Switch: {
            const i64 target = lookUp(known(m_tables), step.choose.lookup, x);
            if (target < 0)
                return fail(Problem::NoCase, x);
            next = static_cast<u32>(target);
            break;
        }
        case Action::Enter:
            if (!fits(here, x, step.enter.unitBits))
                return false;
            enter(step.enter, here, static_cast<u32>(x) * step.enter.unitBits);
            break;
        case Action::BeginLoop:
            if (!fits(here, x, bitsOf(step.beginLoop.leastWidth)))
                return false;
            m_registers[step.beginLoop.loop + LoopItemsLeft] = x;
            break;
        case Action::EndItem:
            if (here == lowOf(m_registers[step.endItem.loop + LoopItemStart]))
                return fail(Problem::BadSize, 0);
            next = x == 0 ? next : step.endItem.done;
            break;
        case Action::Seek:
            if (!seek(step.seek, x, to))
                return false;
            break;
        case Action::Compute:
            row.items = lowOf(x);
            row.itemBits = highOf(x);
            break;
        }
        if (Sink::kWantsRows && step.run != kNone) {
            row.present = step.members;
            row.likeRun = m_likeRun;
            report(step.run, row, step.action == Action::Advance ? to : here, end);
        }
        m_position = (to + step.alignMask) & ~u32{step.alignMask};
        m_step = next;
        return true;
    }

    /// Tells the sink of a row from the current position up to bit `to`, of which those before `end` are stored.
    UNSPOOL_RULE void report(u32 run, Row row, u32 to, u32 end)
    {
        row.position = lesser(m_position, end);
        row.stored = lesser(to, end) - row.position;
        m_sink.row(run, row);
    }

    UNSPOOL_RULE u32 bitsOf(ItemWidth width) const
    {
        return width.reg != kNone ? lowOf(m_registers[width.reg]) : width.bits;
    }

    UNSPOOL_RULE bool fits(u32 here, i64 count, u32 bits)
    {
        if (highOf(count) == 0 && u64{lowOf(count)} * bits <= m_limit - here)
            return true;
        return fail(count < 0 ? Problem::BadSize : Problem::TooShort, count);
    }

    UNSPOOL_RULE bool advance(const Step& step, i64 count, u32& to, Row& row)
    {
        using Advance = Step::Advance;
        const u32 here = to;
        const u32 options = step.advance.options;
        u32 bits = step.advance.itemBits;
        if (options != 0) {
            if ((options & Advance::WidthInRegister) != 0)
                bits = lowOf(m_registers[step.advance.widthRegister]);
            if ((options & Advance::CountsToEnd) != 0)
                count = here < m_end ? (m_end - here) / bits : 0;
            if ((options & Advance::Terminated) != 0)
                count = bytesOfString(step, here);
        }
        if (!fits(here, count, bits))
            return false;
        to += lowOf(count) * bits;
        row.items = lowOf(count);
        row.itemBits = bits;
        if ((options & (Advance::BitsAsBytes | Advance::KeepsSpan)) != 0) {
            if ((options & Advance::BitsAsBytes) != 0)
                row.items = (row.items + 7) / 8;
            if ((options & Advance::KeepsSpan) != 0)
                m_registers[step.advance.spanRegister] = textSpan(here, row.items);
        }
        return true;
    }

    /// Up to and including its terminator; kNone without one.
    UNSPOOL_RULE u32 bytesOfString(const Step& step, u32 here)
    {
        m_sink.readsText();
        u32 from = here;
        u32 limit = m_limit;
        if constexpr (Sink::kRemembers) {
            if (m_limit == m_end)
                from = m_sink.memory().skipText(step, m_packet, here, m_end);
        }
        if (Sink::kGivesUp && m_work < (limit - from) / 8)
            limit = from + static_cast<u32>(greater<i64>(m_work + 1, 0)) * 8;
        const u32 bytes =
            bytesThroughTerminator(m_packet, from, lesser(m_end, limit), limit, step.advance.terminator,
                                   step.advance.terminatorBytes, step.advance.codeUnitBytes, step.format.lsbFirst);
        const u32 searched = lesser(bytes, (limit - from) / 8);
        m_work -= searched;
        if constexpr (Sink::kRemembers) {
            if (m_limit == m_end)
                m_sink.memory().noteText(step, m_packet, here, from + searched * 8);
        }
        return bytes == kNone ? kNone : (from - here) / 8 + bytes;
    }

    // No sized element starts inside fill="zero", so the enclosing one's end is its limit too.
    UNSPOOL_RULE void enter(const Step::Enter& element, u32 here, u32 bits)
    {
        m_registers[element.savedRegister] = packPair(here + bits, m_end);
        m_end = here + bits;
        m_limit = element.fillsZero ? m_tables.maxLength * 8 : m_end;
        if (m_tables.seeks) {
            m_registers[element.savedRegister + 1] = packPair(m_start, m_furthest);
            m_start = m_furthest = here;
        }
    }

    UNSPOOL_RULE void leave(u32 reg)
    {
        const i64 ends = m_registers[reg];
        m_position = highOf(ends);
        m_end = m_limit = lowOf(ends);
        if (m_tables.seeks) {
            const i64 outer = m_registers[reg + 1];
            m_start = highOf(outer);
            m_furthest = lowOf(outer);
        }
    }

    UNSPOOL_RULE bool startItem(const Step::TestLoop& test)
    {
        using Ends = Step::TestLoop::Ends;
        m_work -= 4;
        // An array without a count counts down from 0.
        const i64 left = m_registers[test.loop + LoopItemsLeft]--;
        if constexpr (Sink::kRemembers) {
            if (test.ends == Ends::BySelfContainedItem)
                m_position = m_sink.memory().skipItems(m_step, -left, m_packet, m_position, m_end);
            else if (test.ends == Ends::ByItem)
                m_sink.memory().countItem();
        }
        m_registers[test.loop + LoopItemStart] = m_position;
        if (test.ends == Ends::AtSizedEnd)
            return m_position + bitsOf(test.width()) <= m_end;
        return test.ends != Ends::ByCount || left != 0;
    }

    UNSPOOL_RULE u32 bitAt(const Step::Seek& seek, u32 here) const
    {
        switch (seek.origin) {
        case SeekOrigin::Here:
            return here;
        case SeekOrigin::Register:
            return lowOf(m_registers[seek.originRegister]);
        case SeekOrigin::SizedStart:
            return m_start;
        case SeekOrigin::SizedEnd:
            return m_end;
        default:
            return m_furthest;
        }
    }

    UNSPOOL_RULE bool seek(const Step::Seek& operands, i64 distance, u32& to)
    {
        m_furthest = greater(m_furthest, to);
        const u32 from = bitAt(operands, to);
        if (distance < i64{m_start} - from || distance > i64{m_limit} - from)
            return fail(Problem::TooShort, distance);
        to = from + lowOf(distance);
        return true;
    }

    UNSPOOL_RULE void noteChecksum(const Step& step, u32 here)
    {
        for (; m_checksumsEnd < step.noteChecksum.slot; m_checksumsEnd += SlotRegisters)
            m_registers.inSlot(m_checksumsEnd + SlotRule) = packPair(kNone, 0);
        m_registers[step.noteChecksum.slot + SlotRule] = packPair(step.noteChecksum.rule, (here - step.readBits) / 8);
        m_checksumsEnd += SlotRegisters;
    }

    UNSPOOL_RULE void verifyChecksum(u32 slot)
    {
        const i64 noted = m_registers.inSlot(slot + SlotRule);
        if (highOf(noted) != kNone)
            withChecksum(
                m_tables, Sink::kWantsRows ? Graph::DecodeChecksums : Graph::FrameChecksums,
                highOf(noted), [&](const ChecksumRule& rule) __attribute__((always_inline)) {
                    verify(rule, slot, lowOf(noted));
                });
    }

    UNSPOOL_RULE void verify(const ChecksumRule& rule, u32 slot, u32 at)
    {
        const i64 from = rule.fromRegister ? m_registers.inSlot(slot + SlotFrom) : rule.from;
        const i64 to = rule.to == ChecksumRule::To::Register ? m_registers.inSlot(slot + SlotTo)
                       : rule.to == ChecksumRule::To::End    ? m_result.length
                                                             : at;
        const auto found = static_cast<u64>(m_registers.inSlot(slot + SlotValue));
        const bool inPacket = 0 <= from && from <= to && to <= m_result.length;
        u64 computed = 0;
        if (inPacket) {
            m_sink.readsText();
            m_work -= (to - from) / 4;
            if (Sink::kGivesUp && m_work < 0)
                return;
            const i32 append = rule.appends ? static_cast<i32>(m_registers.inSlot(slot + SlotAppend) & 255) : -1;
            computed = checksumOf(rule.algorithm, m_tables.crcTables + rule.crcTable, m_packet,
                                  {lowOf(from), lowOf(to), at, rule.bytes, append});
            if (computed == found)
                return;
        }
        m_result.problems |= bitOf(Problem::Checksum);
        m_result.sound &= rule.sized;
        m_sink.badChecksum(rule, at, found, inPacket ? &computed : nullptr);
    }

    /// Keeps what was read of the current run, and goes on after the nearest sized element if there is one.
    UNSPOOL_RULE bool recover()
    {
        if (Sink::kGivesUp && m_work < 0)
            return false;
        const StepFailure& failure = m_tables.failures[m_step];
        if (failure.recover == kNone && !Sink::kExplains)
            return false;
        u32 present = 0;
        if (Sink::kWantsRows && failure.run != kNone) {
            const Run& run = m_tables.runs[failure.run];
            const u16* ends = m_tables.memberNeeds + run.firstMember;
            for (present = failure.members; present > 0 && m_position + ends[present - 1] > m_limit;)
                --present;
            if (present > 0 || run.total || run.startsItem)
                report(failure.run, {.present = present, .likeRun = failure.run},
                       m_position + (present > 0 ? ends[present - 1] : 0), m_end);
        }
        if (!failure.excused) {
            if constexpr (Sink::kExplains)
                m_sink.failure({m_step, m_problem, m_inAction, m_value, m_position, m_limit, present});
            m_result.problems |= bitOf(m_problem);
        }
        m_step = failure.recover;

        return m_step != kNone;
    }

    const Tables& m_tables;
    Registers m_registers;
    const u8* m_packet;
    Sink& m_sink;
    i64& m_work;

    u32 m_step = kNone;
    u32 m_likeRun = 0; ///< Only generated code sets it.
    // In bits from the packet's start:
    u32 m_position = 0; ///< The start of the current run.
    u32 m_end;          ///< Of the nearest sized element, or of what the packet may take.
    u32 m_limit;        ///< What no read may pass. Beyond m_end inside fill="zero".
    u32 m_start = 0;    ///< Of the nearest sized element. Like m_furthest, kept only where a schema seeks.
    u32 m_furthest;
    i64 m_unitId;

    u32 m_checksumsEnd = 0; ///< The first register after the slots in use.
    Walked m_result;
    Problem m_problem = Problem::TooShort;
    bool m_inAction = false;
    i64 m_value = 0;
};

} // namespace unspool
