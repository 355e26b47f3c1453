#include "decoder/tables/ContextValues.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/BatchReader.h"
#include "decoder/plan/Plan.h"

#include <algorithm>

namespace unspool {
namespace {

/// The first row of a run in this packet or a later one.
u32 firstRowOf(const Batch& batch, u32 run, u32 packet)
{
    const Run& shape = batch.plan->runs[run];
    if (shape.total)
        return packet;
    const RunColumns& columns = batch.runs[run];
    const u32 owner = firstRowOf(batch, shape.owner, packet);
    return static_cast<u32>(std::lower_bound(columns.owners, columns.owners + columns.rows, owner) - columns.owners);
}

} // namespace

ContextValues::ContextValues(const Batch& batch, std::span<const NodeId> nodes, std::span<const u32> packets)
    : m_batch(batch), m_nodes(nodes), m_tracks(nodes.size()), m_interpreter(*batch.plan->layout)
{
    if (nodes.empty() || packets.empty())
        return;
    BatchReader reader(batch);
    for (m_packet = packets.front(); m_packet <= packets.back(); ++m_packet) {
        m_interpreter.beginPacket();
        reader.visit(m_packet, *this);
    }
}

const Value& ContextValues::at(NodeId node, u32 row, u32 item) const
{
    const Track& track = m_tracks[std::lower_bound(m_nodes.begin(), m_nodes.end(), node) - m_nodes.begin()];
    return track.values[track.starts[row - track.firstRow] + item];
}

ContextValues::Track* ContextValues::beginRow(NodeId node)
{
    const auto found = std::lower_bound(m_nodes.begin(), m_nodes.end(), node);
    if (found == m_nodes.end() || *found != node)
        return nullptr;
    Track& track = m_tracks[found - m_nodes.begin()];
    const RunMember& member = m_batch.plan->places[node].value;
    if (track.starts.empty())
        track.firstRow = firstRowOf(m_batch, member.run, m_packet);
    // Rows that a failure cut short of this member are not told.
    const u32* const present = m_batch.runs[member.run].present;
    while (present != nullptr && present[track.firstRow + track.starts.size()] <= member.ordinal)
        track.starts.push_back(0);
    track.starts.push_back(static_cast<u32>(track.values.size()));
    return &track;
}

bool ContextValues::isNamed(NodeId node) const
{
    return m_batch.plan->layout->nodes[node].variable != kNone;
}

void ContextValues::number(NodeId node, u32 /*position*/, u32 bits, i64 raw)
{
    if (isNamed(node))
        m_interpreter.remember(node, raw);
    if (Track* track = beginRow(node))
        track->values.push_back(m_interpreter.engineeringValue(node, bits, raw));
}

void ContextValues::numbers(NodeId node, u32 /*position*/, u32 bits, ValueSpan values)
{
    if (Track* track = beginRow(node)) {
        for (u32 i = 0; i < values.count; ++i)
            track->values.push_back(m_interpreter.engineeringValue(node, bits, values[i]));
    }
    if (isNamed(node) && values.count != 0)
        m_interpreter.remember(node, values[values.count - 1]);
}

void ContextValues::text(NodeId node, u32 /*position*/, std::string_view bytes)
{
    if (isNamed(node))
        m_interpreter.remember(node, bytes);
    if (Track* track = beginRow(node))
        track->values.push_back(m_interpreter.engineeringValue(node, bytes));
}

} // namespace unspool
