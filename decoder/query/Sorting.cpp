// The packets that have a value get keys: their values' distances from the first one, so that a radix sort needs only
// the bits in which they differ. The keys and the sorted indices stay where they were made, and rows are read from
// there as they come into view. Where the stream has the order already, or its reverse, nothing is sorted or kept.

#include "decoder/job/Gpu.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/Queries.h"

#include <algorithm>
#include <bit>

namespace unspool::query {
namespace {

/// Some packets as the stream has them, or backwards, and then the others.
class StreamOrder final : public PacketOrder {
public:
    /// `valued` is null for all the first `packets`, and `others` for none.
    StreamOrder(u64 packets, std::shared_ptr<const PacketSet> valued, std::shared_ptr<const PacketSet> others,
                bool isReversed)
        : m_packets(packets), m_valued(std::move(valued)), m_others(std::move(others)),
          m_count(m_valued ? m_valued->countBefore(PacketNumber{packets}) : packets), m_isReversed(isReversed)
    {
    }

    u64 count() const override { return m_count + (m_others ? m_others->count() : 0); }

    PacketNumber at(u64 position) const override
    {
        if (position >= m_count)
            return m_others->at(position - m_count);
        return m_valued ? m_valued->at(turned(position)) : PacketNumber{turned(position)};
    }

    std::optional<u64> positionOf(PacketNumber packet) const override
    {
        if (m_others && m_others->contains(packet))
            return m_count + m_others->countBefore(packet);
        if (valueOf(packet) >= m_packets || (m_valued && !m_valued->contains(packet)))
            return std::nullopt;
        return turned(m_valued ? m_valued->countBefore(packet) : valueOf(packet));
    }

private:
    u64 turned(u64 rank) const { return m_isReversed ? m_count - 1 - rank : rank; }

    u64 m_packets;
    std::shared_ptr<const PacketSet> m_valued;
    std::shared_ptr<const PacketSet> m_others;
    u64 m_count;
    bool m_isReversed;
};

class SortedPackets final : public PacketOrder {
public:
    std::shared_ptr<Processor> processor;
    std::shared_ptr<const PacketSet> valued;
    std::shared_ptr<const PacketSet> others; ///< Null where there are none.
    Buffer keys;                             ///< By rank in `valued`.
    Buffer ranks;                            ///< By position.
    std::function<void()> onLost;

    u64 count() const override { return valued->count() + (others ? others->count() : 0); }

    PacketNumber at(u64 position) const override
    {
        if (position >= valued->count())
            return others->at(position - valued->count());
        return valued->at(unlessLost(position, [&] { return rankAt(position); }));
    }

    std::optional<u64> positionOf(PacketNumber packet) const override
    {
        if (others && others->contains(packet))
            return valued->count() + others->countBefore(packet);
        if (!valued->contains(packet))
            return std::nullopt;
        const auto rank = static_cast<u32>(valued->countBefore(packet));
        return unlessLost(rank, [&] { return positionOfRank(rank); });
    }

    bool isLost() const override { return m_isLost; }

private:
    static constexpr u64 kPage = 1024;

    /// What `find` reads from the processor, or `unsorted` once the GPU that holds the order has failed.
    template <class Find>
    u64 unlessLost(u64 unsorted, Find find) const
    try {
        return m_isLost ? unsorted : find();
    } catch (const GpuError&) {
        m_page.clear();
        if (!onLost)
            throw;
        m_isLost = true;
        onLost();
        return unsorted;
    }

    u64 rankAt(u64 position) const
    {
        if (position - m_pageStart >= m_page.size()) {
            m_pageStart = position / kPage * kPage;
            m_page.resize(lesser(kPage, valued->count() - m_pageStart));
            processor->peek(m_page.data(), as<u32>(ranks) + m_pageStart, m_page.size() * sizeof(u32));
        }
        return m_page[position - m_pageStart];
    }

