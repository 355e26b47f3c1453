#include "decoder/columns/PacketTree.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace unspool {
namespace {

using Shape = EntryShape;

/// From one bookmark to the next: some tens of microseconds.
constexpr u64 kStretchWork = 2048;
/// Of the items that were read last.
constexpr u64 kKeptEntries = 16384;
/// A structure with no more members than this is searched without an index of their names.
constexpr u32 kFewMembers = 32;

struct StoredEntry {
    Occurrence member;
    u32 parent = kNone;
    u32 end = 0;         ///< One past its last descendant.
    u32 firstMember = 0; ///< In Part::members.
};

/// The walk from a bookmark to the next, and the bits that its members touch.
struct Stretch {
    MemberWalk::Bookmark start;
    u32 firstBit = kNone;
    u32 lastBit = 0;

    const Occurrence* openAs(u64 serial) const
    {
        const auto found = std::find_if(start.open.begin(), start.open.end(),
                                        [serial](const auto& open) { return open.member.serial == serial; });
        return found == start.open.end() ? nullptr : &found->member;
    }
};

class Teller : public MemberWalk::Listener {
public:
    Teller(const MemberWalk& walk, ValueVisitor& visitor) : m_walk(walk), m_visitor(visitor) {}

    void begin(const Occurrence& member) override
    {
        if (member.shape == Shape::Structure)
            m_visitor.beginStructure(member.node, member.position);
        else if (member.shape == Shape::Array)
            m_visitor.beginArray(member.node, member.position);
        else if (member.shape == Shape::Number)
            m_visitor.number(member.node, member.position, member.width(), m_walk.raw(member));
        else if (member.shape == Shape::Text)
            m_visitor.text(member.node, member.position, m_walk.bytes(member));
        else
            tellNumbers(member);
    }

    void end(const MemberWalk::Open& ended) override
    {
        if (ended.member.shape == Shape::Structure)
            m_visitor.endStructure(ended.member.node);
        else
            m_visitor.endArray(ended.member.node);
    }

private:
    void tellNumbers(const Occurrence& array)
    {
        const NumberType type = m_walk.node(array.node).member->format.type;
        const u32 bits = array.bits / std::max(array.count, 1U);
        const u8 itemBytes = columnBytesFor(type, bits);
        std::vector<u64> column(divideUp<u64>(u64{array.count} * itemBytes, sizeof(u64)));
        auto* const data = reinterpret_cast<u8*>(column.data());
        for (u32 i = 0; i < array.count; ++i)
            storeValue(data, itemBytes, i, m_walk.raw(array, i));
        m_visitor.numbers(array.node, array.position, bits, {data, array.count, itemBytes, isSigned(type)});
    }

    const MemberWalk& m_walk;
    ValueVisitor& m_visitor;
};

bool isFlattened(const MemberWalk& walk, const Occurrence& member)
{
    return member.holdsOthers() && member.serial != 0 && walk.node(member.node).member->inlined;
}

} // namespace

/// The entries of the packet or of one item, in reading order, without the items of the arrays among them.
struct PacketTree::Part {
    Handle array; ///< Whose item it is.
    u32 item = 0;
    u64 digestBefore = 0; ///< The array's, before and after this item.
    u64 digestAfter = 0;
    std::vector<StoredEntry> entries;
    std::vector<u32> members; ///< Each structure's, side by side.
    /// By entry: for a wide structure, the positions of its members in the order of their names.
    std::map<u32, std::vector<u32>> byName;
    /// By entry: what was known when a member was read whose calibration names others.
    std::map<u32, Context> contexts;

    u32 indexOf(u64 serial) const
    {
        const auto isEarlier = [serial](const StoredEntry& entry) { return entry.member.serial < serial; };
        const auto after = std::partition_point(entries.begin(), entries.end() - 1, isEarlier);
        return static_cast<u32>(after - entries.begin());
    }
};

struct PacketTree::State {
    explicit State(PacketSource source) : walk(std::move(source)) {}

    /// The last stretch that starts before an Array has more than `items` items.
    const Stretch& stretchBefore(u64 array, u32 items) const
    {
        return std::partition_point(stretches.begin() + 1, stretches.end(), [&](const Stretch& stretch) {
            const Occurrence* open = stretch.openAs(array);
            return stretch.start.nextSerial <= array || (open != nullptr && open->count <= items);
        })[-1];
    }

    std::string_view nameOf(const StoredEntry& entry) const { return walk.node(entry.member.node).member->name; }

    std::mutex mutex; ///< For moving `walk`, and for `items`.
    MemberWalk walk;
    std::vector<Stretch> stretches;
    std::shared_ptr<const Part> packet;
    std::map<std::pair<u64, u32>, std::shared_ptr<const Part>> items; ///< By the array's serial and the position.
    u64 itemEntries = 0;
};

