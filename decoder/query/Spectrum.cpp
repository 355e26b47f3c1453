// A first pass counts each partition's samples, so that in the second every thread knows which segments its own belong
// to. It transforms those that it has whole. Of one that reaches into another partition it leaves its piece, and the
// thread that adds the last piece transforms it. So segments do not depend on partitions, and only a few are in memory.

#include "decoder/query/Periodogram.h"
#include "decoder/query/TupleSource.h"

#include <algorithm>
#include <mutex>

namespace unspool {
namespace {

using namespace query;

/// The rows that are read at once: what a core's cache holds, or what is worth a launch.
constexpr u64 kHostSliceRows = 1 << 14;
constexpr u64 kDeviceSliceRows = 1 << 20;
constexpr double kMostJitter = 0.25;
constexpr double kCountingShare = 0.2;

/// A signal's segments. Its *numbers* are its samples, or their I and Q in turn.
class Segments {
public:
    struct Segment {
        u64 index = 0;
        u64 packet = 0;                 ///< Of its middle.
        std::span<const double> powers; ///< Empty for a spoilt one.
    };

    using Take = std::function<void(const Segment&)>;

    Segments(ColumnCache& cache, const QueryScope& scope, const Signal& signal)
        : m_cache(cache), m_scope(scope), m_signal(signal), m_source(signal.quadrature, signal.values, signal.time)
    {
        if (!SpectrumMethod::isLength(signal.method.length)) {
            throw Error(Message(UNSPOOL_TEXT("Query", "The length of a segment must be a power of two from %1 to %2."),
                                SpectrumMethod::kLeastLength, SpectrumMethod::kGreatestLength));
        }
        std::vector<Cadence> cadences(cache.prepare(m_source.specs()));
        const auto count = [&](const ColumnCache::Visit& visit) {
            const BoundTuples bound = m_source.bind(visit, cache.processor());
            cadences[visit.index] = cache.processor().run(MeasureCadence{bound.tuples}, visit.packets, bound.rows);
        };
        cache.pass(scope, count, 0, kCountingShare);
        const u64 numbersInTuple = signal.quadrature ? 2 : 1;
        const u64 numbersInSample = signal.isComplex() ? 2 : 1;
        Cadence all;
        for (const Cadence& cadence : cadences) {
            m_starts.push_back(all.count * numbersInTuple);
            all.append(cadence);
        }
        m_sampling.samples = all.count * numbersInTuple / numbersInSample;
        if (all.isTimed && all.lastTime > all.firstTime) {
            const double step = (all.lastTime - all.firstTime) / static_cast<double>(all.count - all.countInLast);
            if (all.leastStep >= step * (1 - kMostJitter) && all.greatestStep <= step * (1 + kMostJitter))
                m_sampling.rate = static_cast<double>(numbersInTuple) / static_cast<double>(numbersInSample) / step;
        }
        m_count = segmentsIn(m_sampling.samples, signal.method.length);
        m_samplesEach = static_cast<u32>(lesser<u64>(m_sampling.samples, signal.method.length));
        m_size = m_samplesEach * numbersInSample;
        m_hop = signal.method.length / 2 * numbersInSample;
    }

    const Sampling& sampling() const { return m_sampling; }

    /// Calls `each(read)` for every partition, on several threads. `read(take)` hands that thread segments that
    /// `wanted` has a cell for.
    void pass(const Ruler& wanted, const std::function<void(const std::function<void(const Take&)>&)>& each)
    {
        const auto task = [&](const ColumnCache::Visit& visit) {
            each([&](const Take& take) { read(visit, wanted, take); });
        };
        if (m_count != 0)
            m_cache.pass(m_scope, task, kCountingShare, 1);
    }

private:
    /// Consecutive numbers, each with its packet.
    struct Stretch {
        u64 first = 0;
        std::vector<double> numbers;
        std::vector<u64> packets;

        u64 end() const { return first + numbers.size(); }

