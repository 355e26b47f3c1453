// Why a gap starts, and for one that is long or ends the stream, why it does not end sooner.

#include "decoder/base/Plural.h"
#include "decoder/core/Framer.h"
#include "decoder/index/Reasons.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Stream.h"

namespace unspool {
namespace {

/// Looks through a gap for a while. It is a hint, so it gives up rather than keep a person waiting.
class GapSearch : public GivingUp {
public:
    explicit GapSearch(const StreamIndex& index)
        : m_index(index), m_tables(index.plan->hostTables(index.preambleValues)), m_registers(m_tables.frame.registers)
    {
    }

    /// The first sound packet, and what the framing rule has against it.
    Message refusedPacket(u64 begin, u64 end)
    {
        for (u64 offset = begin; offset < lesser(end, begin + kLongGapBytes) && m_work >= 0; ++offset) {
            if (!isSound(offset, VerifyChecksums))
                continue;
            if (m_tables.testsLengths)
                return Message(
                    UNSPOOL_TEXT("Reason", "what could be a header at offset %1 is not plausible enough to end a gap"),
                    offset);
            if (m_index.plan->layout->schema->language == Schema::Language::Xtce)
                return Message(
                    UNSPOOL_TEXT("Reason", "a packet frames at offset %1, but not the %2 in a row that end a gap"),
                    offset, m_tables.confirm);
            if (!isSound(offset, TestResume))
                return Message(
                    UNSPOOL_TEXT("Reason",
                                 "a packet frames at offset %1, but fails the test for resuming after a gap (resume)"),
                    offset);
            return Message(
                UNSPOOL_TEXT("Reason",
                             "a packet frames at offset %1, but not the %2 in a row that end a gap (confirm)"),
                offset, m_tables.confirm);
        }
        return {};
    }

    /// What starts like a packet, close to the end of the stream, and is cut by it.
    Message cutPacket(u64 begin) const
    {
        const Stream& stream = *m_index.stream;
        const Sieve& sieve = m_index.plan->sieve;
        u32 tries = 16;
        for (u64 offset = greater(begin, stream.size() - lesser<u64>(stream.size(), kLongGapBytes));
             sieve.offset != kNone && offset + sieve.offset < stream.size() && tries > 0; ++offset) {
            if (!sieve.allows(stream.data()[offset + sieve.offset]))
                continue;
            --tries;
            const Explanation explanation = explainPacket(m_index, offset);
            if (!explanation.frames && explanation.reasons.back().cut)
                return Message(UNSPOOL_TEXT("Reason", "what starts like a packet at offset %1 is cut"), offset);
        }
        return {};
    }

private:
    bool isSound(u64 offset, u32 options)
    {
        const Stream& stream = *m_index.stream;
        return Walk<GapSearch>(m_tables, {m_registers.data()}, stream.data() + offset, viewOf(stream).roomAt(offset),
                               *this, m_work)
                   .run(m_tables.frame, options)
                   .sound &&
               m_work >= 0;
    }

    const StreamIndex& m_index;
    const Tables m_tables;
    std::vector<i64> m_registers;
    i64 m_work = 1'000'000;
};

/// Units are framed apart, so what lies further on says nothing about this one.
Reason explainGapInUnit(const StreamIndex& index, const UnitList& units, u64 offset)
{
    const Schema& schema = *index.layout->schema;
    const u64 bytes = units.marks[units.unitAt(offset)].end() - offset;
    const Explanation here = explainPacket(index, offset);
    Reason reason;
    if (schema.unitFraming && bytes > schema.maxLength) {
        reason.message = Message(UNSPOOL_TEXT("Reason", "the unit has %1, which passes the packet's max-length of %2"),
                                 countOfBytes(bytes), countOfBytes(schema.maxLength));
    } else if (here.reasons.empty()) {
        reason.problem = Problem::BadSize;
        reason.message = Message(UNSPOOL_TEXT("Reason", "a packet of %1 frames here, but no packet follows it"),
                                 countOfBytes(here.length));
    } else {
        reason = here.reasons.back();
        if (here.frames)
            reason.message = Message(UNSPOOL_TEXT("Reason", "%1, and no packet follows it"), reason.message);
    }
    return reason;
}

} // namespace

Reason explainGap(const StreamIndex& index, u64 offset, u64 length)
{
    if (const UnitList units = index.stream->units(); units.count != 0)
        return explainGapInUnit(index, units, offset);
    const bool isLast = offset + length == index.stream->size();
    const Explanation here = explainPacket(index, offset, isLast);
    const Tables tables = index.plan->hostTables(index.preambleValues);
    if (here.frames && tables.testsLengths &&
        !lengthHolds(tables, index.stream->data() + offset, here.length, index.stream->size() - offset)) {
        Reason reason;
        reason.problem = Problem::BadSize;
        reason.message = Message(UNSPOOL_TEXT("Reason", "the CCSDS data length is damaged: no header follows the %1 "
                                                        "that it gives, but one follows a likelier length"),
                                 countOfBytes(here.length));
        return reason;
    }
    if (here.reasons.empty()) {
        Reason reason;
        reason.message = Message(UNSPOOL_TEXT("Reason", "the stream has changed since it was decoded"));
        return reason;
    }
    Reason reason = here.reasons.back();
    // A gap starts where the stream was locked, so a packet that frames there was dropped for its checksum.
    if (here.frames)
        reason.message = Message(UNSPOOL_TEXT("Reason", "%1, and no packet follows it"), reason.message);
    if (reason.cut || (!isLast && length < kLongGapBytes))
        return reason;

    GapSearch search(index);
    for (const Message& more :
         {search.refusedPacket(offset + 1, offset + length), isLast ? search.cutPacket(offset + 1) : Message()}) {
        if (!more.empty())
            reason.message = Message(UNSPOOL_TEXT("Reason", "%1; %2"), reason.message, more);
    }
    return reason;
}

} // namespace unspool
