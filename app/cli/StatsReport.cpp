#include "app/cli/StatsReport.h"

#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "decoder/export/JsonValue.h"
#include "decoder/query/Clock.h"
#include "decoder/query/ShownStatistics.h"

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

/// QJsonObject would round integers past 2^63.
class JsonObject {
public:
    JsonObject& addJson(std::string_view key, const std::string& json)
    {
        m_members += m_members.empty() ? "" : ",";
        appendJsonString(m_members, key);
        m_members += ':' + json;
        return *this;
    }

    JsonObject& addText(std::string_view key, std::string_view text)
    {
        std::string json;
        appendJsonString(json, text);
        return addJson(key, json);
    }

    JsonObject& addCount(std::string_view key, u64 count) { return addJson(key, std::to_string(count)); }

    JsonObject& addPacket(std::string_view key, std::optional<PacketNumber> packet)
    {
        return packet ? addCount(key, valueOf(*packet)) : addJson(key, "null");
    }

    JsonObject& addValue(std::string_view key, const Quantity& quantity)
    {
        std::string json;
        if (const auto* single = std::get_if<float>(&quantity))
            appendJsonValue(json, *single);
        else if (const auto* real = std::get_if<double>(&quantity))
            appendJsonValue(json, *real);
        else
            json = toText(quantity);
        return addJson(key, json);
    }

    JsonObject& addFinding(const std::string& key, const std::optional<Finding>& finding)
    {
        if (!finding)
            return addJson(key, "null").addJson(key + "_packet", "null");
        return addValue(key, finding->value).addPacket(key + "_packet", finding->packet);
    }

    std::string json() const { return '{' + m_members + '}'; }

private:
    std::string m_members;
};

} // namespace

QString StatsReport::text() const
{
    const Statistics shown = withoutNoise(statistics, term.format);
    const QString unit = term.format.unit.empty() ? QString() : ' ' + QString::fromStdString(term.format.unit);
    const auto findingText = [&](const Finding& finding) {
        return Cli::tr("%1, first in packet %2")
            .arg(exact(finding.value) + unit, QString::number(valueOf(finding.packet)));
    };
    QList<QStringList> facts{{Cli::tr("Field"), QString::fromStdString(term.text)},
                             {Cli::tr("Packets"), matched
                                                      ? Cli::tr("%1 of %2").arg(countText(*matched), countText(packets))
                                                      : countText(packets)},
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
    object.addText("field", term.text).addText("unit", term.format.unit).addCount("packets", packets);
    if (matched)
        object.addCount("matched", *matched);
    object.addCount("count", statistics.count).addCount("nan", statistics.nans);
    object.addFinding("min", statistics.min).addFinding("max", statistics.max).addValue("sum", statistics.sum);
    if (statistics.count > 0)
        object.addValue("mean", statistics.mean).addValue("stddev", statistics.deviation);
    else
        object.addJson("mean", "null").addJson("stddev", "null");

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
        for (const auto& [key, value] : {std::pair("earliest", ticks->first), std::pair("latest", ticks->second)}) {
            const std::string text = term.clock->text(value);
            term.clock->hasDate() ? time.addText(key, text) : time.addJson(key, text);
        }
        time.addCount("backward", backward->count()).addPacket("first_backward", firstOf(*backward));
        object.addJson("time", time.json());
    }
    return QString::fromStdString(object.addText("backend", backendName(backend)).json() + '\n');
}

} // namespace unspool::cli
