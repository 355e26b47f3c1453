// Two passes over the columns of the key, the time and the counter. The first finds each key's usual step, and its last
// time and count in each partition. With those the second finds the breaks, again in all partitions side by side.
// Following thousands of keys row by row is no work for a GPU, so the host reads the columns that it has made.

#include "decoder/query/Continuity.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/Dropout.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/Previous.h"
#include "decoder/query/Queries.h"
#include "decoder/query/language/Fields.h"
#include "decoder/schema/xtce/FramingNodes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>

namespace unspool {
namespace {

using namespace query;

constexpr u64 kMostKeys = 65'536;
constexpr u64 kRowsAtOnce = 65'536;
constexpr int kStepBits = 6;

Term termOfHidden(const QuerySource& source, NodeId node, const char* text)
{
    const auto columns = std::make_shared<TermColumns>();
    columns->series = {numbersOf(*source.plan, {node}, true).front().column()};
    return {.text = text,
            .plan = source.plan,
            .isInteger = true,
            .counterBits = bitsOf(*source.plan, node),
            .columns = columns};
}

/// Some rows of a column, on the host.
class HostRows {
public:
    /// No row has a value of a null column.
    void read(const Partition& partition, const SpecPointer& spec, Processor& processor, u64 first, u64 count)
    {
        const ColumnView view = spec ? partition.viewOf(*spec) : ColumnView();
        m_values.resize(divideUp<u64>(count * view.bytes, sizeof(i128)));
        m_present.assign(count, spec ? 1 : 0);
        if (view.values != nullptr)
            processor.copy(m_values.data(), view.values + first * view.bytes, count * view.bytes);
        if (view.present != nullptr)
            processor.copy(m_present.data(), view.present + first, count);
        processor.finish();
        column = {{reinterpret_cast<u8*>(m_values.data()), m_present.data(), view.bytes, view.isSigned},
                  spec ? spec->type : ValueType::Integer};
    }

    template <class T>
    std::optional<T> at(u64 row) const
    {
        return column.view.has(row) ? std::optional(static_cast<T>(column.at(row))) : std::nullopt;
    }

    AnyColumn column;

private:
    std::vector<i128> m_values;
    std::vector<u8> m_present;
};

/// Steps in time, by their leading bits.
class StepCounts {
public:
    void add(std::optional<i64> from, std::optional<i64> to)
    {
        if (const u64 step = stepBetween(from, to); step != 0) {
            const int shift = std::max(static_cast<int>(std::bit_width(step)) - kStepBits, 0);
            Bin& bin = m_bins[step >> shift << shift];
            ++bin.count;
            bin.sum += step;
        }
    }

    void add(const StepCounts& other)
    {
        for (const auto& [least, bin] : other.m_bins) {
            m_bins[least].count += bin.count;
            m_bins[least].sum += bin.sum;
        }
    }

    u64 usual() const
    {
        u64 all = 0;
        for (const auto& [least, bin] : m_bins)
            all += bin.count;
        u64 passed = 0;
        for (const auto& [least, bin] : m_bins) {
            if (2 * (passed += bin.count) >= all)
                return static_cast<u64>(bin.sum / bin.count);
        }
        return 0;
    }

    /// 0 unless it goes forwards.
    static u64 stepBetween(std::optional<i64> from, std::optional<i64> to)
    {
        return from && to && *to > *from ? static_cast<u64>(*to) - static_cast<u64>(*from) : 0;
    }

private:
    struct Bin {
        u128 sum = 0;
        u64 count = 0;
    };

    std::map<u64, Bin> m_bins;
};

/// What a packet, or the last of some, leaves to the next of its key.
struct Reading {
    std::optional<i64> ticks;
    std::optional<u64> count;

    void follow(const Reading& next)
    {
        ticks = next.ticks ? next.ticks : ticks;
        count = next.count ? next.count : count;
    }
};

template <class T>
using ByKey = std::unordered_map<i128, T, KeyHash>;

class Follower {
public:
    Follower(ColumnCache& cache, const QueryScope& scope, const ContinuityRequest& request)
        : m_cache(cache), m_scope(scope), m_request(request), m_key(request.key.columns->series.front()),
          m_time(request.source.clock ? request.source.clock->ticks().columns->series.front() : nullptr),
          m_counter(request.counter ? request.counter->columns->series.front() : nullptr)
    {
    }

