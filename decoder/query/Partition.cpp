#include "decoder/query/Partition.h"

#include "decoder/base/UnitList.h"
#include "decoder/columns/Batch.h"
#include "decoder/job/Gpu.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/History.h"
#include "decoder/query/LimitCheck.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/Rerooting.h"
#include "decoder/query/StepScan.h"

#include <set>

namespace unspool::query {
namespace {

using Property = GatherPackets::Property;
using Source = ColumnSpec::Source;

/// The rows of a level that a batch has, counted from the partition's start.
struct Stretch {
    u64 first = 0;
    u64 count = 0;

    u64 end() const { return first + count; }
};

Stretch stretchOf(const Batch& batch, Level level)
{
    const RunColumns& columns = batch.runs[level / 2];
    return level % 2 != 0 ? Stretch{columns.firstItem, columns.items} : Stretch{columns.firstRow, columns.rows};
}

ColumnView decodedView(const Batch& batch, NodeId node)
{
    const ValueSpan span = batch.valuesOf(node);
    return {const_cast<u8*>(span.data), nullptr, span.itemBytes, span.isSigned};
}

RawToCell rawToCellFor(const Plan& plan, const ColumnSpec& spec, NodeId node)
{
    if (spec.type != ValueType::Real)
        return {};
    return {plan.layout->nodes[node].member->format.type, bitsOf(plan, node)};
}

/// Each packet's worst Alert, from batches on the host.
struct AlertGatherer : BatchConsumer {
    AlertGatherer(const LimitCheck& check, u64 first, u64 packets) : limits(check), firstPacket(first), alerts(packets)
    {
    }

    std::function<void()> consume(const Batch& batch) override
    {
        limits.check(batch, [&](u32, u32 packet, Alert alert, const Quantity&) {
            if (const u64 row = batch.packets.firstPacket + packet - firstPacket; row < alerts.size())
                alerts[row] = std::max(alerts[row], alert);
        });
        return [] {};
    }

    const LimitCheck& limits;
    u64 firstPacket;
    std::vector<Alert> alerts;
};

} // namespace

/// Fills columns batch by batch. How many items an array has is known only at the end, so their columns grow.
class Partition::Gatherer : public BatchConsumer {
public:
    Gatherer(Partition& partition, Processor& processor, const std::vector<SpecPointer>& specs)
        : m_partition(partition), m_processor(processor), m_specs(specs), m_columns(specs.size())
    {
    }

    bool staysOnDevice() const override { return true; }

    std::function<void()> consume(const Batch& batch) override
    {
        return [this, &batch] {
            m_packets = stretchOf(batch, 0).end();
            if (m_packets > m_partition.packets())
                return;
            for (std::size_t i = 0; i < m_specs.size(); ++i)
                gather(batch, *m_specs[i], m_columns[i]);
            m_processor.finish(); // The next batch takes this one's place.
        };
    }

    void commit()
    {
        if (m_packets != m_partition.packets())
            throwStreamChanged();
        m_partition.m_rows.merge(m_rows);
        for (std::size_t i = 0; i < m_specs.size(); ++i)
            m_partition.m_columns.emplace(m_specs[i]->key, std::move(m_columns[i]));
    }

private:
    void gather(const Batch& batch, const ColumnSpec& spec, Column& column)
    {
        const Plan& plan = *batch.plan;
        const bool isOffsets = spec.source == Source::Offsets;
        m_rows[spec.level] = stretchOf(batch, spec.level).end();
        Stretch rows = stretchOf(batch, isOffsets ? parentOf(plan, spec.level) : spec.level);
        const u64 kept = rows.first;
        rows.count += isOffsets ? 1 : 0;

        const RunColumns& columns = batch.runs[spec.level / 2];
        u32 bytes = greater(spec.bytes, column.view.bytes);
        if (spec.source == Source::Items && rows.count != 0)
            bytes = greater<u32>(bytes, columns.tailBytes);
        if (rows.end() > column.capacity || bytes > column.view.bytes)
            column.reshape(spec, m_processor, greater(column.capacity, expectedRows(rows.end())), bytes, kept);
        const ColumnView& to = column.view;

        if (spec.source == Source::Packets && isCarriers(spec.property)) {
            gatherFromCarrier(batch.packets, spec.property, to, rows.first);
        } else if (spec.source == Source::Packets) {
            m_processor.run(GatherPackets{batch.packets, spec.property, to, rows.first}, rows.count);
        } else if (isOffsets) {
            const bool ofTail = spec.level % 2 != 0;
            const Run& run = plan.runs[spec.level / 2];
            m_processor.run(GatherOffsets{columns, ofTail, ofTail && (run.total || run.startsItem),
                                          as<u64>(column.values) + rows.first},
                            rows.count);
        } else if (spec.source == Source::Items) {
            const NodeId node = spec.nodes.front();
            m_processor.run(
                GatherItems{columns, decodedView(batch, node), rawToCellFor(plan, spec, node), to, rows.first},
                rows.count);
        } else {
            for (const NodeId node : spec.nodes)
                gatherMember(batch, spec, node, to, rows.first);
        }
    }

