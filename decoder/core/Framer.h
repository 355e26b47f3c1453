#pragma once

#include "decoder/core/SpacePackets.h"
#include "decoder/core/Walk.h"

namespace unspool {

/// The whole state of the framing rule: an offset, and whether a packet ended there.
class FramingState {
public:
    FramingState() = default;
    UNSPOOL_RULE FramingState(u64 offset, bool locked) : m_bits(offset * 2 + (locked ? 1 : 0)) {}

    UNSPOOL_RULE u64 offset() const { return m_bits / 2; }
    UNSPOOL_RULE bool locked() const { return m_bits % 2 != 0; }
    /// False for the default value, which stands for a state that was not worked out.
    UNSPOOL_RULE bool known() const { return m_bits != ~u64{0}; }
    UNSPOOL_RULE bool operator==(const FramingState& other) const { return m_bits == other.m_bits; }

private:
    u64 m_bits = ~u64{0};
};

/// What came of framing a chunk from a guess.
struct FramedChunk {
    FramingState entry;
    FramingState firstPacket; ///< Locked; unknown if it has none.
    FramingState exit;

    /// Whether framing from `state` gives the same packets. One that was accepted while searching is sound, and
    /// so would be accepted when locked too.
    UNSPOOL_RULE bool holdsFor(FramingState state) const { return state == entry || state == firstPacket; }
};

/// For walks that stop as soon as their work is used up.
struct GivingUp : NullSink {
    static constexpr bool kGivesUp = true;
};

/// What a search asks of the packets that end it. The framing rule is the default; a guess may ask more, or less.
struct Search {
    u32 confirm = 0; ///< Sound packets in a row.
    u32 shortest = 1;
    u32 longest = kNone;
    bool verifies = true; ///< Their checksums.
};

/// The framing rule, from any state. With a sink that gives up, it answers an unknown state as soon as its work is used
/// up or it needs bytes that are not held. Otherwise it stops at the next offset, with a state from which to go on.
/// Each unit is framed like a file of its own. A kernel for plain streams saves that code by `kKnowsUnits`.
template <class Sink, bool kKnowsUnits = true>
class Framer {
public:
    UNSPOOL_RULE Framer(const Tables& tables, Registers registers, const StreamView& stream, i64 work, Sink sink = {})
        : m_tables(tables), m_registers(registers), m_stream(stream), m_work(work), m_sink(sink)
    {
    }

    UNSPOOL_RULE i64 workLeft() const { return m_work; }
    UNSPOOL_RULE bool spent() const { return m_work < 0; }

    /// Tells `accept` each packet that starts before `end`, as long as it returns true.
    template <class Accept>
    UNSPOOL_RULE FramingState run(FramingState start, u64 end, Search search, Accept accept)
    {
        if constexpr (!kKnowsUnits) {
            return runInUnit(start, end, search, accept);
        } else {
            const UnitList& units = m_stream.units;
            u64 unit = units.count != 0 && start.offset() < end ? units.unitAt(start.offset()) : 0;
            m_room = m_stream.size;
            m_unitEnd = m_stream.size;
            FramingState state = start;
            for (bool goesOn = true; goesOn && state.offset() < end;) {
                bool holdsPackets = true;
                if (units.count != 0) {
                    unit = units.unitFrom(unit, state.offset());
                    m_room = Room(units, unit, 0);
                    m_unitEnd = units.marks[unit].end();
                    const u64 begin = units.beginOf(unit);
                    const bool isAtStart = state.offset() == begin;
                    state = {state.offset(), state.locked() || isAtStart};
                    holdsPackets = units.marks[unit].kind() != UnitKind::Unframed &&
                                   (!m_tables.unitFraming || (isAtStart && m_unitEnd - begin <= m_tables.maxLength));
                }
                // Under unit framing only a unit's first byte can start a packet.
                const u64 last = lesser(end, m_tables.unitFraming ? state.offset() + 1 : m_unitEnd);
                if (holdsPackets) {
                    state = runInUnit(state, last, search,
                                      [&](u64 offset, u32 length) { return goesOn = accept(offset, length); });
                } else {
                    state = {lesser(end, m_unitEnd), false};
                }
                if (!state.known())
                    break;
                if (units.count != 0 && state.offset() == m_unitEnd)
                    state = {m_unitEnd, true};
                goesOn = goesOn && !spent();
            }
            return Sink::kGivesUp && spent() ? FramingState() : state;
        }
    }

private:
    /// This is a state machine around one walk, so that a GPU's threads stay together whatever phase each is in. While
    /// locked it verifies checksums only if the next packet does not frame, since only then do they decide.
    template <class Accept>
    UNSPOOL_RULE FramingState runInUnit(FramingState start, u64 end, Search search, Accept accept)
    {
        u64 offset = start.offset();
        Phase phase = start.locked() ? Phase::Locked : Phase::Searching;
        u64 ahead = 0;  // from the offset to where the walk looks
        u32 length = 0; // of the packet at the offset, once that is known
        u32 confirmed = 0;
        while (offset < end) {
            const bool searches = phase == Phase::Searching;
            const bool resumes = searches && confirmed == 0;
            if (resumes && (offset = sift(offset, end)) == end)
                break;
            const bool verifies = searches ? search.verifies : phase == Phase::Verifying;
            const Walked walked =
                walk(offset + ahead, searches ? search.shortest : 1, searches ? search.longest : kNone,
                     (verifies ? u32{VerifyChecksums} : 0) | (resumes ? u32{TestResume} : 0));
            if (Sink::kGivesUp && spent())
                return {};
            if (ahead == 0)
                length = walked.length;
            const bool endsStream = offset + ahead + walked.length == unitEnd();

            if (!walked.sound && phase == Phase::Following) {
                phase = Phase::Verifying;
                ahead = 0;
                continue;
            }
            if (walked.sound && !endsStream) {
                const bool needsConfirming = searches && ++confirmed < search.confirm;
                const bool needsFollower = phase == Phase::Locked && m_tables.checksumDecides;
                if (needsConfirming || needsFollower) {
                    phase = needsFollower ? Phase::Following : phase;
                    ahead += walked.length;
                    continue;
                }
            }

            bool accepted = walked.sound;
            if (accepted && m_tables.testsLengths) {
                if (!holds(offset, kLengthTestReach))
                    return {};
                accepted = lengthHolds(m_tables, m_stream.data + offset, length, unitEnd() - offset);
            }
            const bool goesOn = !accepted || accept(offset, length);
            offset += accepted ? length : 1;
            // The packet that followed is known to frame, so the walk can stay one packet ahead.
            const bool staysAhead = accepted && phase == Phase::Following && !endsStream;
            const Phase next = accepted ? Phase::Locked : Phase::Searching;
            phase = staysAhead ? Phase::Following : next;
            ahead = length = staysAhead ? walked.length : 0;
            confirmed = 0;
            if (!goesOn || spent())
                break;
        }
        return {offset, phase != Phase::Searching};
    }

