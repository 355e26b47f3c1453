#include "app/plots/PlotQuestion.h"

#include "app/plots/PlotAxes.h"
#include "app/plots/PlotReference.h"
#include "app/plots/ScatterAnswers.h"
#include "app/plots/SpectralAnswers.h"
#include "decoder/query/Groups.h"
#include "decoder/query/Spectrum.h"
#include "decoder/query/StructureRows.h"
#include "widgets/common/Wording.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace unspool {
namespace {

/// Keeps the first and the last value clear of the frame.
constexpr double kMargin = 0.004;
constexpr double kMostSearchedCells = 1 << 18;
constexpr size_t kMostShownKeys = 64;
constexpr u64 kMostMarkedItems = 256;

Extent counting(u64 count)
{
    return {0, static_cast<double>(std::max<u64>(count, 2) - 1)};
}

u64 rowCount(const QueryScope& scope, const std::shared_ptr<const StructureRows>& each)
{
    return each ? each->count() : scope.index->packets;
}

/// A waveform is of its packet whatever the filter says.
QueryScope onlyPacket(QueryScope scope, PacketNumber packet, const std::shared_ptr<const StructureRows>& each = nullptr)
{
    const u64 rows = rowCount(scope, each);
    std::vector<u32> words((rows + 31) / 32);
    words.at(valueOf(packet) / 32) = 1U << valueOf(packet) % 32;
    scope.packets = std::make_shared<PacketSet>(rows, std::move(words));
    return scope;
}

u64 countUntimed(QueryEngine& engine, QueryScope scope, const PlotQuestion& question)
{
    QuerySource source(*scope.index);
    source.each = question.each;
    scope.packets = engine.filter(scope, compileFilter(source, "not has(@time)"));
    std::string anyValue = "0";
    for (const std::optional<Term>& term : question.series)
        anyValue += term ? " or has(" + term->text + ')' : "";
    return scope.packets->count() == 0 ? 0 : engine.filter(scope, compileFilter(source, anyValue))->count();
}

/// The number that the key's term has for it.
double numberOf(const GroupKey& key, const KeyValue& value)
{
    if (const auto* number = std::get_if<Quantity>(&value))
        return toDouble(*number);
    const Labels& labels = *key.term().format.labels;
    const u32 code = labels.codeNamed(std::get<std::string>(value));
    const auto range = std::find_if(labels.ranges().begin(), labels.ranges().end(),
                                    [code](const Labels::Range& each) { return each.code == code; });
    return range != labels.ranges().end() ? static_cast<double>(range->values.first) : std::nan("");
}

PlotKeys keysOf(QueryEngine& engine, const QueryScope& scope, const GroupKey& key, const Term& term)
{
    std::vector<Group> groups = groupBy(engine, scope, key, term);
    std::stable_sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) { return a.count > b.count; });
    std::map<double, QString> names;
    for (auto group = groups.begin(); group != groups.end() && names.size() < kMostShownKeys; ++group) {
        if (const double number = numberOf(key, group->key); !std::isnan(number))
            names.emplace(number, QString::fromStdString(key.nameOf(group->key)));
    }
    PlotKeys keys{.others = groups.size() - names.size()};
    for (const auto& [number, name] : names) {
        keys.values.push_back(number);
        keys.names << name;
    }
    return keys;
}

std::vector<std::vector<Extent>> cellsByKey(const std::vector<Extent>& cells, size_t keys)
{
    std::vector<std::vector<Extent>> split(keys);
    for (size_t i = 0; i < cells.size(); ++i)
        split[i % keys].push_back(cells[i]);
    return split;
}

PlotRequest waveformOf(const Term& term, PacketNumber packet, const Axis& items)
{
    const auto number = static_cast<double>(valueOf(packet));
    return {term, {}, {number - 0.5, number + 0.5, 1}, items};
}

} // namespace

