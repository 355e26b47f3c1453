#include "widgets/reference/Comparison.h"

#include "decoder/index/StreamIndex.h"
#include "decoder/platform/Stream.h"
#include "decoder/query/ShownStatistics.h"
#include "widgets/common/Wording.h"

#include <cmath>

namespace unspool {
namespace {

constexpr int kDigits = 7;

QStringList counted(const QString& name, u64 own, u64 other)
{
    const QString difference = own > other ? '+' + countText(own - other) : '-' + countText(other - own);
    return {name, countText(own), countText(other), own == other ? QString() : difference};
}

QString differenceText(const Quantity& own, const Quantity& other, const Format& format)
{
    const bool isExact = std::holds_alternative<i128>(own) && std::holds_alternative<i128>(other);
    const Quantity difference =
        isExact ? Quantity(std::get<i128>(own) - std::get<i128>(other)) : Quantity(toDouble(own) - toDouble(other));
    if (toDouble(difference) == 0 || std::isnan(toDouble(difference)))
        return {};
    return (toDouble(difference) > 0 ? "+" : "") +
           QString::fromStdString(format.withUnit(roundedText(difference, kDigits)));
}

} // namespace

Comparison::Section Comparison::ofTotals(const Both<const StreamIndex*>& indexes)
{
    const auto [own, other] = indexes;
    return {tr("Totals"),
            {},
            {counted(tr("Packets"), own->packets, other->packets),
             counted(tr("Bytes"), own->stream->size(), other->stream->size()),
             counted(tr("Marked packets"), own->marked, other->marked), counted(tr("Gaps"), own->gaps, other->gaps)}};
}

Comparison::Section Comparison::ofKinds(const Both<const StreamIndex*>& indexes)
{
    const auto [own, other] = indexes;
    Section section{tr("Packets by kind")};
    for (std::size_t kind = 0; kind < own->kinds.size(); ++kind) {
        if (own->kinds[kind].packets + other->kinds[kind].packets != 0) {
            section.rows << counted(QString::fromStdString(own->layout->kinds[kind]), own->kinds[kind].packets,
                                    other->kinds[kind].packets);
        }
    }
    return section;
}

Comparison::Section Comparison::ofTerm(const Term& term, const Both<Statistics>& statistics)
{
    const Format& format = term.format;
    const Both<Statistics> shown{withoutNoise(statistics[0], format), withoutNoise(statistics[1], format)};
    Section section{QString::fromStdString(term.text), {}, {counted(tr("Count"), shown[0].count, shown[1].count)}};
    if (shown[0].nans + shown[1].nans != 0)
        section.rows << counted("NaN", shown[0].nans, shown[1].nans);
    const auto add = [&](const QString& name, const auto& figure, const auto& wording) {
        QStringList row{name};
        for (const Statistics& side : shown)
            row << (side.min && side.max ? QString::fromStdString(wording(side, figure(side))) : "–");
        const bool hasBoth = shown[0].min && shown[1].min;
        section.rows << (row << (hasBoth ? differenceText(figure(shown[0]), figure(shown[1]), format) : QString()));
    };
    const auto asFound = [&](const Statistics&, const Quantity& value) {
        const std::optional<Time> time = format.timeOf(toDouble(value));
        return time ? isoText(*time) : format.text(value);
    };
    const auto asComputed = [&](const Statistics& side, const Quantity& value) {
        return format.withUnit(roundedText(value, digitsWithin(side, kDigits)));
    };
    add(
        tr("Minimum"), [](const Statistics& side) { return side.min->value; }, asFound);
    add(
        tr("Maximum"), [](const Statistics& side) { return side.max->value; }, asFound);
    add(
        tr("Mean"), [](const Statistics& side) { return Quantity(side.mean); }, asComputed);
    add(
        tr("Standard deviation"), [](const Statistics& side) { return Quantity(side.deviation); },
        [&](const Statistics&, const Quantity& value) { return format.withUnit(roundedText(value, kDigits)); });
    for (std::size_t i = 0; i < std::min(shown[0].labels.size(), shown[1].labels.size()); ++i) {
        const Statistics::LabelCount& own = shown[0].labels[i];
        if (const Statistics::LabelCount& other = shown[1].labels[i];
            own.label == other.label && own.count + other.count != 0)
            section.rows << counted(QString::fromStdString(own.label), own.count, other.count);
    }
    return section;
}

} // namespace unspool