    enum class Phase : u8 {
        Searching,
        Locked,
        Following, ///< The packet at the offset frames. Does the next?
        Verifying, ///< It does not. Is the packet at the offset sound?
    };

    UNSPOOL_RULE u64 unitEnd() const { return kKnowsUnits ? m_unitEnd : m_stream.size; }

    /// Whether the bytes of that many of the longest packets can be read.
    UNSPOOL_RULE bool holds(u64 offset, u32 packets) const
    {
        return !Sink::kGivesUp || lesser(offset + u64{packets} * m_tables.maxLength, unitEnd()) <= m_stream.heldEnd;
    }

    UNSPOOL_RULE Walked walk(u64 offset, u32 shortest, u32 longest, u32 options)
    {
        m_work -= 8;
        if (!holds(offset, 1)) {
            m_work = -1;
            return {};
        }
        Room room = kKnowsUnits ? m_room : Room();
        room.bytes = room.isEmptyUnit ? 0 : lesser<u64>(unitEnd() - offset, longest);
        return Walk<Sink>(m_tables, m_registers, m_stream.data + offset, room, m_sink, m_work)
            .run(known(m_tables).frame, options, shortest);
    }

    /// The first offset before `end` at which the sieve lets a packet start, or `end`.
    UNSPOOL_RULE u64 sift(u64 offset, u64 end) const
    {
        const Sieve& sieve = *m_tables.sieve;
        if (sieve.offset == kNone)
            return offset;
        const u8* bytes = m_stream.data + sieve.offset;
#ifdef __CUDA_ARCH__
        // A thread waits for each load, so it takes 8 bytes at once.
        for (u32 skew = reinterpret_cast<std::uintptr_t>(bytes + offset) % 8; offset < end; skew = 0) {
            const u64 word = __ldg(reinterpret_cast<const u64*>(bytes + offset - skew));
            u32 allowed = 0;
#pragma unroll
            for (u32 i = 0; i < 8; ++i)
                allowed |= (sieve.allows(word >> 8 * i & 255) ? 1U : 0U) << i;
            if (allowed >>= skew; allowed != 0)
                return lesser(offset + countOnes(~allowed & (allowed - 1)), end);
            offset += 8 - skew;
        }
        return end;
#else
        while (offset < end && !sieve.allows(bytes[offset]))
            ++offset;
        return offset;
#endif
    }

    const Tables& m_tables;
    Registers m_registers;
    const StreamView& m_stream;
    i64 m_work;
    Sink m_sink;
    Room m_room; ///< Of the current unit, but for its bytes.
    u64 m_unitEnd = 0;
};

/// How to guess the state at a chunk's start: frame from a little before it, so that a false start has time to fall
/// into step with the real packets. Measured on the stream's first packets; it decides speed, never the result.
struct Guess {
    u64 anchor = 0; ///< A known state's offset, before every chunk.
    u32 stride = 0; ///< The length that all packets from the anchor on seem to have, or 0.
    u32 runIn = 512;
    u32 meanLength = 256;
    Search search{3};

    /// Where the search for packets like those measured found none, there is a second try with packets of any length.
    UNSPOOL_RULE bool deservesSecondTry(FramingState found) const
    {
        return search.longest != kNone && !(found.known() && found.locked());
    }
    UNSPOOL_RULE Search searchFor(bool isSecondTry) const { return isSecondTry ? Search{search.confirm} : search; }

    UNSPOOL_RULE FramingState startFor(u64 chunkBegin, const UnitList& units) const
    {
        // A unit's start needs no guess, and so is worth a longer way.
        const bool hasUnits = units.count != 0;
        const u64 sure = hasUnits ? greater(anchor, units.beginOf(units.unitAt(chunkBegin))) : anchor;
        if (chunkBegin <= sure + (hasUnits ? 32 : 1) * u64{runIn})
            return {sure, true};
        const u64 from = chunkBegin - runIn;
        return stride != 0 ? FramingState(from - (from - sure) % stride, true) : FramingState(from, false);
    }
};

} // namespace unspool
