#pragma once

// MPEG transport streams, after ISO/IEC 13818-1: what `pes` and `sections` share.

#include "decoder/source/carriers/FrameFinder.h"
#include "decoder/source/carriers/PartialUnit.h"

#include <map>

namespace unspool {

/// Finds the packets and checks their continuity, and hands on each PID's payloads.
class TransportStream : public FrameFinder {
public:
    static constexpr CarrierKey kKeys[] = {{.name = "pid",
                                            .kind = CarrierKey::Kind::Number,
                                            .help = UNSPOOL_TEXT("Carrier", "Only this PID"),
                                            .most = 0x1FFF,
                                            .repeatable = true}};
    static Channel describe(const ChannelKey& key);

    explicit TransportStream(const Via& via);
    void finish(const u8* data, UnitWriter& out) final;

protected:
    /// Whether a payload that starts a unit holds this carrier's kind. The others' PIDs are passed over in silence.
    virtual bool isOwnKind(const u8* data, ByteRange payload) const = 0;
    /// Unless the payload starts a unit, one is under way.
    virtual void takePayload(const u8* data, ByteRange payload, bool startsUnit, PartialUnit& unit,
                             UnitWriter& out) = 0;
    /// No more belongs to the unit, though nothing is known to be missing.
    virtual void close(const u8* data, PartialUnit& unit, UnitWriter& out) = 0;

    static bool startsLikePes(const u8* data, ByteRange payload);

private:
    struct Pid {
        PartialUnit unit;
        ByteRange lastPayload;
        u32 lastCount = kNone;
        bool wasRepeated = false;
        bool isOwnKind = false;
        ByteRange unstarted; ///< Its first payload and the size of all, until one starts a unit.
        bool hasStarted = false;
    };

    u64 lengthAt(const u8* data, u64 at) const final;
    u64 confirmedLengthAt(const View& view, u64 at, Claim claim) const final;
    u64 confirmedAs(u64 length, const View& view, u64 at, Claim claim) const;
    void lockOn(const Frame& frame) final { m_length = frame.length; }
    void takeFrame(const Frame& frame, UnitWriter& out) final;
    void interrupt(UnitWriter& out) final;
    bool isNext(Pid& pid, const u8* data, ByteRange packet, ByteRange payload, UnitWriter& out);
    static void fail(Pid& pid, const LossCause& cause, ByteRange packet, UnitWriter& out);

    std::vector<u64> m_wanted; ///< Sorted. Empty for all.
    u64 m_length = 0;          ///< Of a packet with what a recorder adds, once it is known.
    std::map<u32, Pid> m_pids;
    std::vector<u32> m_begun; ///< The PIDs that have had a payload since the last interruption.
};

} // namespace unspool
