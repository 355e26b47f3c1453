#include "decoder/columns/MemberWalk.h"

#include "decoder/core/Columns.h"

#include <algorithm>
#include <utility>

namespace unspool {

MemberWalk::MemberWalk(PacketSource source)
    : m_source(std::move(source)), m_here{{},
                                          std::vector<i64>(m_source.tables.decode.registers),
                                          {{{.node = m_source.plan->layout->packet}}}}
{
    m_sink.owner = this;
    m_here.walk.emplace(m_source.tables, Registers{m_here.registers.data()}, m_source.data, m_source.room, m_sink,
                        m_unlimited);
    m_here.walk->start(m_source.tables.decode);
}

bool MemberWalk::step(Listener& listener)
{
    m_listener = &listener;
    ++m_work;
    if (m_here.walk->takeStep())
        return true;
    while (m_here.open.size() > 1)
        endInnermost();
    return false;
}

void MemberWalk::goTo(const Bookmark& bookmark)
{
    // Every copy of the walk points at these registers, so they must not move.
    std::copy(bookmark.registers.begin(), bookmark.registers.end(), m_here.registers.begin());
    m_here.walk.emplace(*bookmark.walk);
    m_here.open = bookmark.open;
    m_here.context = bookmark.context;
    m_here.nextSerial = bookmark.nextSerial;
}

i64 MemberWalk::raw(const Occurrence& member, u32 item) const
{
    if (member.computedBits != 0)
        return member.computed;
    const Plan& plan = *m_source.plan;
    const Place& place = plan.places[member.node];
    const NumberFormat format =
        place.field != kNone ? plan.fields[place.field].format : plan.runs[place.value.run].tailFormat;
    const u32 bits = member.shape == EntryShape::Number ? member.bits : member.bits / member.count;
    return readNumber(m_source.data, member.position + item * bits, bits, format, member.storedEnd);
}

std::string MemberWalk::bytes(const Occurrence& text, u32 most) const
{
    std::string bytes(std::min(text.count, most), '\0');
    const bool isInPlace = text.position % 8 == 0 && text.position < text.storedEnd &&
                           characterBits(node(text.node).member->format.type) == 8;
    const auto size = static_cast<u32>(bytes.size());
    const u32 copied = isInPlace ? std::min(size, (text.storedEnd - text.position) / 8) : 0;
    std::copy_n(m_source.data + text.position / 8, copied, bytes.begin());
    for (u32 i = copied; i < size; ++i)
        bytes[i] = static_cast<char>(raw(text, i));
    return bytes;
}

void MemberWalk::takeRow(u32 run, const Row& row)
{
    const Plan& plan = *m_source.plan;
    const Run& shape = plan.runs[run];
    for (u32 ordinal = 0; ordinal < row.present; ++ordinal) {
        Occurrence member{.node = plan.memberNodes[shape.firstMember + ordinal],
                          .position = row.position + plan.memberEnds[shape.firstMember + ordinal],
                          .storedEnd = row.position + row.stored};
        const Node& read = node(member.node);
        const Place& place = plan.places[member.node];
        if (place.array.run == run && place.array.ordinal == ordinal) {
            member.shape = EntryShape::Array;
        } else if (place.field != kNone) {
            member.shape = EntryShape::Number;
            member.bits = plan.fields[place.field].bits;
            member.position -= member.bits;
            if (read.isComputed()) {
                member.computedBits = static_cast<u8>(std::exchange(member.bits, 0));
                member.computed = row.computed();
            }
        } else if (read.shape != Node::Shape::Structure) {
            member.count = row.items;
            member.bits = row.items * (shape.tailBits != 0 ? shape.tailBits : row.itemBits);
            if (read.shape != Node::Shape::Number)
                member.shape = EntryShape::Text;
            else
                member.shape = read.isArray() && place.itemRun == kNone ? EntryShape::Numbers : EntryShape::Number;
        }
        take(member);
    }
    m_work += row.present;
}

void MemberWalk::take(Occurrence member)
{
    // An Array's items are occurrences of its own node.
    const auto isInside = [&](const Occurrence& outer) {
        const bool isItem = outer.shape == EntryShape::Array && member.shape != EntryShape::Array;
        return member.node == outer.node ? isItem : member.node > outer.node && member.node < node(outer.node).end;
    };
    std::vector<Open>& open = m_here.open;
    while (!isInside(open.back().member))
        endInnermost();
    const Node& read = node(member.node);
    member.serial = m_here.nextSerial++;
    member.hidden = open.back().member.hidden || read.member->hidden;
    m_listener->begin(member);

    if (open.back().member.shape == EntryShape::Array) {
        ++open.back().member.count;
        open.back().itemSerial = member.serial;
    }
    if (!member.hidden && (!member.holdsOthers() || !read.member->inlined)) {
        std::optional<u64> hash;
        for (Open& outer : open) {
            Occurrence& around = outer.member;
            around.bits = std::max(around.position + around.bits, member.position + member.bits) - around.position;
            if (around.shape != EntryShape::Array)
                continue;
            if (!hash)
                hash = hashOf(member);
            outer.digest += digestTerm(u64{around.count} << 32 | member.node, member.serial - outer.itemSerial, *hash);
        }
    }

    const bool isInContext = m_source.plan->conversions->isInContext(member.node);
    if (member.holdsOthers())
        open.push_back({member});
    else if (isInContext && member.shape == EntryShape::Text)
        m_here.context.remember(read, bytes(member));
    else if (isInContext && member.bits != 0)
        m_here.context.remember(read, raw(member, std::max(member.count, 1U) - 1));
}

void MemberWalk::endInnermost()
{
    const Open ended = m_here.open.back();
    m_here.open.pop_back();
    m_listener->end(ended);
}

u64 MemberWalk::hashOf(const Occurrence& member)
{
    if (member.shape == EntryShape::Number)
        return static_cast<u64>(raw(member));
    const bool lsbFirst = node(member.node).member->format.lsbFirst;
    const u32 end = std::min(member.position + member.bits, member.storedEnd);
    u64 hash = u64{member.count} << 32 | member.bits;
    for (u32 bit = member.position; bit < end; bit += 64)
        hash +=
            digestTerm(0, bit - member.position, keepFirst(peek64(m_source.data, bit, lsbFirst), end - bit, lsbFirst));
    m_work += member.bits / 512;
    return hash;
}

} // namespace unspool
