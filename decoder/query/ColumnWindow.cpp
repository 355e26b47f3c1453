#include "decoder/query/ColumnWindow.h"

#include "decoder/columns/Batch.h"
#include "decoder/job/Gpu.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/QueryEngine.h"

#include <set>

namespace unspool::query {
namespace {

using Source = Recipe::Source;

/// The rows of a level that a batch has, counted from the window's start.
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

Cells decodedCells(const Batch& batch, NodeId node)
{
    const ValueSpan span = batch.valuesOf(node);
    return {const_cast<u8*>(span.data), nullptr, span.itemBytes, span.isSigned};
}

RawToCell rawToCellFor(const Plan& plan, const Recipe& recipe, NodeId node)
{
    if (recipe.type != ValueType::Real)
        return {};
    return {plan.layout->nodes[node].member->format.type, bitsOf(plan, node)};
}

} // namespace

/// Fills columns batch by batch. How many items an array has is known only at the end, so their columns grow.
class ColumnWindow::Gatherer : public BatchConsumer {
public:
    Gatherer(ColumnWindow& window, Processor& processor, const std::vector<RecipePointer>& recipes)
        : m_window(window), m_processor(processor), m_recipes(recipes), m_columns(recipes.size())
    {
    }

    bool staysOnDevice() const override { return true; }

    std::function<void()> consume(const Batch& batch) override
    {
        return [this, &batch] {
            m_packets = stretchOf(batch, 0).end();
            if (m_packets > m_window.packets())
                return;
            for (std::size_t i = 0; i < m_recipes.size(); ++i)
                gather(batch, *m_recipes[i], m_columns[i]);
            m_processor.finish(); // The next batch takes this one's place.
        };
    }

    void commit()
    {
        if (m_packets != m_window.packets())
            throw Error(Message(UNSPOOL_TEXT("Query", "The stream has changed since it was decoded. Open it again.")));
        m_window.m_rows.merge(m_rows);
        for (std::size_t i = 0; i < m_recipes.size(); ++i)
            m_window.m_columns.emplace(m_recipes[i]->key, std::move(m_columns[i]));
    }

private:
    void gather(const Batch& batch, const Recipe& recipe, Column& column)
    {
        const Plan& plan = *batch.plan;
        const bool isOffsets = recipe.source == Source::Offsets;
        m_rows[recipe.level] = stretchOf(batch, recipe.level).end();
        Stretch rows = stretchOf(batch, isOffsets ? parentOf(plan, recipe.level) : recipe.level);
        const u64 kept = rows.first;
        rows.count += isOffsets ? 1 : 0;

        const RunColumns& columns = batch.runs[recipe.level / 2];
        u32 bytes = greater(recipe.bytes, column.cells.bytes);
        if (recipe.source == Source::Items && rows.count != 0)
            bytes = greater<u32>(bytes, columns.tailBytes);
        if (rows.end() > column.capacity || bytes > column.cells.bytes)
            column.reshape(recipe, m_processor, greater(column.capacity, expectedRows(rows.end())), bytes, kept);
        const Cells& to = column.cells;

        if (recipe.source == Source::Packets) {
            m_processor.run(GatherPackets{batch.packets, recipe.property, to, rows.first}, rows.count);
        } else if (isOffsets) {
            const bool ofTail = recipe.level % 2 != 0;
            const Run& run = plan.runs[recipe.level / 2];
            m_processor.run(GatherOffsets{columns, ofTail, ofTail && (run.total || run.startsItem),
                                          as<u64>(column.values) + rows.first},
                            rows.count);
        } else if (recipe.source == Source::Items) {
            const NodeId node = recipe.nodes.front();
            m_processor.run(
                GatherItems{columns, decodedCells(batch, node), rawToCellFor(plan, recipe, node), to, rows.first},
                rows.count);
        } else {
            for (const NodeId node : recipe.nodes)
                gatherMember(batch, recipe, node, to, rows.first);
        }
    }

    void gatherMember(const Batch& batch, const Recipe& recipe, NodeId node, const Cells& to, u64 firstRow)
    {
        const Plan& plan = *batch.plan;
        const Place& place = plan.places[node];
        const RunMember member = recipe.source == Source::Arrays && place.itemRun != kNone ? place.array : place.value;
        const Run& run = plan.runs[member.run];
        const RunColumns& columns = batch.runs[member.run];
        const Cells from = recipe.source == Source::Members ? decodedCells(batch, node) : Cells();
        m_processor.run(GatherMember{columns, from, place.field == kNone, run.total || run.startsItem, member.ordinal,
                                     rawToCellFor(plan, recipe, node), to, firstRow},
                        columns.rows);
    }

    /// For the whole window, going by the packets so far. One odd packet at the start must not cost much.
    u64 expectedRows(u64 rows) const
    {
        const u64 packets = m_window.packets();
        if (m_packets == packets)
            return rows;
        if (rows == m_packets || rows == m_packets + 1)
            return packets + 1;
        const double share = static_cast<double>(m_packets) / static_cast<double>(packets);
        const u64 streamBytes = valueOf(m_window.m_range.end) - valueOf(m_window.m_range.begin);
        return lesser(static_cast<u64>(static_cast<double>(rows) / share * 1.05), greater(2 * rows, streamBytes)) + 64;
    }