        void dropBefore(u64 place)
        {
            const auto count = static_cast<std::ptrdiff_t>(std::clamp(place, first, end()) - first);
            numbers.erase(numbers.begin(), numbers.begin() + count);
            packets.erase(packets.begin(), packets.begin() + count);
            first += count;
        }
    };

    struct Unfinished {
        std::vector<double> numbers;
        u64 filled = 0;
        u64 packet = 0;
    };

    void read(const ColumnCache::Visit& visit, const Ruler& wanted, const Take& take)
    {
        Periodogram periodogram(m_signal, m_samplesEach);
        Stretch stretch{m_starts[visit.index]};
        u64 next = stretch.first < m_size ? 0 : (stretch.first - m_size) / m_hop + 1;
        const auto passOn = [&](u64 index) {
            if (wanted.cellOf(static_cast<double>(index)) == kNone)
                return;
            if (index * m_hop >= stretch.first && index * m_hop + m_size <= stretch.end()) {
                const u64 place = index * m_hop - stretch.first;
                take({index, stretch.packets[place + m_size / 2], periodogram.of({&stretch.numbers[place], m_size})});
            } else if (const std::optional<Unfinished> whole = addPiece(index, stretch)) {
                take({index, whole->packet, periodogram.of(whole->numbers)});
            }
        };
        readSlices(visit, stretch, [&] {
            for (; next < m_count && next * m_hop + m_size <= stretch.end(); ++next)
                passOn(next);
            stretch.dropBefore(next < m_count ? next * m_hop : stretch.end());
        });
        for (; next < m_count && next * m_hop < stretch.end() && !stretch.numbers.empty(); ++next)
            passOn(next);
    }

    /// Appends the partition's numbers to a stretch, and calls `grown` after each slice.
    void readSlices(const ColumnCache::Visit& visit, Stretch& stretch, const std::function<void()>& grown) const
    {
        Processor& processor = m_cache.processor();
        const BoundTuples bound = m_source.bind(visit, processor);
        const u64 rows = bound.rows;
        const u64 most = lesser(rows, m_cache.options().backend == Backend::Cuda ? kDeviceSliceRows : kHostSliceRows);
        const u64 bytes = most * sizeof(double) * (m_signal.quadrature ? 3 : 2);
        const Buffer slice = processor.allocate(bytes);
        for (u64 first = 0; first < rows; first += most) {
            if (m_scope.options.stop.stop_requested())
                throw QueryStopped();
            const u64 count = lesser(most, rows - first);
            processor.run(ReadTuples{bound.tuples, visit.packets, first, as<u64>(slice), as<double>(slice) + most,
                                     as<double>(slice) + 2 * most},
                          count);
            const std::shared_ptr<const u8> onHost = processor.toHost(slice, bytes);
            const auto* const owners = reinterpret_cast<const u64*>(onHost.get());
            const auto* const values = reinterpret_cast<const double*>(onHost.get()) + most;
            for (u64 i = 0; i < count; ++i) {
                for (u64 part = 0; owners[i] != kNoPacket && part < (m_signal.quadrature ? 2U : 1U); ++part) {
                    stretch.numbers.push_back(values[part * most + i]);
                    stretch.packets.push_back(owners[i]);
                }
            }
            grown();
        }
    }

    /// Gives the segment once it is whole.
    std::optional<Unfinished> addPiece(u64 index, const Stretch& stretch)
    {
        const u64 start = index * m_hop;
        const std::lock_guard lock(m_mutex);
        Unfinished& segment = m_unfinished[index];
        segment.numbers.resize(m_size);
        for (u64 at = greater(start, stretch.first); at < lesser(start + m_size, stretch.end()); ++at) {
            segment.numbers[at - start] = stretch.numbers[at - stretch.first];
            ++segment.filled;
            if (at - start == m_size / 2)
                segment.packet = stretch.packets[at - stretch.first];
        }
        if (segment.filled < m_size)
            return std::nullopt;
        return std::move(m_unfinished.extract(index).mapped());
    }

