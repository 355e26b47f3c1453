#pragma once

#include "decoder/cuda/Runtime.h"
#include "decoder/platform/Stream.h"

namespace unspool {

/// The ends of a stream's units on the device. They stay there between decodes, as far as they fit.
class DeviceUnits {
public:
    /// What it takes for a stream, out of `most`.
    static u64 bytesFor(const Stream& stream, u64 most);

    /// Copies the units from `begin` towards `end` that are not there yet. Returns how far they reach.
    u64 cover(const std::shared_ptr<const Stream>& stream, u64 begin, u64 end, u64 mostBytes, const Queue& queue);
    /// Good for the offsets that were last covered.
    UnitList list() const;

    void forget() { m_stream.reset(); }
    void release();
    u64 deviceBytes() const { return m_marks.size() + m_ids.size(); }

private:
    DeviceBuffer m_marks;
    DeviceBuffer m_ids;
    std::weak_ptr<const Stream> m_stream;
    u64 m_first = 0; ///< The stream's unit that is held first.
    u64 m_count = 0;
};

} // namespace unspool
