#pragma once

#include "decoder/platform/Stream.h"

#include <functional>
#include <stop_token>
#include <vector>

namespace unspool::guess {

/// The start of a stream, and what each of its bytes costs to describe for someone who knows of no packets.
///
/// That is the chance against which all evidence is measured. It knows how common each byte is, and how bytes follow
/// those 1, 2 and 4 before them, so that fill, text and arrays of samples prove no framing.
class Sample {
public:
    Sample(std::shared_ptr<const Stream> stream, u64 mostBytes, bool isWholeStream);

    /// Stream::kPadding bytes on either side may be read.
    const u8* data() const { return m_stream->data(); }
    u32 size() const { return m_size; }
    const Stream& stream() const { return *m_stream; }
    /// Whether stream() ends where the recording does.
    bool knowsEnd() const { return m_knowsEnd; }

    static constexpr u32 kCostsInBit = 16;
    /// One for each byte, and 0 for kMargin bytes on either side.
    const u8* costs() const { return m_costs.data() + kMargin; }
    static constexpr u32 kMargin = 128;

    double bitsPerByte() const { return m_bitsPerByte; }

private:
    std::shared_ptr<const Stream> m_stream;
    u32 m_size;
    bool m_knowsEnd;
    std::vector<u8> m_costs;
    double m_bitsPerByte = 0;
};

/// How a search may spend its time.
struct Effort {
    u32 threads = 1;
    std::stop_token stop;

    /// inParallel(), which begins no more work after a stop.
    void forEach(u64 count, const std::function<void(u64)>& work) const;
};

} // namespace unspool::guess
