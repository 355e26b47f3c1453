// The host's part in grouping. rules/Group.h has the reasoning.

#include "decoder/query/Groups.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/Queries.h"
#include "decoder/values/Value.h"

#include <algorithm>
#include <bit>
#include <mutex>

namespace unspool {
namespace {

using namespace query;

/// The first table is small enough for a processor's cache, and for the host to read at once.
constexpr u32 kFewKeysBits = 16;
constexpr u64 kFewKeysTextBytes = kMiB;
/// Threads that share tallies are spread over about so many.
constexpr u32 kSharedTallies = 16'384;
constexpr u64 kMostOwnTallyBytes = 64 * kMiB;

struct TableIsFull {};

/// A series of keys, by its number, and one of values.
struct Pairing {
    u32 keys = 0;
    SpecPointer values;
};

bool areNested(const ColumnSpec& a, const ColumnSpec& b)
{
    const std::size_t depth = std::min(a.path.size(), b.path.size());
    return depth == 0 || a.path[depth - 1]->level == b.path[depth - 1]->level;
}

/// Where both terms have several series, it must be plain which goes with which.
std::vector<Pairing> pairingsOf(const Term& key, const TermColumns& keys, const Term* term)
{
    std::vector<Pairing> pairings;
    if (term == nullptr) {
        for (u32 i = 0; i < keys.series.size(); ++i)
            pairings.push_back({i, keys.series[i]});
        return pairings;
    }
    bool isPlain = true;
    for (const SpecPointer& values : term->columns->series) {
        const std::size_t before = pairings.size();
        for (u32 i = 0; i < keys.series.size(); ++i) {
            if (areNested(*keys.series[i], *values))
                pairings.push_back({i, values});
        }
        isPlain = isPlain && (pairings.size() <= before + 1 || !key.isList || !term->isList);
    }
    if (pairings.empty() || !isPlain) {
        throw Error(Message(UNSPOOL_TEXT("Query", "It is not plain which values of %1 go with which of %2. Name both "
                                                  "within one structure, or reduce one with min() or max()."),
                            term->text, key.text));
    }
    return pairings;
}

template <class T>
T valueWithOrdinal(u128 ordinal)
{
    if constexpr (std::is_same_v<T, double>)
        return fromOrderedKey(static_cast<u64>(ordinal));
    else
        return static_cast<T>(ordinal ^ ordinalOf(T{0}));
}

/// A signed number of 192 bits.
struct Total {
    i128 high = 0;
    u64 low = 0;

    void add(const Total& other)
    {
        low += other.low;
        high += other.high + (low < other.low ? 1 : 0);
    }

    void add(const LongSum& sum)
    {
        add(Total{static_cast<i128>(u128{sum.words[2]} << 64 | sum.words[1]), sum.words[0]});
    }

    void addProduct(i128 value, u64 count)
    {
        const u128 lower = u128{static_cast<u64>(value)} * count;
        add(Total{(value >> 64) * count + static_cast<i128>(lower >> 64), static_cast<u64>(lower)});
    }

    long double real() const { return static_cast<long double>(high) * 0x1p64L + low; }
};

/// All copies of some tallies, on the host.
template <class Cell>
struct Tallied {
    std::shared_ptr<const u8> memory;
    u32 stride = 0;
    u32 copies = 0;

    const Cell& at(u32 copy, u64 group) const
    {
        return reinterpret_cast<const Cell*>(memory.get())[u64{copy} * stride + group];
    }
};

class Grouping {
public:
    Grouping(ColumnCache& cache, const QueryScope& scope, const GroupKey& key, const Term* term)
        : m_cache(cache), m_processor(cache.processor()), m_scope(scope), m_key(key), m_term(term),
          m_inTicks(inTicks(key.term())), m_keys(*m_inTicks.columns), m_pairings(pairingsOf(key.term(), m_keys, term))
    {
        std::vector<SpecPointer> specs = specsOf(m_keys);
        for (const GroupKey::Texts& texts : key.texts()) {
            specs.insert(specs.end(), {texts.offsets, texts.bytes});
            const Node& node = nodeOf(texts);
            const std::string end = node.shape == Node::Shape::String ? node.member->terminator : "";
            m_terminators.emplace_back(m_processor.copyOf(std::vector<u8>(end.begin(), end.end())), end.size());
        }
        if (term != nullptr)
            std::ranges::copy(specsOf(*term->columns), std::back_inserter(specs));
        cache.prepare(std::move(specs));
    }

