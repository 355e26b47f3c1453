#include "decoder/source/carriers/TransferFrameFinder.h"

#include <array>
#include <cstring>
#include <map>
#include <utility>

namespace unspool {
namespace {

/// More frames than there are virtual channels in turn on most links.
constexpr u32 kWitnesses = 16;

bool isFill(const u8* header)
{
    return std::memcmp(header, header + 1, FrameFormat::kHeader - 1) == 0;
}

} // namespace

bool TransferFrameFinder::isKnown(const u8* frame) const
{
    return m_masters[m_format.masterOf(m_format.idOf(frame))] && m_format.couldBeFrame(frame);
}

u64 TransferFrameFinder::lengthAt(const u8* data, u64 at) const
{
    if (isKnown(data + at))
        return m_format.length;
    const std::optional<u32> id = m_format.hasHeaderControl ? m_format.correctedIdOf(data + at) : std::nullopt;
    return id && m_masters[m_format.masterOf(*id)] ? m_format.length : 0;
}

u64 TransferFrameFinder::confirmedLengthAt(const View& view, u64 at, Claim claim) const
{
    const bool known = isKnown(view.data + at);
    if (!known && (claim == Claim::Rival || !m_format.couldBeFrame(view.data + at)))
        return 0;
    const Evidence evidence = evidenceAt(view, at, known, claim == Claim::Expected);
    if (evidence == Evidence::None || evidence == Evidence::Undecided)
        return evidence == Evidence::None ? 0 : kUndecided;
    if (known)
        return m_format.length;
    if (!view.ends && at + (kWitnesses + 1) * m_format.length + FrameFormat::kHeader >= view.end)
        return kUndecided;
    return hasBetterRival(view, at, evidence) ? 0 : m_format.length;
}

bool TransferFrameFinder::hasBetterRival(const View& view, u64 at, Evidence evidence) const
{
    // TM's two counters lie side by side, so they also run on one byte before and after the true start.
    const u64 next = at + m_format.length;
    if (!m_format.isAos &&
        countsInStep(view, next) < greater(countsInStep(view, next - 1), countsInStep(view, next + 1)))
        return true;
    // Packets that keep their place in each frame have counters too. The frames around them come first.
    for (u64 other = at + 1; other < next && other + FrameFormat::kHeader <= view.end; ++other) {
        const bool known = isKnown(view.data + other);
        if ((known || (evidence == Evidence::Weak && m_format.couldBeFrame(view.data + other))) &&
            evidenceAt(view, other, known, false) == Evidence::Sound)
            return true;
    }
    return false;
}

u32 TransferFrameFinder::countsInStep(const View& view, u64 at) const
{
    u32 steps = 0;
    std::map<u32, const u8*> lastById;
    for (u32 i = 0; i < kWitnesses && at + FrameFormat::kHeader <= view.end; ++i, at += m_format.length) {
        const u8* const frame = view.data + at;
        const u8* const last = std::exchange(lastById[readSimple(frame, 0, 16, false)], frame);
        steps += last != nullptr && m_format.countsOn(last, frame) ? 1 : 0;
        steps += i != 0 && m_format.masterCountsOn(frame - m_format.length, frame) ? 1 : 0;
    }
    return steps;
}

TransferFrameFinder::Evidence TransferFrameFinder::evidenceAt(const View& view, u64 at, bool known,
                                                              bool isExpected) const
{
    const bool isLikely = known || isExpected;
    if (isLikely && m_format.hasCrc && at + m_format.length <= view.end && m_format.crcHolds(view.data + at))
        return Evidence::Sound;
    // A constant field before a random byte now and then passes for a counter.
    constexpr u32 kEnough = 4;
    std::array<const u8*, kWitnesses> kin;
    u32 kinCount = 0;
    u32 following = 0;
    u32 idle = 0;
    bool allCouldBe = true;
    const u32 master = m_format.masterOf(m_format.idOf(view.data + at));
    for (u32 i = 0; i < kWitnesses; ++i, at += m_format.length) {
        if (at + FrameFormat::kHeader > view.end) {
            if (!view.ends)
                return Evidence::Undecided;
            const bool fits = at == view.end ? isLikely : isExpected && kinCount > 1;
            if ((fits && allCouldBe) || (following != 0 && (isExpected || following + 1 == i)))
                return Evidence::Sound;
            return Evidence::None;
        }
        const u8* const frame = view.data + at;
        if (!m_format.couldBeFrame(frame)) {
            // One damaged frame is forgiven where there is some other reason to believe in this start.
            if (!std::exchange(allCouldBe, false) || !isLikely)
                break;
        } else if (m_format.masterOf(m_format.idOf(frame)) == master) {
            // A search through a pattern that repeats would compare all its witnesses at every byte.
            if (!isLikely && i == 1 && std::memcmp(frame, kin[0], FrameFormat::kHeader) == 0)
                break;
            const u8* last = nullptr; // Of this virtual channel.
            for (u32 earlier = kinCount; earlier > 0 && last == nullptr; --earlier)
                last = m_format.idOf(kin[earlier - 1]) == m_format.idOf(frame) ? kin[earlier - 1] : nullptr;
            const bool countsOn =
                last != nullptr && (isLikely ? m_format.countsOn(last, frame) : m_format.follows(last, frame));
            if (countsOn || (kinCount != 0 && m_format.follows(kin[kinCount - 1], frame)))
                ++following;
            else if (m_format.isIdleChannel(m_format.idOf(frame)))
                ++idle;
            if (known ? following != 0 || idle >= kEnough : following != 0 && following + idle >= kEnough)
                return Evidence::Sound;
            kin[kinCount++] = frame;
        }
    }
    // Idle frames and simulators need not count.
    const bool isRow = kinCount == kWitnesses && !isFill(kin[0]);
    return isExpected && (following != 0 || isRow) ? Evidence::Weak : Evidence::None;
}

bool TransferFrameFinder::isIntact(const Frame& frame) const
{
    return m_format.hasCrc && m_format.crcHolds(frame.data + frame.at);
}

void TransferFrameFinder::lockOn(const Frame& frame)
{
    // A unit is taken for a frame with no witness, so its spacecraft may be a damaged one. That does no harm.
    m_masters.set(m_format.masterOf(m_format.idOf(frame.data + frame.at)));
}

} // namespace unspool
