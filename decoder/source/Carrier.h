#pragma once

// A carrier takes bytes and gives units. Each has a file in carriers/, and a line in Carriers.cpp.

#include "decoder/source/Chain.h"
#include "decoder/source/UnitWriter.h"

#include <memory>
#include <optional>
#include <span>

namespace unspool {

/// Bytes for a carrier: a stretch of a file, a whole unit of the carrier around it, or what has arrived of a joined
/// channel. Offsets count from `data`, and those of earlier calls stay good, so a carrier holds ranges and no copies.
struct Input {
    const u8* data = nullptr; ///< May differ from call to call. Stream::kPadding bytes after `end` may be read.
    u64 begin = 0;
    u64 end = 0;
    /// No byte will follow on `end`, so a record that is not whole is cut.
    bool ends = false;
    /// The bytes are one unit. More may come, each starting afresh.
    bool isUnit = false;
    /// Something of this channel is missing just before `begin`.
    bool afterLoss = false;
    /// The bytes up to here are sure to follow on `end`. They may be looked at, but not taken yet.
    u64 ahead = 0;
    std::span<const u64> seams; ///< In a file: where each of its parts but the first begins.
};

/// A carrier at work on a file, or on one channel of the carrier around it.
class Unwrapper {
public:
    virtual ~Unwrapper() = default;

    /// Takes whole records, and returns the offset of the first byte that it did not take. Unless `in.ends`, the next
    /// call starts there with more bytes. It must not wait for more than kLongestUnit. Throws Error only for an input
    /// that is not of its kind at all, or past a limit; damage is a loss.
    virtual u64 take(const Input& in, UnitWriter& out) = 0;

    /// After the last call: gives or loses what it still holds.
    virtual void finish(const u8* /*data*/, UnitWriter& /*out*/) {}

    /// False if its times count from the start of the recording.
    virtual bool knowsDate() const { return true; }

    // The rest lets threads share a file. It decides speed, and never the result.

    /// A scout is an unwrapper that starts in the middle, and knows only what this one knows now. This moves `in.begin`
    /// to the likeliest start of a record, or returns null. Several threads call it at once.
    ///
    /// A scout hands each record that depends on earlier ones to UnitWriter::defer(), and may stop early.
    virtual std::unique_ptr<Unwrapper> scout(Input& /*in*/) const { return nullptr; }
    /// This one has come to just where the scout started. Does what the scout assumed still hold?
    virtual bool trusts(const Unwrapper& /*scout*/) const { return true; }
    /// This one has taken the deferred records, each as a unit, and goes on from where the scout stopped.
    virtual void catchUp(Unwrapper& /*scout*/) {}
};

struct Carrier {
    const char* name;
    SourceText title; ///< A few words, such as "UDP datagrams in a pcap or pcapng capture".
    std::span<const CarrierKey> keys = {};

    /// Throws Error for keys that do not go together. Null for a compression, which Parts.h undoes.
    std::unique_ptr<Unwrapper> (*start)(const Via& via) = nullptr;
    /// The name and id for a key of UnitWriter::select(). Null where units keep the channel around them.
    Channel (*describe)(const ChannelKey& key) = nullptr;

    /// Whether a file that starts so is surely of this kind, and opens without keys. It gets up to a megabyte.
    bool (*recognises)(std::span<const u8> head) = nullptr;
    /// Keys that fit the start of a file, or what a carrier made of it, spelt as after the colon of `--via`.
    std::optional<std::string> (*propose)(const Stream& head) = nullptr;

    bool givesTime = false;
    bool givesStreams = false;    ///< Its channels are joined.
    bool joinsInput = false;      ///< It reads each channel around it as a stream, even one that is not joined.
    bool keepsEmptyUnits = false; ///< A unit without bytes can be a packet: see UnitKind::Empty.
    bool unitsArePackets = false; ///< As if with `--framing unit`.
};

/// In the order in which they are listed, recognised and proposed.
std::span<const Carrier* const> carriers();

} // namespace unspool
