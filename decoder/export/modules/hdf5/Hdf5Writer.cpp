// How HDF5 is written in parallel, although the library works on one thread at a time.
//
// Each data set's next chunk is a block of memory. The serial stage only reserves places in blocks; any thread then
// copies its rows there, and the one that completes a block asks the library for an address, and writes it
// there. A data set that never fills a block gets a chunk as small as its data.

#include "decoder/export/modules/ModuleEntry.h"
#include "decoder/export/modules/hdf5/Hdf5File.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <map>
#include <mutex>

namespace unspool {
namespace {

constexpr u64 kMostBlockBytes = 256 * kMiB; ///< Of all data sets together.
constexpr u64 kMostChunkRows = 64 * kKiB;
constexpr u64 kLeastChunkRows = 32;
/// Items of lists come several to a row.
constexpr u32 kItemsPerRow = 4;

struct Block {
    u64 first = 0;
    std::unique_ptr<u8[]> data;
    std::atomic<u32> filled = 0;
};

/// Blocks come back by themselves, since memory that was touched before is several times faster than new.
class BlockPool {
public:
    explicit BlockPool(u64 mostIdleBytes) : m_room(mostIdleBytes) {}

    std::shared_ptr<Block> take(u64 first, u64 bytes)
    {
        auto block = std::make_unique<Block>();
        block->first = first;
        if (const std::lock_guard lock(m_mutex); !m_idle[bytes].empty()) {
            block->data = std::move(m_idle[bytes].back());
            m_idle[bytes].pop_back();
            m_room += bytes;
        }
        if (!block->data)
            block->data = std::make_unique_for_overwrite<u8[]>(bytes);
        return {block.release(), [this, bytes](Block* used) {
                    const std::unique_ptr<Block> owned(used);
                    if (const std::lock_guard lock(m_mutex); bytes <= m_room) {
                        m_idle[bytes].push_back(std::move(owned->data));
                        m_room -= bytes;
                    }
                }};
    }

private:
    std::mutex m_mutex;
    std::map<u64, std::vector<std::unique_ptr<u8[]>>> m_idle; ///< By size.
    u64 m_room;
};

/// Some entries of a table's chunk, and where they go.
struct Placement {
    const Series* series;
    u32 from;
    u32 count;
    u64 first; ///< In the data set.
    u64 itemsBefore;
    std::shared_ptr<Block> block; ///< Null for texts.
};

struct WritePosition {
    u64 entries = 0;
    u64 items = 0; ///< For offsets: the entries of the next level.
    std::shared_ptr<Block> block;
};

struct TableState {
    std::vector<Series> series;
    std::vector<WritePosition> positions; ///< Empty until it has rows. Only the serial stage uses them.
};

u32 itemsPerRow(const Series& series)
{
    return series.level == 0 ? 1 : kItemsPerRow;
}

class Hdf5Writer : public TableWriter {
public:
    explicit Hdf5Writer(const TableTarget& target)
        : m_target(target), m_blocks(std::min(target.memory / 8, kMostBlockBytes)), m_tables(target.tables.size()),
          m_file(target)
    {
        u64 rowBytes = 1;
        for (std::size_t index = 0; index < m_tables.size(); ++index) {
            m_tables[index].series = seriesOf(*target.tables[index]);
            for (const Series& series : m_tables[index].series)
                rowBytes += bytesOf(series.type) * itemsPerRow(series);
        }
        // A short stream would not fill large blocks.
        const u64 room =
            std::min(target.memory * 3 / 8, std::clamp(4 * target.streamBytes, kMostBlockBytes / 4, kMostBlockBytes));
        m_chunkRows = std::bit_floor(std::clamp(room / rowBytes, kLeastChunkRows, kMostChunkRows));
    }

    Work append(std::shared_ptr<const TableChunk> chunk) override
    {
        return [this, chunk, placements = place(*chunk)]() mutable {
            for (Placement& placement : placements) {
                if (m_target.stop.stop_requested())
                    return;
                fill(*chunk, placement);
                placement.block.reset();
            }
        };
    }