    template <class T>
    std::vector<Group> run()
    {
        std::vector<GroupScale> scales;
        for (;; ++m_table.seed) {
            findKeys();
            scales = bound<T>(nullptr);
            if (use().collisions == 0)
                break;
        }
        if (m_term == nullptr || m_groups.empty())
            return std::move(m_groups);
        if constexpr (std::is_same_v<T, i128>) {
            const Buffer upper = m_processor.copyOf(scales);
            const std::vector<GroupScale> lower = bound<T>(as<GroupScale>(upper));
            for (u64 i = 0; i < scales.size(); ++i)
                scales[i] = {scales[i].least << 64 | lower[i].least, scales[i].greatest << 64 | lower[i].greatest};
        }
        for (GroupScale& scale : scales)
            complete<T>(scale);
        const Buffer there = m_processor.copyOf(scales);
        const auto sums = tally<GroupSums>(0.8, 1, [&](const Pairs& pairs, const Tallies<GroupSums>& tallies) {
            return SumGroups<T>{pairs, tallies, as<GroupScale>(there)};
        });
        for (u64 i = 0; i < m_groups.size(); ++i) {
            if (m_groups[i].count != 0)
                conclude<T>(m_groups[i], scales[i], sums, i);
        }
        return std::move(m_groups);
    }

private:
    const Node& nodeOf(const GroupKey::Texts& texts) const { return m_key.term().plan->layout->nodes[texts.node]; }
    bool hasLongKeys() const { return !m_key.texts().empty() || m_keys.type == ValueType::Wide; }

    /// Runs the task that `make(pairs)` gives for each pairing.
    template <class Make>
    void runOn(const ColumnCache::Visit& visit, Make make) const
    {
        const Partition& partition = visit.partition;
        for (const Pairing& pairing : m_pairings) {
            Pairs pairs{{partition.seriesOf(*m_keys.series[pairing.keys]), m_keys.type},
                        partition.seriesOf(*pairing.values),
                        visit.scope,
                        m_table};
            if (m_term == nullptr)
                pairs.values.view.values = nullptr;
            if (!m_key.texts().empty()) {
                const GroupKey::Texts& texts = m_key.texts()[pairing.keys];
                pairs.keys.textOffsets = reinterpret_cast<const u64*>(partition.viewOf(*texts.offsets).values);
                pairs.keys.textBytes = partition.viewOf(*texts.bytes).values;
                pairs.keys.terminator = m_terminators[pairing.keys].first.get();
                pairs.keys.terminatorSize = m_terminators[pairing.keys].second;
                pairs.keys.unit = codeUnitBytes(nodeOf(texts).member->charset);
                pairs.keys.source = pairing.keys;
            }
            m_processor.run(make(pairs), visit.packets);
        }
    }

    /// Other threads may be at work on the host, while a GPU has only this one.
    KeyTable::Use use() const
    {
        const std::shared_ptr<const u8> onHost = m_processor.toHost(m_use, sizeof(KeyTable::Use));
        auto* const use = reinterpret_cast<KeyTable::Use*>(const_cast<u8*>(onHost.get()));
        return {sharedValueOf(use->keys), sharedValueOf(use->recordWords), sharedValueOf(use->collisions)};
    }

    bool fillTable(u32 bits, u64 textBytes)
    {
        m_table.bits = bits;
        m_table.mostKeys = std::min<u64>(m_table.slotCount() / 2, kMostKeys);
        // A record adds up to three words to its bytes.
        m_table.mostRecordWords = hasLongKeys() ? textBytes / 4 + 3 * m_table.mostKeys : 0;
        m_slots = m_processor.allocate((m_table.slotCount() + 1) * sizeof(KeyTable::Slot));
        m_records = m_processor.allocate(m_table.mostRecordWords * sizeof(u32));
        m_use = m_processor.allocate(sizeof(KeyTable::Use));
        m_table.places = as<KeyTable::Slot>(m_slots);
        m_table.records = as<u32>(m_records);
        m_table.use = as<KeyTable::Use>(m_use);
        const auto task = [&](const ColumnCache::Visit& visit) {
            runOn(visit, [](const Pairs& pairs) { return FindKeys{pairs}; });
            if (const KeyTable::Use used = use();
                used.keys > m_table.mostKeys || used.recordWords > m_table.mostRecordWords)
                throw TableIsFull();
        };
        try {
            m_cache.pass(m_scope, task, 0, 0.6);
            return true;
        } catch (const TableIsFull&) {
            return false;
        }
    }

    KeyValue keyIn(u64 word, const u32* record) const
    {
        const char* const bytes = reinterpret_cast<const char*>(record + 2);
        if (!m_key.texts().empty())
            return exactText(textValue(nodeOf(m_key.texts()[record[1]]), {bytes, record[0]}));
        if (m_keys.type == ValueType::Real)
            return quantityOf(m_keys, word == kNanOrdinal ? std::nan("") : fromOrderedKey(word));
        i128 number = valueWithOrdinal<i64>(word);
        if (m_keys.type == ValueType::Wide)
            std::memcpy(&number, bytes, sizeof number);
        const std::optional<std::string> name = m_key.isNamed() ? m_key.term().format.labelOf(number) : std::nullopt;
        return name ? KeyValue(*name) : KeyValue(number);
    }

