#pragma once

#include "decoder/query/Partition.h"
#include "decoder/query/QueryEngine.h"

#include <atomic>

namespace unspool::query {

/// A stream's partitions with the columns that recent queries needed, in one processor's memory.
class ColumnCache {
public:
    /// What a task on a partition is told.
    struct Visit {
        Partition& partition;
        std::size_t index;
        u64 packets; ///< Of the partition, as far as the scope reaches.
        PacketMask scope;
    };

    /// `decoder` is used only with a GPU. The options' threads and memory are not 0. `each` is counted for
    /// the index, or null for the packets as rows.
    ColumnCache(std::shared_ptr<const StreamIndex> index, const DecodeOptions& options, Decoder& decoder,
                std::shared_ptr<Processor> processor, std::shared_ptr<const StructureRows> each = nullptr);

    /// Whether it was made for the same packets and options.
    bool serves(const QueryScope& scope) const;
    const std::shared_ptr<const StructureRows>& each() const { return m_each; }
    /// Of level 0, in the whole stream.
    u64 rowCount() const;
    Processor& processor() const { return *m_processor; }
    const std::shared_ptr<Processor>& sharedProcessor() const { return m_processor; }
    const DecodeOptions& options() const { return m_options; }
    u64 budget() const { return m_budget; }
    u64 bytes() const { return m_bytes; }

    /// Readies for passes that need these columns, and gives the number of partitions. The passes skip those that have
    /// no packet number from `begin` up to `end`.
    std::size_t prepare(std::vector<SpecPointer> specs, double begin = 0, double end = HUGE_VAL);
    /// Calls `task` for each partition with packets of the scope, with the prepared columns. On the CPU it does so from
    /// several threads. The pass is the part of the query's progress from `from` to `to`.
    void pass(const QueryScope& scope, const std::function<void(const Visit&)>& task, double from = 0, double to = 1);

    /// Remembers where a set's words are in the processor's memory.
    void keep(const std::shared_ptr<const PacketSet>& set, std::shared_ptr<const u8> words);

private:
    struct Use {
        u64 query = 0; ///< The last that needed it.
        u64 patience = 0;
    };

    void cutPartitions(u64 mostPackets);
    void drop(const std::function<bool(const std::string&)>& unwanted);
    const u32* wordsOf(const std::shared_ptr<const PacketSet>& set);
    void carry(const QueryScope& scope, const ColumnSpec& spec, double from, double to);
    void visitAll(const QueryScope& scope, const std::function<void(const Visit&)>& task, double from, double to);
    void visit(const QueryScope& scope, const Visit& visit, const std::function<void(const Visit&)>& task);

    const std::shared_ptr<const StreamIndex> m_index;
    const DecodeOptions m_options;
    Decoder& m_decoder;
    const std::shared_ptr<Processor> m_processor;
    const std::shared_ptr<const StructureRows> m_each;
    u64 m_budget = 0;
    u32 m_threads = 1;
    u64 m_mostPackets = 0; ///< In a partition.

    std::vector<Partition> m_partitions;
    std::atomic<u64> m_bytes = 0;
    std::vector<SpecPointer> m_wanted;
    std::vector<SpecPointer> m_lookingBack; ///< Those with a History that they need, each after its inputs.
    std::pair<double, double> m_wantedPackets;
    std::unordered_map<std::string, Use> m_uses;
    u64 m_query = 0;

    std::weak_ptr<const PacketSet> m_set;
    std::shared_ptr<const u8> m_setWords;
};

} // namespace unspool::query
