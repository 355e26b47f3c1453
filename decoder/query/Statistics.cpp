#include "decoder/query/Clock.h"
#include "decoder/query/Queries.h"

#include <algorithm>
#include <limits>
#include <map>

namespace unspool::query {
namespace {

/// A sum that was taken modulo 2^128, with the turns that bring it nearest to a rough value of it.
double unwrapped(double sum, double rough)
{
    return sum + std::round((rough - sum) * 0x1p-128) * 0x1p128;
}

template <class T>
class Measurement {
public:
    Measurement(ColumnCache& cache, const QueryScope& scope, const Term& term)
        : m_cache(cache), m_scope(scope), m_term(term), m_summary(summarize<T>(cache, scope, *term.columns, 0, 0.7))
    {
    }

    Statistics take(u32 bins)
    {
        const TermColumns& columns = *m_term.columns;
        m_result.count = m_summary.count;
        m_result.nans = m_summary.nans;
        m_result.sum = m_summary.sum;
        m_result.mean = m_result.deviation = std::numeric_limits<double>::quiet_NaN();
        if (m_term.counterBits != 0 && columns.series.size() == 1)
            m_result.counter = Statistics::Counter();
        if (m_summary.count != 0) {
            m_result.min = {quantityOf(columns, m_summary.min), PacketNumber{m_summary.minPacket}};
            m_result.max = {quantityOf(columns, m_summary.max), PacketNumber{m_summary.maxPacket}};
            if constexpr (std::is_same_v<T, double>)
                spreadReals(bins);
            else
                spreadIntegers(bins);
        }
        if constexpr (!std::is_same_v<T, double>)
            countLabels();
        return m_result;
    }

private:
    /// `edges` are where the bins after the first start, unless the task has a shift.
    Spread distribute(Distribute<T> task, const std::vector<T>& edges, std::vector<u64>& counts, double from, double to)
    {
        Processor& processor = m_cache.processor();
        const Buffer bins = processor.allocate(counts.size() * sizeof(u64));
        const Buffer starts = processor.copyOf(edges);
        task.bins = as<u64>(bins);
        task.binCount = static_cast<u32>(counts.size());
        task.edges = edges.empty() ? nullptr : as<T>(starts);
        const auto make = [&](const ColumnCache::Visit&, const Values& values) {
            Distribute<T> bound = task;
            bound.values = values;
            return bound;
        };
        const std::size_t partitions = m_cache.prepare(specsOf(*m_term.columns));
        const Spread spread = fold(m_cache, m_scope, *m_term.columns, partitions, make, from, to);
        processor.copy(counts.data(), bins.get(), counts.size() * sizeof(u64));
        return spread;
    }

    /// The sum of the values' distances from the least. Where that may pass 128 bits, two more passes tell how often
    /// it did: for distances d of at most s, d² - (d - s)² is 2 s d - s².
    double sumAboveLeast(u128 span, Distribute<T> task, std::vector<u64> counts)
    {
        const auto wrapped =
            static_cast<double>(static_cast<u128>(m_summary.sum) - static_cast<u128>(m_summary.min) * m_summary.count);
        if (span <= ~u128{0} / m_summary.count)
            return wrapped;
        const double aroundLeast = distribute(task, {}, counts, 0.7, 0.7).squares;
        task.center = static_cast<double>(span);
        const double aroundGreatest = distribute(task, {}, counts, 0.7, 0.7).squares;
        return unwrapped(wrapped, (aroundLeast - aroundGreatest) / (2 * task.center) +
                                      task.center / 2 * static_cast<double>(m_summary.count));
    }

    void spreadIntegers(u32 bins)
    {
        const auto count = static_cast<double>(m_summary.count);
        const i128 min = m_summary.min;
        const u128 span = static_cast<u128>(m_summary.max) - static_cast<u128>(min);
        Distribute<T> task{.origin = m_summary.min};
        while (span >> task.shift >= bins)
            ++task.shift;
        task.counterMask = m_result.counter ? lowMask(m_term.counterBits) : 0;

        std::vector<u64> counts(static_cast<u64>(span >> task.shift) + 1);
        const double above = sumAboveLeast(span, task, counts);
        task.center = above / count;
        const Spread spread = distribute(task, {}, counts, 0.7, 0.9);
        const auto wrapped = static_cast<double>(m_summary.sum);
        const double sum = unwrapped(wrapped, static_cast<double>(min) * count + above);
        if (sum != wrapped)
            m_result.sum = sum;
        m_result.mean = sum / count;
        m_result.deviation = std::sqrt(spread.squares / count);
        const auto startOf = [&](u128 bin) { return static_cast<u128>(min) + (bin << task.shift); };
        for (u64 i = 0; i < counts.size(); ++i)
            m_result.histogram.push_back(
                {static_cast<i128>(startOf(i)), static_cast<i128>(startOf(i + 1) - 1), counts[i]});
        // The last bin may reach past what 128 bits hold.
        if (Quantity& last = m_result.histogram.back().high; std::get<i128>(last) < m_summary.max)
            last = static_cast<i128>(~u128{0} >> 1);

        const auto packet = [](u64 number) {
            return number != kNoPacket ? std::optional(PacketNumber{number}) : std::nullopt;
        };
        if (const Steps& steps = spread.steps; m_result.counter)
            m_result.counter = {steps.repeats, steps.jumps, steps.wraps, packet(steps.firstRepeat),
                                packet(steps.firstJump)};
    }