/// Fills a Part from a walk: the packet's, or that of the item for which it waits.
class PacketTree::Builder : public MemberWalk::Listener {
public:
    Builder(State& state, Part& part, u64 array) : m_state(state), m_walk(state.walk), m_part(part), m_array(array)
    {
        if (array == 0)
            add({.node = m_walk.open().front().member.node});
    }

    void begin(const Occurrence& member) override
    {
        if (m_array == 0) {
            Stretch& stretch = m_state.stretches.back();
            stretch.firstBit = std::min(stretch.firstBit, member.position);
            stretch.lastBit = std::max(stretch.lastBit, member.position + member.bits);
        }
        const MemberWalk::Open& around = m_walk.open().back();
        if (m_part.entries.empty() && around.member.serial == m_array && around.member.count == m_part.item) {
            m_part.digestBefore = around.digest;
            m_isAwaitingDigest = !member.holdsOthers();
        } else if (m_isAwaitingDigest && around.member.serial == m_array) {
            setDigest(around.digest);
            return;
        } else if (m_open.empty() || m_passed != 0) {
            return;
        }
        if (member.shape == Shape::Array && (member.hidden || !isFlattened(m_walk, member)))
            m_passed = m_toLeap = member.serial;
        if (!member.hidden && !isFlattened(m_walk, member))
            add(member);
    }

    void end(const MemberWalk::Open& ended) override
    {
        const u64 serial = ended.member.serial;
        m_passed = m_passed == serial ? 0 : m_passed;
        if (serial == m_array && !m_isDone)
            setDigest(ended.digest);
        if (m_open.empty() || m_part.entries[m_open.back()].member.serial != serial)
            return;
        StoredEntry& entry = m_part.entries[m_open.back()];
        entry.member.bits = ended.member.bits;
        entry.member.count = entry.member.shape == Shape::Array ? ended.member.count : entry.member.count;
        entry.end = static_cast<u32>(m_part.entries.size());
        m_open.pop_back();
        if (m_open.empty())
            setDigest(m_walk.open().back().digest);
    }

    bool isDone() const { return m_isDone; }
    /// An Array that has just begun, and whose items are of no interest; else 0.
    u64 takeArrayToLeap() { return std::exchange(m_toLeap, 0); }

    void finish()
    {
        std::vector<StoredEntry>& entries = m_part.entries;
        entries.shrink_to_fit();
        entries.front().end = static_cast<u32>(entries.size());
        m_part.members.reserve(entries.size() - 1);
        for (u32 i = 0; i < entries.size(); ++i) {
            entries[i].firstMember = static_cast<u32>(m_part.members.size());
            for (u32 member = i + 1; member < entries[i].end; member = entries[member].end)
                m_part.members.push_back(member);
            if (entries[i].member.shape == Shape::Structure && entries[i].member.count > kFewMembers)
                sortByName(i);
        }
    }

private:
    void add(const Occurrence& member)
    {
        const auto index = static_cast<u32>(m_part.entries.size());
        m_part.entries.push_back({member, m_open.empty() ? kNone : m_open.back(), index + 1});
        if (!m_open.empty())
            ++m_part.entries[m_open.back()].member.count;
        if (member.holdsOthers())
            m_open.push_back(index);
        else if (m_walk.conversion(member.node).needsContext())
            m_part.contexts.emplace(index, m_walk.here().context);
    }

    void setDigest(u64 digest)
    {
        m_part.digestAfter = digest;
        m_isAwaitingDigest = false;
        m_isDone = true;
    }

    void sortByName(u32 structure)
    {
        const StoredEntry& entry = m_part.entries[structure];
        std::vector<std::pair<std::string_view, u32>> names;
        for (u32 i = 0; i < entry.member.count; ++i)
            names.emplace_back(m_state.nameOf(m_part.entries[m_part.members[entry.firstMember + i]]), i);
        std::stable_sort(names.begin(), names.end());
        std::vector<u32>& positions = m_part.byName[structure];
        for (const auto& name : names)
            positions.push_back(name.second);
    }

    State& m_state;
    const MemberWalk& m_walk;
    Part& m_part;
    u64 m_array;             ///< The serial of the item's array; 0 for the packet.
    std::vector<u32> m_open; ///< Entries.
    u64 m_passed = 0;        ///< The serial of the Array whose items are going by, or 0.
    u64 m_toLeap = 0;
    bool m_isAwaitingDigest = false; ///< The item is one value, which the digest takes in only after begin().
    bool m_isDone = false;
};

bool PacketTree::Handle::operator==(const Handle& other) const
{
    if (isPacket() || other.isPacket())
        return isPacket() == other.isPacket();
    // The items of Numbers share the serial of their array.
    const Occurrence& a = m_part->entries[m_index].member;
    const Occurrence& b = other.m_part->entries[other.m_index].member;
    return a.serial == b.serial && a.shape == b.shape && m_part->item == other.m_part->item;
}