    std::vector<Continuity> run(u64 mostListed)
    {
        std::vector<SpecPointer> specs{m_key, m_time, m_counter};
        std::erase(specs, nullptr);
        m_edges.resize(m_cache.prepare(specs));
        m_cache.pass(
            m_scope, [&](const ColumnCache::Visit& visit) { measure(visit); }, 0, 0.5);
        carry();
        m_mostListed = std::max<u64>(mostListed / std::max<u64>(m_all.size(), 1), 1);
        if (m_time || m_counter)
            m_cache.pass(
                m_scope, [&](const ColumnCache::Visit& visit) { findBreaks(visit); }, 0.5, 1);

        std::vector<Continuity> found;
        for (auto& [key, tally] : m_all) {
            const TermColumns& columns = *m_request.key.columns;
            tally.found.key = columns.type == ValueType::Real
                                  ? quantityOf(columns, fromOrderedKey(static_cast<u64>(key)))
                                  : Quantity(key);
            found.push_back(std::move(tally.found));
        }
        return found;
    }

private:
    struct Tally {
        Continuity found;
        StepCounts steps;
    };

    /// A key in a partition.
    struct Edge {
        i128 key = 0;
        std::optional<i64> firstTicks;
        Reading reading; ///< At its end, and after carry() at its start.
    };

    /// Calls `take(state, packet, reading)` for each packet, with the state of its key.
    template <class State, class Take>
    void forEachPacket(const ColumnCache::Visit& visit, ByKey<State>& states, Take take) const
    {
        HostRows keys;
        HostRows times;
        HostRows counts;
        for (u64 first = 0; first < visit.packets; first += kRowsAtOnce) {
            if (m_scope.options.stop.stop_requested())
                throw QueryStopped();
            const u64 rows = lesser(kRowsAtOnce, visit.packets - first);
            keys.read(visit.partition, m_key, m_cache.processor(), first, rows);
            times.read(visit.partition, m_time, m_cache.processor(), first, rows);
            counts.read(visit.partition, m_counter, m_cache.processor(), first, rows);
            for (u64 row = 0; row < rows; ++row) {
                const PacketNumber packet{visit.partition.firstPacket() + first + row};
                if (keys.column.hasKey(row) && (!m_scope.packets || m_scope.packets->contains(packet)))
                    take(states[keys.column.keyAt(row)], packet, Reading{times.at<i64>(row), counts.at<u64>(row)});
            }
            limit(states.size());
        }
    }

    void limit(u64 keys) const
    {
        if (keys > kMostKeys)
            throw Error(
                Message(UNSPOOL_TEXT("Query", "%1 has more than %2 different values."), m_request.key.text, kMostKeys));
    }

    static void addPackets(Continuity& all, const Continuity& more)
    {
        all.firstPacket = all.packets == 0 ? more.firstPacket : std::min(all.firstPacket, more.firstPacket);
        all.packets += more.packets;
        if (more.timed == 0)
            return;
        all.earliest = all.timed == 0 ? more.earliest : std::min(all.earliest, more.earliest);
        all.latest = all.timed == 0 ? more.latest : std::max(all.latest, more.latest);
        all.timed += more.timed;
    }

    void measure(const ColumnCache::Visit& visit)
    {
        ByKey<std::pair<Tally, Edge>> own;
        forEachPacket(visit, own, [](std::pair<Tally, Edge>& state, PacketNumber packet, const Reading& reading) {
            auto& [tally, edge] = state;
            const i64 ticks = reading.ticks.value_or(0);
            addPackets(tally.found, {.packets = 1,
                                     .firstPacket = packet,
                                     .timed = reading.ticks ? 1U : 0U,
                                     .earliest = ticks,
                                     .latest = ticks});
            tally.steps.add(edge.reading.ticks, reading.ticks);
            edge.firstTicks = edge.firstTicks ? edge.firstTicks : reading.ticks;
            edge.reading.follow(reading);
        });
        const std::lock_guard lock(m_mutex);
        for (const auto& [key, state] : own) {
            Tally& all = m_all[key];
            addPackets(all.found, state.first.found);
            all.steps.add(state.first.steps);
            m_edges[visit.index].emplace_back(state.second).key = key;
        }
        limit(m_all.size());
    }

    void carry()
    {
        ByKey<Reading> latest;
        for (std::vector<Edge>& partition : m_edges) {
            for (Edge& edge : partition) {
                Reading& before = latest[edge.key];
                m_all[edge.key].steps.add(before.ticks, edge.firstTicks);
                before.follow(std::exchange(edge.reading, before));
            }
        }
        for (auto& [key, tally] : m_all)
            tally.found.usualStep = tally.steps.usual();
    }

