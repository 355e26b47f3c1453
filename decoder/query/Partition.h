#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/query/ColumnSpec.h"
#include "decoder/query/Processor.h"

#include <map>
#include <unordered_map>

namespace unspool {
class StructureRows;
}

namespace unspool::query {

/// A program in a processor's memory, bound to the columns of one partition.
struct BoundProgram {
    Routine routine;
    Loops loops;
    Buffer memory;
};

/// The columns of consecutive packets, or of a structure's occurrences in them. These then take the packets' place as
/// the rows of level 0, in all but range().
class Partition {
public:
    /// Decodes the partition's packets for a consumer.
    using Decode = std::function<void(const PacketRange&, BatchConsumer&)>;

    /// The stream outlives it. Occurrences that are not counted so far are numbered from 0, once provide() has found
    /// them.
    Partition(const Stream& stream, const PacketRange& range, u64 packets,
              std::shared_ptr<const StructureRows> each = nullptr);

    /// With some columns of a batch in host memory, which has packets.
    static Partition of(const Batch& batch, const Stream& stream, const std::vector<SpecPointer>& specs,
                        const std::stop_token& stop, std::shared_ptr<const StructureRows> each = nullptr);

    const PacketRange& range() const { return m_range; }
    u64 firstPacket() const { return m_firstRow; }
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
    /// Its values, or its presence if it has no others.
    std::shared_ptr<const u8> toHost(const ColumnSpec& spec, Processor& processor) const;
    Series seriesOf(const ColumnSpec& spec) const;
    BoundProgram bind(const Program& program, Processor& processor) const;

    /// By the key of a Previous or Difference column: what the rows before the partition leave to it. Where that is
    /// missing, the column's History is asked.
    std::unordered_map<std::string, std::vector<End>> carried;
    const StreamIndex* index = nullptr; ///< Helps a History, if it is set.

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
    class Rerooting;

    [[noreturn]] static void throwStreamChanged();
    void judge(const ColumnSpec& spec, Processor& processor, const Decode& decode);
    void scan(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop);
    void lookBack(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop);
    void derive(const ColumnSpec& spec, Processor& processor, const std::stop_token& stop, bool hasWatchdog);
    u64 packetsUnderWatchdog(const Program& program, Processor& processor) const;

    const Stream* m_stream;
    PacketRange m_range;
    u64 m_packets;
    std::shared_ptr<const StructureRows> m_each;
    u64 m_firstRow;
    std::map<Level, u64> m_rows;
    std::unordered_map<std::string, Column> m_columns;
};

} // namespace unspool::query
