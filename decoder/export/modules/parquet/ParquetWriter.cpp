// How Parquet is written in parallel and in bounded memory.
//
// Chunks gather for each table until they fill a part, which one thread then encodes as a file of its own. Where many
// tables share the memory, the fullest is written early, as a row group of a part that stays unfinished for the next.
// Chunks with few rows for their width are joined as they come, since each of their columns has a cost of its own.

#include "decoder/export/modules/ModuleEntry.h"
#include "decoder/export/modules/parquet/ParquetCosts.h"
#include "decoder/export/modules/parquet/ParquetPart.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

namespace unspool {
namespace {

/// Of columns, before they are encoded.
constexpr u64 kMostPartBytes = 64 * kMiB;
/// Threads idle while the last parts are encoded, so a part is at most a share of all before it, or else this.
constexpr u64 kFirstPartBytes = 16 * kMiB;
constexpr u64 kPartsPerThread = 16;
constexpr u64 kLeastPartBytes = 256 * kKiB;
constexpr u64 kMostGatheredBytes = 512 * kMiB;

/// Arrow holds a row's levels and encoded values until the row ends, at about so many times the row's bytes.
constexpr u64 kRowGrowth = 8;
constexpr u64 kLongRowBytes = 4 * kMiB;
constexpr u64 kFirstEncodingBytes = 256 * kMiB;

/// Lets parts with very long rows be encoded side by side only as far as memory allows. One may always go on.
class EncodingRoom {
public:
    void use(u64 bytes, u64 most, const TableWriter::Work& work)
    {
        {
            std::unique_lock lock(m_mutex);
            m_freed.wait(lock, [&] { return m_used == 0 || m_used + bytes <= most; });
            m_used += bytes;
        }
        const auto giveBack = [bytes](EncodingRoom* room) {
            const std::lock_guard lock(room->m_mutex);
            room->m_used -= bytes;
            room->m_freed.notify_all();
        };
        const std::unique_ptr<EncodingRoom, decltype(giveBack)> inUse(this, giveBack);
        work();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_freed;
    u64 m_used = 0;
};

/// A part, and the rows that wait for it. Whichever thread comes first writes the oldest, so the order holds.
class QueuedPart {
public:
    QueuedPart(const TableTarget& target, u32 table) : m_target(target), m_table(table), m_path(target.newFile(table))
    {
    }

    void add(TableChunks chunks, bool isLast)
    {
        const std::lock_guard lock(m_queueMutex);
        m_queue.emplace_back(std::move(chunks), isLast);
    }

    void writeNext(bool hasLongRows)
    {
        const std::lock_guard writing(m_fileMutex);
        std::unique_lock lock(m_queueMutex);
        auto [chunks, isLast] = std::move(m_queue.front());
        m_queue.pop_front();
        lock.unlock();

        if (m_failure)
            std::rethrow_exception(m_failure);
        try {
            if (!m_file)
                m_file.emplace(m_target, m_table, m_path, hasLongRows);
            m_file->write(chunks);
            chunks.clear();
            if (isLast) {
                m_file->close();
                m_file.reset();
            }
        } catch (...) {
            m_failure = std::current_exception();
            throw;
        }
    }

private:
    const TableTarget& m_target;
    u32 m_table;
    std::string m_path;
    std::mutex m_queueMutex;
    std::deque<std::pair<TableChunks, bool>> m_queue;
    std::mutex m_fileMutex;
    std::optional<ParquetPart> m_file;
    std::exception_ptr m_failure;
};

class ParquetWriter : public TableWriter {
public:
    explicit ParquetWriter(const TableTarget& target)
        : m_target(target), m_tables(target.tables.size()),
          m_partBytes(std::clamp(target.memory / 2 / (target.threads + 1), kLeastPartBytes, kMostPartBytes)),
          m_mostGathered(std::clamp(target.memory * 3 / 8, m_partBytes, kMostGatheredBytes))
    {
    }

    Work append(std::shared_ptr<const TableChunk> chunk) override
    {
        const u32 index = chunk->table;
        Gathered& table = m_tables[index];
        const u64 bytes = chunk->dataBytes();
        gather(index, std::move(chunk), bytes);
        m_taken += bytes;
        const u64 share = std::max(kFirstPartBytes, m_taken / kPartsPerThread / m_target.threads);
        const u64 bytesInPart = table.bytes + table.bytesWritten;
        if (bytesInPart >= std::max(leastBytes(index), std::min(share, m_partBytes)))
            return flush(index, true);
        return m_surplus > m_mostGathered ? flushFullest() : Work();
    }

