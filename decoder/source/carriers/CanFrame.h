#pragma once

// What the readers of CAN logs share.

#include "decoder/source/Carrier.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

struct CanFrame {
    enum class Kind : u8 { Data, Remote, Error };

    static constexpr u32 kLongestClassic = 8;
    static constexpr u32 kLongest = 64;
    static constexpr u32 kLargestStandardId = 0x7FF;
    static constexpr u32 kLargestId = 0x1FFF'FFFF;

    Kind kind = Kind::Data;
    u32 id = 0;
    bool isExtended = false;
    i64 time = kNoTime;
};

inline constexpr LossCause kRemoteFrame{"remote-frame", UNSPOOL_TEXT("Carrier", "remote frames"), false};
inline constexpr LossCause kErrorFrame{"error-frame", UNSPOOL_TEXT("Carrier", "error frames"), false};
inline constexpr LossCause kCanXl{"can-xl", UNSPOOL_TEXT("Carrier", "CAN XL frames are not read")};

/// The buses and ids that the user has chosen.
class CanFilter {
public:
    explicit CanFilter(const Via& via) : m_buses(via.texts("bus")), m_ids(via.numbers("id")) {}

    bool hasBus(std::string_view name) const { return m_buses.empty() || std::ranges::count(m_buses, name) != 0; }
    bool hasBus(u64 number) const { return m_buses.empty() || hasBus(std::to_string(number)); }

    /// True if the frame is to be a unit, whose channel and time are then set. Other kinds are counted.
    bool admit(const CanFrame& frame, ByteRange record, UnitWriter& out) const
    {
        if (frame.kind != CanFrame::Kind::Error && !m_ids.empty() && std::ranges::count(m_ids, frame.id) == 0)
            return false;
        if (frame.kind != CanFrame::Kind::Data) {
            out.selectNone();
            out.lose(frame.kind == CanFrame::Kind::Remote ? kRemoteFrame : kErrorFrame, record);
            return false;
        }
        out.select({frame.isExtended ? frame.id | u64{kExtendedId} : frame.id});
        out.setTime(frame.time);
        return true;
    }

private:
    std::vector<std::string> m_buses;
    std::vector<u64> m_ids;
};

/// One form of CAN log.
struct CanLog {
    /// Enough of a file's start to tell its form.
    static constexpr u64 kHeadBytes = 64 * kKiB;

    bool (*recognises)(std::span<const u8> head);
    /// Null if the file is surely of another form. It takes less evidence than recognises(), since the user has asked.
    std::unique_ptr<Unwrapper> (*open)(std::span<const u8> head, const CanFilter& filter);
};

extern const CanLog kSocketCanLog;
extern const CanLog kBlfLog;
extern const CanLog kCanTextLog;

} // namespace unspool
