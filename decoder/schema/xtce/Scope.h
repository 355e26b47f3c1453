#pragma once

#include "decoder/base/Units.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace unspool::xtce {

/// A distance in bits, where the schema alone fixes it.
using FixedBits = std::optional<i64>;

inline FixedBits sum(FixedBits a, FixedBits b)
{
    constexpr i64 kLimit = i64{1} << 40;
    const bool known = a && b && *a > -kLimit && *a<kLimit&& * b> - kLimit && *b < kLimit;
    return known ? FixedBits(*a + *b) : std::nullopt;
}

/// The parameters that a packet has read on its way to the place being lowered. A reference to one that is always
/// there needs no test, which keeps the usual criteria plain enough for a jump table.
class Scope {
public:
    enum class Presence : u8 { Never, Maybe, Always };
    struct Read {
        Presence presence = Presence::Never;
        FixedBits position; ///< From the packet's start, after the prefix.
    };
    using Mark = std::size_t;

    Read find(const std::string& parameter) const;
    void add(const std::string& parameter, FixedBits position);

    Mark mark() const { return m_log.size(); }
    /// What was added since the mark may have been skipped.
    void weaken(Mark mark);
    /// What was added since the mark lies on another branch.
    void restore(Mark mark);

private:
    struct Change {
        Read* read;
        Read before;
    };

    std::unordered_map<std::string, Read> m_reads;
    std::vector<Change> m_log;
};

} // namespace unspool::xtce