    /// Makes the groups, and tells each slot its own. Bytes that show as the same text share one.
    void findKeys()
    {
        if (!fillTable(kFewKeysBits, kFewKeysTextBytes) &&
            !fillTable(std::bit_width(2 * kMostKeys), kMostKeyTextBytes)) {
            throw Error(Message(UNSPOOL_TEXT("Query", "%1 has more than %2 different values, or more than %3 MiB of "
                                                      "them. Round it, or filter first."),
                                m_key.term().text, kMostKeys, kMostKeyTextBytes / kMiB));
        }
        std::vector<KeyTable::Slot> places(m_table.slotCount() + 1);
        std::vector<u32> records(use().recordWords + 2);
        m_processor.copy(places.data(), m_table.places, places.size() * sizeof places[0]);
        m_processor.copy(records.data(), m_table.records, (records.size() - 2) * sizeof(u32));
        m_processor.finish();

        std::vector<KeyValue> keys;
        std::vector<std::pair<u64, u32>> order; // A slot's word and its place.
        for (u32 at = 0; at < places.size(); ++at) {
            if (places[at].word == 0)
                continue;
            order.emplace_back(at == m_table.slotCount() ? 0 : places[at].word, at);
            places[at].group = static_cast<u32>(keys.size());
            keys.push_back(keyIn(order.back().first, &records[places[at].record]));
        }
        const auto keyOf = [&](const std::pair<u64, u32>& entry) -> KeyValue& {
            return keys[places[entry.second].group];
        };
        if (hasLongKeys() || m_key.isNamed())
            std::sort(order.begin(), order.end(), [&](const auto& a, const auto& b) { return keyOf(a) < keyOf(b); });
        else
            std::sort(order.begin(), order.end());
        m_groups.clear();
        m_groups.reserve(order.size());
        for (const auto& entry : order) {
            if (m_groups.empty() || m_groups.back().key != keyOf(entry))
                m_groups.push_back({std::move(keyOf(entry))});
            places[entry.second].group = static_cast<u32>(m_groups.size() - 1);
        }
        m_processor.copy(m_table.places, places.data(), places.size() * sizeof places[0]);
        m_processor.finish();
    }

    /// A pass of the tasks that `make(pairs, tallies)` gives. A CPU's threads each get a copy where there is room.
    template <class Cell, class Make>
    Tallied<Cell> tally(double from, double to, Make make)
    {
        const auto groups = static_cast<u32>(m_groups.size());
        const u32 stride = groups + 4; // No two copies meet in a cache line.
        const DecodeOptions& options = m_cache.options();
        const bool isShared =
            options.backend == Backend::Cuda ||
            u64{options.threads} * stride * sizeof(Cell) > std::min(kMostOwnTallyBytes, m_cache.budget() / 4);
        const u32 copies = isShared ? std::bit_floor(std::max(kSharedTallies / stride, 1U)) : options.threads;
        const u64 bytes = u64{copies} * stride * sizeof(Cell);
        const Buffer cells = m_processor.allocate(bytes);
        std::vector<std::mutex> owners(isShared ? 0 : copies);
        const auto task = [&](const ColumnCache::Visit& visit) {
            Tallies<Cell> tallies{as<Cell>(cells), stride, isShared ? copies - 1 : 0, isShared};
            std::unique_lock<std::mutex> owned;
            for (u32 copy = 0; !isShared && !owned; copy = (copy + 1) % copies) {
                owned = std::unique_lock(owners[copy], std::try_to_lock);
                tallies.cells = as<Cell>(cells) + u64{copy} * stride;
            }
            runOn(visit, [&](const Pairs& pairs) { return make(pairs, tallies); });
        };
        if (groups != 0)
            m_cache.pass(m_scope, task, from, to);
        return {m_processor.toHost(cells, bytes), stride, copies};
    }

    /// Sets the counts, and gives the halves of ordinals that BoundGroups finds.
    template <class T>
    std::vector<GroupScale> bound(const GroupScale* upper)
    {
        const auto found =
            tally<GroupBounds>(upper == nullptr ? 0.6 : 0.8, 0.8, [&](const Pairs& pairs, const auto& tallies) {
                return BoundGroups<T>{pairs, tallies, upper};
            });
        std::vector<GroupScale> scales(m_groups.size());
        for (u64 i = 0; i < m_groups.size(); ++i) {
            GroupBounds all{};
            for (u32 copy = 0; copy < found.copies; ++copy) {
                const GroupBounds& each = found.at(copy, i);
                all = {all.count + each.count, all.nans + each.nans, std::max(all.least, each.least),
                       std::max(all.greatest, each.greatest)};
            }
            m_groups[i].count = all.count;
            m_groups[i].nans = all.nans;
            scales[i] = {~all.least, all.greatest};
        }
        return scales;
    }