    void spreadReals(u32 bins)
    {
        const auto count = static_cast<double>(m_summary.count);
        const bool overflowed = !isFinite(m_summary.sum);
        m_result.sum = overflowed ? m_summary.scaledSum / kSumScale : m_summary.sum;
        m_result.mean = overflowed ? m_summary.scaledSum / count / kSumScale : m_summary.sum / count;
        const double low = m_summary.finiteMin;
        const double high = m_summary.finiteMax;
        if (low > high)
            return;
        // Rounding must not move the mean of equal values away from them.
        if (isFinite(m_result.mean))
            m_result.mean = std::clamp(m_result.mean, low, high);

        const double scale = std::ldexp(1.0, -std::clamp(std::ilogb(std::max(-low, high)), -1000, 1000));
        const double width = (high * scale - low * scale) / bins;
        std::vector<double> edges{low};
        for (u32 i = 1; i < bins; ++i) {
            if (const double edge = (low * scale + width * i) / scale; edge > edges.back() && edge < high)
                edges.push_back(edge);
        }
        std::vector<u64> counts(edges.size());
        const Distribute<T> task{.scale = scale,
                                 .center = m_result.mean * scale,
                                 .guessFrom = low * scale,
                                 .guessScale = width > 0 ? 1 / width : 0};
        const Spread spread = distribute(task, {edges.begin() + 1, edges.end()}, counts, 0.7, 1);
        if (isFinite(m_result.mean))
            m_result.deviation = std::sqrt(spread.squares / count) / scale;
        edges.push_back(high);
        for (u64 i = 0; i < counts.size(); ++i)
            m_result.histogram.push_back({edges[i], edges[i + 1], counts[i]});
    }

    /// The bins from the least value on, as where each starts and the code of its label.
    std::map<i128, u32> labelBins() const
    {
        std::map<i128, u32> bins{{m_summary.min, kNone}};
        // An enum sees unsigned values from 2^63 on as negative.
        for (const i128 turn : {i128{0}, i128{1} << 64}) {
            for (const Labels::Range& range : m_term.format.labels->ranges()) {
                const i128 first = std::max<i128>(range.values.first + turn, m_summary.min);
                const i128 last = std::min<i128>(range.values.last + turn, m_summary.max);
                if (first > last)
                    continue;
                bins[first] = range.code;
                if (last < m_summary.max)
                    bins[last + 1] = kNone;
            }
        }
        return bins;
    }

    void countLabels()
    {
        const Labels* const labels = m_term.format.labels.get();
        for (u32 code = 0; labels != nullptr && !labels->areFlags() && code < labels->nameCount(); ++code)
            m_result.labels.push_back({labels->name(code)});
        if (m_result.labels.empty() || m_summary.count == 0)
            return;
        std::vector<T> edges;
        std::vector<u32> codes;
        for (const auto& [start, code] : labelBins()) {
            edges.push_back(static_cast<T>(start));
            codes.push_back(code);
        }
        std::vector<u64> counts(codes.size(), m_summary.count);
        if (codes.size() > 1)
            distribute({}, {edges.begin() + 1, edges.end()}, counts, 0.9, 1);
        for (std::size_t i = 0; i < codes.size(); ++i)
            (codes[i] == kNone ? m_result.unlabelled : m_result.labels[codes[i]].count) += counts[i];
    }

    ColumnCache& m_cache;
    const QueryScope& m_scope;
    const Term& m_term;
    const Summary<T> m_summary;
    Statistics m_result;
};

} // namespace

Statistics measure(ColumnCache& cache, const QueryScope& scope, const Term& term, u32 bins)
{
    Statistics result = withType(
        term.columns->type, [&]<class T>(T) { return Measurement<T>(cache, scope, term).take(std::max(bins, 2U)); });
    if (term.clock && result.min && result.max) {
        // Times that differ may have the same double.
        const Summary<i64> exact = summarize<i64>(cache, scope, *inTicks(term).columns, 1, 1);
        result.ticks = {exact.min, exact.max};
        result.min->packet = PacketNumber{exact.minPacket};
        result.max->packet = PacketNumber{exact.maxPacket};
    }
    return result;
}

} // namespace unspool::query
