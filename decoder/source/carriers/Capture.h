#pragma once

#include "decoder/source/Carrier.h"
#include "decoder/source/carriers/Integers.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace unspool {

/// The values are those of tcpdump.org's list. A capture may hold any other.
enum class LinkType : u16 {
    Loopback = 0,
    Ethernet = 1,
    RawOfOldFiles = 12,
    RawOfOpenBsd = 14,
    Raw = 101,
    LoopbackOfOpenBsd = 108,
    Cooked = 113,
    SocketCan = 227,
    Ipv4 = 228,
    Ipv6 = 229,
    Cooked2 = 276,
};

struct CaptureInterface {
    LinkType link = LinkType::Ethernet;
    u32 snapLength = 0;
    u64 ticksPerSecond = 1'000'000;
    u64 nanosecondsPerTick = 1000; ///< 0 where it is no whole number.
    i64 secondsOffset = 0;
    std::string name;

    bool operator==(const CaptureInterface&) const = default;
};

struct CapturedFrame {
    ByteRange record;
    ByteRange bytes;
    u64 wireLength = 0; ///< More than the bytes where the snap length has cut them.
    i64 time = kNoTime;
    const CaptureInterface* interface = nullptr;
};

extern const LossCause kCutRecord;
extern const LossCause kDamagedRecord;
extern const LossCause kSnapLength;
extern const LossCause kOtherLink;

/// The records of pcap and pcapng files, which may follow each other. What it finds depends on the bytes alone, and not
/// on how many of them it is given at once.
class Capture {
public:
    static bool recognises(std::span<const u8> head);
    /// Whether a file starts as a capture with such a frame.
    static bool holds(std::span<const u8> head, const std::function<bool(const CapturedFrame&)>& isSought);

    /// Moves `at` past the next frame, or returns false where it needs more bytes. Damage on the way is told to `out`,
    /// if there is one. Throws Error if the input does not start as a capture.
    bool next(const Input& in, u64& at, CapturedFrame& frame, UnitWriter* out);

    bool isBigEndian() const { return m_section.isBigEndian; }
    u64 numberOf(const CaptureInterface& interface) const { return &interface - m_section.interfaces->data(); }

    /// A reader from the first likely record on, to which it moves `in.begin`. It stops at a header that changes how
    /// records are read, so all that it reads is read as this one would.
    std::optional<Capture> scout(Input& in) const;
    bool trusts(const Capture& scout) const;
    void catchUp(const Capture& scout) { m_passing = scout.m_passing; }

private:
    enum class Format : u8 { None, Pcap, Pcapng };
    enum class Verdict : u8 { No, Yes, Wait };
    enum class Found : u8 { Frame, Other, Damage, Nothing };

    struct Section {
        Format format = Format::None;
        bool isBigEndian = false;
        /// Shared, since readers are copied to look ahead.
        std::shared_ptr<std::vector<CaptureInterface>> interfaces;

        bool operator==(const Section& other) const;
    };

    static constexpr u64 kFileHeader = 24; ///< Of a pcap, and less than that of a pcapng.
    static constexpr u64 kPcapHeader = 16;

    /// Reads kFileHeader bytes.
    static Format formatOf(const u8* header);

    u16 half(const u8* bytes) const { return eitherEndian<u16>(bytes, m_section.isBigEndian); }
    u32 word(const u8* bytes) const { return eitherEndian<u32>(bytes, m_section.isBigEndian); }
    static Verdict lacking(const Input& in) { return in.ends ? Verdict::No : Verdict::Wait; }
    Found cutOrAwaited(const Input& in);
    Found damaged(const LossCause& cause);

    Found readFileHeader(const Input& in, u64& at, Format format);
    /// Whether a record or a file starts here, by enough evidence to go on after damage.
    Verdict startsAt(const Input& in, u64 at) const;
    /// Moves `at` to the first start before `limit`, or as far as it can tell that there is none.
    Verdict search(const Input& in, u64& at, u64 limit) const;

    // Pcap.cpp
    bool isPcapHeader(const u8* header) const;
    bool areNeighbours(const u8* header, const u8* nextHeader) const;
    Verdict startsPcapRecord(const Input& in, u64 at, bool isStrict) const;
    Verdict isPcapRecordWhole(const Input& in, ByteRange record) const;
    Found readPcapRecord(const Input& in, u64& at, CapturedFrame& frame);
    static Section pcapSection(const u8* header);

    // Pcapng.cpp
    static Verdict isBlockWhole(const Input& in, u64 at, bool isBigEndian);
    Verdict startsBlock(const Input& in, u64 at) const;
    Found readBlock(const Input& in, u64& at, CapturedFrame& frame);
    void addInterface(std::span<const u8> body);

    Section m_section;
    const LossCause* m_passing = nullptr; ///< Why it searches for a record, if it does.
    bool m_isScout = false;
};

} // namespace unspool
