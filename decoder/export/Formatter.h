#pragma once

#include "decoder/export/ExportPlan.h"

namespace unspool {

class Stream;

/// Turns packets into the bytes of CSV, JSON Lines or raw files. One thread uses it at a time; it keeps its memory.
class Formatter {
public:
    /// Bytes for the end of a file. The key is the file's stem, or in a split by value that value.
    struct Output {
        std::string key;
        std::string_view bytes;
    };
    using Spill = std::function<void(const std::vector<Output>&)>;

    Formatter(const ExportPlan& plan, const Stream& stream, u64 limit);
    Formatter(const Formatter&) = delete;
    Formatter& operator=(const Formatter&) = delete;

    /// Whenever the bytes reach the limit they go to `spill`, which may throw. The rest is returned, and lasts until
    /// the next call.
    std::vector<Output> format(const Batch& batch, std::span<const u32> packets, const Spill& spill);

    u64 bytes() const { return m_text.size(); }

private:
    struct Start {
        std::string key;
        u64 position;
    };

    std::vector<Output> outputs() const;
    void begin(std::string key);
    void formatTables(const Batch& batch, std::span<const u32> packets);
    void copyPackets(const Batch& batch, std::span<const u32> packets);
    void splitByKind(const Batch& batch, std::span<const u32> packets);
    void splitByValue(const Batch& batch, std::span<const u32> packets);

    const ExportPlan& m_plan;
    const Stream& m_stream;
    const u64 m_limit;
    TextBuffer m_text;
    std::vector<Start> m_starts;
    TableChunk m_chunk;
};

/// What a file starts with: a table's header, or the stream's preamble.
std::string headOf(const ExportPlan& plan, const Stream& stream, u64 preambleBytes, const std::string& key);

/// The name of a value's file, before it is made safe and unique.
std::string splitStem(const ExportPlan& plan, const std::string& key);

/// The JSON lines of some packets of a batch.
void appendLines(TextBuffer& out, const ExportPlan& plan, const Batch& batch, std::span<const u32> packets);

} // namespace unspool
