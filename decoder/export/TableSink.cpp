#include "decoder/export/Sink.h"
#include "decoder/platform/OutputFolder.h"
#include "decoder/platform/OutputPaths.h"
#include "decoder/platform/Stream.h"
#include "decoder/platform/ThreadPool.h"
#include "decoder/tables/ChunkSink.h"

#include <cerrno>
#include <unordered_set>

namespace unspool {
namespace {

constexpr std::string_view kPartPrefix = "part-";
constexpr std::size_t kPartDigits = 5;

class TableSink : public Sink {
public:
    TableSink(const ExportPlan& plan, const ExportSource& source, const SliceBudget& budget,
              const std::vector<std::string>& inputs, const std::stop_token& stop)
        : m_plan(plan), m_chunks(*plan.tables, budget, std::bind_front(&TableSink::append, this)),
          m_extension(std::string(".") + plan.format.extension), m_parts(plan.fileStems.size())
    {
        const std::string& path = plan.request.path;
        if (std::error_code absent;
            !plan.isFolder && (path.ends_with('/') || std::filesystem::is_directory(path, absent)))
            throw writeError(Message::verbatim(path), EISDIR);
        m_isWhole = !plan.isFolder || (m_parts.size() == 1 && namesFolderOfParts(path));
        m_folder.emplace(path, inputs, claim());
        for (const TablePlan& table : plan.tables->tables)
            m_target.tables.push_back(&table.table);
        m_target.schemaName = plan.plan.layout->schema->name;
        m_target.streamBytes = source.stream->size();
        m_target.raw = plan.request.raw;
        m_target.newFile = [this](u32 table) {
            const std::lock_guard lock(m_partsMutex);
            return m_folder->create(temporaryOf(table, m_parts[table]++));
        };
        m_target.fileIsComplete = OutputFolder::startWriteBack;
        m_target.inParallel = [this](u64 count, const auto& task) { inParallel(count, m_target.threads, task); };
        m_target.threads = budget.threads;
        m_target.memory = budget.memory / 3;
        m_target.stop = stop;
        explained([&] { m_writer = plan.format.makeWriter(m_target); });
    }

    Prepared prepare(const Batch& batch, std::span<const u32> packets,
                     const std::function<const Defer&()>& awaitTurn) override
    {
        return m_chunks.prepare(batch, packets, awaitTurn);
    }

    void finish(ExportResult& result) override
    {
        explained([&] { m_writer->finish(); });
        m_writer.reset();
        for (u32 table = 0; table < m_parts.size(); ++table) {
            for (u32 part = 0; part < m_parts[table]; ++part)
                result.bytes += m_folder->sizeOf(temporaryOf(table, part));
            result.files += m_parts[table];
        }
        result.isFolder = !m_isWhole || result.files != 1;
        if (m_chunks.lostTimes() != 0) {
            result.warnings.emplace_back(
                UNSPOOL_TEXT("Export",
                             "Times outside the years 1 to 9999, or for nanoseconds 1678 to 2261, were left empty: %1. "
                             "An export of raw values keeps them."),
                m_chunks.lostTimes());
        }
    }

    void commit(ExportResult& result) override
    {
        for (u32 table = 0; table < m_parts.size(); ++table) {
            for (u32 part = 0; part < m_parts[table]; ++part) {
                m_folder->rename(temporaryOf(table, part),
                                 m_parts[table] == 1 ? nameOf(table) : nameOf(table) + '/' + partName(part));
            }
        }
        if (m_isWhole)
            return m_folder->commitAs(nameOf(0));
        std::vector<std::string> written;
        for (u32 table = 0; table < m_parts.size(); ++table) {
            if (m_parts[table] != 0)
                written.push_back(nameOf(table));
        }
        warnOfHiddenTables(written, result);
        for (Message& warning : m_folder->commit())
            result.warnings.push_back(std::move(warning));
    }

private:
    Work append(std::shared_ptr<const TableChunk> chunk)
    {
        Work work;
        explained([&] { work = m_writer->append(std::move(chunk)); });
        return work ? [this, work = std::move(work)] { explained(work); } : Work();
    }

    static std::string temporaryOf(u32 table, u32 part)
    {
        return std::to_string(table) + '-' + std::to_string(part) + ".part";
    }

    std::string nameOf(u32 table) const { return m_plan.fileStems[table] + m_extension; }

    std::string partName(u32 part) const
    {
        const std::string digits = std::to_string(part);
        return std::string(kPartPrefix).append(kPartDigits - std::min(kPartDigits, digits.size()), '0') + digits +
               m_extension;
    }

    bool isPart(const std::string& name) const
    {
        const std::size_t end = name.find_first_not_of("0123456789", kPartPrefix.size());
        return name.starts_with(kPartPrefix) && end != std::string::npos && end >= kPartPrefix.size() + kPartDigits &&
               name.substr(end) == m_extension;
    }

    /// Such a path is a table that an earlier export wrote, unless it is spelt as a folder to write into.
    bool namesFolderOfParts(const std::filesystem::path& path) const
    {
        std::error_code absent;
        return path.has_filename() && path.filename() != "." && path.filename() != ".." &&
               std::filesystem::exists(path / partName(0), absent);
    }

    /// Loose parts are covered so that they are warned of: readers would mix them with the tables beside them.
    FolderClaim claim() const
    {
        std::unordered_set<std::string> names;
        for (u32 table = 0; table < m_parts.size(); ++table)
            names.insert(nameOf(table));
        const auto covers = [this, names = std::move(names)](const std::string& name) {
            return isPart(name) || names.contains(name);
        };
        return {covers, [this](const std::string& name) { return isPart(name); }, m_isWhole};
    }

    /// A writer's own exceptions know neither the output's name nor how to be translated.
    template <class Call>
    void explained(const Call& call) const
    try {
        call();
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        std::string_view reason = error.what();
        reason.remove_suffix(reason.ends_with('.') ? 1 : 0);
        throw Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot write to %1: %2."), m_plan.request.path, reason));
    }

    const ExportPlan& m_plan;
    ChunkSink m_chunks;
    const std::string m_extension;
    std::optional<OutputFolder> m_folder;
    std::mutex m_partsMutex;
    std::vector<u32> m_parts; ///< How many each table has.
    bool m_isWhole = false;   ///< See FolderClaim.
    TableTarget m_target;
    std::unique_ptr<TableWriter> m_writer;
};

} // namespace

std::unique_ptr<Sink> makeTableSink(const ExportPlan& plan, const ExportSource& source, const SliceBudget& budget,
                                    const std::vector<std::string>& inputs, const std::stop_token& stop)
{
    return std::make_unique<TableSink>(plan, source, budget, inputs, stop);
}

} // namespace unspool