    void finish() override
    {
        for (u32 index = 0; index < m_tables.size(); ++index) {
            if (m_target.stop.stop_requested())
                return;
            if (!m_tables[index].positions.empty() || m_target.tables[index]->isChosen)
                finishTable(index);
        }
        if (!m_target.stop.stop_requested())
            m_file.close();
    }

private:
    u32 chunkItems(const Series& series) const { return m_chunkRows * itemsPerRow(series); }

    void begin(TableState& table)
    {
        if (!table.positions.empty())
            return;
        table.positions.resize(table.series.size());
        for (std::size_t i = 0; i < table.series.size(); ++i) {
            if (table.series[i].role != Series::Role::Offsets)
                continue;
            const auto block = m_blocks.take(0, sizeof(u64) * chunkItems(table.series[i]));
            std::memset(block->data.get(), 0, sizeof(u64));
            block->filled = 1;
            table.positions[i] = {1, 0, block};
        }
    }

    std::vector<Placement> place(const TableChunk& chunk)
    {
        TableState& table = m_tables[chunk.table];
        begin(table);
        std::vector<Placement> placements;
        placements.reserve(table.series.size());
        for (u32 i = 0; i < table.series.size(); ++i) {
            const Series& series = table.series[i];
            const ColumnChunk& column = chunk.columns[series.column];
            const u32 total = series.countIn(column);
            const u32 capacity = chunkItems(series);
            WritePosition& position = table.positions[i];
            for (u32 from = 0; from < total;) {
                const u32 count = std::min<u64>(total - from, capacity - position.entries % capacity);
                if (!position.block && series.type != ColumnType::Text)
                    position.block = m_blocks.take(position.entries, u64{capacity} * bytesOf(series.type));
                placements.push_back({&series, from, count, position.entries, position.items, position.block});
                from += count;
                position.entries += count;
                if (position.entries % capacity == 0)
                    position.block.reset();
            }
            position.items += series.itemsIn(column);
        }
        return placements;
    }

    void fill(const TableChunk& chunk, const Placement& placement)
    {
        const Series& series = *placement.series;
        const ColumnChunk& column = chunk.columns[series.column];
        if (series.type == ColumnType::Text) {
            writeTexts(column, placement);
            return;
        }
        Block& block = *placement.block;
        const u64 itemBytes = bytesOf(series.type);
        series.copy(column, placement.from, placement.count, placement.itemsBefore,
                    block.data.get() + (placement.first - block.first) * itemBytes);
        const u32 capacity = chunkItems(series);
        if ((block.filled += placement.count) == capacity)
            m_file.writeChunk(series, block.first, capacity, {block.data.get(), capacity * itemBytes});
    }

    /// HDF5 ends a string at U+0000, so that becomes its symbol.
    void writeTexts(const ColumnChunk& column, const Placement& placement)
    {
        std::vector<std::string> texts(placement.count);
        std::vector<const char*> pointers;
        for (u32 i = 0; i < placement.count; ++i) {
            for (const char letter : column.text(placement.from + i))
                texts[i] += letter == 0 ? std::string_view("\u2400") : std::string_view(&letter, 1);
            pointers.push_back(texts[i].c_str());
        }
        m_file.writeTexts(*placement.series, placement.first, pointers);
    }

    void finishTable(u32 index)
    {
        TableState& table = m_tables[index];
        const Table& described = *m_target.tables[index];
        begin(table);
        m_file.beginTable(described);
        for (u32 i = 0; i < table.series.size() && !m_target.stop.stop_requested(); ++i) {
            const Series& series = table.series[i];
            if (const std::shared_ptr<Block> block = std::move(table.positions[i].block)) {
                const u64 used = u64{block->filled} * bytesOf(series.type);
                const u64 bytes = block->first == 0 ? used : u64{chunkItems(series)} * bytesOf(series.type);
                std::fill(block->data.get() + used, block->data.get() + bytes, 0);
                m_file.writeChunk(series, block->first, block->filled, {block->data.get(), bytes});
            }
            m_file.addToTable(series, described.columns[series.column]);
        }
    }

    const TableTarget& m_target;
    BlockPool m_blocks;
    std::vector<TableState> m_tables;
    u32 m_chunkRows = 0;
    Hdf5File m_file;
};

} // namespace
} // namespace unspool

unspool::TableWriter* unspoolMakeWriter(const unspool::TableTarget& target)
{
    return new unspool::Hdf5Writer(target);
}