    ColumnWindow& m_window;
    Processor& m_processor;
    const std::vector<RecipePointer>& m_recipes;
    std::vector<Column> m_columns;
    std::map<Level, u64> m_rows;
    u64 m_packets = 0;
};

void ColumnWindow::Column::reshape(const Recipe& recipe, Processor& processor, u64 rows, u32 bytes, u64 kept)
{
    Column shaped{{nullptr, nullptr, bytes, recipe.isSigned},
                  rows,
                  bytes != 0 ? processor.allocate(rows * bytes) : nullptr,
                  recipe.alwaysPresent ? nullptr : processor.allocate(rows)};
    shaped.cells.values = shaped.values.get();
    if (bytes == cells.bytes)
        processor.copy(shaped.values.get(), values.get(), kept * bytes);
    else
        processor.run(GatherItems{{}, cells, {}, shaped.cells}, kept);
    shaped.cells.present = shaped.present.get();
    if (present)
        processor.copy(shaped.present.get(), present.get(), kept);
    *this = std::move(shaped);
}

u64 ColumnWindow::bytes() const
{
    u64 bytes = 0;
    for (const auto& [key, column] : m_columns)
        bytes += column.capacity * (column.cells.bytes + (column.present ? 1 : 0)) + key.size();
    return bytes;
}

void ColumnWindow::provide(const std::vector<RecipePointer>& recipes, Processor& processor, const Decode& decode,
                           const std::stop_token& stop, bool hasWatchdog)
{
    std::vector<RecipePointer> gathered;
    std::vector<RecipePointer> derived; // Each after its inputs.
    std::set<std::string_view> listed;
    const std::function<void(const RecipePointer&)> list = [&](const RecipePointer& recipe) {
        if (has(*recipe) || !listed.insert(recipe->key).second)
            return;
        for (const RecipePointer& input : inputsOf(*recipe))
            list(input);
        (recipe->source == Source::Derived ? derived : gathered).push_back(recipe);
    };
    for (const RecipePointer& recipe : recipes)
        list(recipe);

    if (!gathered.empty()) {
        Gatherer gatherer(*this, processor, gathered);
        decode(m_range, gatherer);
        gatherer.commit();
    }
    for (const RecipePointer& recipe : derived)
        derive(*recipe, processor, stop, hasWatchdog);
}

void ColumnWindow::derive(const Recipe& recipe, Processor& processor, const std::stop_token& stop, bool hasWatchdog)
{
    Column column;
    column.reshape(recipe, processor, rowsOf(recipe.level), recipe.bytes, 0);
    for (const Program& program : recipe.programs) {
        const BoundProgram bound = bind(program, processor);
        const Command& first = program.commands.front();
        const bool onlyLoads =
            program.commands.size() == 1 && first.verb == Verb::Load && first.loop + 1U == program.loops.size();
        const Cells only = onlyLoads ? cellsOf(*program.columns[first.column]) : Cells();
        // Pairing the items of unrelated arrays can take far longer than a look at each, so it stops in between.
        u64 step = program.pairsItems() ? divideUp(packets(), 256) : packets();
        if (hasWatchdog && program.pairsItems())
            step = lesser(step, packetsUnderWatchdog(program, processor));
        for (u64 start = 0; start < packets(); start += step) {
            if (stop.stop_requested())
                throw QueryStopped();
            withType(recipe.type, [&]<class T>(T) {
                processor.run(Derive<T>{bound.routine, bound.loops, only, recipe.reduction, column.cells, start},
                              lesser(step, packets() - start));
            });
            if (step < packets())
                processor.finish();
        }
    }
    m_columns.emplace(recipe.key, std::move(column));
}

/// How many packets one kernel may take of a program that pairs items. One thread tries all the pairs of a packet.
u64 ColumnWindow::packetsUnderWatchdog(const Program& program, Processor& processor) const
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

void ColumnWindow::dropIf(const std::function<bool(const std::string& key)>& unwanted)
{
    std::erase_if(m_columns, [&](const auto& entry) { return unwanted(entry.first); });
}

Series ColumnWindow::seriesOf(const Recipe& recipe) const
{
    Series series{cellsOf(recipe)};
    for (const RecipePointer& offsets : recipe.path)
        series.offsets[series.depth++] = reinterpret_cast<const u64*>(cellsOf(*offsets).values);
    return series;
}

BoundProgram ColumnWindow::bind(const Program& program, Processor& processor) const
{
    std::vector<Cells> columns;
    for (const RecipePointer& recipe : program.columns)
        columns.push_back(cellsOf(*recipe));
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
    const u64 cells = put(columns);
    const u64 texts = put(program.texts);

    BoundProgram bound{{}, {static_cast<u32>(program.loops.size())}, processor.copyOf(bytes)};
    const u8* const memory = bound.memory.get();
    bound.routine = {reinterpret_cast<const Command*>(memory + commands),
                     reinterpret_cast<const Range*>(memory + ranges),
                     memory + texts,
                     reinterpret_cast<const Cells*>(memory + cells),
                     static_cast<u32>(program.commands.size()),
                     firstPacket(),
                     program.depth};
    for (u32 loop = 1; loop < program.loops.size(); ++loop) {
        bound.loops.parents[loop] = program.loops[loop].parent;
        bound.loops.offsets[loop] = reinterpret_cast<const u64*>(cellsOf(*program.loops[loop].offsets).values);
    }
    return bound;
}

} // namespace unspool::query
