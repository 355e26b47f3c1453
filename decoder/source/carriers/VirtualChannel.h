#pragma once

#include "decoder/source/carriers/PartialUnit.h"
#include "decoder/source/carriers/TransferFrame.h"

namespace unspool {

/// Takes the space packets out of one virtual channel's frames.
class VirtualChannel {
public:
    /// The writer has this channel selected.
    void take(const FrameFormat& format, const u8* data, u64 frame, FrameFormat::Zone zone, UnitWriter& out);
    void finish(const u8* data, UnitWriter& out) { dropPartial(data, out); }

    /// Whether the state after such a frame is the same whatever came before it.
    static bool startsAfresh(FrameFormat::Zone zone)
    {
        return zone.pointer < FrameFormat::kOnlyIdleData && zone.begin + zone.pointer < zone.end;
    }

private:
    enum class State : u8 {
        New,
        InStep,
        Lost, ///< It has reported why, and waits for a pointer.
    };

    void continuePacket(const u8* data, ByteRange bytes, bool mustEnd, UnitWriter& out);
    void takePackets(const u8* data, u64 at, u64 end, UnitWriter& out);
    void dropPartial(const u8* data, UnitWriter& out);
    void fail(const LossCause& cause, ByteRange place, const u8* data, UnitWriter& out);

    State m_state = State::New;
    u32 m_nextCount = 0;
    PartialUnit m_partial;
};

} // namespace unspool
