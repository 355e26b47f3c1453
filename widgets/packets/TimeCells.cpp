#include "widgets/packets/TimeCells.h"

#include "decoder/query/Clock.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TimeText.h"

namespace unspool {
namespace {

using Mode = Presentation::TimeColumn;

const ListColumns::Cell kPending{.isPending = true};

} // namespace

bool TimeCells::isShown() const
{
    return m_inspection.store.clock() != nullptr && m_inspection.presentation.choices().timeColumn != Mode::Hidden;
}

QString TimeCells::title() const
{
    const Clock* clock = m_inspection.store.clock();
    switch (m_inspection.presentation.choices().timeColumn) {
    case Mode::SinceStart:
        return tr("Since start (s)");
    case Mode::SincePrevious:
        return tr("Since previous (s)");
    default:
        return clock != nullptr && clock->hasDate() ? tr("Time (UTC)") : tr("Time (s)");
    }
}

ListColumns::Cell TimeCells::cell(const PacketLines& lines, const PacketLines::Line& line) const
{
    const RowList& rows = lines.rows();
    const StreamRow& packet = line.row;
    if (!isShown() || packet.isGap)
        return {};
    TermValues& values = m_inspection.termValues;
    const std::optional<TermValues::Value> own = values.timeOf(packet);
    if (!own || !own->ticks)
        return own ? ListColumns::Cell{own->text, colors().problem} : kPending;
    const Mode mode = m_inspection.presentation.choices().timeColumn;
    if (mode == Mode::Absolute)
        return {timeText(*m_inspection.store.clock(), *own->ticks, values.timeDecimals())};
    if (mode == Mode::SinceStart)
        return elapsed(*own->ticks, values.firstTicks());

    const u64 position = lines.positionOf(line);
    bool isPending = false;
    for (u64 back = 1; back <= std::min(position, kMostRowsBack); ++back) {
        const StreamRow row = rows.at(position - back);
        const std::optional<TermValues::Value> earlier = row.isGap ? TermValues::Value() : values.timeOf(row);
        // The row above the top usually has a time. If it has none, all the others are asked for at once.
        isPending = isPending || !earlier;
        if (earlier ? earlier->ticks.has_value() : back == 1)
            return isPending ? kPending : elapsed(*own->ticks, *earlier->ticks);
    }
    return isPending ? kPending : ListColumns::Cell();
}

QString TimeCells::usualText() const
{
    const Clock* clock = m_inspection.store.clock();
    const bool isAbsolute = m_inspection.presentation.choices().timeColumn == Mode::Absolute;
    return clock != nullptr && isAbsolute ? timeText(*clock, 0, m_inspection.termValues.timeDecimals()) : QString();
}

ListColumns::Cell TimeCells::elapsed(i64 ticks, i64 since) const
{
    return {QString::fromStdString(secondsText(i128{ticks} - since, m_inspection.termValues.timeDecimals())),
            ticks < since ? colors().problem : QColor()};
}

} // namespace unspool
