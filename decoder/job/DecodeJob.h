#pragma once

#include "decoder/columns/Batch.h"
#include "decoder/index/IndexBuilder.h"
#include "decoder/job/DecodeResult.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Stream.h"

#include <chrono>

namespace unspool {

/// Where a batch stands in the stream: what all the batches before it add up to.
struct BatchNumbering {
    u64 packets = 0;
    u64 packetsEnd = 0;
    std::vector<Occurrences> runs;

    /// Gives a batch its first packet, row and item numbers, and moves past it.
    void number(Batch& batch, u64 batchEnd);
};

/// A batch that is done, on its way to being counted.
struct FinishedBatch {
    BatchSummary summary;
    FramingState exit;
    u64 digest = 0;
    u64 columnBytes = 0;
};

/// One decode, from its start to its result. Backends move it forward, so that one can go on where another stopped.
/// Its const members serve any thread; the others, one at a time.
class DecodeJob {
public:
    DecodeJob(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
              const DecodeOptions& options);
    DecodeJob(const DecodeJob&) = delete;
    DecodeJob& operator=(const DecodeJob&) = delete;

    const Plan& plan() const { return *m_index.index().plan; }
    const Stream& stream() const { return *m_index.index().stream; }
    const DecodeOptions& options() const { return m_options; }
    const StreamIndex& index() const { return m_index.index(); }
    const Tables& tables() const { return m_tables; }
    StreamView view() const { return viewOf(stream()); }
    u64 memory() const { return m_memory; }
    /// Mapped pages count as this process's memory.
    bool mayStayMapped() const { return stream().size() <= m_memory / 4; }
    bool stopped() const { return m_options.stop.stop_requested(); }
    /// Seconds since the start.
    double now() const;

    /// Frames a few packets from a true cursor, to learn how to guess later ones.
    Guess sample(FramingState from) const;

    /// How far the committed batches reach.
    FramingState cursor() const { return m_cursor; }
    /// No packet that starts here or later is decoded.
    u64 end() const { return m_options.range ? valueOf(m_options.range->end) : stream().size(); }
    bool done() const { return m_cursor.offset() >= end(); }
    /// Counts the next batch in stream order. Throws Error if the stream was cut meanwhile.
    void commit(const FinishedBatch& batch);
    /// Lets go of the pages that are done, unless the stream may stay mapped.
    void releaseBefore(u64 offset);

    DecodeResult finish();

    /// As of the cursor, whenever no backend is at work.
    BatchNumbering numbering;
    std::vector<Span> spans;
    DecodeResult result;

private:
    const DecodeOptions& m_options;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    IndexBuilder m_index;
    Tables m_tables;
    FramingState m_cursor;
    u64 m_memory;
    u64 m_released = 0; ///< The stream's pages before here have left this process's memory.
    double m_nextProgress = 0;
};

} // namespace unspool
