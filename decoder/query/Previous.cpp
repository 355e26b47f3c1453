#include "decoder/query/Previous.h"

#include <algorithm>
#include <bit>

namespace unspool::query {
namespace {

constexpr u64 kUsualKeys = 4096;

AnyColumn inputOf(const Partition& partition, const ColumnSpec& spec, std::size_t input)
{
    const ColumnSpec& column = *spec.programs[input].columns.front();
    return {partition.viewOf(column), column.type};
}

struct BoundLineup {
    Lineup lineup;
    std::vector<Buffer> memory;
};

BoundLineup lineUp(const Partition& partition, const ColumnSpec& spec, Processor& processor)
{
    BoundLineup bound{{.values = inputOf(partition, spec, 0), .count = partition.packets()}};
    Lineup& lineup = bound.lineup;
    if (spec.programs.size() > 1) {
        lineup.keys = inputOf(partition, spec, 1);
        lineup.order = reinterpret_cast<const u32*>(inputOf(partition, spec, 2).view.values);
    }
    u64 count = lineup.values.view.present != nullptr ? lineup.count : 0;
    for (u32 tier = 0; count > Lineup::kBlock; ++tier) {
        const u64 blocks = divideUp(count, Lineup::kBlock);
        u64* const lasts = as<u64>(bound.memory.emplace_back(processor.allocate(blocks * sizeof(u64))));
        processor.run(FindLasts{lineup, tier, count, lasts}, blocks);
        lineup.lasts[tier] = lasts;
        count = blocks;
    }
    return bound;
}

} // namespace

void limitKeys(u64 keys)
{
    if (keys > kMostPreviousKeys) {
        throw Error(Message(UNSPOOL_TEXT("Query", "The key of prev() or delta() has more than %1 different values."),
                            kMostPreviousKeys));
    }
}

void Latest::take(const Ends& ends)
{
    for (const End& end : ends) {
        if (end.hasValue)
            m_values[end.key] = end.value;
    }
    limitKeys(m_values.size());
}

Ends Latest::of(const Ends& keys) const
{
    Ends found;
    for (const End& end : keys) {
        if (const auto entry = m_values.find(end.key); entry != m_values.end())
            found.push_back({end.key, entry->second, true});
    }
    return found;
}

void fillOrder(const Partition& partition, const ColumnSpec& spec, Processor& processor, const ColumnView& to)
{
    const AnyColumn keys = inputOf(partition, spec, 0);
    const u64 rows = partition.packets();
    if (rows == 0)
        return;
    const KeyRange::Result range = processor.run(KeyRange{keys}, rows);
    const u128 ofNone = static_cast<u128>(range.most) - static_cast<u128>(range.least) + 1;
    const Buffer distances = processor.allocate(rows * sizeof(u64));
    Buffer order;
    for (u32 shift = 0; shift < 128 && (shift == 0 || ofNone >> shift != 0); shift += 64) {
        processor.run(MakeOrderKeys{keys, range.least, ofNone, shift, as<u32>(order), as<u64>(distances)}, rows);
        const u32 bits = ofNone >> shift >> 64 != 0 ? 64 : std::bit_width(static_cast<u64>(ofNone >> shift));
        const Buffer sorted = processor.sort(as<u64>(distances), static_cast<u32>(rows), bits, {.memory = ~u64{0}});
        if (order)
            processor.run(Reorder{as<u32>(order), as<u32>(sorted)}, rows);
        order = sorted;
    }
    processor.copy(to.values, order.get(), rows * sizeof(u32));
}

Ends endsOf(const Partition& partition, const ColumnSpec& spec, Processor& processor)
{
    const BoundLineup bound = lineUp(partition, spec, processor);
    const u64 rows = bound.lineup.count;
    // Without a key, only the last position is an end.
    const u64 positions = bound.lineup.order != nullptr ? rows : lesser<u64>(rows, 1);
    for (u64 room = lesser(positions, kUsualKeys);;) {
        const Buffer counter = processor.allocate(sizeof(u64));
        const Buffer listed = processor.allocate(room * sizeof(End));
        processor.run(FindEnds{bound.lineup, rows - positions, as<u64>(counter), as<End>(listed), room}, positions);
        u64 count = 0;
        processor.copy(&count, counter.get(), sizeof count);
        processor.finish();
        limitKeys(count);
        if (std::exchange(room, count) < count)
            continue;
        Ends ends(count);
        processor.copy(ends.data(), listed.get(), count * sizeof(End));
        processor.finish();
        std::sort(ends.begin(), ends.end(), [](const End& a, const End& b) { return a.key < b.key; });
        return ends;
    }
}

void fillPrevious(const Partition& partition, const ColumnSpec& spec, Processor& processor, const Ends& carried,
                  const ColumnView& to)
{
    const BoundLineup bound = lineUp(partition, spec, processor);
    const Buffer ends = processor.copyOf(carried);
    processor.run(TakePrevious{bound.lineup, as<End>(ends), static_cast<u32>(carried.size()),
                               spec.source == ColumnSpec::Source::Difference, to},
                  bound.lineup.count);
}

} // namespace unspool::query
