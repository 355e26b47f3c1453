#include "decoder/export/JsonWriter.h"

#include "decoder/export/JsonValue.h"
#include "decoder/query/Clock.h"

namespace unspool {
namespace {

/// No value ends with one of these characters, so the last one tells whether a comma is due.
void separate(TextBuffer& out)
{
    if (const char last = out.last(); last != 0 && last != '{' && last != '[')
        out += ',';
}

} // namespace

JsonWriter::JsonWriter(const JsonKeys& keys, bool raw, TextBuffer& out)
    : m_keys(keys), m_nodes(keys.layout().nodes), m_raw(raw), m_remembers(!raw && keys.conversions().needContext()),
      m_out(out), m_conversions(keys.conversions())
{
}

void JsonWriter::beginPacket(const PacketInfo& packet, const PacketKeys& keys, const PacketFacts* facts)
{
    m_packet = packet;
    m_context.clear();
    m_levels.assign(1, {&m_out, true, '}'});
    if (m_lists.size() < m_keys.listCount(packet.kind))
        m_lists.resize(m_keys.listCount(packet.kind));

    const auto appendField = [&](std::string_view key, u64 value) {
        m_out += key;
        m_out.endAt(writeDigits(m_out.room(kNumberRoom), value));
    };
    appendField("{\"packet\":", valueOf(packet.number));
    appendField(",\"offset\":", facts != nullptr ? facts->offset : valueOf(packet.offset));
    appendField(",\"length\":", facts != nullptr ? facts->length : packet.length);
    (m_out += ",\"kind\":") += m_keys.kind(packet.kind);
    if (facts != nullptr && keys.channels)
        appendJsonString(m_out += ",\"channel\":", keys.channels->items()[facts->channel].name);
    if (facts != nullptr && keys.clock && facts->ticks) {
        const std::string_view quote = keys.clock->hasDate() ? "\"" : "";
        (((m_out += ",\"time\":") += quote) += keys.clock->text(*facts->ticks)) += quote;
    }
    m_out += ",\"fields\":{";
}

void JsonWriter::endFields()
{
    for (; !m_openLists.empty(); m_openLists.pop_back()) {
        List& list = m_lists[m_openLists.back()];
        m_out.insert(list.position, list.items.text());
        list.items.clear();
        list.isOpen = false;
    }
    m_out.hold(false);
    closeLevel();
}

void JsonWriter::beginFields(std::string_view key)
{
    appendJsonString(m_out += ',', key);
    m_levels.assign(1, {&(m_out += ":{"), true, '}'});
    m_context.clear();
}

void JsonWriter::endPacket()
{
    if (m_packet.problems != 0) {
        m_out += ",\"problems\":[";
        for (u32 i = 0; i < kProblemCount; ++i) {
            const auto problem = static_cast<Problem>(i);
            if ((m_packet.problems & bitOf(problem)) != 0) {
                separate(m_out);
                appendJsonString(m_out, problemName(problem));
            }
        }
        m_out += ']';
    }
    m_out += '}';
}

void JsonWriter::beginStructure(NodeId node, u32 /*position*/)
{
    const Node& structure = m_nodes[node];
    if (!shows(node)) {
        m_levels.emplace_back();
    } else if (structure.member->inlined || structure.member->bareItems) {
        m_levels.push_back({m_levels.back().out, m_levels.back().keyed});
    } else {
        m_levels.push_back({&(beginValue(node) += '{'), true, '}'});
    }
}

void JsonWriter::endStructure(NodeId /*node*/)
{
    closeLevel();
}

void JsonWriter::beginArray(NodeId node, u32 /*position*/)
{
    const Node& array = m_nodes[node];
    const u32 list = m_keys.listOf(m_packet.kind, node);
    if (!shows(node)) {
        m_levels.emplace_back();
    } else if (array.member->inlined) {
        // The lists inside are there even if it has no items.
        for (NodeId inner = node + 1; inner < array.end;) {
            const bool isLeftOut = m_nodes[inner].mayBeAbsent() || !m_keys.shows(inner);
            if (const u32 innerList = m_keys.listOf(m_packet.kind, inner); innerList != kNone && !isLeftOut)
                openList(innerList, inner);
            inner = isLeftOut ? m_nodes[inner].end : inner + 1;
        }
        m_levels.push_back({m_levels.back().out, m_levels.back().keyed});
    } else if (list != kNone && array.member->repeats) {
        m_levels.push_back({&openList(list, node), false});
    } else {
        m_levels.push_back({&(beginValue(node) += '['), false, ']'});
    }
}

void JsonWriter::endArray(NodeId /*node*/)
{
    closeLevel();
}

void JsonWriter::number(NodeId node, u32 /*position*/, u32 bits, i64 raw)
{
    if (m_remembers && m_conversions.isInContext(node))
        m_context.remember(m_nodes[node], raw);
    const Level& level = m_levels.back();
    const JsonKeys::QuickKey& key = m_keys.quickKey(node, m_raw);
    if (key.size != 0 && level.keyed && m_keys.listCount(m_packet.kind) == 0 && level.out->last() != '{') {
        char* const next = level.out->room(sizeof key + kNumberRoom);
        std::memcpy(next, &key, sizeof key);
        level.out->endAt(raw >= 0 || !isSigned(m_nodes[node].member->format.type)
                             ? writeDigits(next + key.size, static_cast<u64>(raw))
                             : writeDigits(next + key.size, raw));
    } else if (shows(node)) {
        appendNumber(beginValue(node), node, bits, raw);
    }
}

void JsonWriter::numbers(NodeId node, u32 position, u32 bits, ValueSpan values)
{
    beginArray(node, position);
    if (TextBuffer* out = m_levels.back().out) {
        if (m_keys.isInteger(node, m_raw) && values.count != 0) {
            separate(*out);
            appendIntegers(*out, values.data, values.count, values.itemBytes, values.isSigned);
        } else {
            for (u32 i = 0; i < values.count; ++i) {
                separate(*out);
                appendNumber(*out, node, bits, values[i]);
            }
        }
    }
    closeLevel();
    if (m_remembers && m_conversions.isInContext(node) && values.count != 0)
        m_context.remember(m_nodes[node], values[values.count - 1]);
}

void JsonWriter::text(NodeId node, u32 /*position*/, std::string_view bytes)
{
    const Node& read = m_nodes[node];
    if (m_remembers && m_conversions.isInContext(node))
        m_context.remember(m_nodes[node], bytes);
    if (!shows(node))
        return;
    if (read.shape == Node::Shape::Bytes)
        appendJsonHex(beginValue(node), bytes);
    else
        appendJsonValue(beginValue(node),
                        m_raw ? textValue(read, bytes) : m_conversions.of(node).ofText(read, bytes, m_context));
}

/// Writes what comes before a value, and returns where that goes.
TextBuffer& JsonWriter::beginValue(NodeId node)
{
    const Level& level = m_levels.back();
    const u32 list = level.keyed ? m_keys.listOf(m_packet.kind, node) : kNone;
    TextBuffer& out = list != kNone ? openList(list, node) : *level.out;
    separate(out);
    if (level.keyed && list == kNone)
        out += m_keys.key(node);
    return out;
}

/// A list stands where its first item was read. Its items are put in at the packet's end.
TextBuffer& JsonWriter::openList(u32 list, NodeId node)
{
    List& opened = m_lists[list];
    if (!opened.isOpen) {
        separate(m_out);
        (m_out += m_keys.key(node)) += "[]";
        m_out.hold(true);
        opened.isOpen = true;
        opened.position = m_out.size() - 1;
        m_openLists.push_back(list);
    }
    return opened.items;
}

void JsonWriter::appendNumber(TextBuffer& out, NodeId node, u32 bits, i64 raw) const
{
    const Member& member = *m_nodes[node].member;
    if (!m_keys.isInteger(node, m_raw))
        appendJsonValue(out, m_raw ? typedRawValue(member, bits, raw)
                                   : m_conversions.of(node).ofNumber(bits, raw, m_context));
    else if (isSigned(member.format.type))
        out.endAt(writeDigits(out.room(kNumberRoom), raw));
    else
        out.endAt(writeDigits(out.room(kNumberRoom), static_cast<u64>(raw)));
}

void JsonWriter::closeLevel()
{
    if (const Level& level = m_levels.back(); level.closer != 0)
        *level.out += level.closer;
    m_levels.pop_back();
}

} // namespace unspool
