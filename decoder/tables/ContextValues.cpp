#include "decoder/tables/ContextValues.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/BatchReader.h"
#include "decoder/columns/RowRules.h"
#include "decoder/plan/Plan.h"

#include <algorithm>

namespace unspool {
namespace {

/// The first row of a run in this packet or a later one.
u32 firstRowInPacket(const Batch& batch, u32 run, u32 packet)
{
    const Run& shape = batch.plan->runs[run];
    if (shape.total)
        return packet;
    return firstRowOf(batch.runs[run], firstRowInPacket(batch, shape.owner, packet));
}

} // namespace

ContextValues::ContextValues(const Batch& batch, std::span<const NodeId> nodes, std::span<const u32> packets)
    : m_batch(batch), m_nodes(nodes), m_tracks(nodes.size()), m_layout(*batch.plan->layout),
      m_conversions(*batch.plan->conversions)
{
    if (nodes.empty() || packets.empty())
        return;
    BatchReader reader(batch);
    for (m_packet = packets.front(); m_packet <= packets.back(); ++m_packet) {
        m_context.clear();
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
        track.firstRow = firstRowInPacket(m_batch, member.run, m_packet);
    // Rows that a failure cut short of this member are not told.
    while (!rowReaches(m_batch.runs[member.run], track.firstRow + track.starts.size(), member.ordinal))
        track.starts.push_back(0);
    track.starts.push_back(static_cast<u32>(track.values.size()));
    return &track;
}

void ContextValues::number(NodeId node, u32 /*position*/, u32 bits, i64 raw)
{
    if (m_conversions.isInContext(node))
        m_context.remember(m_layout.nodes[node], raw);
    if (Track* track = beginRow(node))
        track->values.push_back(m_conversions.of(node).ofNumber(bits, raw, m_context));
}

void ContextValues::numbers(NodeId node, u32 /*position*/, u32 bits, ValueSpan values)
{
    if (Track* track = beginRow(node)) {
        for (u32 i = 0; i < values.count; ++i)
            track->values.push_back(m_conversions.of(node).ofNumber(bits, values[i], m_context));
    }
    if (m_conversions.isInContext(node) && values.count != 0)
        m_context.remember(m_layout.nodes[node], values[values.count - 1]);
}

void ContextValues::text(NodeId node, u32 /*position*/, std::string_view bytes)
{
    if (m_conversions.isInContext(node))
        m_context.remember(m_layout.nodes[node], bytes);
    if (Track* track = beginRow(node))
        track->values.push_back(m_conversions.of(node).ofText(m_layout.nodes[node], bytes, m_context));
}

} // namespace unspool
