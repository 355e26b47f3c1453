#pragma once

#include "decoder/cuda/Runtime.h"

#include <deque>
#include <optional>

namespace unspool {

/// Times the phases of a queue's work on the device, on a job's own clock.
class DeviceClock {
public:
    /// The queue must be idle.
    void start(const Queue& queue, const DecodeJob& job)
    {
        m_marks.clear();
        m_zero.record(queue);
        m_zero.wait();
        m_zeroSeconds = job.now();
    }

    /// Any thread may ask this of an event that has happened.
    double timeOf(const Event& event) const { return m_zeroSeconds + event.secondsSince(m_zero); }

    /// What is queued from now on belongs to `phase`. Returns the event that marks the change.
    const Event& enter(const Queue& queue, std::optional<Phase> phase)
    {
        if (m_marks.size() == m_events.size())
            m_events.emplace_back();
        m_events[m_marks.size()].record(queue);
        m_marks.push_back(phase);
        return m_events[m_marks.size() - 1];
    }

    bool isCrowded() const { return m_marks.size() > 1024; }

    /// Waits for the queue, and moves the phases so far to `spans`.
    void collect(const Queue& queue, std::vector<Span>& spans)
    {
        enter(queue, std::nullopt);
        queue.finish();
        for (std::size_t i = 0; i < m_marks.size(); ++i) {
            if (const std::optional<Phase> phase = m_marks[i])
                spans.push_back({*phase, timeOf(m_events[i]), timeOf(m_events[i + 1])});
        }
        m_marks.clear();
    }

private:
    Event m_zero;
    double m_zeroSeconds = 0;
    std::deque<Event> m_events;
    std::vector<std::optional<Phase>> m_marks;
};

} // namespace unspool
