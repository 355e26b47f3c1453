#pragma once

// Follows frames that lie end to end, and finds them again after damage.
//
// In lock, a header where one is expected is believed, and its frame is taken once the next two are seen. If one is
// missing, bytes may have dropped out of the frame, so it is lost if a true start lies inside it. Out of lock, a start
// needs more evidence than its own header. Each decision waits for all the bytes that it looks at, so the result does
// not depend on how the input arrives.

#include "decoder/source/Carrier.h"

namespace unspool {

class FrameFinder : public Unwrapper {
public:
    u64 take(const Input& in, UnitWriter& out) final;
    bool trusts(const Unwrapper& scout) const override;
    void catchUp(Unwrapper& scout) override;

protected:
    /// What positions and lengths count, as a shift from bytes.
    enum class Step : u8 { Byte = 0, Bit = 3 };

    /// The bytes that may be looked at.
    struct View {
        const u8* data;
        u64 end;
        bool ends; ///< Nothing follows.
    };

    /// Why a position might be a start, from the best reason to the worst.
    enum class Claim : u8 {
        Expected, ///< The input starts or a frame ends here, but lengthAt() refuses it.
        Searched,
        Rival, ///< It lies inside another frame, which it would cost.
    };

    struct Frame {
        const u8* data;
        u64 at;
        u64 length;
        bool isFollowed; ///< By a header, or by the end.
    };

    /// For a length: more bytes are needed to tell.
    static constexpr u64 kUndecided = ~u64{0};

    FrameFinder(Step step, u64 headerLength) : m_shift(static_cast<u32>(step)), m_headerLength(headerLength) {}

    /// The length of the frame that a header announces, or 0 if it is no header.
    virtual u64 lengthAt(const u8* data, u64 at) const = 0;
    /// The same if what follows bears it out, or kUndecided.
    virtual u64 confirmedLengthAt(const View& view, u64 at, Claim claim) const = 0;
    /// The first position before `to` that is worth confirming, or `to`.
    virtual u64 nextCandidate(const u8* /*data*/, u64 from, u64 /*to*/) const { return from; }
    /// Whether a checksum shows that a frame is whole, whatever follows.
    virtual bool isIntact(const Frame& /*frame*/) const { return false; }

    /// A start has been confirmed. All of its frame need not have arrived.
    virtual void lockOn(const Frame& /*frame*/) {}
    virtual void takeFrame(const Frame& frame, UnitWriter& out) = 0;
    /// An unknown number of frames is missing before the next.
    virtual void interrupt(UnitWriter& /*out*/) {}

    /// For scout(): moves `in.begin` to a sure start, and makes this new finder expect a frame there.
    bool startInside(Input& in);

private:
    static constexpr u64 kLocked = ~u64{0};

    /// Where it stands between two calls.
    struct Progress {
        u64 bit = 0;              ///< In the first byte of the next call.
        u64 searchFrom = kLocked; ///< Where a frame was expected.
        u64 rivalFrom = 0;        ///< The frame at hand has none before this.
        bool hasFrames = false;   ///< Since the input started.
        bool streamEnded = false;
    };
    struct Start {
        u64 at;
        u64 length; ///< 0 if there is none before `at`, or kUndecided.
    };

    /// What is found where a frame ends.
    enum class Sequel : u8 { Undecided, None, OneHeader, Sure };

    View viewOf(const Input& in) const;
    Start findStart(const View& view, u64 from, u64 to, Claim claim) const;
    /// Where no header is at hand: confirms the expected start, or searches on for another.
    Start regainLock(const View& view, u64 at, u64 stop, UnitWriter& out);
    Sequel sequelAt(const View& view, u64 at) const;
    u64 follow(const View& view, u64 at, u64 stop, UnitWriter& out);
    void lose(const LossCause& cause, u64 from, u64 to, UnitWriter& out) const;

    u32 m_shift;
    u64 m_headerLength;
    Progress m_progress;
    u64 m_firstBit = 0; ///< Of a scout.
};

} // namespace unspool
