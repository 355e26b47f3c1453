#pragma once

#include "decoder/core/Walk.h"

#include <utility>
#include <vector>

namespace unspool {

/// The trace of one walk: the bits that it read and the rows that it gave. A packet with the same bits there gives the
/// same trace, so in a recording of one layout a comparison or two can stand for each walk.
class WalkTrace : public NullSink {
public:
    static constexpr bool kWantsRows = true;

    /// Walks a packet. False if its trace is not worth following.
    bool record(const Tables& tables, Registers registers, const u8* packet, u32 length, const Room& room);

    /// How many packets in a row, up to `most`, give this trace.
    u32 countFollowers(const u8* first, u64 most) const;

    const std::vector<std::pair<u32, Row>>& rows() const { return m_rows; }

    // For the walk:
    void row(u32 run, const Row& row);
    void reads(u32 bit, u32 bits, bool lsbFirst);
    void readsText() { m_followable = false; }

private:
    /// Some bits of 8 bytes.
    struct Test {
        u32 offset = 0;
        u64 mask = 0;
        u64 value = 0;
    };

    const Run* m_runs = nullptr;
    u32 m_length = 0;
    bool m_followable = false;
    std::vector<Test> m_tests;
    std::vector<std::pair<u32, Row>> m_rows;
};

} // namespace unspool