PacketTree::PacketTree(PacketSource source, u64 mostWork, const std::stop_token& stop)
{
    const auto state = std::make_shared<State>(std::move(source));
    MemberWalk& walk = state->walk;
    const auto part = std::make_shared<Part>();
    Builder builder(*state, *part, 0);
    // A bookmark copies the registers, which must stay a small share of the cost.
    const u64 stretchWork = std::max<u64>(kStretchWork, 64 * walk.here().registers.size());
    u64 nextStretch = 0;
    do {
        if (walk.work() > mostWork)
            return;
        if (walk.work() >= nextStretch) {
            if (stop.stop_requested())
                return;
            state->stretches.push_back({walk.here()});
            nextStretch = walk.work() + stretchWork;
        }
    } while (walk.step(builder));
    builder.finish();
    state->packet = part;
    m_state = state;
}

const Occurrence& PacketTree::at(const Handle& entry) const
{
    return partOf(entry)->entries[entry.m_index].member;
}

PacketEntry PacketTree::read(const Handle& entry, u32 mostTextBytes) const
{
    const Occurrence& member = at(entry);
    PacketEntry result{member.shape, member.node, BitOffset{member.position}, member.bits};
    const auto& contexts = partOf(entry)->contexts;
    const auto own = contexts.find(entry.m_index);
    const Context none;
    const Context& context = own != contexts.end() ? own->second : none;
    const Conversion& conversion = m_state->walk.conversion(member.node);
    const Node& node = m_state->walk.node(member.node);
    if (member.shape == Shape::Number) {
        result.raw = m_state->walk.raw(member);
        result.rawValue = typedRawValue(*node.member, member.width(), result.raw);
        result.value = conversion.ofNumber(member.width(), result.raw, context);
    } else if (member.shape == Shape::Text) {
        const std::string bytes = m_state->walk.bytes(member, mostTextBytes);
        result.rawValue = textValue(node, bytes);
        result.value = conversion.ofText(node, bytes, context);
    }
    return result;
}

PacketTree::Handle PacketTree::child(const Handle& entry, u32 position) const
{
    const std::shared_ptr<const Part>& part = partOf(entry);
    const StoredEntry& stored = part->entries[entry.m_index];
    if (stored.member.shape == Shape::Structure)
        return handleOf(part, part->members[stored.firstMember + position]);
    if (stored.member.shape == Shape::Array)
        return handleOf(readItem(entry, position), 0);

    Occurrence number = stored.member;
    number.shape = Shape::Number;
    number.bits /= std::exchange(number.count, 0);
    number.position += position * number.bits;
    const auto item = std::make_shared<Part>(Part{.array = entry, .item = position, .entries = {{number, kNone, 1}}});
    if (const auto own = part->contexts.find(entry.m_index); own != part->contexts.end())
        item->contexts.emplace(0, own->second);
    return handleOf(item, 0);
}

PacketTree::Handle PacketTree::parent(const Handle& entry) const
{
    const std::shared_ptr<const Part>& part = partOf(entry);
    return entry.m_index == 0 ? part->array : handleOf(part, part->entries[entry.m_index].parent);
}

u32 PacketTree::positionInParent(const Handle& entry) const
{
    const Part& part = *partOf(entry);
    if (entry.m_index == 0)
        return part.item;
    const StoredEntry& structure = part.entries[part.entries[entry.m_index].parent];
    const auto first = part.members.begin() + structure.firstMember;
    return static_cast<u32>(std::lower_bound(first, first + structure.member.count, entry.m_index) - first);
}

std::vector<u32> PacketTree::membersNamed(const Handle& structure, std::string_view name) const
{
    const Part& part = *partOf(structure);
    const StoredEntry& stored = part.entries[structure.m_index];
    const auto nameAt = [&](u32 i) { return m_state->nameOf(part.entries[part.members[stored.firstMember + i]]); };
    if (const auto wide = part.byName.find(structure.m_index); wide != part.byName.end()) {
        const std::vector<u32>& sorted = wide->second;
        const auto first = std::partition_point(sorted.begin(), sorted.end(), [&](u32 i) { return nameAt(i) < name; });
        return {first, std::partition_point(first, sorted.end(), [&](u32 i) { return nameAt(i) == name; })};
    }
    std::vector<u32> positions;
    for (u32 i = 0; i < stored.member.count; ++i) {
        if (nameAt(i) == name)
            positions.push_back(i);
    }
    return positions;
}

u32 PacketTree::descendantCount(const Handle& entry) const
{
    return partOf(entry)->entries[entry.m_index].end - entry.m_index - 1;
}

