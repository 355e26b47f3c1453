#include "decoder/index/HostFramer.h"

#include "decoder/base/Message.h"
#include "decoder/base/Plural.h"

namespace unspool {

bool HostFramer::isHopeless() const
{
    constexpr u64 kItemsOfGrace = 100'000'000;
    constexpr u64 kItemsForEachByte = 1024;
    // An item is 4 units of work. Checksums are work too, but quick, and no reason to stop.
    const u64 items = m_tables.checksumDecides ? m_memory.unskippedItems : m_searchWork / 4;
    return items > kItemsOfGrace + kItemsForEachByte * (m_searchedTo - lesser(m_searchedFrom, m_searchedTo));
}

void HostFramer::throwHopeless() const
{
    throw Error(
        Message(UNSPOOL_TEXT("Decoder", "The search for a packet after offset %1 would take too long: at each "
                                        "byte, an array runs on without an end, as far as the "
                                        "packet's max-length of %2. Set max-length to the longest real packet."),
                m_searchedFrom, countOfBytes(m_tables.maxLength)));
}

} // namespace unspool