    ColumnCache& m_cache;
    const QueryScope& m_scope;
    const Signal& m_signal;
    const TupleSource m_source;
    Sampling m_sampling;
    std::vector<u64> m_starts; ///< The numbers before each partition.
    u64 m_count = 0;
    u32 m_samplesEach = 0;
    u64 m_size = 0; ///< Of a segment, in numbers like the next.
    u64 m_hop = 0;
    std::mutex m_mutex;
    std::map<u64, Unfinished> m_unfinished;
};

Spectrum spectrum(ColumnCache& cache, const QueryScope& scope, const Signal& signal)
{
    Segments segments(cache, scope, signal);
    Spectrum result{segments.sampling(), 0, 0, std::vector<double>(signal.bins())};
    std::mutex mutex;
    segments.pass(rulerOf({0, HUGE_VAL, 1}), [&](const auto& read) {
        Spectrum own{{}, 0, 0, std::vector<double>(signal.bins())};
        read([&](const Segments::Segment& segment) {
            ++(segment.powers.empty() ? own.spoiltSegments : own.segments);
            for (std::size_t bin = 0; bin < segment.powers.size(); ++bin)
                own.powers[bin] += segment.powers[bin];
        });
        const std::lock_guard lock(mutex);
        result.segments += own.segments;
        result.spoiltSegments += own.spoiltSegments;
        for (std::size_t bin = 0; bin < own.powers.size(); ++bin)
            result.powers[bin] += own.powers[bin];
    });
    if (result.segments == 0)
        result.powers.clear();
    for (double& power : result.powers)
        power /= static_cast<double>(result.segments);
    return result;
}

Spectrogram spectrogram(ColumnCache& cache, const QueryScope& scope, const Signal& signal, const SpectrogramAxes& axes)
{
    std::vector<u64> keys(cellsOf(axes.segments.cells, axes.bins.cells));
    if (keys.empty())
        return {};
    Segments segments(cache, scope, signal);
    const Ruler across = rulerOf(axes.segments);
    std::vector<u32> lines;
    for (u32 bin = 0; bin < signal.bins(); ++bin)
        lines.push_back(rulerOf(axes.bins).cellOf(bin));
    std::vector<u64> invertedPackets(across.cells);
    segments.pass(across, [&](const auto& read) {
        read([&](const Segments::Segment& segment) {
            const u64 column = across.cellOf(static_cast<double>(segment.index));
            raiseTo(invertedPackets[column], ~segment.packet);
            for (std::size_t bin = 0; bin < segment.powers.size(); ++bin) {
                if (lines[bin] != kNone)
                    raiseTo(keys[column * axes.bins.cells + lines[bin]], orderedKey(segment.powers[bin]));
            }
        });
    });
    Spectrogram result;
    // The key 0 is that of a NaN.
    std::transform(keys.begin(), keys.end(), std::back_inserter(result.powers),
                   [](u64 key) { return fromOrderedKey(key); });
    for (const u64 inverted : invertedPackets)
        result.packets.push_back(inverted != 0 ? std::optional(PacketNumber{~inverted}) : std::nullopt);
    return result;
}

} // namespace

u64 segmentsIn(u64 samples, u32 length)
{
    return samples < 2 ? 0 : samples < length ? 1 : (samples - length) / (length / 2) + 1;
}

Sampling samplingOf(QueryEngine& engine, const QueryScope& scope, const Signal& signal)
{
    Sampling answer;
    engine.run(scope, signal.values, [&](ColumnCache& cache) { answer = Segments(cache, scope, signal).sampling(); });
    return answer;
}

Spectrum spectrumOf(QueryEngine& engine, const QueryScope& scope, const Signal& signal)
{
    Spectrum answer;
    engine.run(scope, signal.values, [&](ColumnCache& cache) { answer = spectrum(cache, scope, signal); });
    return answer;
}

Spectrogram spectrogramOf(QueryEngine& engine, const QueryScope& scope, const Signal& signal,
                          const SpectrogramAxes& axes)
{
    Spectrogram answer;
    engine.run(scope, signal.values, [&](ColumnCache& cache) { answer = spectrogram(cache, scope, signal, axes); });
    return answer;
}

} // namespace unspool
