#pragma once

#include "decoder/core/Walk.h"
#include "decoder/plan/Plan.h"
#include "decoder/values/Conversion.h"

#include <optional>
#include <string>
#include <vector>

namespace unspool {

/// Where a packet's bytes are, and what decodes them.
struct PacketSource {
    std::shared_ptr<const Plan> plan; ///< It also keeps `tables` and `data` alive.
    Tables tables;
    const u8* data = nullptr;
    Room room;
};

enum class EntryShape : u8 {
    Structure,
    Array,   ///< Of items that are walked one by one.
    Numbers, ///< An array of numbers at equal distances.
    Number,
    Text, ///< Bytes or a string.
};

/// One occurrence of a member in a packet. Positions are in bits from the packet's start.
struct Occurrence {
    u64 serial = 0; ///< Its number in reading order. The packet's is 0.
    NodeId node = kNone;
    u32 position = 0;
    u32 bits = 0;      ///< For a structure or an Array: from its start to the end of its last value that shows.
    u32 count = 0;     ///< Items, or the bytes of a text.
    u32 storedEnd = 0; ///< Bits from here on count as 0.
    EntryShape shape = EntryShape::Structure;
    bool hidden = false; ///< It is, or something around it.
    u8 computedBits = 0; ///< Of the type of a computed Number, which takes no `bits`.
    i64 computed = 0;

    /// Of a Number's raw value.
    u32 width() const { return computedBits != 0 ? computedBits : bits; }

    bool holdsOthers() const { return shape == EntryShape::Structure || shape == EntryShape::Array; }
};

/// Walks a packet and tells its members in reading order, straight from the stream. It can go back to any Bookmark.
class MemberWalk {
    struct Sink : NullSink {
        static constexpr bool kWantsRows = true;
        static constexpr bool kExplains = true;

        void row(u32 run, const Row& row) const { owner->takeRow(run, row); }
        MemberWalk* owner = nullptr;
    };

public:
    /// A structure or an Array that has begun and not ended.
    struct Open {
        Occurrence member;
        u64 itemSerial = 0; ///< Of an Array's latest item.
        /// Of an Array: a sum with a term for each member of its items so far, which hashes its place and its value.
        u64 digest = 0;
    };

    class Listener {
    public:
        virtual ~Listener() = default;
        /// open() holds what is around the member, which an Array does not count as its item yet.
        virtual void begin(const Occurrence& member) = 0;
        /// Only for what holdsOthers(). open() no longer has it.
        virtual void end(const Open& /*ended*/) {}
    };

    /// All that a walk knows between two steps. It is good only for the MemberWalk that gave it.
    struct Bookmark {
        std::optional<Walk<Sink>> walk;
        std::vector<i64> registers;
        std::vector<Open> open; ///< From the packet inwards.
        Context context;
        u64 nextSerial = 1;
    };

    explicit MemberWalk(PacketSource source);
    MemberWalk(const MemberWalk&) = delete;
    MemberWalk& operator=(const MemberWalk&) = delete;

    /// Tells the members of one step. False once the packet has ended.
    bool step(Listener& listener);
    /// Grows with the time spent, by about one for each step and member.
    u64 work() const { return m_work; }

    const Bookmark& here() const { return m_here; }
    const std::vector<Open>& open() const { return m_here.open; }
    void goTo(const Bookmark& bookmark);

    const PacketSource& source() const { return m_source; }
    const Node& node(NodeId id) const { return m_source.plan->layout->nodes[id]; }
    const Conversion& conversion(NodeId id) const { return m_source.plan->conversions->of(id); }
    /// The raw value of a Number, an item of Numbers, or a byte of a Text. Any thread may ask for this and the next.
    i64 raw(const Occurrence& member, u32 item = 0) const;
    std::string bytes(const Occurrence& text, u32 most = kNone) const;

private:
    void takeRow(u32 run, const Row& row);
    void take(Occurrence member);
    void endInnermost();
    u64 hashOf(const Occurrence& member);

    PacketSource m_source;
    Sink m_sink;
    i64 m_unlimited = 0; ///< What a Walk counts down.
    u64 m_work = 0;
    Bookmark m_here;
    Listener* m_listener = nullptr;
};

} // namespace unspool
