#pragma once

#include "decoder/columns/MemberWalk.h"
#include "decoder/columns/ValueVisitor.h"

#include <functional>
#include <stop_token>

namespace unspool {

/// An entry of a PacketTree with its value.
struct PacketEntry {
    using Shape = EntryShape;

    Shape shape = Shape::Structure;
    NodeId node = kNone;
    BitOffset position{};
    u64 bits = 0;
    i64 raw = 0;
    /// A number's or text's value, raw and as an engineering value.
    Value rawValue;
    Value value;
};

/// One packet's values as a tree, for showing. Hidden members are left out and inlined ones are flattened.
///
/// One walk through the packet finds what lies outside arrays, and leaves bookmarks. An array's item is read when it is
/// asked for, from the bookmark before it, so it costs the same however long the packet is. Any thread may ask.
class PacketTree {
    struct Part;

public:
    /// Leads to an entry, and keeps it and those around it in memory. The default one is the packet.
    class Handle {
    public:
        bool isPacket() const { return m_part == nullptr; }
        bool operator==(const Handle& other) const;

    private:
        friend PacketTree;
        std::shared_ptr<const Part> m_part;
        u32 m_index = 0;
    };

    /// What read() gives of a text unless it is asked for all.
    static constexpr u32 kTextStartBytes = 32 * 1024;

    /// An empty tree, of which only isEmpty() may be asked.
    PacketTree() = default;
    /// Stays empty if it is stopped, or takes more than `mostWork` (see MemberWalk::work()).
    PacketTree(PacketSource source, u64 mostWork, const std::stop_token& stop);
    bool isEmpty() const { return m_state == nullptr; }

    /// Its `count` is that of a structure's members, too.
    const Occurrence& at(const Handle& entry) const;
    PacketEntry read(const Handle& entry, u32 mostTextBytes = kTextStartBytes) const;
    /// A structure's member or an array's item.
    Handle child(const Handle& entry, u32 position) const;
    Handle parent(const Handle& entry) const;
    u32 positionInParent(const Handle& entry) const;
    /// The positions of a structure's members that have a name, in order.
    std::vector<u32> membersNamed(const Handle& structure, std::string_view name) const;
    /// How many entries lie below one, without the items of arrays.
    u32 descendantCount(const Handle& entry) const;
    /// Of `count` items of an Array. Where it is the same for the same items of another packet, so are their values.
    u64 digest(const Handle& array, u32 first, u32 count) const;

    /// The first entry that `matches`, which is asked at least about all that touch the bits from `first` to `last`.
    /// It must not use the tree, and is told neither `bits` nor `count` of what holdsOthers().
    std::optional<Handle> find(u64 first, u64 last, const std::function<bool(const Occurrence&)>& matches) const;
    /// Tells a visitor all the values, as BatchReader would.
    void visit(ValueVisitor& visitor) const;

    /// About what it takes at first. The items that it keeps add a few MiB at most.
    u64 memoryBytes() const;
    /// What all reading has cost so far: see MemberWalk::work().
    u64 work() const;

private:
    class Builder;
    struct State;

    static Handle handleOf(std::shared_ptr<const Part> part, u32 index);
    const std::shared_ptr<const Part>& partOf(const Handle& entry) const;
    std::shared_ptr<const Part> readItem(const Handle& array, u32 position) const;

    std::shared_ptr<State> m_state;
};

} // namespace unspool
