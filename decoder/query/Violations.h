#pragma once

#include "decoder/query/LimitCheck.h"
#include "decoder/query/QueryEngine.h"

namespace unspool {

/// What went out of the schema's limits.
struct Violations {
    static constexpr u32 kMostMarks = 4096;

    struct Moment {
        PacketNumber packet{};
        std::optional<i64> ticks; ///< Of the index's clock.
    };

    /// The values of one element that are out of limits.
    struct Element {
        NodeId node = kNone; ///< The first of those that have this path.
        std::string path;    ///< As a filter spells it.
        u64 warnings = 0;
        u64 alarms = 0;
        /// Engineering values. Empty where all are NaN.
        std::optional<Finding> min;
        std::optional<Finding> max;
        Moment first{PacketNumber{~u64{0}}};
        Moment last;
    };

    /// The worst in a stretch of the stream, and the first packet that has it.
    struct Mark {
        Alert alert = Alert::None;
        PacketNumber packet{};
    };

    std::shared_ptr<const StreamIndex> index;
    u64 limitedElements = 0;
    /// Each packet counts by its worst.
    u64 warningPackets = 0;
    u64 alarmPackets = 0;
    std::vector<Element> elements; ///< The most alarms first, then the most warnings.
    std::vector<Mark> marks;       ///< For each `markBytes` of the stream, as far as there are any.
    u64 markBytes = 1;
};

/// Of the scope's packets, with one decode, or none where the schema has no limits. `clock` may be null. `earlier` is
/// of packets that the index starts with, which are not decoded again. Throws Error and QueryStopped.
Violations findViolations(Decoder& decoder, const QueryScope& scope, const Clock* clock,
                          const Violations* earlier = nullptr);

} // namespace unspool
