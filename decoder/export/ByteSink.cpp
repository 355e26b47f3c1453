// In its turn, a slice only reserves a stretch of each file. Any thread then writes it there. Outputs that are too
// small for a call of their own are gathered first.

#include "decoder/export/Formatter.h"
#include "decoder/export/Sink.h"
#include "decoder/index/IndexBuilder.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/platform/OutputFolder.h"
#include "decoder/tables/Names.h"

#include <deque>

namespace unspool {
namespace {

constexpr u64 kSmallOutput = 16 * kKiB;
constexpr u64 kGatheredBytes = 128 * kKiB;
constexpr u64 kMostFiles = 100'000;

class ByteSink : public Sink {
public:
    ByteSink(const ExportPlan& plan, const ExportSource& source, const SliceBudget& budget,
             const std::vector<std::string>& inputs)
        : m_plan(plan), m_stream(*source.stream), m_budget(budget),
          m_preambleBytes(IndexBuilder(source.plan, source.stream).index().preambleBytes),
          m_extension(std::string(".") + plan.format.extension)
    {
        if (plan.isFolder)
            m_folder.emplace(plan.request.path, inputs, claim());
        else
            m_file.emplace(plan.request.path, inputs);
    }

    Prepared prepare(const Batch& batch, std::span<const u32> packets,
                     const std::function<const Defer&()>& awaitTurn) override
    {
        std::shared_ptr<Formatter> formatter = borrowFormatter();
        std::vector<Formatter::Output> outputs = formatter->format(batch, packets, [&](const auto& early) {
            awaitTurn();
            if (const Work work = reserve(early, nullptr))
                work();
        });
        const u64 bytes = formatter->bytes();
        return {bytes, [this, formatter = std::move(formatter), outputs = std::move(outputs)](const Defer& defer) {
                    defer(reserve(outputs, formatter));
                }};
    }

    void finish(ExportResult& result) override
    {
        for (std::size_t i = 0; m_plan.format.hasTables() && i < m_plan.fileStems.size(); ++i) {
            if (m_plan.tables->tables[i].table.isChosen)
                fileFor(m_plan.fileStems[i]);
        }
        if (m_file && m_files.empty())
            fileFor({});
        Writes writes;
        for (auto& [key, file] : m_files) {
            flush(file, writes);
            result.bytes += file.size;
        }
        perform(writes);
        result.files = m_files.size();
        result.isFolder = m_plan.isFolder;
    }

    void commit(ExportResult& result) override
    {
        if (m_folder)
            result.warnings = m_folder->commit();
        else
            m_file->commit();
        if (m_folder && m_plan.format.hasTables()) {
            std::vector<std::string> written;
            for (const auto& [key, file] : m_files)
                written.push_back(file.name);
            warnOfHiddenTables(written, result);
        }
    }

private:
    struct File {
        std::string name;
        u64 size = 0; ///< Reserved so far. What is gathered follows that.
        std::string gathered;
    };

    struct Writes {
        struct Write {
            const std::string* name;
            u64 offset;
            std::string_view bytes;
        };

        std::vector<Write> list;
        std::deque<std::string> gathered;
        std::shared_ptr<Formatter> formatter; ///< Holds the other bytes.
    };

    FolderClaim claim() const
    {
        std::unordered_set<std::string> names;
        for (const std::string& stem : m_plan.fileStems)
            names.insert(stem + m_extension);
        const auto covers = [this, names = std::move(names)](const std::string& name) {
            const std::string& prefix = m_plan.splitPrefix;
            return prefix.empty() ? names.contains(name) : name.starts_with(prefix) && name.ends_with(m_extension);
        };
        return {covers, [](const std::string&) { return false; }};
    }

