#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/UnitList.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace unspool {

class Stream;

struct ByteRange {
    u64 offset = 0;
    u64 length = 0;

    u64 end() const { return offset + length; }
    bool operator==(const ByteRange&) const = default;
};

struct Channel {
    std::string name;
    /// What a schema reads as `@id`: a CAN identifier with kExtendedId, or the number of a virtual channel, APID, PID
    /// or destination port.
    i64 id = 0;

    u64 units = 0;
    u64 bytes = 0;
    u64 losses = 0;
    i64 firstTime = kNoTime; ///< The earliest.
    i64 lastTime = kNoTime;
};

/// Why a carrier dropped something. Each is a constant, and is known by its address.
struct LossCause {
    const char* key; ///< In JSON, such as "counter-jump".
    SourceText text; ///< A phrase in lowercase, such as "the frame counter jumps".
    /// False for what is only counted, such as corrected frames and error frames: it has no places, breaks no channel
    /// and is nothing to `--strict`.
    bool isLoss = true;
};

struct Loss {
    const LossCause* cause = nullptr;
    std::string channel; ///< Empty if it belongs to none.
    ByteRange place;     ///< In the file.
};

/// What one carrier made of its input.
struct CarrierReport {
    static constexpr std::size_t kMostListedLosses = 100'000;

    struct Count {
        const LossCause* cause = nullptr;
        u64 count = 0;
        u64 bytes = 0;
    };

    std::string name;
    u64 units = 0;
    std::vector<Count> counts; ///< In the order of their first occurrence.
    std::vector<Loss> losses;  ///< The first ones.

    /// The sum of the counts that are losses.
    u64 lost() const;
};

/// How a stream was made from a recording's files. An immutable snapshot, whose lists live as long as it does.
struct Provenance {
    std::vector<std::string> paths;
    /// The files, decompressed and joined. Null where the stream is just that, and then it has no units and no places.
    std::shared_ptr<const Stream> file;
    std::vector<u64> seams;              ///< Where in the file each part but the first begins.
    std::vector<CarrierReport> carriers; ///< Outermost first.

    /// Where bytes are missing inside a file that was decompressed, in order. Nothing is joined across these.
    std::vector<u64> holes(u64 size) const;

    UnitList units;
    u64 longestUnit = 0;
    PlaceList places;
    std::vector<Channel> channels; ///< In the order of their first units or losses.
    /// Each unit's, in nanoseconds, or kNoTime. Null if none has a time.
    const i64* times = nullptr;
    bool knowsDate = true; ///< The times count from 1970 UTC, and not from the start of the recording.
    /// Each channel's units are pieces of one stream, and have yet to be cut into packets.
    bool isJoined = false;

    std::vector<std::shared_ptr<const void>> storage; ///< Of the lists.

    /// Where some bytes of the stream lie in the file, in the stream's order.
    std::vector<ByteRange> placesOf(ByteRange bytes) const;
    /// The offset in the stream of a byte of the file or, if no unit holds that, of the nearest later one. Takes time
    /// in proportion to the places.
    std::optional<u64> offsetOf(u64 fileOffset, u64 streamSize) const;
};

} // namespace unspool
