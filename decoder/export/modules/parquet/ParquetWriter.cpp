// How Parquet is written in parallel and in bounded memory.
//
// Chunks gather for each table until they fill a part, which one thread then encodes as a file of its own. Where many
// tables share the memory, the fullest is written early, as a row group of a part that stays unfinished for the next.

#include "decoder/export/modules/ModuleEntry.h"
#include "decoder/export/modules/parquet/ParquetPart.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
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
/// What Arrow holds until a file is closed, for each column of each row group.
constexpr u64 kFooterBytes = 2 * kKiB;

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

    void writeNext()
    {
        const std::lock_guard writing(m_fileMutex);
        std::unique_lock lock(m_queueMutex);
        const auto [chunks, isLast] = std::move(m_queue.front());
        m_queue.pop_front();
        lock.unlock();

        if (m_failure)
            std::rethrow_exception(m_failure);
        try {
            if (!m_file)
                m_file.emplace(m_target, m_table, m_path);
            m_file->write(chunks);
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
        const u64 bytes = chunk->bytes();
        const u32 index = chunk->table;
        Gathered& table = m_tables[index];
        table.chunks.push_back(std::move(chunk));
        table.bytes += bytes;
        m_gathered += bytes;
        m_taken += bytes;
        const u64 share = std::max(kFirstPartBytes, m_taken / kPartsPerThread / m_target.threads);
        if (table.bytes + table.bytesInPart >= std::min(share, m_partBytes))
            return flush(index, true);
        return m_gathered > m_mostGathered ? flushFullest() : Work();
    }

    void finish() override
    {
        std::vector<Work> rest;
        for (u32 index = 0; index < m_tables.size(); ++index) {
            const Gathered& table = m_tables[index];
            if (table.part || !table.chunks.empty() || (m_target.tables[index].isChosen && !table.hasFile))
                rest.push_back(flush(index, true));
        }
        std::atomic<std::size_t> next = 0;
        std::vector<std::future<void>> helpers;
        while (helpers.size() < std::min<std::size_t>(m_target.threads, rest.size())) {
            helpers.push_back(std::async(std::launch::async, [&] {
                for (std::size_t index = next++; index < rest.size(); index = next++)
                    rest[index]();
            }));
        }
        for (std::future<void>& helper : helpers)
            helper.get();
    }

private:
    struct Gathered {
        TableChunks chunks;
        u64 bytes = 0;
        std::shared_ptr<QueuedPart> part; ///< An unfinished one.
        u64 bytesInPart = 0;
        u64 footerBytes = 0;
        bool hasFile = false;
    };

    Work flushFullest()
    {
        const auto fullest = std::max_element(m_tables.begin(), m_tables.end(),
                                              [](const Gathered& a, const Gathered& b) { return a.bytes < b.bytes; });
        const auto index = static_cast<u32>(fullest - m_tables.begin());
        const u64 footer = kFooterBytes * m_target.tables[index].columns.size();
        fullest->footerBytes += footer;
        m_footers += footer;
        return flush(index, m_footers > m_mostGathered / 3);
    }

    Work flush(u32 index, bool endsPart)
    {
        Gathered& table = m_tables[index];
        if (!table.part)
            table.part = std::make_shared<QueuedPart>(m_target, index);
        table.part->add(std::exchange(table.chunks, {}), endsPart);
        Work work = [part = table.part] { part->writeNext(); };
        table.bytesInPart += table.bytes;
        m_gathered -= std::exchange(table.bytes, 0);
        if (endsPart) {
            m_footers -= table.footerBytes;
            table = {.hasFile = true};
        }
        return work;
    }

    const TableTarget& m_target;
    std::vector<Gathered> m_tables;
    u64 m_partBytes;
    u64 m_mostGathered;
    u64 m_taken = 0;
    u64 m_gathered = 0;
    u64 m_footers = 0; ///< Of the unfinished parts.
};

} // namespace
} // namespace unspool

unspool::TableWriter* unspoolMakeWriter(const unspool::TableTarget& target)
{
    return new unspool::ParquetWriter(target);
}
