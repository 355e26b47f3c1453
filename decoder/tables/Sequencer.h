#pragma once

#include "decoder/platform/OrderedPipeline.h"
#include "decoder/tables/PacketChoice.h"
#include "decoder/tables/PacketKeys.h"
#include "decoder/tables/SliceBudget.h"
#include "decoder/tables/SliceSink.h"

#include <deque>

namespace unspool {

/// Cuts batches into slices, has a sink prepare them side by side, and appends them in stream order.
class Sequencer : public BatchConsumer {
public:
    /// Is told the stream offset that is reached and the packets so far, one call at a time.
    using Progress = std::function<void(u64 offset, u64 packets)>;

    /// `options` gives the first packet and the stop.
    Sequencer(const PacketChoice& choice, const PacketKeys& keys, SliceSink& sink, const SliceBudget& budget,
              const DecodeOptions& options, Progress progress);

    void begin(Backend backend) override { m_ownsThreads = backend == Backend::Cuda; }
    std::function<void()> consume(const Batch& batch) override;

    // For after the decode.
    bool isWhole() { return !m_pipeline.isAborted(m_pipeline.lock()); }
    u64 packets() const { return m_packets; }

private:
    using Lock = OrderedPipeline::Lock;

    /// A batch's slices.
    struct Job {
        const Batch* batch;
        std::vector<u32> bounds;
        std::size_t next = 0;
        std::shared_ptr<const Batch> withFacts = nullptr; ///< Owns `batch`, if it is set.
    };

    /// Thrown through a sink, where a slice needs its turn and cannot have it now.
    struct NotInTurn {};

    Job slice(const Batch& batch);
    bool work(Job& job, bool mayWait);
    void prepare(const Batch& batch, u32 begin, u32 end, bool mayWait);
    bool hasEnded(const Lock& lock);
    void defer(SliceSink::Work work);
    void runWork(Lock& lock);
    template <class Condition>
    void helpUntil(Lock& lock, Condition holds);
    bool isFull() const { return m_waitingBytes > m_budget.waitingBytes; }

    const PacketChoice& m_choice;
    const PacketKeys& m_keys;
    SliceSink& m_sink;
    const SliceBudget m_budget;
    bool m_ownsThreads = false;
    const std::stop_token m_stop;
    const Progress m_progress;
    const SliceSink::Defer m_defer = [this](SliceSink::Work work) { defer(std::move(work)); };

    u64 m_packets = 0; ///< That are appended.

    // Its positions are packet numbers, and a stop or an error aborts it. Its lock guards all below, and each
    // Job::next.
    OrderedPipeline m_pipeline;
    u64 m_waitingBytes = 0;
    std::deque<SliceSink::Work> m_work;
};

} // namespace unspool