    template <class T>
    static void complete(GroupScale& scale)
    {
        const T least = valueWithOrdinal<T>(scale.least);
        const T greatest = valueWithOrdinal<T>(scale.greatest);
        if constexpr (std::is_same_v<T, double>)
            scale.exponent = std::max(exponentOf(least), exponentOf(greatest));
        scale.origin = asInteger(least, scale.exponent);
        const u128 span = static_cast<u128>(asInteger(greatest, scale.exponent)) - static_cast<u128>(scale.origin);
        scale.shift = std::bit_width(static_cast<u64>(span >> 64)) != 0
                          ? std::bit_width(static_cast<u64>(span >> 64)) + 64 - kSquaredBits
                          : std::bit_width(static_cast<u64>(span) >> kSquaredBits);
    }

    template <class T>
    void conclude(Group& group, const GroupScale& scale, const Tallied<GroupSums>& sums, u64 number) const
    {
        Total sum;
        Total squares;
        u64 leastPacket = 0;
        u64 greatestPacket = 0;
        for (u32 copy = 0; copy < sums.copies; ++copy) {
            const GroupSums& each = sums.at(copy, number);
            sum.add(each.distances);
            squares.add(each.squares);
            leastPacket = std::max(leastPacket, each.leastPacket);
            greatestPacket = std::max(greatestPacket, each.greatestPacket);
        }
        const T least = valueWithOrdinal<T>(scale.least);
        const T greatest = valueWithOrdinal<T>(scale.greatest);
        group.min = {quantityOf(*m_term->columns, least), PacketNumber{~leastPacket}};
        group.max = {quantityOf(*m_term->columns, greatest), PacketNumber{~greatestPacket}};
        if (!isFinite(least) || !isFinite(greatest)) {
            group.sum = group.mean = static_cast<double>(least) + static_cast<double>(greatest);
            group.deviation = std::nan("");
            return;
        }

        constexpr bool isReal = std::is_same_v<T, double>;
        const long double unit = isReal ? std::ldexp(1.0L, static_cast<int>(scale.exponent - kExtraBits) - 1075) : 1;
        const auto step = static_cast<long double>(u128{1} << scale.shift);
        const long double above = sum.real() / step / group.count;
        const long double variance = std::max(squares.real() / group.count - above * above, 0.0L);
        group.deviation = static_cast<double>(std::sqrt(variance) * step * unit);
        sum.addProduct(scale.origin, group.count);
        group.mean = std::clamp(static_cast<double>(sum.real() / group.count * unit), static_cast<double>(least),
                                static_cast<double>(greatest));
        if (!isReal && sum.high == static_cast<i64>(sum.high))
            group.sum = joinHalves(static_cast<i64>(sum.low), static_cast<i64>(sum.high));
        else
            group.sum = static_cast<double>(sum.real() * unit);
    }

    ColumnCache& m_cache;
    Processor& m_processor;
    const QueryScope& m_scope;
    const GroupKey& m_key;
    const Term* m_term; ///< Null to count the keys.
    const Term m_inTicks;
    const TermColumns& m_keys;
    const std::vector<Pairing> m_pairings;
    std::vector<std::pair<Buffer, u32>> m_terminators;

    KeyTable m_table;
    Buffer m_slots;
    Buffer m_records;
    Buffer m_use;
    std::vector<Group> m_groups;
};

} // namespace

Statistics Group::statistics() const
{
    if (count == 0)
        return {.nans = nans, .mean = std::nan(""), .deviation = std::nan("")};
    return {count, nans, min, max, sum, mean, deviation};
}

std::vector<Group> groupBy(QueryEngine& engine, const QueryScope& scope, const GroupKey& key, const Term& term)
{
    if (term.plan != key.term().plan)
        throw Error(Message(UNSPOOL_TEXT("Query", "%1 was compiled for another schema."), key.term().text));
    std::vector<Group> groups;
    engine.run(scope, term, [&](ColumnCache& cache) {
        Grouping grouping(cache, scope, key, &term);
        groups = withType(term.columns->type, [&]<class T>(T) { return grouping.run<T>(); });
    });
    return groups;
}

std::vector<Group> countKeys(QueryEngine& engine, const QueryScope& scope, const GroupKey& key)
{
    std::vector<Group> groups;
    engine.run(scope, key.term(),
               [&](ColumnCache& cache) { groups = Grouping(cache, scope, key, nullptr).run<i64>(); });
    return groups;
}

} // namespace unspool
