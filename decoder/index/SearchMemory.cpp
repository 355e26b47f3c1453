#include "decoder/index/SearchMemory.h"

#include <utility>

namespace unspool {

u32 SearchMemory::skipKnownText(const Step& step, const u8* packet, u32 bit, u32 end) const
{
    const u64 at = addressOf(packet, bit);
    const u32 unitBits = step.advance.codeUnitBytes * 8U;
    const auto known = m_texts.find({&step, at % unitBits});
    if (known == m_texts.end() || at < known->second.begin || at >= known->second.end)
        return bit;
    return bit + static_cast<u32>(lesser<u64>(known->second.end - at, end - bit) / unitBits * unitBits);
}

void SearchMemory::noteLongText(const Step& step, const u8* packet, u32 bit, u32 searchedEnd)
{
    const u64 at = addressOf(packet, bit);
    const u64 end = addressOf(packet, searchedEnd) - step.advance.terminatorBytes * 8U;
    Stretch& known = m_texts[{&step, at % (step.advance.codeUnitBytes * 8U)}];
    const bool joins = at <= known.end && known.begin <= end;
    known = joins ? Stretch{lesser(known.begin, at), greater(known.end, end)} : Stretch{at, end};
}

u32 SearchMemory::followTrail(u32 step, bool startsAfresh, const u8* packet, u32 bit, u32 end)
{
    Loop& loop = m_loops[step];
    const u64 at = addressOf(packet, bit);
    const u64 lastBlock = std::exchange(loop.block, at / kBlockBits);
    if (startsAfresh)
        loop.trail = kNone;
    if (loop.trail != kNone)
        loop.trailEnds[loop.trail] = greater(loop.trailEnds[loop.trail], at);
    if (startsAfresh || loop.block == lastBlock)
        return bit;

    const auto known = loop.trailAt.find(at);
    if (known == loop.trailAt.end()) {
        if (loop.trail == kNone) {
            loop.trail = static_cast<u32>(loop.trailEnds.size());
            loop.trailEnds.push_back(at);
        }
        loop.trailAt.emplace(at, loop.trail);
        return bit;
    }
    loop.trail = known->second;
    const u64 distance = loop.trailEnds[loop.trail] - at;
    if (distance > end - bit)
        return bit;
    loop.block = (at + distance) / kBlockBits;
    return bit + static_cast<u32>(distance);
}

void SearchMemory::forgetBefore(const u8* packet, u32 maxLength)
{
    if (m_lastForgetting == nullptr || packet < m_lastForgetting || packet - m_lastForgetting > maxLength) {
        m_loops.clear();
        m_lastForgetting = packet;
    }
}

} // namespace unspool
