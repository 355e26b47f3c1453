#pragma once

#include "decoder/query/QueryEngine.h"
#include "decoder/schema/SchemaReader.h"

namespace unspool {

class Batch;

namespace query {
class StepScan;
struct ColumnSpec;
} // namespace query

/// The time of one stream's packets, in *ticks*: elapsed nanoseconds, from 1970 where it has a date. They reach from
/// 1678 to 2261; a packet outside has no time. Any thread may use it.
class Clock {
public:
    enum class Origin : u8 { Setting, Schema, Carrier };

    /// By the setting, else the schema, else the carrier; null if none gives a time. A null stream serves to check the
    /// first two. `earlier` is the clock of a stream whose packets this one starts with, and whose findings are kept.
    /// Throws QueryError for a place in the setting's term, and otherwise Error.
    static std::shared_ptr<const Clock> of(const std::shared_ptr<const Plan>& plan,
                                           const std::shared_ptr<const Stream>& stream, const TimeSetting& setting = {},
                                           const Clock* earlier = nullptr);

    Origin origin() const { return m_origin; }
    /// Otherwise its start is unknown.
    bool hasDate() const { return m_epoch.has_value(); }
    bool countsLeapSeconds() const { return m_epoch && m_epoch->countsLeapSeconds; }

    /// An integer term, for valuesIn() and for any query.
    const Term& ticks() const { return m_ticks; }
    /// Of each packet of a batch in host memory. Throws QueryStopped.
    std::vector<std::optional<i64>> ticksIn(const Batch& batch, const std::stop_token& stop = {}) const;

    /// Of the stream's first packet that has a time. Throws QueryStopped.
    std::optional<i64> firstTicks(const std::stop_token& stop = {}) const;

    Time timeAt(i64 ticks) const;
    /// The nearest that there are.
    i64 ticksAt(Time time) const;
    /// ISO 8601, or without a date the seconds in all their digits.
    std::string text(i64 ticks) const;

    /// A column that is 1 for each packet whose time is before that of the nearest earlier packet with one.
    const std::shared_ptr<const query::ColumnSpec>& backwardSteps() const { return m_backwardSteps; }

private:
    class Maker;

    Origin m_origin = Origin::Setting;
    std::optional<Epoch> m_epoch;
    std::shared_ptr<const Stream> m_stream;
    Term m_ticks;
    std::shared_ptr<const query::ColumnSpec> m_backwardSteps;
    std::vector<std::shared_ptr<query::StepScan>> m_scans;
};

/// Nanoseconds as seconds, with all their digits and at least so many decimals.
std::string secondsText(i128 nanoseconds, std::size_t leastDecimals = 1);

/// For where a time is asked for and Clock::of() gives none.
Message whyNoTime();

/// Among the scope's packets, the first with the earliest time from `ticks` on; without any, with the latest time.
std::optional<PacketNumber> packetAtTime(QueryEngine& engine, const QueryScope& scope, const Clock& clock, i64 ticks);

/// Compiles the time that a schema declares, which its reader cannot. A fault becomes one of its errors.
void checkTime(LoadedSchema& schema);

} // namespace unspool
