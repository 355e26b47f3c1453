#pragma once

#include "decoder/core/Step.h"

#include <map>
#include <unordered_map>
#include <vector>

namespace unspool {

/// What the walks of one framer have learnt about strings and arrays that run up to a terminator.
///
/// A search for the next packet tries one offset after another. Where the terminator never comes, each try would read
/// on to `max-length` through the very bytes that the last one read. With this it jumps to where the last one stopped.
/// Bits count from the start of `packet`, and nothing jumps past bit `end`.
class SearchMemory {
public:
    /// Where the search for the terminator of a string at `bit` can start.
    u32 skipText(const Step& step, const u8* packet, u32 bit, u32 end) const
    {
        return m_texts.empty() ? bit : skipKnownText(step, packet, bit, end);
    }
    /// No whole terminator lies between the string's start and the bit before `searchedEnd`.
    void noteText(const Step& step, const u8* packet, u32 bit, u32 searchedEnd)
    {
        if (searchedEnd - bit >= kBlockBits)
            noteLongText(step, packet, bit, searchedEnd);
    }

    /// An array of self-contained items is about to start one at `bit`. Gives a later item that it is sure to reach.
    u32 skipItems(u32 step, i64 itemsBefore, const u8* packet, u32 bit, u32 end)
    {
        return itemsBefore < kFewItems ? bit : followTrail(step, itemsBefore == kFewItems, packet, bit, end);
    }
    /// An item that cannot be skipped, since it depends on the packet around it.
    void countItem() { ++unskippedItems; }

    /// Keeps the memory in proportion to `maxLength`, for a framer that has come to `packet`.
    void forgetBefore(const u8* packet, u32 maxLength);

    u64 unskippedItems = 0;

private:
    // What is shorter than these is read again.
    static constexpr i64 kFewItems = 16;
    static constexpr u32 kBlockBits = 256;

    /// A bit of the stream.
    static u64 addressOf(const u8* packet, u32 bit) { return reinterpret_cast<std::uintptr_t>(packet) * 8 + bit; }

    u32 followTrail(u32 step, bool startsAfresh, const u8* packet, u32 bit, u32 end);
    u32 skipKnownText(const Step& step, const u8* packet, u32 bit, u32 end) const;
    void noteLongText(const Step& step, const u8* packet, u32 bit, u32 searchedEnd);

    struct Stretch {
        u64 begin = 0;
        u64 end = 0;
    };
    /// Arrays that once start an item at the same bit stay together from there on. So it is enough to know, for the
    /// first item that starts in each block of the stream, which trail it lies on, and how far each trail was followed.
    struct Loop {
        std::unordered_map<u64, u32> trailAt;
        std::vector<u64> trailEnds; ///< The last item that was started on each.
        u32 trail = kNone;          ///< Of the array that is being walked.
        u64 block = 0;              ///< Of its last item.
    };

    /// By step, and by the start's place within a code unit.
    std::map<std::pair<const Step*, u64>, Stretch> m_texts;
    std::unordered_map<u32, Loop> m_loops; ///< By step.
    const u8* m_lastForgetting = nullptr;
};

} // namespace unspool
