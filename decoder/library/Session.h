#pragma once

// An opened recording, as the C++ library and the Python package both see it.

#include "decoder/query/Clock.h"
#include "decoder/query/ValueArray.h"
#include "decoder/source/Recognition.h"
#include "decoder/tables/TablePlan.h"

#include <atomic>
#include <mutex>

namespace unspool {

/// How a caller follows a piece of work. After a stop, that throws QueryStopped.
struct Watch {
    std::stop_token stop;
    /// Called with the share that is done, from 0 to 1, on any thread.
    std::function<void(double)> onProgress = [](double) {};

    /// For the step that takes the work from one share to another.
    Watch part(double from, double to) const;
};

/// The rows that a question is about.
struct RowQuery {
    std::string where; ///< A filter; empty for all.
    std::string each;  ///< The structure whose occurrences are the rows; empty for packets.
};

/// Tables as an export has them.
struct TableQuery {
    std::vector<std::string> structures;
    std::vector<std::string> fields;
    RowQuery rows;
    std::vector<NamedTerm> terms;
    bool raw = false;
    bool oneTable = false;
    /// Of the tables of kinds, only this one has rows.
    std::optional<u32> kind;
    /// Only these columns of table() are made, in this order.
    std::optional<std::vector<std::string>> columns;
    /// Only these packets are decoded. To choose rows takes an index of the whole stream, so a filter then only gives
    /// the column `@where`, which is 1 where it holds.
    std::optional<PacketRange> range;
};

/// A TableQuery, compiled.
struct TableJob {
    TableQuery query;
    TablePlans plans;
    Routes required;

    /// The one that was asked for, where that is a single one.
    const Table& table() const { return plans.tables[query.kind.value_or(0)].table; }
};

/// Keeps a recording's decoder, index, cached columns and bytes on the device from one question to the next. Any number
/// of threads may ask at once, and so may a process that was forked. Everything throws Error.
class Session {
public:
    struct Setup {
        std::optional<Chain> via; ///< Without it, the carriers are recognised.
        TimeSetting time;
        DecodeOptions options;
        u64 headBytes = 0; ///< If set, only about so much of the recording is opened.
    };

    using Receive = std::function<void(std::shared_ptr<const TableChunk>)>;

    /// Unwraps the carriers, and decodes nothing yet.
    Session(std::shared_ptr<const Plan> plan, std::vector<std::shared_ptr<const Stream>> parts, const Setup& setup,
            const Watch& watch = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const QuerySource& source() const { return m_source; }
    const Recognition& recognition() const { return m_recognition; }

    /// Starts CUDA. From then on `auto` uses it wherever it pays.
    GpuInfo startGpu();
    bool isOnDevice();

    /// Decodes the stream, unless something has done so.
    std::shared_ptr<const StreamIndex> index(const Watch& watch = {});
    /// So many ranges of about equal size, which hold each packet once. Some may be empty.
    std::vector<PacketRange> cut(u32 count, const Watch& watch = {});

    u64 count(const RowQuery& rows, const Watch& watch = {});
    Statistics statistics(const std::string& term, bool raw, u32 bins, const RowQuery& rows, const Watch& watch = {});
    ValueArray values(const std::string& term, bool raw, bool onDevice, const RowQuery& rows, const Watch& watch = {});

    /// Decodes nothing.
    std::shared_ptr<const TableJob> prepare(TableQuery query) const;
    /// As readTables().
    void read(const TableJob& job, const Receive& receive, const Watch& watch = {});

private:
    struct Worker;
    /// The kept worker or, while another question has that, one for the occasion. So no question waits for another.
    std::shared_ptr<Worker> borrow();

    std::shared_ptr<const StreamIndex> keptIndex();
    void keep(const DecodeResult& result);
    DecodeOptions optionsFor(const Watch& watch) const;
    QuerySource sourceFor(const RowQuery& rows) const;
    std::shared_ptr<const StreamIndex> index(Worker& worker, Backend backend, const Watch& watch);
    QueryScope choose(Worker& worker, Backend backend, const RowQuery& rows, const Watch& watch, double to);

    const DecodeOptions m_options;
    QuerySource m_source;
    Recognition m_recognition;
    std::atomic<bool> m_hasGpu = false;

    std::mutex m_mutex; ///< Guards all below, and is never held for long.
    std::unique_ptr<Worker> m_worker;
    std::shared_ptr<const StreamIndex> m_index;
};

} // namespace unspool
