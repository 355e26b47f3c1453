#pragma once

#include "decoder/platform/Store.h"
#include "decoder/platform/Stream.h"
#include "decoder/source/Carrier.h"
#include "decoder/source/UnwrapOptions.h"

namespace unspool {

/// A stream's units sorted by channel, so that each channel lies in one piece. It plays them back in the order in which
/// they arrived.
class JoinedChannels {
public:
    JoinedChannels(const std::shared_ptr<const Stream>& input, const std::shared_ptr<Allowance>& allowance,
                   const UnwrapOptions& options);

    /// Null if it was stopped.
    const std::shared_ptr<const Stream>& bytes() const { return m_bytes; }

    /// A channel's next unit, with all of it that has not been taken yet.
    Input arrive(u32 channel);
    void took(u32 channel, u64 offset) { m_channels[channel].taken = offset; }

private:
    struct Cursor {
        u64 next = 0;      ///< Like the next two, a unit of m_bytes.
        u64 streamEnd = 0; ///< The first after a loss.
        u64 end = 0;
        u64 taken = 0;
    };

    void sort(const std::shared_ptr<const Stream>& input, const std::shared_ptr<Allowance>& allowance,
              const UnwrapOptions& options);

    std::shared_ptr<const Stream> m_bytes;
    std::vector<Cursor> m_channels;
};

} // namespace unspool