u64 PacketTree::digest(const Handle& array, u32 first, u32 count) const
{
    return count == 0 ? 0 : readItem(array, first + count - 1)->digestAfter - readItem(array, first)->digestBefore;
}

std::optional<PacketTree::Handle> PacketTree::find(u64 first, u64 last,
                                                   const std::function<bool(const Occurrence&)>& matches) const
{
    struct Finder : MemberWalk::Listener {
        void begin(const Occurrence& member) override
        {
            if (!found.empty() || member.hidden || isFlattened(*walk, member) || !(*matches)(member))
                return;
            found = walk->open();
            found.push_back({member});
        }

        const MemberWalk* walk = nullptr;
        const std::function<bool(const Occurrence&)>* matches = nullptr;
        std::vector<MemberWalk::Open> found; ///< From the packet to the entry.
    } finder;
    MemberWalk& walk = m_state->walk;
    finder.walk = &walk;
    finder.matches = &matches;

    std::unique_lock lock(m_state->mutex);
    const std::vector<Stretch>& stretches = m_state->stretches;
    for (size_t i = 0; i < stretches.size() && finder.found.empty(); ++i) {
        if (stretches[i].firstBit > last || stretches[i].lastBit < first)
            continue;
        walk.goTo(stretches[i].start);
        const u64 end = i + 1 < stretches.size() ? stretches[i + 1].start.nextSerial : ~u64{0};
        while (walk.here().nextSerial < end && finder.found.empty() && walk.step(finder)) {
        }
    }
    lock.unlock();
    if (finder.found.empty())
        return std::nullopt;

    std::shared_ptr<const Part> part = m_state->packet;
    for (size_t i = 0; i + 1 < finder.found.size(); ++i) {
        const Occurrence& around = finder.found[i].member;
        // An item that is the entry itself had not been counted yet.
        const u32 position = around.count - (i + 2 < finder.found.size() ? 1 : 0);
        if (around.shape == Shape::Array && !isFlattened(walk, around))
            part = readItem(handleOf(part, part->indexOf(around.serial)), position);
    }
    return handleOf(part, part->indexOf(finder.found.back().member.serial));
}

void PacketTree::visit(ValueVisitor& visitor) const
{
    MemberWalk walk(m_state->walk.source());
    Teller teller(walk, visitor);
    while (walk.step(teller)) {
    }
}

u64 PacketTree::memoryBytes() const
{
    const MemberWalk::Bookmark& last = m_state->stretches.back().start;
    const u64 stretchBytes =
        sizeof(Stretch) + last.registers.size() * sizeof(i64) + last.open.size() * sizeof(MemberWalk::Open);
    return sizeof(State) + m_state->stretches.size() * stretchBytes +
           m_state->packet->entries.size() * (sizeof(StoredEntry) + 2 * sizeof(u32));
}

u64 PacketTree::work() const
{
    const std::lock_guard lock(m_state->mutex);
    return m_state->walk.work();
}

PacketTree::Handle PacketTree::handleOf(std::shared_ptr<const Part> part, u32 index)
{
    Handle handle;
    if (index != 0 || !part->array.isPacket()) {
        handle.m_part = std::move(part);
        handle.m_index = index;
    }
    return handle;
}

const std::shared_ptr<const PacketTree::Part>& PacketTree::partOf(const Handle& entry) const
{
    return entry.isPacket() ? m_state->packet : entry.m_part;
}

std::shared_ptr<const PacketTree::Part> PacketTree::readItem(const Handle& array, u32 position) const
{
    State& state = *m_state;
    const Occurrence& whole = at(array);
    const std::lock_guard lock(state.mutex);
    if (const auto kept = state.items.find({whole.serial, position}); kept != state.items.end())
        return kept->second;

    const auto part = std::make_shared<Part>(Part{.array = array, .item = position});
    Builder builder(state, *part, whole.serial);
    state.walk.goTo(state.stretchBefore(whole.serial, position).start);
    while (!builder.isDone() && state.walk.step(builder)) {
        const u64 inner = builder.takeArrayToLeap();
        if (const Stretch* last = inner != 0 ? &state.stretchBefore(inner, kNone) : nullptr;
            last && last->openAs(inner))
            state.walk.goTo(last->start);
    }
    // Should the file have changed, the item may be gone. An empty structure stands in for it.
    if (part->entries.empty())
        part->entries.push_back({{.serial = whole.serial, .node = whole.node, .position = whole.position}});
    builder.finish();

    if (state.itemEntries > kKeptEntries) {
        state.items.clear();
        state.itemEntries = 0;
    }
    // A Part takes as much as a few entries.
    state.itemEntries += part->entries.size() + 8;
    return state.items[{whole.serial, position}] = part;
}

} // namespace unspool