    u64 positionOfRank(u32 rank) const
    {
        if (const auto seen = std::find(m_page.begin(), m_page.end(), rank); seen != m_page.end())
            return m_pageStart + static_cast<u64>(seen - m_page.begin());
        const std::pair wanted(read<u64>(keys, rank), rank);
        u64 low = 0;
        for (u64 high = valued->count(); low < high;) {
            const u64 middle = low + (high - low) / 2;
            const u32 other = read<u32>(ranks, middle);
            if (std::pair(read<u64>(keys, other), other) < wanted)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

    template <class T>
    T read(const Buffer& buffer, u64 index) const
    {
        T value = 0;
        processor->peek(&value, as<T>(buffer) + index, sizeof value);
        return value;
    }

    mutable bool m_isLost = false;
    mutable u64 m_pageStart = 0;
    mutable std::vector<u32> m_page;
};

std::shared_ptr<const PacketSet> othersOf(const QueryScope& scope, const PacketSet& valued)
{
    const PacketSet* const asked = scope.packets.get();
    const u64 packets = lesser(valued.packets(), asked != nullptr ? asked->packets() : valued.packets());
    if (valued.count() == (asked != nullptr ? asked->countBefore(PacketNumber{packets}) : packets))
        return nullptr;
    std::vector<u32> words(divideUp(packets, 32));
    for (u64 i = 0; i < words.size(); ++i)
        words[i] = (asked != nullptr ? asked->words()[i] : ~u32{0}) & ~valued.words()[i];
    words.back() &= static_cast<u32>(lowMask((packets - 1) % 32 + 1));
    return std::make_shared<const PacketSet>(packets, std::move(words));
}

/// Whether a column is known to rise from each packet to the next. A carrier may have reordered the file's.
bool alwaysRises(const ColumnSpec& column, const Stream& stream)
{
    if (column.source == ColumnSpec::Source::Packets)
        return column.property == GatherPackets::Property::Offset && !isCarried(stream);
    return column.source == ColumnSpec::Source::Derived && column.programs.size() == 1 &&
           column.programs[0].commands.size() == 1 && column.programs[0].commands[0].verb == Verb::PacketNumber;
}

template <class T>
void sortValued(ColumnCache& cache, const QueryScope& scope, const TermColumns& term, bool descending,
                SortedPackets& order)
{
    const PacketSet& valued = *order.valued;
    const Summary<T> summary = summarize<T>(cache, scope, term, 0.5, 0.6);
    const u128 span = MakeKeys<T>::distance(summary.min, summary.max);
    const auto highSpan = static_cast<u64>(span >> 64);

    // What the GPU has no room for is sorted on the host, which in turn may use a temporary file.
    Processor& processor = cache.processor();
    const u64 needed = valued.count() * kSortBytes;
    const bool staysThere = highSpan == 0 && needed <= cache.budget() && needed <= processor.freeBytes();
    order.processor = staysThere ? cache.sharedProcessor() : Processor::host();
    const SortLimits limits{cache.options().threads, cache.options().memory / 2, scope.options.stop};
    const auto room = [&] {
        return staysThere ? processor.allocate(valued.count() * sizeof(u64))
                          : spaciousBuffer(valued.count() * sizeof(u64), needed > limits.memory);
    };
    const Buffer ranks = processor.copyOf(valued.ranks());
    const auto makeKeys = [&](u32 shift, double from, double to) {
        Buffer all = room();
        const auto task = [&](const ColumnCache::Visit& visit) {
            const u64 first = valued.countBefore(PacketNumber{visit.partition.firstPacket()});
            const u64 bytes =
                (valued.countBefore(PacketNumber{visit.partition.firstPacket() + visit.packets}) - first) * 8;
            const Buffer staged = order.processor.get() != &processor ? processor.allocate(bytes) : nullptr;
            u64* const keys = as<u64>(all) + first;
            processor.run(MakeKeys<T>{bindValues(cache, visit, term).values, as<u64>(ranks),
                                      PacketSet::kRankPackets / 32, descending ? summary.max : summary.min, descending,
                                      staged ? as<u64>(staged) : keys, first, shift},
                          visit.packets);
            if (staged)
                processor.copy(keys, staged.get(), bytes);
        };
        cache.pass(scope, task, from, to);
        return all;
    };
    const auto sortBy = [&](const Buffer& keys, u64 greatest) {
        Buffer sorted =
            order.processor->sort(as<u64>(keys), static_cast<u32>(valued.count()), std::bit_width(greatest), limits);
        if (!sorted)
            throw QueryStopped();
        return sorted;
    };
    order.keys = makeKeys(0, 0.6, 0.7);
    order.ranks = sortBy(order.keys, highSpan != 0 ? ~u64{0} : static_cast<u64>(span));
    if (highSpan == 0)
        return;

    // A second stable sort takes the upper halves. Each packet's position then serves as its key.
    const Buffer byLow = order.ranks;
    const Buffer high = makeKeys(64, 0.8, 0.9);
    for (u64 i = 0; i < valued.count(); ++i)
        as<u64>(order.keys)[i] = as<u64>(high)[as<u32>(byLow)[i]];
    order.ranks = sortBy(order.keys, highSpan);
    for (u64 position = 0; position < valued.count(); ++position) {
        u32& rank = as<u32>(order.ranks)[position];
        rank = as<u32>(byLow)[rank];
        as<u64>(order.keys)[rank] = position;
    }
}

} // namespace

std::shared_ptr<const PacketOrder> sort(ColumnCache& cache, const QueryScope& scope, const TermColumns& term,
                                        bool descending, const std::function<void()>& onLost)
{
    const u64 packets = cache.rowCount();
    if (!cache.each() && alwaysRises(*term.series.front(), *scope.index->stream))
        return std::make_shared<StreamOrder>(packets, scope.packets, nullptr, descending);

    const auto order = std::make_shared<SortedPackets>();
    order->onLost = onLost;
    QueryScope valued = scope;
    valued.packets = order->valued = match(cache, scope, term.test, 0.5);
    order->others = othersOf(scope, *order->valued);
    const auto make = [&](const ColumnCache::Visit&, const Values& values) {
        return FindTrend{{values.first.view, term.series.front()->type}, values.scope};
    };
    const u8 steps = fold(cache, valued, term, cache.prepare(specsOf(term)), make, 0.5, 0.5).steps;
    // Equal values keep their order, so a stream with any is not turned round.
    const u8 wrongWay = descending ? Below : Above;
    if ((steps & wrongWay) == 0 || steps == wrongWay)
        return std::make_shared<StreamOrder>(packets, order->valued, order->others, steps == wrongWay);

    if (order->valued->count() > kNone)
        throw Error(Message(UNSPOOL_TEXT("Query", "At most %1 packets can be sorted. Filter them first."), kNone));
    withType(term.type, [&]<class T>(T) { sortValued<T>(cache, valued, term, descending, *order); });
    return order;
}

} // namespace unspool::query
