#include "app/cli/StatsReport.h"

#include "app/cli/Command.h"
#include "app/cli/JsonObject.h"
#include "app/cli/Terminal.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/ShownStatistics.h"
#include "decoder/query/StructureRows.h"

#include <algorithm>

namespace unspool::cli {
namespace {

constexpr u64 kLongestBar = 40;
constexpr int kRoundedDigits = 10;

QString exact(const Quantity& quantity)
{
    return QString::fromStdString(toText(quantity));
}

/// For what is computed, whose last digits are rounding errors.
QString rounded(const Quantity& quantity, int digits = kRoundedDigits)
{
    return QString::fromStdString(roundedText(quantity, digits));
}

QString stepsText(u64 count, std::optional<PacketNumber> first)
{
    return first ? Cli::tr("%1, the first in packet %2").arg(countText(count)).arg(valueOf(*first)) : countText(count);
}

std::optional<PacketNumber> firstOf(const PacketSet& packets)
{
    return packets.count() != 0 ? std::optional(packets.at(0)) : std::nullopt;
}

/// Empty unless the term is `@time` with a date.
QString dateText(const Term& term, const Quantity& seconds)
{
    const std::optional<Time> time = term.clock ? term.format.timeOf(toDouble(seconds)) : std::nullopt;
    return time ? QString::fromStdString(isoText(*time)) : QString();
}

QString histogramText(const Statistics& statistics, const Term& term)
{
    const std::vector<Statistics::Bin>& bins = statistics.histogram;
    const int digits = digitsWithin(statistics, kRoundedDigits);
    u64 most = 1;
    for (const Statistics::Bin& bin : bins)
        most = std::max(most, bin.count);
    // The bars come after the table, whose cells would align them to the right.
    QList<QStringList> rows{{Cli::tr("From"), Cli::tr("To"), Cli::tr("Count")}};
    const auto edge = [&](const Quantity& value) {
        const QString date = dateText(term, value);
        return date.isEmpty() ? rounded(value, digits) : date;
    };
    for (const Statistics::Bin& bin : bins)
        rows.append({edge(bin.low), edge(bin.high), countText(bin.count)});
    QStringList lines = table(rows, 0).split('\n');
    for (std::size_t i = 0; i < bins.size(); ++i) {
        if (const u64 length = (bins[i].count * kLongestBar + most - 1) / most; length > 0)
            lines[static_cast<qsizetype>(i + 1)] += "  " + QString(static_cast<qsizetype>(length), '#');
    }
    return lines.join('\n');
}

void addFigures(JsonObject& object, const Statistics& statistics)
{
    object.addCount("count", statistics.count).addCount("nan", statistics.nans);
    object.addFinding("min", statistics.min).addFinding("max", statistics.max).addValue("sum", statistics.sum);
    if (statistics.count > 0)
        object.addValue("mean", statistics.mean).addValue("stddev", statistics.deviation);
    else
        object.addJson("mean", "null").addJson("stddev", "null");
}

/// On one line, and with nothing that a terminal would obey.
QString printable(const std::string& text)
{
    const auto isControl = [](char letter) { return static_cast<u8>(letter) < ' '; };
    return QString::fromStdString(text.empty() || std::ranges::any_of(text, isControl) ? spellText(text) : text);
}

} // namespace

void StatsReport::placeRows(const StructureRows& rows)
{
    const auto place = [&](PacketNumber& row) { row = rows.placeOf(valueOf(row)).packet; };
    occurrences = rows.count();
    if (statistics.min && statistics.max) {
        place(statistics.min->packet);
        place(statistics.max->packet);
    }
    if (auto& counter = statistics.counter; counter && counter->firstJump)
        place(*counter->firstJump);
    if (auto& counter = statistics.counter; counter && counter->firstRepeat)
        place(*counter->firstRepeat);
    for (Group& group : groups) {
        if (hasField() && group.count != 0) {
            place(group.min.packet);
            place(group.max.packet);
        }
    }
    if (backward)
        backward = rows.packetsOf(*backward);
}

QString StatsReport::groupsText() const
{
    QList<QStringList> rows{{QString::fromStdString(key->term().text), Cli::tr("Count")}};
    if (hasField())
        rows[0] << Cli::tr("Minimum") << Cli::tr("Maximum") << Cli::tr("Mean") << Cli::tr("Deviation")
                << Cli::tr("Sum");
    for (const Group& group : groups) {
        rows.append({printable(key->nameOf(group.key)), countText(group.count)});
        if (!hasField())
            continue;
        for (const std::string& figure : shownFigures(group.statistics(), term, kRoundedDigits))
            rows.back() << QString::fromStdString(figure);
    }
    return table(rows, 1);
}

void StatsReport::addGroups(JsonObject& object) const
{
    if (!key)
        return;
    const Term& by = key->term();
    std::string list;
    for (const Group& group : groups) {
        JsonObject entry;
        const auto* const number = std::get_if<Quantity>(&group.key);
        if (number == nullptr)
            entry.addText("key", std::get<std::string>(group.key));
        else if (by.clock)
            entry.addTime("key", *by.clock, static_cast<i64>(std::get<i128>(*number)));
        else
            entry.addValue("key", *number);
        if (const auto label = number != nullptr ? by.format.labelOf(*number) : std::nullopt)
            entry.addText("label", *label);
        if (hasField())
            addFigures(entry, group.statistics());
        else
            entry.addCount("count", group.count);
        list += (list.empty() ? "" : ",") + entry.json();
    }
    object.addText("by", by.text).addJson("groups", '[' + list + ']');
}

QString StatsReport::text() const
{
    if (!hasField())
        return groupsText();
    const Statistics shown = withoutNoise(statistics, term.format);
    const QString unit = term.format.unit.empty() ? QString() : ' ' + QString::fromStdString(term.format.unit);
    const auto findingText = [&](const Finding& finding) {
        return Cli::tr("%1, first in packet %2")
            .arg(exact(finding.value) + unit, QString::number(valueOf(finding.packet)));
    };
    const QString all = countText(occurrences.value_or(packets));
    QList<QStringList> facts{{Cli::tr("Field"), QString::fromStdString(term.text)},
                             {occurrences ? Cli::tr("Occurrences") : Cli::tr("Packets"),
                              matched ? Cli::tr("%1 of %2").arg(countText(*matched), all) : all},
                             {Cli::tr("Count"), countText(shown.count)}};
    if (shown.nans > 0)
        facts.append({"NaN", countText(shown.nans)});
    if (const auto& ticks = shown.ticks; ticks && shown.min && shown.max) {
        const auto timeText = [&](i64 time, PacketNumber packet) {
            return Cli::tr("%1, first in packet %2")
                .arg(QString::fromStdString(term.clock->text(time)) + (term.clock->hasDate() ? "" : unit),
                     QString::number(valueOf(packet)));
        };
        facts.append({Cli::tr("Earliest"), timeText(ticks->first, shown.min->packet)});
        facts.append({Cli::tr("Latest"), timeText(ticks->second, shown.max->packet)});
        facts.append({Cli::tr("Steps back"), stepsText(backward->count(), firstOf(*backward))});
    } else if (shown.min && shown.max) {
        facts.append({Cli::tr("Minimum"), findingText(*shown.min)});
        facts.append({Cli::tr("Maximum"), findingText(*shown.max)});
        facts.append({Cli::tr("Sum"), rounded(shown.sum) + unit});
        facts.append({Cli::tr("Mean"), rounded(shown.mean, digitsWithin(shown, kRoundedDigits)) + unit});
        facts.append({Cli::tr("Deviation"), rounded(shown.deviation) + unit});
    }
    // Any unsigned field may be a counter, but one that mostly jumps is none.
    if (const auto& counter = shown.counter; counter && counter->jumps * 2 + 1 < shown.count) {
        facts.append({Cli::tr("Jumps"), stepsText(counter->jumps, counter->firstJump)});
        facts.append({Cli::tr("Repeats"), stepsText(counter->repeats, counter->firstRepeat)});
        facts.append({Cli::tr("Wraps"), countText(counter->wraps)});
    }
    facts.append({Cli::tr("Backend"), backendName(backend)});

    QString text = table(facts);
    if (key)
        return text + '\n' + groupsText();
    if (!shown.labels.empty()) {
        QList<QStringList> rows{{Cli::tr("Label"), Cli::tr("Count")}};
        for (const Statistics::LabelCount& label : shown.labels)
            rows.append({QString::fromStdString(label.label), countText(label.count)});
        if (shown.unlabelled > 0)
            rows.append({Cli::tr("(no label)"), countText(shown.unlabelled)});
        text += '\n' + table(rows, 1);
    }
    return shown.histogram.empty() ? text : text + '\n' + histogramText(shown, term);
}

QString StatsReport::json() const
{
    JsonObject object;
    if (hasField())
        object.addText("field", term.text).addText("unit", term.format.unit);
    object.addCount("packets", packets);
    if (occurrences)
        object.addCount("occurrences", *occurrences);
    if (matched)
        object.addCount("matched", *matched);
    if (hasField())
        addField(object);
    addGroups(object);
    return QString::fromStdString(object.addText("backend", backendName(backend)).json() + '\n');
}

void StatsReport::addField(JsonObject& object) const
{
    addFigures(object, statistics);

    std::string bins;
    for (const Statistics::Bin& bin : statistics.histogram) {
        bins += bins.empty() ? "" : ",";
        bins += JsonObject().addValue("low", bin.low).addValue("high", bin.high).addCount("count", bin.count).json();
    }
    object.addJson("histogram", '[' + bins + ']');

    if (!statistics.labels.empty()) {
        JsonObject labels;
        for (const Statistics::LabelCount& label : statistics.labels)
            labels.addCount(label.label, label.count);
        object.addJson("labels", labels.json()).addCount("unlabelled", statistics.unlabelled);
    }
    if (const auto& counter = statistics.counter) {
        JsonObject steps;
        steps.addCount("bits", term.counterBits).addCount("jumps", counter->jumps);
        steps.addCount("repeats", counter->repeats).addCount("wraps", counter->wraps);
        steps.addPacket("first_jump", counter->firstJump).addPacket("first_repeat", counter->firstRepeat);
        object.addJson("counter", steps.json());
    }
    if (const auto& ticks = statistics.ticks) {
        JsonObject time;
        time.addTime("earliest", *term.clock, ticks->first).addTime("latest", *term.clock, ticks->second);
        time.addCount("backward", backward->count()).addPacket("first_backward", firstOf(*backward));
        object.addJson("time", time.json());
    }
}

} // namespace unspool::cli
