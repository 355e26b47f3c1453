#include "decoder/export/OccurrenceLines.h"

#include "decoder/columns/Batch.h"
#include "decoder/export/JsonLines.h"
#include "decoder/export/JsonValue.h"

#include <algorithm>

namespace unspool {

OccurrenceLines::OccurrenceLines(const JsonKeys& keys, const PacketKeys& packetKeys, const RowChoice& rows, bool raw,
                                 TextBuffer& out)
    : m_keys(keys), m_packetKeys(packetKeys), m_rows(rows), m_out(out), m_writer(keys, raw, out),
      m_isAround(keys.layout().nodes.size())
{
    const Layout& layout = keys.layout();
    for (NodeId id = layout.packet + 1; id < layout.nodes[layout.packet].end; ++id) {
        if (!layout.nodes[id].children.empty() || !keys.shows(id) || rows.each->siteAround(id) != kNone)
            continue;
        for (NodeId at = id; at != kNone && !m_isAround[at]; at = layout.nodes[at].parent)
            m_isAround[at] = true;
    }
}

void OccurrenceLines::append(const Batch& batch, std::span<const u32> packets)
{
    const std::vector<NodeId>& sites = m_rows.each->sites();
    BatchReader reader(batch);
    for (const u32 packet : packets) {
        m_entries.assign(1, {.node = m_keys.layout().packet});
        m_context.clear();
        reader.visit(packet, *this);
        m_entries[0].end = m_entries.size();

        u64 row = m_rows.firstOf(batch.packets.firstPacket + packet);
        u64 termRow = m_packetKeys.firstTermRow(batch, packet);
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            if (m_entries[i].shape != Entry::Shape::Structure ||
                !std::binary_search(sites.begin(), sites.end(), m_entries[i].node))
                continue;
            const u64 ownTerms = termRow++;
            if (!m_rows.contains(row++))
                continue;
            m_writer.beginPacket(reader.packet(packet), m_packetKeys,
                                 batch.facts != nullptr ? batch.facts + packet : nullptr);
            m_recalled = 0;
            writeInside(i, false);
            m_writer.endFields();
            writeRest(i);
            if (!m_packetKeys.terms.empty())
                appendTerms(m_out, m_packetKeys, batch, ownTerms);
            m_writer.endPacket();
            m_out += '\n';
        }
    }
}

void OccurrenceLines::beginStructure(NodeId node, u32 /*position*/)
{
    record({Entry::Shape::Structure, node});
    m_open = m_entries.size() - 1;
}

void OccurrenceLines::beginArray(NodeId node, u32 /*position*/)
{
    record({Entry::Shape::Array, node});
    m_open = m_entries.size() - 1;
}

void OccurrenceLines::endStructure(NodeId /*node*/)
{
    m_entries[m_open].end = m_entries.size();
    m_open = m_entries[m_open].parent;
}

void OccurrenceLines::number(NodeId node, u32 /*position*/, u32 bits, i64 raw)
{
    record({Entry::Shape::Number, node, bits, raw});
}

void OccurrenceLines::numbers(NodeId node, u32 /*position*/, u32 bits, ValueSpan values)
{
    record({Entry::Shape::Numbers, node, bits, values.count != 0 ? values[values.count - 1] : 0, values});
}

void OccurrenceLines::text(NodeId node, u32 /*position*/, std::string_view bytes)
{
    record({.shape = Entry::Shape::Text, .node = node, .text = std::string(bytes)});
}

void OccurrenceLines::record(Entry entry)
{
    const bool hasValue =
        entry.shape >= Entry::Shape::Number && (entry.shape != Entry::Shape::Numbers || entry.values.count != 0);
    if (hasValue && m_keys.conversions().isInContext(entry.node))
        m_context.push_back(m_entries.size());
    entry.parent = m_open;
    entry.end = m_entries.size() + 1;
    entry.position = m_entries[m_open].children++;
    m_entries.push_back(std::move(entry));
}

/// What follows the occurrence's own values.
void OccurrenceLines::writeRest(std::size_t occurrence)
{
    m_way.assign(1, occurrence);
    while (m_way.front() != 0)
        m_way.insert(m_way.begin(), m_entries[m_way.front()].parent);
    std::string indices;
    for (const std::size_t index : std::span(m_way).subspan(1)) {
        if (m_entries[m_entries[index].parent].shape == Entry::Shape::Array)
            indices += (indices.empty() ? "" : ",") + std::to_string(m_entries[index].position);
    }
    const Layout& layout = m_keys.layout();
    if (m_isAround[layout.packet]) {
        m_writer.beginFields("around");
        m_recalled = 0;
        writeInside(0, true);
        m_writer.endFields();
    }
    ((m_out += ",\"index\":[") += indices) += ']';
    if (m_rows.each->sites().size() > 1)
        appendJsonString(m_out += ",\"path\":", layout.path(m_entries[occurrence].node));
}

void OccurrenceLines::writeInside(std::size_t holder, bool isAround)
{
    if (isAround && m_entries[holder].shape == Entry::Shape::Array) {
        if (const auto step = std::find(m_way.begin(), m_way.end(), holder); step != m_way.end())
            return write(step[1], true);
    }
    for (std::size_t index = holder + 1; index < m_entries[holder].end; index = m_entries[index].end)
        write(index, isAround);
}

void OccurrenceLines::write(std::size_t index, bool isAround)
{
    const Entry& entry = m_entries[index];
    if (isAround && !m_isAround[entry.node])
        return;
    recallUpTo(index);
    switch (entry.shape) {
    case Entry::Shape::Structure:
        m_writer.beginStructure(entry.node, 0);
        writeInside(index, isAround);
        return m_writer.endStructure(entry.node);
    case Entry::Shape::Array:
        m_writer.beginArray(entry.node, 0);
        writeInside(index, isAround);
        return m_writer.endArray(entry.node);
    case Entry::Shape::Number:
        return m_writer.number(entry.node, 0, entry.bits, entry.raw);
    case Entry::Shape::Numbers:
        return m_writer.numbers(entry.node, 0, entry.bits, entry.values);
    case Entry::Shape::Text:
        return m_writer.text(entry.node, 0, entry.text);
    }
}

/// Calibrations see all that was read before, whether or not the line has it.
void OccurrenceLines::recallUpTo(std::size_t index)
{
    for (; m_recalled < m_context.size() && m_context[m_recalled] < index; ++m_recalled) {
        const Entry& entry = m_entries[m_context[m_recalled]];
        const Node& node = m_keys.layout().nodes[entry.node];
        if (entry.shape == Entry::Shape::Text)
            m_writer.context().remember(node, entry.text);
        else
            m_writer.context().remember(node, entry.raw);
    }
}

} // namespace unspool
