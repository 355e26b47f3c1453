#pragma once

#include "decoder/platform/Provenance.h"

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace unspool {

/// No carrier holds or gives more for one unit. What would be longer is lost.
constexpr u64 kLongestUnit = 64 * kMiB;

/// What a carrier tells its channels apart by. Most need only the number.
struct ChannelKey {
    u64 number = 0;
    std::array<u64, 4> more = {};

    bool operator==(const ChannelKey&) const = default;
};

/// Takes down what a carrier finds in one stretch of its input. It notes ranges, which are copied later and side by
/// side.
class UnitWriter {
public:
    /// The channel of the units and losses that follow. Each call of a carrier starts with none.
    void select(const ChannelKey& key)
    {
        if (m_selected == kNone || m_channels[m_selected].key != key)
            m_selected = find(key);
        m_channel = m_selected;
    }
    void selectNone() { m_channel = kNone; }
    /// The time of the units that follow, in nanoseconds. Each call of a carrier starts with that of its input.
    void setTime(i64 time) { m_time = time; }

    /// Adds bytes of the input to the unit that is being made. A unit is made in one go, up to its endUnit().
    [[gnu::always_inline]] void add(ByteRange range)
    {
        if (m_copies.size() > m_sealed.copies && m_copies.back().from.end() == range.offset &&
            !m_copies.back().isMade())
            m_copies.back().from.length += range.length;
        else
            m_copies.emplace_back().from = range;
        m_bytes += range.length;
    }
    /// Adds bytes that the carrier works out from a range, and returns where to write them before any other call. If
    /// they are as many as the range's, each has its own place in the file.
    u8* addMade(u64 length, ByteRange from);
    [[gnu::always_inline]] void endUnit(UnitKind kind = UnitKind::Usual)
    {
        if (m_bytes == m_unitBegin || m_channel == kNone)
            kind = prepareUnusualUnit(kind);
        m_marks.emplace_back(m_bytes, m_channel, kind);
        if (m_keepsTimes)
            m_times.push_back(m_time);
        m_unitBegin = m_bytes;
    }
    [[gnu::always_inline]] void unit(ByteRange range)
    {
        add(range);
        endUnit();
    }

    /// Counts something dropped. Nothing is joined across it in the selected channel, or without one in any.
    void lose(const LossCause& cause, ByteRange range);
    /// The same, but as part of the last loss if that has this cause and ends here: for bytes passed in a search.
    void passOver(const LossCause& cause, ByteRange range);
    /// Ends the selected channel's stream without a loss, as when a connection starts anew.
    void endStream();

    /// For a scout: the units of this record belong here, and the unwrapper that knows all before it will find them.
    void defer(ByteRange record);

    [[noreturn]] static void throwTooManyChannels();

private:
    friend class Chunk;
    friend class Gatherer;
    friend class Ledger;

    struct Copy {
        static constexpr u64 kNotMade = ~u64{0};

        ByteRange from;
        u64 madeAt = kNotMade; ///< In m_made.
        u64 madeLength = 0;

        bool isMade() const { return madeAt != kNotMade; }
        u64 length() const { return isMade() ? madeLength : from.length; }
    };
    struct Dropped {
        const LossCause* cause; ///< Null for the end of a stream.
        ByteRange range;
        u32 channel; ///< kNone if none was selected.
        bool extendsLast;
        u64 marksBefore;
    };
    struct Position {
        u64 bytes = 0;
        u64 marks = 0;
        u64 copies = 0;
        u64 drops = 0;
    };
    struct Deferred {
        ByteRange record;
        Position at;
    };
    struct LocalChannel {
        ChannelKey key;
        bool isOuter = false; ///< The key's number is a channel of the input, or kNone.
    };
    struct KeyHash {
        std::size_t operator()(const ChannelKey& key) const noexcept;
    };

    u32 find(const ChannelKey& key);
    u32 findOuter(u32 outer);
    u32 addChannel(const LocalChannel& channel);
    void drop(const LossCause* cause, ByteRange range, bool extendsLast);
    UnitKind prepareUnusualUnit(UnitKind kind);
    /// What is added later starts a copy of its own.
    Position seal();
    void clear();

    bool m_hasOwnChannels = false;
    bool m_keepsTimes = false;
    bool m_keepsEmptyUnits = false;

    u32 m_outerChannel = kNone; ///< The input's.
    u32 m_channel = kNone;      ///< Like the next, an index into m_channels.
    u32 m_selected = kNone;
    i64 m_time = kNoTime;
    u64 m_bytes = 0;
    u64 m_unitBegin = 0;
    Position m_sealed;

    std::vector<UnitMark> m_marks;
    std::vector<i64> m_times;
    std::vector<Copy> m_copies;
    std::vector<u8> m_made;
    std::vector<Dropped> m_drops;
    std::vector<Deferred> m_deferred;
    std::vector<LocalChannel> m_channels;
    std::unordered_map<ChannelKey, u32, KeyHash> m_channelsByKey;
    std::unordered_map<u32, u32> m_channelsByOuter;
};

} // namespace unspool
