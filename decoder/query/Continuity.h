#pragma once

// Where data was lost: for each kind, channel or other key, its rate, its dropouts and the jumps of its counter.

#include "decoder/query/QueryEngine.h"

namespace unspool {

struct ContinuityRequest {
    /// The packets go by APID under CCSDS framing, with its sequence count; else by kind, or by channel if the schema
    /// has just one kind. The time is the source's, if it has one.
    explicit ContinuityRequest(QuerySource from);

    /// These two take terms, and throw QueryError. A key does away with a counter that was not set.
    void setKey(const std::string& text);
    void setCounter(const std::string& text);

    QuerySource source;
    Term key;
    /// It wraps after Term::counterBits, or else after 64.
    std::optional<Term> counter;
    bool isByApid = false;

private:
    Term oneValue(const std::string& text) const;

    bool m_hasOwnCounter = false;
};

/// The packets of one key. Times are in ticks of the source's clock.
struct Continuity {
    /// A packet after a dropout, a jump, or both.
    struct Break {
        PacketNumber packet{};
        std::optional<i64> ticks;
        u64 dropout = 0; ///< The step in time, if it is one.
        bool isJump = false;
        u64 from = 0; ///< Of a jump, like the next two.
        u64 to = 0;
        u64 skipped = 0;

        bool operator==(const Break&) const = default;
    };

    Quantity key;
    u64 packets = 0;
    PacketNumber firstPacket{};

    u64 timed = 0; ///< The packets with a time.
    i64 earliest = 0;
    i64 latest = 0;
    /// The lower median of the steps forwards, as the mean of those that agree with it in their first 6 bits. 0 without
    /// any.
    u64 usualStep = 0;
    u64 dropouts = 0; ///< See Dropout.h.

    u64 jumps = 0;   ///< Steps of the counter other than 1.
    u64 skipped = 0; ///< The counts that jumps left out. A repeat or a step back leaves out none.

    u64 breakCount = 0;
    std::vector<Break> breaks; ///< The first ones.

    /// Packets in a second, from the earliest to the latest.
    std::optional<double> rate() const;
};

/// Nothing where a counter that wraps after `bits` goes up by 1. Else the counts that it leaves out, of which a repeat
/// or a step back has none.
inline std::optional<u64> jumpOf(u64 from, u64 to, u32 bits)
{
    const u64 skipped = (to - from - 1) & lowMask(bits);
    return skipped == 0 ? std::nullopt : std::optional(skipped >> (bits - 1) == 0 ? skipped : 0);
}

/// For a rate or a usual step: three digits, or all those before the point.
std::string roughText(double value);

/// By key, for the scope's packets that have one. Idle APIDs have no breaks. The keys share `mostListed` breaks
/// equally, but each lists one at least. Throws Error for more than 65,536 keys.
std::vector<Continuity> continuityOf(QueryEngine& engine, const QueryScope& scope, const ContinuityRequest& request,
                                     u64 mostListed);

} // namespace unspool
