#pragma once

#include "decoder/source/carriers/FrameFinder.h"
#include "decoder/source/carriers/TransferFrame.h"

#include <bitset>

namespace unspool {

/// Transfer frames have no marker. They are known by their spacecraft, which is learnt from frames whose counters run
/// on.
class TransferFrameFinder : public FrameFinder {
protected:
    explicit TransferFrameFinder(const FrameFormat& format)
        : FrameFinder(Step::Byte, FrameFormat::kHeader + (format.hasHeaderControl ? 2 : 0)), m_format(format)
    {
    }

    FrameFormat m_format;
    std::bitset<FrameFormat::kMasters> m_masters;

private:
    /// What the frames from some place on say for it.
    enum class Evidence : u8 {
        Undecided,
        None,
        Weak, ///< It will do where no other start has more.
        Sound,
    };

    u64 lengthAt(const u8* data, u64 at) const final;
    u64 confirmedLengthAt(const View& view, u64 at, Claim claim) const final;
    bool isIntact(const Frame& frame) const final;
    void lockOn(const Frame& frame) final;

    bool isKnown(const u8* frame) const;
    Evidence evidenceAt(const View& view, u64 at, bool known, bool isExpected) const;
    /// For the first frame of a spacecraft. A wrong one would be believed to the end.
    bool hasBetterRival(const View& view, u64 at, Evidence evidence) const;
    /// How often a counter of TM goes up by one, in the frames from here on.
    u32 countsInStep(const View& view, u64 at) const;
};

} // namespace unspool
