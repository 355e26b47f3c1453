#include "tests/decoder/query/TupleChecks.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace unspool::oracle {
namespace {

using Complex = std::complex<double>;

/// The value of `other` that goes with an item of y.
Result beside(const Phrase& other, const Phrase& y, Binding binding, PacketNumber packet)
{
    if (!other.lists.empty() && other.lists != y.lists) {
        const std::vector<const Reading*>& readings = other.lists[0]->readings[valueOf(packet)];
        const auto same = std::find_if(readings.begin(), readings.end(), [&](const Reading* reading) {
            return reading->items == binding.chosen[0].second->items;
        });
        if (same == readings.end())
            return {};
        binding.chosen.emplace_back(other.lists[0], *same);
    }
    return other.evaluate(binding);
}

/// NaN stands for no value.
void expectNear(const std::string& what, u64 place, double found, double expected, double slack = 0)
{
    if (found != expected && !(std::isnan(found) && std::isnan(expected)) && !(std::abs(found - expected) <= slack))
        expectEqual(what + ' ' + std::to_string(place), found, expected);
}

Result resultOf(std::optional<PacketNumber> packet)
{
    return packet ? Result(i128{valueOf(*packet)}) : Result();
}

std::vector<double> powersOf(std::span<const Complex> samples, const Signal& signal)
{
    const u32 length = signal.method.length;
    std::vector<Complex> turns;
    std::vector<Complex> weighted;
    for (u32 i = 0; i < length; ++i)
        turns.push_back(std::polar(1.0, -2 * std::numbers::pi * i / length));
    const auto count = static_cast<double>(samples.size());
    for (const Complex sample : samples) {
        const double root = std::sin(std::numbers::pi * static_cast<double>(weighted.size()) / count);
        weighted.push_back(sample * (root * root / (count / 2)));
    }
    std::vector<double> powers;
    for (u32 bin = 0; bin < signal.bins(); ++bin) {
        const u32 cycles = signal.isComplex() ? bin + length / 2 : bin;
        Complex sum;
        for (u32 i = 0; i < weighted.size(); ++i)
            sum += weighted[i] * turns[cycles * i % length];
        powers.push_back(std::norm(sum) * (signal.isComplex() || bin == 0 || bin == length / 2 ? 1 : 2));
    }
    return powers;
}

} // namespace

std::vector<Tuple> tuplesOf(const Phrase& x, const Phrase& y, const Phrase& z, const Packets& packets)
{
    std::vector<Tuple> tuples;
    for (const PacketInfo& packet : packets) {
        forEachItem(y.lists, packet, [&](const Binding& binding) {
            const Result up = y.evaluate(binding);
            if (const Result across = up ? beside(x, y, binding, packet.number) : up) {
                tuples.push_back({toDouble(*across), toDouble(*up),
                                  toDouble(beside(z, y, binding, packet.number).value_or(std::nan(""))),
                                  packet.number});
            }
        });
    }
    return tuples;
}

void checkScatter(const ScatterGrid& found, std::optional<PacketNumber> topmost, const ScatterRequest& request,
                  const std::vector<Tuple>& tuples)
{
    std::vector<u64> counts(u64{request.xAxis.cells} * request.yAxis.cells);
    std::vector<double> shades(request.shade ? counts.size() : 0, std::nan(""));
    const Tuple* top = nullptr;
    for (const Tuple& tuple : tuples) {
        const std::optional<u64> column = cellOf(request.xAxis, tuple.x);
        const std::optional<u64> row = cellOf(request.yAxis, tuple.y);
        if (!column || !row)
            continue;
        const u64 cell = *column * request.yAxis.cells + *row;
        ++counts[cell];
        if (request.shade)
            shades[cell] = std::fmax(shades[cell], tuple.z);
        if (top == nullptr || (request.shade && tuple.z > std::fmax(top->z, -HUGE_VAL)))
            top = &tuple;
    }
    if (found.counts != counts || found.shades.size() != shades.size())
        throw Fault("the counts differ");
    for (u64 cell = 0; cell < shades.size(); ++cell)
        expectNear("the shade of cell", cell, found.shades[cell], shades[cell]);
    expectEqual("the topmost", resultOf(topmost), top != nullptr ? resultOf(top->packet) : Result());
}

