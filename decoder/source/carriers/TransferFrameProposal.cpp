// Works out a link's format. The length is the first at which the headers' counters run on, and checksums show
// themselves. The insert zone and the OCF are those with which the packets' lengths lead from pointer to pointer.

#include "decoder/platform/Stream.h"
#include "decoder/source/carriers/ReedSolomon.h"
#include "decoder/source/carriers/TransferFrame.h"

#include <algorithm>
#include <map>
#include <vector>

namespace unspool {
namespace {

constexpr u32 kShortestProposed = 16;
constexpr u32 kLongestInsertProposed = 64;
constexpr std::size_t kHeadersCompared = 32;
constexpr std::size_t kFramesWalked = 128;

using Frames = std::vector<const u8*>;

template <class Test>
bool holdsForMost(const Frames& frames, Test test)
{
    return 2 * std::count_if(frames.begin(), frames.end(), test) > std::ssize(frames);
}

/// Whether most frames follow an earlier one. Some idle channels never count, and are left out.
bool countersRunOn(const FrameFormat& format, std::span<const u8* const> frames)
{
    std::size_t following = 0;
    std::size_t others = 0;
    for (std::size_t i = 1; i < frames.size() && others <= kHeadersCompared / 2; ++i) {
        const u8* const frame = frames[i];
        const auto isBefore = [&](const u8* earlier) { return format.follows(earlier, frame); };
        if (format.couldBeFrame(frame) && std::any_of(frames.data(), frames.data() + i, isBefore))
            ++following;
        else if (!format.couldBeFrame(frame) || !format.isIdleChannel(format.idOf(frame)))
            ++others;
    }
    return following > 0 && following >= others;
}

struct Score {
    i64 agreeing = 0;
    i64 disagreeing = 0;

    i64 net() const { return agreeing - disagreeing; }
};

Score scorePointers(const FrameFormat& format, const Frames& frames)
{
    struct Walk {
        std::vector<u8> bytes; ///< Since the last pointer.
        u32 nextCount = 0;
    };
    std::map<u32, Walk> walks;
    Score score;
    std::size_t walked = 0;
    for (const u8* const frame : frames) {
        const u32 id = format.idOf(frame);
        if (!format.couldBeFrame(frame) || format.isIdleChannel(id) || !format.holdsPackets(frame))
            continue;
        Walk& walk = walks[id];
        if (format.countOf(frame) != walk.nextCount)
            walk.bytes.clear();
        walk.nextCount = format.countAfter(format.countOf(frame));
        const FrameFormat::Zone zone = format.zoneOf(frame);
        if (zone.pointer == FrameFormat::kOnlyIdleData)
            continue;
        if (++walked > kFramesWalked)
            break;
        const bool hasStart = zone.pointer != FrameFormat::kNoPacketStarts;
        const u32 start = hasStart ? zone.begin + zone.pointer : zone.end;
        if (zone.begin >= zone.end || (hasStart && start >= zone.end)) {
            ++score.disagreeing;
            walk.bytes.clear();
            continue;
        }
        if (!walk.bytes.empty())
            walk.bytes.insert(walk.bytes.end(), frame + zone.begin, frame + start);
        if (!hasStart)
            continue;
        if (const u64 size = walk.bytes.size(); size != 0) {
            walk.bytes.resize(size + 16);
            u64 at = 0;
            while (at < size && couldBeSpacePacket(&walk.bytes[at]))
                at += spacePacketLength(&walk.bytes[at]);
            ++(at == size ? score.agreeing : score.disagreeing);
        }
        walk.bytes.assign(frame + start, frame + zone.end);
    }
    return score;
}

std::optional<std::string> keysFor(FrameFormat format, const Frames& frames)
{
    format.hasCrc = holdsForMost(frames, [&](const u8* frame) { return format.crcHolds(frame); });
    format.hasHeaderControl =
        format.isAos && holdsForMost(frames, [&](const u8* frame) {
            return headerControlOf(format.idOf(frame) << 8 | frame[5]) == readSimple(frame, 48, 16, false);
        });
    FrameFormat best = format;
    Score bestScore = scorePointers(format, frames);
    for (; format.isAos && format.insert <= kLongestInsertProposed; ++format.insert) {
        for (const bool hasOcf : {false, true}) {
            format.hasOcf = hasOcf;
            const Score score = format.length > format.overhead() ? scorePointers(format, frames) : Score{};
            if (score.net() > greater<i64>(bestScore.net(), 0)) {
                best = format;
                bestScore = score;
            }
        }
    }
    // Where packets are too few to tell, as at the start of a pass, the frames must speak for themselves.
    const bool isIdle = holdsForMost(frames, [&](const u8* frame) {
        return best.isIdleChannel(best.idOf(frame)) || best.zoneOf(frame).pointer == FrameFormat::kOnlyIdleData;
    });
    if (bestScore.net() <= 0 && !best.hasCrc && !(isIdle && bestScore.disagreeing == 0))
        return std::nullopt;
    return "length=" + std::to_string(best.length) + (best.hasCrc ? ",crc" : "") + (best.hasOcf ? ",ocf" : "") +
           (best.insert != 0 ? ",insert=" + std::to_string(best.insert) : "") + (best.hasHeaderControl ? ",fhec" : "");
}

std::optional<std::string> proposeForUnits(const Stream& head, bool isAos)
{
    const UnitList units = head.units();
    std::map<u64, Frames> byLength;
    const u64 count = lesser<u64>(units.count, 4096);
    for (u64 unit = 0; unit < count; ++unit)
        byLength[units.marks[unit].end() - units.beginOf(unit)].push_back(head.data() + units.beginOf(unit));
    for (const auto& [length, frames] : byLength) {
        if (2 * frames.size() <= count || length < kShortestProposed || length > FrameFormat::kLongest)
            continue;
        const FrameFormat format{isAos, static_cast<u32>(length)};
        if (countersRunOn(format, {frames.data(), lesser(frames.size(), kHeadersCompared)}))
            return keysFor(format, frames);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> proposeFrameFormat(const Stream& head, bool isAos)
{
    if (head.units().count != 0 && !head.provenance()->isJoined)
        return proposeForUnits(head, isAos);

    FrameFormat format{isAos, kShortestProposed};
    if (!format.couldBeFrame(head.data()))
        return std::nullopt;
    Frames frames;
    const auto gather = [&](std::size_t most) {
        frames.clear();
        for (u64 at = 0; at + format.length <= head.size() && frames.size() < most; at += format.length)
            frames.push_back(head.data() + at);
    };
    // Counters may run on at many lengths in what are not frames at all.
    for (int tries = 0; format.length <= FrameFormat::kLongest && tries < 4; ++format.length) {
        gather(kHeadersCompared);
        if (!countersRunOn(format, frames))
            continue;
        gather(4096);
        if (auto keys = keysFor(format, frames))
            return keys;
        ++tries;
    }
    return std::nullopt;
}

} // namespace unspool
