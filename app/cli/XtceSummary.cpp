#include "app/cli/XtceSummary.h"

#include "app/cli/Arguments.h"
#include "app/cli/Terminal.h"

#include <QJsonArray>

namespace unspool::cli {
namespace {

using Status = ApidTally::Status;

struct Totals {
    u64 idle = 0;
    u64 unknown = 0;
    u64 jumps = 0;
};

Totals totalsOf(const std::vector<ApidTally>& tallies)
{
    Totals totals;
    for (const ApidTally& tally : tallies) {
        totals.idle += tally.status == Status::Idle ? tally.packets : 0;
        totals.unknown += tally.status == Status::Unknown ? tally.packets : 0;
        totals.jumps += tally.jumps;
    }
    return totals;
}

} // namespace

XtceSummary::XtceSummary(const Layout& layout) : m_apids(ApidReport::forLayout(layout)) {}

void XtceSummary::addTo(QJsonObject& object, const DecodeResult& result) const
{
    if (const std::optional<Occurrences> unused = unusedBytesOf(result)) {
        object["unused_bytes"] = static_cast<qint64>(unused->items);
        object["packets_with_unused_bytes"] = static_cast<qint64>(unused->count);
    }
    if (!m_apids)
        return;
    const std::vector<ApidTally> tallies = m_apids->tallies();
    QJsonArray apids;
    for (const ApidTally& tally : tallies) {
        apids.append(QJsonObject{{"apid", static_cast<qint64>(tally.apid)},
                                 {"status", tally.status == Status::Idle    ? "idle"
                                            : tally.status == Status::Known ? "known"
                                                                            : "unknown"},
                                 {"packets", static_cast<qint64>(tally.packets)},
                                 {"jumps", static_cast<qint64>(tally.jumps)},
                                 {"missing", static_cast<qint64>(tally.missing)}});
    }
    const Totals totals = totalsOf(tallies);
    object["apids"] = apids;
    object["idle_packets"] = static_cast<qint64>(totals.idle);
    object["unknown_apid_packets"] = static_cast<qint64>(totals.unknown);
    object["sequence_jumps"] = static_cast<qint64>(totals.jumps);
}

QString XtceSummary::text(const DecodeResult& result) const
{
    const std::optional<Occurrences> unused = unusedBytesOf(result);
    if (!unused || result.index->packets == 0)
        return {};
    QList<QStringList> facts{{Cli::tr("Unused bytes"), countText(unused->items)},
                             {Cli::tr("Packets with unused bytes"), countText(unused->count)}};
    if (!m_apids)
        return '\n' + table(facts, 1);

    const std::vector<ApidTally> tallies = m_apids->tallies();
    const Totals totals = totalsOf(tallies);
    facts.append({Cli::tr("Idle packets"), countText(totals.idle)});
    facts.append({Cli::tr("Packets of unknown APIDs"), countText(totals.unknown)});
    facts.append({Cli::tr("Sequence jumps"), countText(totals.jumps)});
    QList<QStringList> rows{{Cli::tr("APID"), Cli::tr("Packets"), Cli::tr("Jumps"), Cli::tr("Missing")}};
    for (const ApidTally& tally : tallies) {
        const QString form = tally.status == Status::Idle      ? Cli::tr("%1 (idle)")
                             : tally.status == Status::Unknown ? Cli::tr("%1 (unknown)")
                                                               : QString("%1");
        rows.append({form.arg(tally.apid), countText(tally.packets), countText(tally.jumps), countText(tally.missing)});
    }
    return '\n' + table(rows, 1) + '\n' + table(facts, 1);
}

} // namespace unspool::cli