void checkSplitPlot(const std::vector<Extent>& found, const PlotRequest& request, const std::vector<Tuple>& tuples)
{
    std::vector<Point> points;
    for (const Tuple& tuple : tuples) {
        const std::optional<u64> column = cellOf(request.xAxis, tuple.x);
        const auto key = std::find(request.keys.begin(), request.keys.end(), tuple.z);
        if (column && key != request.keys.end() && !std::isnan(tuple.y))
            points.push_back({*column * request.keys.size() + (key - request.keys.begin()), tuple.y, tuple.packet});
    }
    checkPlot(found, {request.y, {}, request.xAxis, Axis{0, 1, static_cast<u32>(request.keys.size())}}, points);
}

void checkSpectra(QueryEngine& engine, const QueryScope& scope, const Signal& signal, const std::vector<Tuple>& tuples)
{
    std::vector<Complex> samples;
    std::vector<PacketNumber> packets;
    for (std::size_t i = 0, step = signal.method.isInterleaved ? 2 : 1; i + step <= tuples.size(); i += step) {
        samples.emplace_back(tuples[i].y, step == 2 ? tuples[i + 1].y : signal.quadrature ? tuples[i].x : 0);
        packets.push_back(tuples[i].packet);
    }
    // Whether the squares of such values overflow depends on the order of the sums.
    const auto isEnormous = [](double value) { return std::isfinite(value) && std::abs(value) > 1e140; };
    if (std::any_of(samples.begin(), samples.end(),
                    [&](Complex sample) { return isEnormous(sample.real()) || isEnormous(sample.imag()); }))
        return;

    const u32 bins = signal.bins();
    const u64 length = std::min<u64>(signal.method.length, samples.size());
    std::vector<std::vector<double>> segments;
    for (u64 first = 0; length >= 2 && first + length <= samples.size(); first += signal.method.length / 2)
        segments.push_back(powersOf(std::span(samples).subspan(first, length), signal));
    const Spectrum spectrum = spectrumOf(engine, scope, signal);
    const auto count = static_cast<u32>(segments.size());
    // It leaves out the first segment and the first bin, and has two bins in a cell.
    const SpectrogramAxes axes{{0.5, count + 0.5, count}, {0.5, bins - bins % 2 + 0.5, bins / 2}};
    const Spectrogram spectrogram = spectrogramOf(engine, scope, signal, axes);

    std::vector<double> sums(bins);
    u64 spoilt = 0;
    double greatest = 0;
    for (u64 i = 0; i < count; ++i) {
        std::vector<double>& powers = segments[i];
        double largest = 0;
        for (const Complex sample : std::span(samples).subspan(i * signal.method.length / 2, length))
            largest = std::max(largest, std::norm(sample));
        if (std::isfinite(powers[1])) {
            std::transform(sums.begin(), sums.end(), powers.begin(), sums.begin(), std::plus());
            greatest = std::max(greatest, largest);
        } else {
            powers.assign(bins, std::nan(""));
            ++spoilt;
        }
        powers.push_back(std::nan(""));
        for (u32 cell = 0; i != 0 && cell < axes.bins.cells; ++cell) {
            expectNear("the spectrogram at segment", i, spectrogram.powers.at((i - 1) * axes.bins.cells + cell),
                       std::fmax(powers[2 * cell + 1], powers[2 * cell + 2]), 1e-12 * largest + 1e-300);
        }
        if (i != 0) {
            expectEqual("a segment's packet", resultOf(spectrogram.packets.at(i - 1)),
                        resultOf(packets[(i + 1) * length / 2]));
        }
    }
    expectEqual("samples", i128{spectrum.sampling.samples}, i128{samples.size()});
    expectEqual("segments", i128{spectrum.segments}, i128{count - spoilt});
    expectEqual("spoilt segments", i128{spectrum.spoiltSegments}, i128{spoilt});
    for (u32 bin = 0; count != spoilt && bin < bins; ++bin) {
        expectNear("the power in bin", bin, spectrum.powers.at(bin), sums[bin] / static_cast<double>(count - spoilt),
                   1e-12 * greatest + 1e-300);
    }
}

} // namespace unspool::oracle
