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
    /// Shares what an equal scan has found and will find, of a stream whose packets this one starts with.
    void continueFrom(const StepScan& earlier) { m_found = earlier.m_found; }

    /// Equal for the scans of one stream that find the same.
    std::string key() const;
    /// For each of the packets: with a period, the wraps up to it; without, 1 if it steps back. Throws QueryStopped.
    std::vector<i64> cellsOf(const PacketRange& range, u64 packets, const std::stop_token& stop);
    /// The value of the first packet that has one. Throws QueryStopped.
    std::optional<i128> firstValue(const std::stop_token& stop);

private:
    struct Step {
        u64 packet;
        i64 total; ///< Of the steps so far, with this one.
    };

    struct Found {
        std::mutex mutex;
        std::vector<Step> steps;
        std::optional<i128> first;
        std::optional<i128> latest;
        /// From the last packet that was seen, where the scan goes on. All that start before its end have been seen.
        std::optional<PacketRange> seen;
        u64 wholeBytes = 0; ///< Of the longest stream that was seen to its end.
    };

    class Reader;

    void scanTo(u64 end, const std::stop_token& stop);
    void take(u64 packet, i128 value);

    const std::shared_ptr<const Plan> m_plan;
    const std::shared_ptr<const Stream> m_stream;
    const SpecPointer m_values;
    const i128 m_period;
    std::shared_ptr<Found> m_found = std::make_shared<Found>();
};

} // namespace unspool::query
