#pragma once

#include "decoder/tables/PacketChoice.h"
#include "decoder/tables/SliceBudget.h"
#include "decoder/tables/SliceSink.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

namespace unspool {

/// Cuts batches into slices, has a sink prepare them side by side, and appends them in stream order.
class Sequencer : public BatchConsumer {
public:
    /// Is told the stream offset that is reached and the packets so far, one call at a time.
    using Progress = std::function<void(u64 offset, u64 packets)>;

    /// `options` gives the backend, the first packet and the stop.
    Sequencer(const PacketChoice& choice, SliceSink& sink, const SliceBudget& budget, const DecodeOptions& options,
              Progress progress);

    std::function<void()> consume(const Batch& batch) override;

    // For after the decode.
    bool isWhole() const { return !m_ended; }
    u64 packets() const { return m_packets; }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// A batch's slices.
    struct Job {
        const Batch* batch;
        std::vector<u32> bounds;
        std::size_t next = 0;
    };

    struct Ready {
        u64 endPacket;
        u64 endOffset;
        u64 packets;
        SliceSink::Prepared prepared;
    };

    /// Thrown through a sink, where a slice needs its turn and cannot have it now.
    struct NotInTurn {};

    Job slice(const Batch& batch) const;
    bool work(Job& job, bool mayWait);
    void prepare(const Batch& batch, u32 begin, u32 end, bool mayWait);
    void appendReady(Lock& lock);
    void defer(SliceSink::Work work);
    void runWork(Lock& lock);
    template <class Condition>
    void helpUntil(Lock& lock, Condition holds);
    bool isFull() const { return m_waitingBytes > m_budget.waitingBytes; }

    const PacketChoice& m_choice;
    SliceSink& m_sink;
    const SliceBudget m_budget;
    const bool m_ownsThreads;
    const std::stop_token m_stop;
    const Progress m_progress;
    const SliceSink::Defer m_defer = [this](SliceSink::Work work) { defer(std::move(work)); };

    // The mutex guards all below, and each Job::next.
    std::mutex m_mutex;
    std::condition_variable m_changed;
    u64 m_next; ///< The first packet of the slice whose turn it is.
    std::map<u64, Ready> m_ready;
    u64 m_waitingBytes = 0;
    bool m_isAppending = false;
    std::deque<SliceSink::Work> m_work;
    bool m_ended = false; ///< By a stop or an error.
    u64 m_packets = 0;
};

} // namespace unspool