    void findBreaks(const ColumnCache::Visit& visit)
    {
        struct State {
            Reading last;
            u128 longestStep = 0;
            bool isIdle = false;
            Continuity found;
        };
        ByKey<State> own;
        for (const Edge& edge : m_edges[visit.index]) {
            own[edge.key] = {edge.reading,
                             u128{m_all.at(edge.key).found.usualStep} * kDropoutFactor,
                             m_request.isByApid && edge.key == kIdleApid,
                             {}};
        }
        const u32 bits = m_request.counter && m_request.counter->counterBits != 0 ? m_request.counter->counterBits : 64;
        forEachPacket(visit, own, [&](State& state, PacketNumber packet, const Reading& reading) {
            Continuity::Break found{packet, reading.ticks};
            if (const u64 step = StepCounts::stepBetween(state.last.ticks, reading.ticks); step > state.longestStep)
                found.dropout = step;
            if (const std::optional<u64> skipped =
                    state.last.count && reading.count ? jumpOf(*state.last.count, *reading.count, bits) : std::nullopt)
                found = {packet, reading.ticks, found.dropout, true, *state.last.count, *reading.count, *skipped};
            state.last.follow(reading);
            if (state.isIdle || (found.dropout == 0 && !found.isJump))
                return;
            state.found.dropouts += found.dropout != 0 ? 1 : 0;
            state.found.jumps += found.isJump ? 1 : 0;
            state.found.skipped = saturatedSum(state.found.skipped, found.skipped);
            if (state.found.breakCount++ < m_mostListed)
                state.found.breaks.push_back(found);
        });
        const std::lock_guard lock(m_mutex);
        for (const auto& [key, state] : own)
            addBreaks(m_all.at(key).found, state.found);
    }

    static u64 saturatedSum(u64 a, u64 b) { return a + lesser(b, ~a); }

    void addBreaks(Continuity& all, const Continuity& more) const
    {
        all.dropouts += more.dropouts;
        all.jumps += more.jumps;
        all.skipped = saturatedSum(all.skipped, more.skipped);
        all.breakCount += more.breakCount;
        const auto added = all.breaks.insert(all.breaks.end(), more.breaks.begin(), more.breaks.end());
        std::inplace_merge(all.breaks.begin(), added, all.breaks.end(),
                           [](const auto& a, const auto& b) { return a.packet < b.packet; });
        all.breaks.resize(lesser<u64>(all.breaks.size(), m_mostListed));
    }

    ColumnCache& m_cache;
    const QueryScope& m_scope;
    const ContinuityRequest& m_request;
    const SpecPointer m_key;
    const SpecPointer m_time; ///< Null without one, like the next.
    const SpecPointer m_counter;
    u64 m_mostListed = 0; ///< For each key.

    std::mutex m_mutex;
    std::map<i128, Tally> m_all;
    std::vector<std::vector<Edge>> m_edges; ///< By partition.
};

} // namespace

ContinuityRequest::ContinuityRequest(QuerySource from) : source(std::move(from))
{
    if (!source.clock)
        source.clock = Clock::of(source.plan, source.stream);
    const Layout& layout = *source.plan->layout;
    const FramingNodes framing = framingNodes(layout);
    isByApid = framing.apid != kNone;
    if (isByApid) {
        key = termOfHidden(source, framing.apid, "APID");
        counter = termOfHidden(source, framing.sequenceCount, "sequence count");
    } else {
        key = oneValue(layout.kinds.size() == 1 && source.stream && hasChannels(*source.stream) ? "@channel" : "kind");
    }
}

void ContinuityRequest::setKey(const std::string& text)
{
    key = oneValue(text);
    isByApid = false;
    if (!m_hasOwnCounter)
        counter.reset();
}

void ContinuityRequest::setCounter(const std::string& text)
{
    Term term = oneValue(text);
    if (!term.isInteger) {
        throw QueryError(Message(UNSPOOL_TEXT("Query", "A counter is an integer. For a scaled field, use raw().")), 0,
                         static_cast<u32>(text.size()));
    }
    counter = std::move(term);
    m_hasOwnCounter = true;
}

Term ContinuityRequest::oneValue(const std::string& text) const
{
    Term term = compileTerm(source, text);
    try {
        requireOneValue(term);
    } catch (const Error& error) {
        throw QueryError(error.message(), 0, static_cast<u32>(text.size()));
    }
    return term;
}

std::optional<double> Continuity::rate() const
{
    const u64 span = StepCounts::stepBetween(earliest, latest);
    return span != 0 ? std::optional(static_cast<double>(timed - 1) * Time::kSecond / static_cast<double>(span))
                     : std::nullopt;
}

std::string roughText(double value)
{
    return value < 100 ? roundedText(value, 3) : toText(static_cast<i128>(std::round(value)));
}

std::vector<Continuity> continuityOf(QueryEngine& engine, const QueryScope& scope, const ContinuityRequest& request,
                                     u64 mostListed)
{
    std::vector<Continuity> found;
    engine.run(scope, request.key,
               [&](ColumnCache& cache) { found = Follower(cache, scope, request).run(mostListed); });
    return found;
}

} // namespace unspool
