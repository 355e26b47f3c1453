#pragma once

#include "decoder/job/DecodeOptions.h"
#include "decoder/query/ColumnSpec.h"

#include <mutex>

namespace unspool::query {

/// Finds where a packet's value steps back from that of the nearest earlier packet that has one. That depends on all
/// earlier packets, so it decodes the stream from its start, as far as it is asked, and remembers. Any thread may ask.
class StepScan {
public:
    /// `values` has an integer for each packet. With a `period` it is a counter that wraps after so much: a step back
    /// by more than half of that is a wrap, and such a step ahead undoes one.
    StepScan(std::shared_ptr<const Plan> plan, std::shared_ptr<const Stream> stream, SpecPointer values, i128 period);

    /// Equal for the scans of one stream that find the same.
    std::string key() const;
    /// For each of the packets: with a period, the wraps up to it; without, 1 if it steps back. Throws QueryStopped.
    std::vector<i64> cellsOf(const PacketRange& range, u64 packets, const std::stop_token& stop);

private:
    struct Step {
        u64 packet;
        i64 total; ///< Of the steps so far, with this one.
    };

    class Reader;

    void scanTo(u64 end, const std::stop_token& stop);
    void take(u64 packet, i128 value);

    const std::shared_ptr<const Plan> m_plan;
    const std::shared_ptr<const Stream> m_stream;
    const SpecPointer m_values;
    const i128 m_period;

    std::mutex m_mutex;
    std::vector<Step> m_steps;
    std::optional<i128> m_latest;
    /// From the last packet that was seen, where the scan goes on. All that start before its end have been seen.
    std::optional<PacketRange> m_seen;
};

} // namespace unspool::query