Extent PlotQuestion::reachOfX(QueryEngine& engine, const QueryScope& scope) const
{
    if (x)
        return engine.extent(scope, *x);
    if (!scope.packets || scope.packets->count() == 0)
        return counting(rowCount(scope, each));
    return {static_cast<double>(valueOf(scope.packets->at(0))),
            static_cast<double>(valueOf(scope.packets->at(scope.packets->count() - 1)))};
}

PlotData PlotQuestion::answer(QueryEngine& engine, const QueryScope& scope) const
{
    PlotData data;
    if (earlier) {
        data = {earlier->whole, earlier->wholeItems, earlier->untimed};
        data.keys = earlier->keys;
        data.spectrum = earlier->spectrum;
    } else if (key) {
        data.keys = keysOf(engine, scope, *key, *series.front());
    }
    if (plot.isScatter())
        answerScatter(*this, engine, scope, data);
    else if (plot.isSpectral())
        answerSpectral(*this, engine, scope, data);
    else
        answerAlongX(engine, packet ? onlyPacket(scope, *packet) : scope, data);
    return data;
}

void PlotQuestion::answerAlongX(QueryEngine& engine, const QueryScope& scope, PlotData& data) const
{
    const auto itemRange = [&] {
        u64 most = 0;
        for (const std::optional<Term>& term : series)
            most = std::max(most, term ? engine.mostItems(scope, *term) : 0);
        return counting(most);
    };
    if (!earlier) {
        const Extent reach = packet && !x ? itemRange() : reachOfX(engine, scope);
        data.whole = scales.x.around(reference ? reference->widened(reach, *this, scope) : reach, kMargin);
        data.untimed = x && x->clock ? countUntimed(engine, scope, *this) : 0;
        if (plot.isWaterfall())
            data.wholeItems = Scale{.isInteger = true}.around(itemRange(), 0);
    }
    data.hasDropouts = x && !packet;
    data.x = axisFor(sight.x.value_or(data.whole), sight.columns, scales.x.isInteger);
    if (reference)
        reference->addCells(data, *this, scope);
    if (key) {
        const std::vector<double>& keys = data.keys.values;
        data.cells = cellsByKey(engine.plot(scope, {*series.front(), x, data.x, {}, key->term(), keys}), keys.size());
        return;
    }
    if (plot.isWaterfall())
        data.items = axisFor(sight.items.value_or(data.wholeItems), sight.rows, true);
    const auto items = plot.isWaterfall() ? std::optional(data.items) : std::nullopt;
    for (const std::optional<Term>& term : series) {
        data.cells.emplace_back();
        if (term)
            data.cells.back() = engine.plot(scope, packet && !x ? waveformOf(*term, *packet, data.x)
                                                                : PlotRequest{*term, x, data.x, items});
    }
}

PlotScales PlotQuestion::scalesFor(const PlotData* data) const
{
    PlotScales shown = scales;
    if (packet) {
        const QString number = countText(valueOf(*packet));
        shown.x.name = x ? tr("Packet %1, %2").arg(number, scales.x.name) : tr("Packet %1, item").arg(number);
    } else if (data != nullptr && plot.isSpectral()) {
        const bool hasRate = rateOf(plot, *data).has_value();
        (plot.isGrid() ? shown.rows : shown.x) =
            hasRate ? Scale{tr("Frequency"), "Hz"} : Scale{tr("Cycles per sample")};
        if (plot.isGrid())
            shown.x = hasRate ? Scale{tr("Time from the first sample"), "s"} : Scale{tr("Sample")};
    } else if (data != nullptr && key && !plot.isScatter() && !data->keys.names.isEmpty()) {
        shown.series.clear();
        for (const QString& name : data->keys.names)
            shown.series.emplace_back(scales.series.front()).name += " (" + name + ')';
    }
    return shown;
}

