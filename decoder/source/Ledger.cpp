#include "decoder/source/Ledger.h"

#include <algorithm>

namespace unspool {

Ledger::Ledger(const Carrier& carrier) : m_carrier(carrier), m_report{carrier.name} {}

u32 Ledger::numberOf(const UnitWriter::LocalChannel& local, const Provenance* outer)
{
    if (const auto known = m_numbersByKey.find(local.key); !local.isOuter && known != m_numbersByKey.end())
        return known->second;
    const u32 around = local.isOuter ? static_cast<u32>(local.key.number) : kNone;
    Channel channel = !local.isOuter    ? m_carrier.describe(local.key)
                      : around != kNone ? Channel{outer->channels[around].name, outer->channels[around].id}
                                        : Channel{m_carrier.name};
    const auto [named, isNew] = m_numbersByName.try_emplace(channel.name, static_cast<u32>(m_channels.size()));
    if (isNew) {
        if (m_channels.size() == kMostChannels)
            UnitWriter::throwTooManyChannels();
        m_channels.push_back(std::move(channel));
        m_outerOf.push_back(around);
        m_breaks.push_back({false, m_generalBreaks});
    }
    if (!local.isOuter)
        m_numbersByKey.emplace(local.key, named->second);
    return named->second;
}

bool Ledger::isBroken(u32 channel) const
{
    return m_breaks[channel].isPending || m_breaks[channel].generalOnesSeen != m_generalBreaks;
}

void Ledger::admit(const Chunk::Piece& piece, UnitWriter& writer, Numbers& numbers, const Provenance* outer,
                   const PlaceList& places)
{
    // Channels are numbered by their first units, so one that is new takes a look at each unit.
    if (numbers.empty()) {
        numbers.assign(writer.m_channels.size(), kNone);
        for (std::size_t local = 0; local < numbers.size(); ++local) {
            const UnitWriter::LocalChannel& channel = writer.m_channels[local];
            if (const auto known = m_numbersByKey.find(channel.key); !channel.isOuter && known != m_numbersByKey.end())
                numbers[local] = known->second;
        }
    }
    const auto number = [&](u32 local) {
        if (numbers[local] == kNone)
            numbers[local] = numberOf(writer.m_channels[local], outer);
        return numbers[local];
    };
    const auto awaitsUnit = [&](u32 channel) { return channel == kNone || isBroken(channel); };
    u64 mark = piece.begin.marks;
    const auto passUnits = [&](u64 end) {
        // One thread does this, so it passes over the rest as soon as none of the writer's channels awaits a unit.
        auto awaiting = end - mark > numbers.size() ? std::count_if(numbers.begin(), numbers.end(), awaitsUnit)
                                                    : std::ssize(numbers);
        for (; mark < end && awaiting != 0; ++mark) {
            UnitMark& unit = writer.m_marks[mark];
            if (!awaitsUnit(numbers[unit.channel()]))
                continue;
            const u32 channel = number(unit.channel());
            if (isBroken(channel) && unit.kind() == UnitKind::Usual) {
                unit = {unit.end(), unit.channel(), UnitKind::AfterLoss};
                m_breaks[channel] = {false, m_generalBreaks};
            }
            awaiting -= isBroken(channel) ? 0 : 1;
        }
        mark = end;
    };
    for (u64 i = piece.begin.drops; i < piece.end.drops; ++i) {
        const UnitWriter::Dropped& dropped = writer.m_drops[i];
        const bool breaks = dropped.cause == nullptr || dropped.cause->isLoss;
        if (breaks)
            passUnits(dropped.marksBefore);
        drop(dropped, breaks && dropped.channel != kNone ? number(dropped.channel) : kNone, places);
    }
    passUnits(piece.end.marks);
}

void Ledger::drop(const UnitWriter::Dropped& dropped, u32 channel, const PlaceList& places)
{
    const LossCause* const cause = dropped.cause;
    const bool isLoss = cause != nullptr && cause->isLoss;
    if (channel != kNone) {
        m_breaks[channel].isPending = true;
    } else if ((isLoss || cause == nullptr) && !m_carrier.givesStreams) {
        // A carrier that gives streams knows by itself which of them lack something.
        ++m_generalBreaks;
    }
    if (cause == nullptr)
        return;

    std::vector<CarrierReport::Count>& counts = m_report.counts;
    auto count = std::find_if(counts.begin(), counts.end(), [&](const auto& each) { return each.cause == cause; });
    if (count == counts.end())
        count = counts.insert(count, {cause});
    count->bytes += dropped.range.length;
    const bool extends = dropped.extendsLast && cause == m_lastCause && dropped.range.offset == m_lastEnd;
    m_lastCause = cause;
    m_lastEnd = dropped.range.end();
    if (extends) {
        if (m_isLastListed)
            m_report.losses.back().place.length += dropped.range.length;
        return;
    }
    ++count->count;
    if (channel != kNone)
        ++m_channels[channel].losses;
    m_isLastListed = isLoss && m_report.losses.size() < CarrierReport::kMostListedLosses;
    if (m_isLastListed) {
        m_report.losses.push_back({cause,
                                   channel != kNone ? m_channels[channel].name : std::string(),
                                   {places.fileOffsetOf(dropped.range.offset), dropped.range.length}});
    }
}

void Ledger::count(u32 number, const Channel& tally)
{
    Channel& channel = m_channels[number];
    channel.units += tally.units;
    channel.bytes += tally.bytes;
    if (tally.lastTime != kNoTime) {
        channel.firstTime = channel.firstTime == kNoTime ? tally.firstTime : lesser(channel.firstTime, tally.firstTime);
        channel.lastTime = greater(channel.lastTime, tally.lastTime);
    }
}

void Ledger::describe(Provenance& provenance, const Provenance* outer, u64 units) const
{
    provenance.channels = m_channels;
    for (std::size_t i = 0; i < m_channels.size(); ++i)
        provenance.channels[i].losses += m_outerOf[i] != kNone ? outer->channels[m_outerOf[i]].losses : 0;
    // One without a name only serves the carrier before it.
    if (!m_report.name.empty())
        provenance.carriers.emplace_back(m_report).units = units;
}

} // namespace unspool
