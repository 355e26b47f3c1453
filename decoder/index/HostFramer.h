#pragma once

#include "decoder/core/Framer.h"
#include "decoder/index/SearchMemory.h"

namespace unspool {

/// The work that the host lets a framer do between two looks at whether to stop: a millisecond or so.
constexpr i64 kWorkBetweenStops = 500'000;

/// The framing rule on one host thread, which never gives up and takes linear time over a gap.
class HostFramer {
public:
    /// Both must outlive it.
    HostFramer(const Tables& tables, const StreamView& stream)
        : m_tables(tables), m_stream(stream), m_registers(tables.frame.registers)
    {
    }

    /// Framer::run(), which also returns once kWorkBetweenStops is spent.
    template <class Accept>
    FramingState run(FramingState start, u64 end, Accept accept)
    {
        if (start.locked() || start.offset() != m_searchedTo)
            beginSearch(start.offset());
        m_memory.forgetBefore(m_stream.data + start.offset(), m_tables.maxLength);
        Framer<Sink> framer(m_tables, {m_registers.data()}, m_stream, kWorkBetweenStops, Sink{{}, &m_memory});
        const FramingState state = framer.run(start, end, {m_tables.confirm}, [&](u64 offset, u32 length) {
            beginSearch(offset + length);
            return accept(offset, length);
        });
        m_searchedTo = state.offset();
        m_searchWork += static_cast<u64>(kWorkBetweenStops - framer.workLeft());
        return state;
    }

    /// Whether the current gap has cost seconds in arrays whose ends cannot be remembered, and far more than its length
    /// explains. The rest of it would take time in proportion to its length times `max-length`.
    bool isHopeless() const;
    /// Throws the Error that says so.
    [[noreturn]] void throwHopeless() const;

private:
    struct Sink : NullSink {
        static constexpr bool kRemembers = true;
        SearchMemory& memory() const { return *searchMemory; }
        SearchMemory* searchMemory;
    };

    void beginSearch(u64 offset)
    {
        m_searchedFrom = offset;
        m_searchWork = 0;
        m_memory.unskippedItems = 0;
    }

    const Tables& m_tables;
    const StreamView& m_stream;
    std::vector<i64> m_registers;
    SearchMemory m_memory;
    u64 m_searchedFrom = 0;
    u64 m_searchedTo = 0;
    u64 m_searchWork = 0;
};

} // namespace unspool
