#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/query/ColumnSpec.h"
#include "decoder/query/Processor.h"

#include <map>
#include <unordered_map>

namespace unspool::query {

/// A program in a processor's memory, bound to the columns of one partition.
struct BoundProgram {
    Routine routine;
    Loops loops;
    Buffer memory;
};

/// The columns of consecutive packets.
class Partition {
public:
    /// Decodes the partition's packets for a consumer.
    using Decode = std::function<void(const PacketRange&, BatchConsumer&)>;

    /// The stream outlives it.
    Partition(const Stream& stream, const PacketRange& range, u64 packets)
        : m_stream(&stream), m_range(range), m_rows{{0, packets}}
    {
    }

    /// With one column of a batch in host memory, which has packets.
    static Partition of(const Batch& batch, const Stream& stream, const SpecPointer& spec, const std::stop_token& stop);

    const PacketRange& range() const { return m_range; }
    u64 firstPacket() const { return valueOf(m_range.first); }
    u64 packets() const { return rowsOf(0); }
    /// Known once a column of that level has been made.
    u64 rowsOf(Level level) const { return m_rows.at(level); }
    u64 bytes() const;

    bool has(const ColumnSpec& spec) const { return m_columns.contains(spec.key); }
    /// Makes the columns that are missing, with at most one decode. Throws QueryStopped after a stop.
    void provide(const std::vector<SpecPointer>& specs, Processor& processor, const Decode& decode,
                 const std::stop_token& stop = {}, bool hasWatchdog = false);
    void dropIf(const std::function<bool(const std::string& key)>& unwanted);

    // These need their columns.
    const ColumnView& viewOf(const ColumnSpec& spec) const { return m_columns.at(spec.key).view; }
    Series seriesOf(const ColumnSpec& spec) const;
    BoundProgram bind(const Program& program, Processor& processor) const;

private:
    struct Column {
        ColumnView view;
        u64 capacity = 0;
        Buffer values;
        Buffer present;

        /// Keeps its first `kept` values.
        void reshape(const ColumnSpec& spec, Processor& processor, u64 rows, u32 bytes, u64 kept);
    };

    class Gatherer;

    void scan(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop);
    void derive(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop, bool hasWatchdog);
    u64 packetsUnderWatchdog(const Program& program, Processor& processor) const;

    const Stream* m_stream;
    PacketRange m_range;
    std::map<Level, u64> m_rows;
    std::unordered_map<std::string, Column> m_columns;
};

} // namespace unspool::query