    bool isCarriers(Property property) const
    {
        return property != Property::Kind && property != Property::Marked && isCarried(*m_partition.m_stream);
    }

    void gatherFromCarrier(PacketColumns packets, Property property, const ColumnView& to, u64 firstRow)
    {
        std::vector<u32> offsets(packets.count);
        std::vector<u32> lengths(packets.count);
        m_processor.copy(offsets.data(), packets.offsets, offsets.size() * sizeof(u32));
        m_processor.copy(lengths.data(), packets.lengths, lengths.size() * sizeof(u32));
        m_processor.finish();
        packets.offsets = offsets.data();
        packets.lengths = lengths.data();

        std::vector<u8> cells(u64{packets.count} * to.bytes);
        u64 row = 0;
        for (const PacketFacts& packet : factsOf(*m_partition.m_stream, packets)) {
            const i64 value = property == Property::Offset    ? static_cast<i64>(packet.offset)
                              : property == Property::Length  ? packet.length
                              : property == Property::Channel ? packet.channel
                                                              : packet.ticks.value_or(kNoTime);
            storeValue(cells.data(), to.bytes, row++, value);
        }
        m_processor.copy(to.values + firstRow * to.bytes, cells.data(), cells.size());
        m_processor.finish();
    }

    void gatherMember(const Batch& batch, const ColumnSpec& spec, NodeId node, const ColumnView& to, u64 firstRow)
    {
        const Plan& plan = *batch.plan;
        const Place& place = plan.places[node];
        const RunMember member = spec.source == Source::Arrays && place.itemRun != kNone ? place.array : place.value;
        const Run& run = plan.runs[member.run];
        const RunColumns& columns = batch.runs[member.run];
        const ColumnView from = spec.source == Source::Members ? decodedView(batch, node) : ColumnView();
        m_processor.run(GatherMember{columns, from, place.field == kNone, run.total || run.startsItem, member.ordinal,
                                     rawToCellFor(plan, spec, node), to, firstRow},
                        columns.rows);
    }

    /// For the whole partition, going by the packets so far. One odd packet at the start must not cost much.
    u64 expectedRows(u64 rows) const
    {
        const u64 packets = m_partition.packets();
        if (m_packets == packets)
            return rows;
        if (rows == m_packets || rows == m_packets + 1)
            return packets + 1;
        const double share = static_cast<double>(m_packets) / static_cast<double>(packets);
        const u64 streamBytes = valueOf(m_partition.m_range.end) - valueOf(m_partition.m_range.begin);
        return lesser(static_cast<u64>(static_cast<double>(rows) / share * 1.05), greater(2 * rows, streamBytes)) + 64;
    }

