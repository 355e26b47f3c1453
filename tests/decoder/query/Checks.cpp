#include "tests/decoder/query/Checks.h"

#include "decoder/query/Queries.h"
#include "decoder/query/ValueArray.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

namespace unspool::oracle {
namespace {

__extension__ using u128 = unsigned __int128;

void expect(bool isTrue, const char* what)
{
    if (!isTrue)
        throw Fault(what);
}

void expectCount(const std::string& what, u64 found, u64 expected)
{
    if (found != expected)
        expectEqual(what, i128{found}, i128{expected});
}

Result numberOf(std::optional<PacketNumber> packet)
{
    return packet ? Result(i128{valueOf(*packet)}) : Result();
}

void expectNear(const std::string& what, double found, long double expected, long double tolerance)
{
    if (!std::isfinite(static_cast<double>(expected)) || !(std::abs(found - expected) <= tolerance + DBL_MIN))
        expectEqual(what, found, static_cast<double>(expected));
}

bool isLess(const Finding& left, const Finding& right)
{
    return std::is_lt(order(left.value, right.value));
}

void checkFinding(const std::string& what, const std::optional<Finding>& found, const Finding* expected)
{
    expectEqual(what, found ? Result(found->value) : Result(),
                expected != nullptr ? Result(expected->value) : Result());
    if (found)
        expectCount(what + "'s packet", valueOf(found->packet), valueOf(expected->packet));
}

void checkMoments(const Statistics& found, const std::vector<Finding>& values, bool isInteger)
{
    if (values.empty()) {
        expect(toDouble(found.sum) == 0 && std::isnan(found.mean) && std::isnan(found.deviation), "moments of nothing");
        return;
    }
    // A long double holds 64-bit integers, and the square of any double.
    const auto precise = [](const Quantity& q) { return std::visit([](auto x) -> long double { return x; }, q); };
    const auto count = static_cast<long double>(values.size());
    const long double origin = std::isfinite(toDouble(values[0].value)) ? precise(values[0].value) : 0;
    i128 exactSum = 0;
    i64 turns = 0;
    long double sum = 0;
    long double magnitudes = 0;
    long double shifted = 0;
    for (const Finding& each : values) {
        if (isInteger && __builtin_add_overflow(exactSum, std::get<i128>(each.value), &exactSum))
            turns += exactSum < 0 ? 1 : -1;
        sum += precise(each.value);
        magnitudes += std::abs(precise(each.value));
        shifted += precise(each.value) - origin;
    }
    long double squares = 0;
    for (const Finding& each : values)
        squares += std::pow(precise(each.value) - origin - shifted / count, 2);
    const long double deviation = std::sqrt(squares / count);

    if (isInteger && turns == 0)
        expectEqual("sum", found.sum, exactSum);
    // Whether a sum of huge values overflows depends on its order.
    const auto isHuge = [](const Finding& f) {
        return std::isfinite(toDouble(f.value)) && std::abs(toDouble(f.value)) > 1e303;
    };
    if (std::any_of(values.begin(), values.end(), isHuge))
        return;
    expectNear("sum", toDouble(found.sum), sum, 1e-9 * magnitudes);
    expectNear("mean", found.mean, sum / count, 1e-9 * magnitudes / count);
    // Time stamps are large and close together, so the tolerance hardly grows with their size.
    expectNear("deviation", found.deviation, deviation,
               1e-9 * deviation + (isInteger ? 1e-19 : 1e-15) * magnitudes / count);
}

void checkHistogram(const std::vector<Statistics::Bin>& bins, u32 mostBins, const std::vector<Finding>& values,
                    bool isInteger)
{
    expect(bins.size() <= mostBins, "too many bins");
    std::vector<u64> counts(bins.size());
    for (const Finding& each : values) {
        if (!std::isfinite(toDouble(each.value)))
            continue;
        const auto after = std::partition_point(bins.begin(), bins.end(), [&](const Statistics::Bin& bin) {
            return std::is_lteq(order(bin.low, each.value));
        });
        if (after == bins.begin() || std::is_gt(order(each.value, after[-1].high)))
            throw Fault("no bin holds " + toText(each.value));
        ++counts[after - bins.begin() - 1];
    }
    for (std::size_t i = 0; i < bins.size(); ++i) {
        expectCount("the bin from " + toText(bins[i].low), bins[i].count, counts[i]);
        if (isInteger) {
            const auto bits = [](const Quantity& value) { return static_cast<u128>(std::get<i128>(value)); };
            const u128 width = bits(bins[0].high) - bits(bins[0].low) + 1;
            expect((width & (width - 1)) == 0, "the bins' width is no power of two");
            expect(bits(bins[i].low) == bits(bins[0].low) + i * width, "a bin is out of step");
            const bool endsWithItsType = bits(bins[i].high) == ~u128{0} >> 1;
            expect(endsWithItsType || bits(bins[i].high) == bits(bins[i].low) + width - 1, "the bins' widths differ");
        } else if (i > 0) {
            expectEqual("a bin's start", bins[i].low, bins[i - 1].high);
        }
    }
}

void checkLabels(const Statistics& found, const Field& field, const Packets& packets)
{
    if (field.enumeration->isFlags)
        return expectCount("labels of flags", found.labels.size(), 0);
    std::vector<Statistics::LabelCount> labels;
    const auto find = [&](const std::string& name) {
        return std::find_if(labels.begin(), labels.end(), [&](const auto& label) { return label.label == name; });
    };
    for (const EnumItem& item : field.enumeration->items) {
        if (find(item.name) == labels.end())
            labels.push_back({item.name});
    }
    u64 unlabelled = 0;
    for (const PacketInfo& packet : packets) {
        for (const Reading* reading : field.readings[valueOf(packet.number)]) {
            const auto* label = std::get_if<std::string>(&reading->value);
            ++(label != nullptr ? find(*label)->count : unlabelled);
        }
    }
    expectCount("labels", found.labels.size(), labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        expect(found.labels[i].label == labels[i].label, "the labels' order");
        expectCount("label " + labels[i].label, found.labels[i].count, labels[i].count);
    }
    expectCount("unlabelled", found.unlabelled, labels.empty() ? 0 : unlabelled);
}

void checkCounter(const Statistics::Counter& found, u32 bits, const std::vector<Finding>& values)
{
    Statistics::Counter expected;
    for (std::size_t i = 1; i < values.size(); ++i) {
        const i128 value = std::get<i128>(values[i].value);
        const i128 step = (value - std::get<i128>(values[i - 1].value) + (i128{1} << bits)) % (i128{1} << bits);
        if (step == 0 && expected.repeats++ == 0)
            expected.firstRepeat = values[i].packet;
        if (step > 1 && expected.jumps++ == 0)
            expected.firstJump = values[i].packet;
        expected.wraps += step == 1 && value == 0 ? 1 : 0;
    }
    expectCount("repeats", found.repeats, expected.repeats);
    expectCount("jumps", found.jumps, expected.jumps);
    expectCount("wraps", found.wraps, expected.wraps);
    expectEqual("first repeat", numberOf(found.firstRepeat), numberOf(expected.firstRepeat));
    expectEqual("first jump", numberOf(found.firstJump), numberOf(expected.firstJump));
}

/// The width of a field that is one plain unsigned element, else 0.
u32 counterBitsOf(const Field& field)
{
    const Node& node = field.layout->nodes[field.nodes[0]];
    const Expression& bits = field.layout->expressions[node.bits];
    const bool isPlain = !node.member->meaning && node.member->format.type == NumberType::Unsigned && bits.isConstant();
    return isPlain && !field.isList && field.nodes.size() == 1 ? static_cast<u32>(bits.value) : 0;
}

void widen(Extent& extent, double value)
{
    extent = {std::min(extent.low, value), std::max(extent.high, value)};
}

} // namespace

void expectEqual(const std::string& what, const Result& found, const Result& expected)
{
    if (found && expected ? std::is_eq(order(*found, *expected)) || (isNan(*found) && isNan(*expected))
                          : !found && !expected)
        return;
    const auto text = [](const Result& result) { return result ? toText(*result) : "absent"; };
    throw Fault(what + " is " + text(found) + ", not " + text(expected));
}

void checkSet(const PacketSet& found, const Packets& expected, u64 streamPackets)
{
    expectCount("the stream's packets", found.packets(), streamPackets);
    u64 before = 0;
    for (u64 number = 0; number < streamPackets + 40; ++number) {
        const PacketNumber packet{number};
        const bool isMember = before < expected.size() && expected[before].number == packet;
        if (found.contains(packet) != isMember)
            throw Fault("packet " + std::to_string(number) + (isMember ? " is missing" : " should not match"));
        if (number < 300 || number % 61 == 0 || (number + 1) % PacketSet::kRankPackets < 2 || number >= streamPackets) {
            expectCount("a rank", found.countBefore(packet), before);
            expect(!isMember || found.at(before) == packet, "a member is not at its rank");
        }
        before += isMember ? 1 : 0;
    }
    expectCount("count", found.count(), expected.size());
}

void checkFigures(const Statistics& found, std::vector<Finding> values, bool isInteger)
{
    expectCount("NaN", found.nans, std::erase_if(values, [](const Finding& each) { return isNan(each.value); }));
    expectCount("count", found.count, values.size());
    checkFinding("min", found.min, values.empty() ? nullptr : &*std::min_element(values.begin(), values.end(), isLess));
    checkFinding("max", found.max, values.empty() ? nullptr : &*std::max_element(values.begin(), values.end(), isLess));
    checkMoments(found, values, isInteger);
}

void checkStatistics(const Statistics& found, const Term& term, u32 bins, const Phrase& phrase, const Field* field,
                     const Packets& packets)
{
    std::vector<Finding> values;
    for (const PacketInfo& packet : packets) {
        for (const Quantity& value : valuesOf(phrase, packet))
            values.push_back({value, packet.number});
    }
    checkFigures(found, values, term.isInteger);
    std::erase_if(values, [](const Finding& each) { return isNan(each.value); });
    checkHistogram(found.histogram, bins, values, term.isInteger);
    if (field != nullptr && field->enumeration != nullptr && term.isInteger)
        checkLabels(found, *field, packets);
    if (field != nullptr && counterBitsOf(*field) != 0) {
        expectCount("the counter's bits", term.counterBits, counterBitsOf(*field));
        expect(found.counter || values.empty(), "the counter is missing");
    }
    if (found.counter)
        checkCounter(*found.counter, term.counterBits, values);
}

void checkOrder(const PacketOrder& found, bool descending, const Phrase& phrase, const Packets& packets,
                u64 streamPackets)
{
    std::vector<Finding> rows;
    for (const PacketInfo& packet : packets)
        rows.push_back({phrase.evaluate({packet}).value_or(std::nan("")), packet.number});
    const auto rest = std::stable_partition(rows.begin(), rows.end(), [](const Finding& f) { return !isNan(f.value); });
    std::stable_sort(rows.begin(), rest,
                     [&](const Finding& a, const Finding& b) { return descending ? isLess(b, a) : isLess(a, b); });
    expectCount("count", found.count(), rows.size());
    std::vector<Result> positions(streamPackets + 1);
    for (u64 position = 0; position < rows.size(); ++position) {
        if (found.at(position) != rows[position].packet) {
            expectEqual("the packet at " + std::to_string(position), numberOf(found.at(position)),
                        numberOf(rows[position].packet));
        }
        positions[valueOf(rows[position].packet)] = i128{position};
    }
    for (u64 step = 0; step <= 24; ++step) {
        const u64 number = streamPackets * step / 24;
        const std::optional<u64> position = found.positionOf(PacketNumber{number});
        expectEqual("the position of " + std::to_string(number), position ? Result(i128{*position}) : Result(),
                    positions[number]);
    }
}

void checkValues(const std::vector<Result>& found, const Phrase& phrase, const Packets& packets)
{
    expectCount("count", found.size(), packets.size());
    for (std::size_t i = 0; i < packets.size(); ++i)
        expectEqual("packet " + std::to_string(valueOf(packets[i].number)), found[i], phrase.evaluate({packets[i]}));
}

void checkArray(QueryEngine& engine, const QueryScope& scope, const Term& term, const Phrase& phrase,
                const Packets& packets)
{
    std::vector<Quantity> expected;
    i128 least = 0;
    i128 most = 0;
    for (const PacketInfo& packet : packets) {
        for (const Quantity& value : valuesOf(phrase, packet)) {
            expected.push_back(value);
            least = term.isInteger ? std::min(least, std::get<i128>(value)) : 0;
            most = term.isInteger ? std::max(most, std::get<i128>(value)) : 0;
        }
    }
    const bool fits = least < 0 ? least >= INT64_MIN && most <= INT64_MAX : most <= UINT64_MAX;
    ValueArray array;
    try {
        array = collectValues(engine, scope, term);
    } catch (const Error&) {
        if (fits)
            throw;
        return;
    }
    expectCount("count", array.count, expected.size());
    expect(array.isOnDevice == (scope.options.backend == Backend::Cuda), "it is in the wrong memory");
    std::vector<u8> cells(array.count * array.cellBytes);
    engine.run(scope, term, [&](query::ColumnCache& cache) {
        cache.processor().peek(cells.data(), array.cells.get(), cells.size());
    });
    const query::ColumnView view{cells.data(), nullptr, array.cellBytes, array.isSigned};
    for (u64 i = 0; i < array.count; ++i) {
        const Quantity found = !array.isReal          ? Quantity(view.get<i128>(i))
                               : array.cellBytes == 8 ? Quantity(view.get<double>(i))
                                                      : Quantity(reinterpret_cast<const float*>(cells.data())[i]);
        expectEqual("a value", found, expected[i]);
    }
}

Extent extentOf(const Phrase& phrase, const Packets& packets)
{
    Extent extent;
    for (const PacketInfo& packet : packets) {
        for (const Quantity& value : valuesOf(phrase, packet)) {
            if (std::isfinite(toDouble(value)))
                widen(extent, toDouble(value));
        }
    }
    return extent;
}

u64 mostItemsOf(const Phrase& phrase, const Packets& packets)
{
    u64 most = 0;
    for (const PacketInfo& packet : packets)
        most = std::max<u64>(most, valuesOf(phrase, packet).size());
    return most;
}

std::optional<u64> cellOf(const Axis& axis, double value)
{
    const double cell = std::floor((value - axis.begin) * (axis.cells / (axis.end - axis.begin)));
    if (value >= axis.begin && value < axis.end)
        return std::min<u64>(static_cast<u64>(cell), axis.cells - 1);
    return std::nullopt;
}

std::vector<Point> pointsOf(const PlotRequest& request, const Phrase& x, const Phrase& y, const Packets& packets)
{
    std::vector<Point> points;
    for (const PacketInfo& packet : packets) {
        double item = 0;
        forEachItem(y.lists, packet, [&](const Binding& binding) {
            const Result value = y.evaluate(binding);
            if (!value)
                return;
            const std::optional<u64> row = request.itemAxis ? cellOf(*request.itemAxis, item++) : 0;
            // The item of x is the one that agrees with that of y.
            Binding both = binding;
            if (!x.lists.empty() && x.lists != y.lists) {
                const std::vector<const Reading*>& readings = x.lists[0]->readings[valueOf(packet.number)];
                const auto same = std::find_if(readings.begin(), readings.end(), [&](const Reading* reading) {
                    return reading->items == binding.chosen[0].second->items;
                });
                if (same == readings.end())
                    return;
                both.chosen.emplace_back(x.lists[0], *same);
            }
            const std::optional<u64> column = cellOf(request.xAxis, toDouble(x.evaluate(both).value_or(std::nan(""))));
            if (row && column && !isNan(*value))
                points.push_back({*column * request.itemAxis.value_or(Axis()).cells + *row, *value, packet.number});
        });
    }
    return points;
}

void checkPlot(const std::vector<Extent>& found, const PlotRequest& request, const std::vector<Point>& points)
{
    std::vector<Extent> cells(u64{request.xAxis.cells} * request.itemAxis.value_or(Axis()).cells);
    for (const Point& point : points)
        widen(cells[point.cell], toDouble(point.y));
    expectCount("cells", found.size(), cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (found[i].low != cells[i].low || found[i].high != cells[i].high) {
            expectEqual("the low of cell " + std::to_string(i), found[i].low, cells[i].low);
            expectEqual("the high of cell " + std::to_string(i), found[i].high, cells[i].high);
        }
    }
}

void checkNearest(const std::optional<Finding>& found, double y, const std::vector<Point>& points)
{
    const auto distance = [&](const Point& point) { return std::abs(toDouble(point.y) - y); };
    const auto nearest = std::min_element(points.begin(), points.end(),
                                          [&](const Point& a, const Point& b) { return distance(a) < distance(b); });
    if (nearest == points.end()) {
        checkFinding("the nearest", found, nullptr);
        return;
    }
    expect(found.has_value(), "nothing is nearest");
    expectEqual("the nearest's distance", distance({0, found->value}), distance(*nearest));
    const auto first = std::find_if(points.begin(), points.end(),
                                    [&](const Point& point) { return std::is_eq(order(point.y, found->value)); });
    expect(first != points.end(), "the nearest value is not in the plot");
    expectCount("the nearest's packet", valueOf(found->packet), valueOf(first->packet));
}

} // namespace unspool::oracle