    void finish() override
    {
        std::vector<Work> rest;
        for (u32 index = 0; index < m_tables.size(); ++index) {
            const Gathered& table = m_tables[index];
            if (table.part || !table.chunks.empty() || (m_target.tables[index]->isChosen && !table.hasFile))
                rest.push_back(flush(index, true));
        }
        m_target.inParallel(rest.size(), [&](u64 index) { rest[index](); });
    }

private:
    struct Gathered {
        TableChunks chunks;
        u64 bytes = 0;    ///< Of their data.
        u64 rowBytes = 0; ///< The most that the rows of one of them have on average.
        /// What they take in memory beyond the least part, for which the export has set memory aside.
        u64 surplus = 0;
        std::shared_ptr<TableChunk> joined; ///< The last of `chunks`, while small ones are added to it.
        u64 joinedBytes = 0;
        std::shared_ptr<QueuedPart> part; ///< An unfinished one.
        u64 bytesWritten = 0;             ///< To that.
        u64 fileBytes = 0;                ///< What Arrow holds for that.
        bool hasFile = false;
    };

    u64 leastBytes(u32 index) const { return parquet_costs::kLeastPartBytes * m_target.tables[index]->columns.size(); }

    void gather(u32 index, std::shared_ptr<const TableChunk> chunk, u64 bytes)
    {
        Gathered& table = m_tables[index];
        const u64 emptyBytes = TableChunk::kColumnBytes * chunk->columns.size();
        table.rowBytes = std::max(table.rowBytes, bytes / chunk->rows);
        if (bytes >= emptyBytes) {
            table.joined.reset();
            table.chunks.push_back(std::move(chunk));
        } else if (table.joined && table.joinedBytes < std::min(16 * emptyBytes, kMostPartBytes)) {
            table.joined->append(*m_target.tables[index], *chunk);
            table.joinedBytes += bytes;
        } else {
            table.chunks.push_back(table.joined = std::make_shared<TableChunk>(*chunk));
            table.joinedBytes = bytes;
        }
        table.bytes += bytes;
        const u64 held = table.bytes + emptyBytes * (table.chunks.size() - 1);
        setSurplus(index, held - std::min(held, leastBytes(index)));
    }

    void setSurplus(u32 index, u64 surplus)
    {
        u64& known = m_tables[index].surplus;
        m_bySurplus.erase({known, index});
        m_surplus += surplus - std::exchange(known, surplus);
        if (surplus != 0)
            m_bySurplus.emplace(surplus, index);
    }

    Work flushFullest()
    {
        const u32 index = m_bySurplus.rbegin()->second;
        Gathered& table = m_tables[index];
        const Table& described = *m_target.tables[index];
        const u64 more = table.part ? parquet_costs::kRowGroupBytes * described.columns.size()
                                    : parquet_costs::openFileBytes(described);
        table.fileBytes += more;
        m_fileBytes += more;
        return flush(index, m_fileBytes > m_mostGathered / 3);
    }

    Work flush(u32 index, bool endsPart)
    {
        Gathered& table = m_tables[index];
        if (!table.part)
            table.part = std::make_shared<QueuedPart>(m_target, index);
        table.part->add(std::exchange(table.chunks, {}), endsPart);
        table.joined.reset();
        table.bytesWritten += std::exchange(table.bytes, 0);
        setSurplus(index, 0);
        // The room grows with the export, so that a short one stays small and a long one uses every thread.
        const u64 room = std::min(m_target.memory, std::max(kFirstEncodingBytes, 4 * m_taken));
        Work work = [this, room, rowBytes = std::exchange(table.rowBytes, 0), part = table.part] {
            m_room.use(kRowGrowth * rowBytes, room, [&] { part->writeNext(rowBytes >= kLongRowBytes); });
        };
        if (endsPart) {
            m_fileBytes -= table.fileBytes;
            table = {.hasFile = true};
        }
        return work;
    }

    const TableTarget& m_target;
    std::vector<Gathered> m_tables;
    u64 m_partBytes;
    u64 m_mostGathered;
    EncodingRoom m_room;
    u64 m_taken = 0;
    u64 m_surplus = 0;
    std::set<std::pair<u64, u32>> m_bySurplus; ///< The tables that have any.
    u64 m_fileBytes = 0;                       ///< Of the unfinished parts.
};

} // namespace
} // namespace unspool

unspool::TableWriter* unspoolMakeWriter(const unspool::TableTarget& target)
{
    return new unspool::ParquetWriter(target);
}