QString PlotQuestion::remarkOn(const PlotData& data) const
{
    if (data.spectrum && data.spectrum->spoiltSegments != 0)
        return tr("Segments left out for a NaN or an infinity: %1.").arg(countText(data.spectrum->spoiltSegments));
    if (data.untimed != 0) {
        return tr("Packets left out, as they have no time: %1. To see them, plot against packet.")
            .arg(countText(data.untimed));
    }
    if (data.keys.others != 0) {
        return (plot.isScatter() ? tr("Rarer keys are grey: %1.") : tr("Rarer keys are left out: %1."))
            .arg(countText(data.keys.others));
    }
    return {};
}

std::optional<PacketNumber> PlotQuestion::packetAt(QueryEngine& engine, const QueryScope& scope, const PlotData& shown,
                                                   const PlotSpot& spot) const
{
    if (plot.isScatter())
        return packetInScatter(*this, engine, scope, spot);
    if (plot.isSpectral())
        return plot.isGrid() ? shown.packets.at(cellAt(shown.x, (spot.x.low + spot.x.high) / 2)) : std::nullopt;
    PlotRequest request{*termAt(spot), x, cellOf(spot.x)};
    if (spot.items)
        request.itemAxis = cellOf(*spot.items);
    if (key) {
        request.key = key->term();
        request.keys = {shown.keys.values.at(spot.series)};
    }
    const auto found = engine.nearest(scope, request, spot.y);
    return found ? std::optional(found->packet) : std::nullopt;
}

std::optional<u32> PlotQuestion::itemAt(QueryEngine& engine, const QueryScope& scope, const PlotSpot& spot) const
{
    const Term& term = *series.at(spot.series);
    const QueryScope own = onlyPacket(scope, *packet);
    double first = x ? 0 : std::max(0.0, std::ceil(spot.x.low));
    double count = x ? static_cast<double>(engine.mostItems(own, term)) : std::max(1.0, std::ceil(spot.x.high) - first);
    // Many items are narrowed down in rounds, to the cell whose values come nearest.
    for (double width = 0; width != 1; count = width) {
        width = std::max(1.0, std::ceil(count / kMostSearchedCells));
        const double cellCount = std::ceil(count / width);
        const Axis items{first - 0.5, first + cellCount * width - 0.5, static_cast<u32>(cellCount)};
        const std::vector<Extent> cells =
            engine.plot(own, x ? PlotRequest{term, x, cellOf(spot.x), items} : waveformOf(term, *packet, items));
        const auto distance = [&](u32 i) {
            const double nearest = std::clamp(spot.y, cells[i].low, cells[i].high);
            return nearest == spot.y ? 0 : std::abs(nearest - spot.y);
        };
        std::optional<u32> best;
        for (u32 i = 0; i < cells.size(); ++i) {
            if (!cells[i].empty() && (!best || distance(i) < distance(*best)))
                best = i;
        }
        if (!best)
            return std::nullopt;
        first += *best * width;
    }
    return static_cast<u32>(first);
}

std::vector<QPointF> PlotQuestion::pointsOf(QueryEngine& engine, const QueryScope& scope, PacketNumber row) const
{
    const QueryScope own = onlyPacket(scope, row, each);
    const u64 count = engine.mostItems(own, *pairedY);
    if (count == 0 || count > kMostMarkedItems)
        return {};
    const Axis items{-0.5, static_cast<double>(count) - 0.5, static_cast<u32>(count)};
    const auto number = static_cast<double>(valueOf(row));
    const std::vector<Extent> across =
        pairedX ? engine.plot(own, waveformOf(*pairedX, row, items)) : std::vector(count, Extent{number, number});
    const std::vector<Extent> up = engine.plot(own, waveformOf(*pairedY, row, items));
    std::vector<QPointF> points;
    for (u64 i = 0; i < count; ++i) {
        if (std::isfinite(across[i].low) && std::isfinite(up[i].low))
            points.emplace_back(across[i].low, up[i].low);
    }
    return points;
}

std::optional<double> keptValueIn(QueryEngine& engine, const QueryScope& scope, const Term& term, PacketNumber packet)
{
    const Extent extent = engine.extent(onlyPacket(scope, packet, term.each), term);
    return extent.empty() ? std::nullopt : std::optional(extent.low);
}

} // namespace unspool