    /// It comes back by itself, since memory that was touched before is several times faster than new.
    std::shared_ptr<Formatter> borrowFormatter()
    {
        std::unique_ptr<Formatter> formatter;
        if (const std::lock_guard lock(m_idleMutex); !m_idle.empty()) {
            formatter = std::move(m_idle.back());
            m_idle.pop_back();
        }
        if (!formatter)
            formatter = std::make_unique<Formatter>(m_plan, m_stream, m_budget.threadBytes);
        return {formatter.release(), [this](Formatter* used) {
                    std::unique_ptr<Formatter> owned(used);
                    const std::lock_guard lock(m_idleMutex);
                    if (m_idle.size() < 2 * u64{m_budget.threads})
                        m_idle.push_back(std::move(owned));
                }};
    }

    File& fileFor(const std::string& key)
    {
        const auto [entry, isNew] = m_files.try_emplace(key);
        File& file = entry->second;
        if (!isNew)
            return file;
        const bool isValue = !m_plan.splitPrefix.empty();
        if (isValue && m_files.size() > kMostFiles) {
            throw Error(Message(UNSPOOL_TEXT("Export", "'%1' has more than %2 values, and each would be a file. Split "
                                                       "by another element, or filter the packets."),
                                m_plan.request.splitField, kMostFiles));
        }
        file.name = (isValue ? m_names.fileName(splitStem(m_plan, key)) : key) + m_extension;
        file.gathered = headOf(m_plan, m_stream, m_preambleBytes, key);
        m_gathered += file.gathered.size();
        return file;
    }

    Work reserve(const std::vector<Formatter::Output>& outputs, std::shared_ptr<Formatter> formatter)
    {
        const bool isInOrder = m_file && !m_file->hasOffsets();
        auto writes = std::make_shared<Writes>();
        for (const Formatter::Output& output : outputs) {
            File& file = fileFor(output.key);
            if (output.bytes.size() < kSmallOutput && !isInOrder) {
                file.gathered += output.bytes;
                m_gathered += output.bytes.size();
                if (file.gathered.size() >= kGatheredBytes)
                    flush(file, *writes);
            } else {
                flush(file, *writes);
                writes->list.push_back({&file.name, file.size, output.bytes});
                file.size += output.bytes.size();
                writes->formatter = formatter;
            }
            if (m_gathered > m_budget.waitingBytes / 2) {
                for (auto& [key, each] : m_files)
                    flush(each, *writes);
                perform(std::exchange(*writes, {}));
            }
        }
        if (isInOrder)
            perform(*writes);
        return isInOrder || writes->list.empty() ? Work() : [this, writes] { perform(*writes); };
    }

    void flush(File& file, Writes& writes)
    {
        if (file.gathered.empty())
            return;
        const std::string& bytes = writes.gathered.emplace_back(std::exchange(file.gathered, {}));
        writes.list.push_back({&file.name, file.size, bytes});
        file.size += bytes.size();
        m_gathered -= bytes.size();
    }

    void perform(const Writes& writes)
    {
        for (const Writes::Write& write : writes.list) {
            if (m_folder)
                m_folder->writeAt(*write.name, write.offset, write.bytes);
            else if (m_file->hasOffsets())
                m_file->writeAt(write.offset, write.bytes);
            else
                m_file->write(write.bytes);
        }
    }

    const ExportPlan& m_plan;
    const Stream& m_stream;
    const SliceBudget m_budget;
    const u64 m_preambleBytes;
    const std::string m_extension;
    std::optional<OutputFile> m_file;
    std::optional<OutputFolder> m_folder;

    std::mutex m_idleMutex;
    std::vector<std::unique_ptr<Formatter>> m_idle;

    // Only the slice whose turn it is touches these.
    std::unordered_map<std::string, File> m_files;
    UniqueNames m_names;
    u64 m_gathered = 0;
};

} // namespace

std::unique_ptr<Sink> makeByteSink(const ExportPlan& plan, const ExportSource& source, const SliceBudget& budget,
                                   const std::vector<std::string>& inputs)
{
    return std::make_unique<ByteSink>(plan, source, budget, inputs);
}

} // namespace unspool
