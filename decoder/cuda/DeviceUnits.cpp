#include "decoder/cuda/DeviceUnits.h"

#include "decoder/platform/Provenance.h"

namespace unspool {

u64 DeviceUnits::bytesFor(const Stream& stream, u64 most)
{
    return lesser(stream.units().count * sizeof(UnitMark), greater(most, 4 * kKiB));
}

u64 DeviceUnits::cover(const std::shared_ptr<const Stream>& stream, u64 begin, u64 end, u64 mostBytes,
                       const Queue& queue)
{
    const UnitList units = stream->units();
    if (units.count == 0) {
        m_count = 0;
        forget();
        return end;
    }
    // The unit before the first says where that begins.
    const u64 first = greater<u64>(units.unitAt(begin), 1) - 1;
    const u64 wanted = units.unitAt(end - 1) + 1;
    const bool isNew = m_stream.lock() != stream;
    if (isNew) {
        forget();
        const u64 idBytes = stream->provenance()->channels.size() * sizeof(i64);
        m_marks.reserve(bytesFor(*stream, mostBytes));
        m_ids.reserve(idBytes);
        queue.copy(m_ids.data(), units.ids, idBytes);
        m_stream = stream;
    }
    const u64 capacity = m_marks.size() / sizeof(UnitMark);
    if (isNew || first < m_first || first > m_first + m_count || wanted > m_first + capacity) {
        m_first = first;
        m_count = 0;
    }
    const u64 count = lesser(wanted - m_first, capacity);
    if (count > m_count) {
        queue.copy(m_marks.data() + m_count * sizeof(UnitMark), units.marks + m_first + m_count,
                   (count - m_count) * sizeof(UnitMark));
        m_count = count;
    }
    return lesser(end, units.marks[m_first + m_count - 1].end());
}

UnitList DeviceUnits::list() const
{
    return {reinterpret_cast<const UnitMark*>(m_marks.data()), m_count, reinterpret_cast<const i64*>(m_ids.data())};
}

void DeviceUnits::release()
{
    forget();
    m_marks.clear();
    m_ids.clear();
}

} // namespace unspool
