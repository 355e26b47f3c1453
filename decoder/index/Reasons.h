#pragma once

// Words for what went wrong in a packet. They come from walking it once more with a sink that listens.

#include "decoder/index/StreamBrowser.h"

namespace unspool {

struct Explanation {
    std::vector<Reason> reasons; ///< In the order in which they arose. If it does not frame, the last says why.
    bool frames = false;         ///< With at least one byte.
    bool sound = false;
    u32 length = 0;
};

/// What the schema makes of the bytes at an offset. Unless `mayBeCut`, packets are known to follow.
Explanation explainPacket(const StreamIndex& index, u64 offset, bool mayBeCut = true);

/// Why the framing rule accepted no packet at the first byte of a gap.
Reason explainGap(const StreamIndex& index, u64 offset, u64 length);

/// Why a stream's preamble does not frame.
Message explainPreamble(const Plan& plan, const Stream& stream);

} // namespace unspool