    Partition& m_partition;
    Processor& m_processor;
    const std::vector<SpecPointer>& m_specs;
    std::vector<Column> m_columns;
    std::map<Level, u64> m_rows;
    u64 m_packets = 0;
};

void Partition::Column::reshape(const ColumnSpec& spec, Processor& processor, u64 rows, u32 bytes, u64 kept)
{
    Column shaped{{nullptr, nullptr, bytes, spec.isSigned},
                  rows,
                  bytes != 0 ? processor.allocate(rows * bytes) : nullptr,
                  spec.alwaysPresent ? nullptr : processor.allocate(rows)};
    shaped.view.values = shaped.values.get();
    if (bytes == view.bytes)
        processor.copy(shaped.values.get(), values.get(), kept * bytes);
    else
        processor.run(GatherItems{{}, view, {}, shaped.view}, kept);
    shaped.view.present = shaped.present.get();
    if (present)
        processor.copy(shaped.present.get(), present.get(), kept);
    *this = std::move(shaped);
}

Partition::Partition(const Stream& stream, const PacketRange& range, u64 packets,
                     std::shared_ptr<const StructureRows> each)
    : m_stream(&stream), m_range(range), m_packets(packets), m_each(std::move(each)),
      m_firstRow(m_each ? 0 : valueOf(range.first))
{
    if (!m_each) {
        m_rows[0] = packets;
    } else if (m_each->isCounted() && valueOf(range.first) + packets <= m_each->holders()->packets()) {
        m_firstRow = m_each->before(range.first);
        m_rows[0] = m_each->before(PacketNumber{valueOf(range.first) + packets}) - m_firstRow;
    }
}

void Partition::throwStreamChanged()
{
    throw Error(Message(UNSPOOL_TEXT("Query", "The stream has changed since it was decoded. Open it again.")));
}

u64 Partition::bytes() const
{
    u64 bytes = 0;
    for (const auto& [key, column] : m_columns)
        bytes += column.capacity * (column.view.bytes + (column.present ? 1 : 0)) + key.size();
    return bytes;
}

void Partition::provide(const std::vector<SpecPointer>& specs, Processor& processor, const Decode& decode,
                        const std::stop_token& stop, bool hasWatchdog)
{
    std::vector<SpecPointer> gathered;
    std::vector<SpecPointer> derived; // Each after its inputs.
    std::set<std::string_view> listed;
    const std::function<void(const SpecPointer&)> list = [&](const SpecPointer& spec) {
        if (has(*spec) || !listed.insert(spec->key).second)
            return;
        if (m_each && spec->level == 0 && Rerooting::isOfPacket(*m_each, *spec))
            return gathered.push_back(spec);
        for (const SpecPointer& input : inputsOf(*spec))
            list(input);
        (!spec->programs.empty() || spec->limits || spec->scan ? derived : gathered).push_back(spec);
    };
    for (const SpecPointer& spec : specs)
        list(spec);

    if (m_each && (!gathered.empty() || m_rows.empty())) {
        Rerooting(*this, processor).gather(gathered, decode, stop, hasWatchdog);
    } else if (!gathered.empty()) {
        Gatherer gatherer(*this, processor, gathered);
        decode(m_range, gatherer);
        gatherer.commit();
    }
    for (const SpecPointer& spec : derived) {
        if (spec->limits)
            judge(*spec, processor, decode);
        else if (spec->scan)
            scan(*spec, processor, stop);
        else if (spec->history || spec->source == Source::Order)
            lookBack(*spec, processor, stop);
        else
            derive(*spec, processor, stop, hasWatchdog);
    }
}

Partition Partition::of(const Batch& batch, const Stream& stream, const std::vector<SpecPointer>& specs,
                        const std::stop_token& stop, std::shared_ptr<const StructureRows> each)
{
    const PacketColumns& packets = batch.packets;
    const PacketRange range{PacketNumber{packets.firstPacket}, ByteOffset{packets.origin + packets.offsets[0]},
                            ByteOffset{packets.origin + packets.offsets[packets.count - 1] + 1}};
    Batch alone = batch;
    for (RunColumns& run : alone.runs)
        run.firstRow = run.firstItem = 0;
    Partition partition(stream, range, packets.count, std::move(each));
    const auto handOver = [&](const PacketRange&, BatchConsumer& consumer) { consumer.consume(alone)(); };
    partition.provide(specs, *Processor::host(), handOver, stop);
    return partition;
}

void Partition::judge(const ColumnSpec& spec, Processor& processor, const Decode& decode)
{
    AlertGatherer gatherer(*spec.limits, firstPacket(), packets());
    decode(m_range, gatherer);
    Column column;
    column.reshape(spec, processor, packets(), spec.bytes, 0);
    processor.copy(column.values.get(), gatherer.alerts.data(), packets());
    processor.finish();
    m_columns.emplace(spec.key, std::move(column));
}

void Partition::scan(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop)
{
    const std::vector<i64> cells = spec.scan->cellsOf(m_range, packets(), stop);
    Column column;
    column.reshape(spec, processor, packets(), spec.bytes, 0);
    processor.copy(column.values.get(), cells.data(), cells.size() * sizeof(i64));
    processor.finish();
    m_columns.emplace(spec.key, std::move(column));
}

void Partition::lookBack(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop)
{
    Column column;
    column.reshape(spec, processor, packets(), spec.bytes, 0);
    if (spec.source == Source::Order) {
        fillOrder(*this, spec, processor, column.view);
    } else if (const auto known = carried.find(spec.key); known != carried.end()) {
        fillPrevious(*this, spec, processor, known->second, column.view);
    } else {
        const Ends before = spec.history->before(*m_stream, index, m_range, endsOf(*this, spec, processor), stop);
        fillPrevious(*this, spec, processor, before, column.view);
    }
    m_columns.emplace(spec.key, std::move(column));
}

void Partition::derive(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop, bool hasWatchdog)
{
    Column column;
    column.reshape(spec, processor, rowsOf(spec.level), spec.bytes, 0);
    for (const Program& program : spec.programs) {
        const BoundProgram bound = bind(program, processor);
        const Command& first = program.commands.front();
        const bool onlyLoads =
            program.commands.size() == 1 && first.verb == Verb::Load && first.loop + 1U == program.loops.size();
        const ColumnView only = onlyLoads ? viewOf(*program.columns[first.column]) : ColumnView();
        // Pairing the items of unrelated arrays can take far longer than a look at each, so it stops in between.
        u64 step = program.pairsItems() ? divideUp(packets(), 256) : packets();
        if (hasWatchdog && program.pairsItems())
            step = lesser(step, packetsUnderWatchdog(program, processor));
        for (u64 start = 0; start < packets(); start += step) {
            if (stop.stop_requested())
                throw QueryStopped();
            withType(spec.type, [&]<class T>(T) {
                processor.run(Derive<T>{bound.routine, bound.loops, only, spec.reduction, column.view, start},
                              lesser(step, packets() - start));
            });
            if (step < packets())
                processor.finish();
        }
    }
    m_columns.emplace(spec.key, std::move(column));
}

/// How many packets one kernel may take of a program that pairs items. One thread tries all the pairs of a packet.
u64 Partition::packetsUnderWatchdog(const Program& program, Processor& processor) const
{
    constexpr u64 kMostPairsInThread = u64{1} << 20;
    constexpr u64 kMostPairsInKernel = u64{1} << 28;
    u64 pairs = 1;
    for (std::size_t loop = 1; loop < program.loops.size(); ++loop) {
        const Column& column = m_columns.at(program.loops[loop].offsets->key);
        const std::shared_ptr<const u8> onHost = processor.toHost(column.values, column.capacity * sizeof(u64));
        const auto* const offsets = reinterpret_cast<const u64*>(onHost.get());
        u64 longest = 1;
        // The room that the column has to spare is zeros.
        for (u64 row = 1; row < column.capacity && offsets[row] >= offsets[row - 1]; ++row)
            longest = greater(longest, offsets[row] - offsets[row - 1]);
        pairs *= longest;
        if (pairs > kMostPairsInThread)
            throw GpuError::tooLongForWatchdog(Message(UNSPOOL_TEXT("Gpu", "pairing the items of such long arrays")));
    }
    return kMostPairsInKernel / pairs;
}

void Partition::dropIf(const std::function<bool(const std::string& key)>& unwanted)
{
    std::erase_if(m_columns, [&](const auto& entry) { return unwanted(entry.first); });
}

std::shared_ptr<const u8> Partition::toHost(const ColumnSpec& spec, Processor& processor) const
{
    const Column& column = m_columns.at(spec.key);
    return column.values ? processor.toHost(column.values, column.capacity * column.view.bytes)
                         : processor.toHost(column.present, column.present ? column.capacity : 0);
}

Series Partition::seriesOf(const ColumnSpec& spec) const
{
    Series series{viewOf(spec)};
    for (const SpecPointer& offsets : spec.path)
        series.offsets[series.depth++] = reinterpret_cast<const u64*>(viewOf(*offsets).values);
    return series;
}

BoundProgram Partition::bind(const Program& program, Processor& processor) const
{
    std::vector<ColumnView> columns;
    for (const SpecPointer& spec : program.columns)
        columns.push_back(viewOf(*spec));
    std::vector<u8> bytes;
    const auto put = [&](const auto& items) {
        const u64 at = roundUp<u64>(bytes.size(), sizeof(Range));
        const auto* const first = reinterpret_cast<const u8*>(items.data());
        bytes.resize(at);
        bytes.insert(bytes.end(), first, first + items.size() * sizeof(items[0]));
        return at;
    };
    const u64 commands = put(program.commands);
    const u64 ranges = put(program.ranges);
    const u64 views = put(columns);
    const u64 texts = put(program.texts);

    BoundProgram bound{{}, {static_cast<u32>(program.loops.size())}, processor.copyOf(bytes)};
    const u8* const memory = bound.memory.get();
    bound.routine = {reinterpret_cast<const Command*>(memory + commands),
                     reinterpret_cast<const Range*>(memory + ranges),
                     memory + texts,
                     reinterpret_cast<const ColumnView*>(memory + views),
                     static_cast<u32>(program.commands.size()),
                     firstPacket(),
                     program.depth};
    for (u32 loop = 1; loop < program.loops.size(); ++loop) {
        bound.loops.parents[loop] = program.loops[loop].parent;
        bound.loops.offsets[loop] = reinterpret_cast<const u64*>(viewOf(*program.loops[loop].offsets).values);
    }
    return bound;
}

} // namespace unspool::query
