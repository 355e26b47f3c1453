#pragma once

#include "decoder/source/Carrier.h"

#include <memory>
#include <span>

namespace unspool {

/// Undoes one member of an archive: a gzip member, a zstd or lz4 frame, an xz or bzip2 stream.
class Decompressor {
public:
    enum class State : u8 { Going, Ended, Damaged };
    struct Step {
        u64 read = 0;
        u64 written = 0;
        State state = State::Going;
    };

    Decompressor() = default;
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    virtual ~Decompressor() = default;

    /// Each span has less than 4 GiB. A step that neither reads nor writes needs more input.
    virtual Step step(std::span<const u8> from, std::span<u8> to) = 0;
};

struct Compression {
    const Carrier* carrier;
    std::unique_ptr<Decompressor> (*start)();
};

/// That of the member with which these bytes start, or null.
const Compression* compressionOf(std::span<const u8> bytes);

} // namespace unspool
