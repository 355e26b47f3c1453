#include "decoder/columns/BatchReader.h"

#include "decoder/columns/RowLookup.h"

#include <algorithm>
#include <span>

namespace unspool {
namespace {

bool isField(const Place& place)
{
    return place.field != kNone && place.itemRun == kNone;
}

/// Tells the first members as far as they are fields of one row, which has the first. Returns how many those are.
std::size_t visitFields(const Batch& batch, std::span<const NodeId> members, u32 row, u32 packetStart,
                        ValueVisitor& visitor)
{
    const Plan& plan = *batch.plan;
    const u32 run = plan.places[members[0]].value.run;
    const RunColumns& columns = batch.runs[run];
    const u32 present = columns.present != nullptr ? columns.present[row] : kNone;
    const u32 start = columns.positions[row] - packetStart;
    const u16* const ends = &plan.memberEnds[plan.runs[run].firstMember];
    std::size_t told = 0;
    for (; told < members.size(); ++told) {
        const Place& place = plan.places[members[told]];
        if (!isField(place) || place.value.run != run || place.value.ordinal >= present)
            break;
        const RunField& field = plan.fields[place.field];
        visitor.number(members[told], start + ends[place.value.ordinal] - field.bits, field.bits,
                       loadValue(columns.column(field), field.bytes, isSigned(field.format.type), row));
    }
    return told;
}

} // namespace

BatchReader::BatchReader(const Batch& batch) : m_batch(batch), m_cursors(batch.runs.size()) {}

u32 BatchReader::packetCount() const
{
    return m_batch.packets.count;
}

PacketInfo BatchReader::packet(u32 index) const
{
    const PacketColumns& packets = m_batch.packets;
    return {PacketNumber{packets.firstPacket + index}, ByteOffset{packets.origin + packets.offsets[index]},
            packets.lengths[index], kindOf(packets.statuses[index]), problemsOf(packets.statuses[index])};
}

void BatchReader::visit(u32 index, ValueVisitor& visitor)
{
    m_visitor = &visitor;
    m_packetStart = m_batch.packets.offsets[index] * 8;
    m_kindCase = m_batch.plan->caseOfKind[kindOf(m_batch.packets.statuses[index])];
    const Layout& layout = *m_batch.plan->layout;
    for (const NodeId child : layout.nodes[layout.packet].children)
        visitMember(child, index);
}

u32 BatchReader::firstRowFrom(u32 run, u32 owner)
{
    return unspool::firstRowFrom(m_batch, m_cursors, run, owner);
}

u32 BatchReader::rowWith(const RunMember& member, u32 owner)
{
    return unspool::rowWith(m_batch, m_cursors, member, owner);
}

/// Where a member ends that is present in a row.
u32 BatchReader::endOf(const RunMember& member, u32 row) const
{
    const Plan& plan = *m_batch.plan;
    return m_batch.runs[member.run].positions[row] - m_packetStart +
           plan.memberEnds[plan.runs[member.run].firstMember + member.ordinal];
}

void BatchReader::visitMember(NodeId id, u32 owner)
{
    const Place& place = m_batch.plan->places[id];
    if (place.itemRun == kNone) {
        visitItem(id, owner);
        return;
    }
    const u32 row = rowWith(place.array, owner);
    if (row == kNone)
        return;
    m_visitor->beginArray(id, endOf(place.array, row));
    const RunColumns& items = m_batch.runs[place.itemRun];
    for (u32 item = firstRowFrom(place.itemRun, owner); item < items.rows && items.owners[item] == owner; ++item)
        visitItem(id, item);
    m_visitor->endArray(id);
}

bool BatchReader::visitItem(NodeId id, u32 owner)
{
    const Plan& plan = *m_batch.plan;
    const Node& node = plan.layout->nodes[id];
    if (node.shape == Node::Shape::Switch) {
        // The packet's kind is a good hint among hundreds of cases.
        const auto hinted = std::upper_bound(node.children.begin(), node.children.end(), m_kindCase);
        return (hinted != node.children.begin() && m_kindCase < node.end && visitItem(hinted[-1], owner)) ||
               std::any_of(node.children.begin(), node.children.end(),
                           [&](NodeId child) { return visitItem(child, owner); });
    }

    const Place& place = plan.places[id];
    const u32 row = rowWith(place.value, owner);
    if (row == kNone)
        return false;
    const u32 end = endOf(place.value, row);
    if (node.shape == Node::Shape::Structure) {
        m_visitor->beginStructure(id, end);
        for (std::size_t i = 0; i < node.children.size();) {
            const std::span rest = std::span(node.children).subspan(i);
            const Place& next = plan.places[rest[0]];
            if (isField(next)) {
                const u32 fieldRow = rowWith(next.value, owner);
                i += fieldRow == kNone ? 1 : visitFields(m_batch, rest, fieldRow, m_packetStart, *m_visitor);
            } else {
                visitMember(rest[0], owner);
                ++i;
            }
        }
        m_visitor->endStructure(id);
        return true;
    }

    ValueSpan values = m_batch.valuesOf(id);
    if (place.field != kNone) {
        const u32 bits = plan.fields[place.field].bits;
        m_visitor->number(id, end - bits, bits, values[row]);
        return true;
    }
    const RunColumns& columns = m_batch.runs[place.value.run];
    values.data += u64{columns.itemOffsets[row]} * values.itemBytes;
    values.count = columns.itemOffsets[row + 1] - columns.itemOffsets[row];
    const u32 bits = columns.itemBits != nullptr ? columns.itemBits[row] : columns.uniformBits;
    if (node.shape != Node::Shape::Number)
        m_visitor->text(id, end, {reinterpret_cast<const char*>(values.data), values.count});
    else if (node.isArray() && place.itemRun == kNone)
        m_visitor->numbers(id, end, bits, values);
    else
        m_visitor->number(id, end, bits, values[0]);
    return true;
}

} // namespace unspool
