#pragma once

#include "decoder/columns/BatchReader.h"
#include "decoder/export/JsonKeys.h"
#include "decoder/export/TextBuffer.h"
#include "decoder/tables/PacketKeys.h"
#include "decoder/values/Conversion.h"

#include <vector>

namespace unspool {

/// Appends packets to a buffer as JSON objects. It is told each one's values between beginPacket() and endFields().
class JsonWriter final : public ValueVisitor {
public:
    JsonWriter(const JsonKeys& keys, bool raw, TextBuffer& out);

    /// `facts` may be null where there are no keys.
    void beginPacket(const PacketInfo& packet, const PacketKeys& keys, const PacketFacts* facts);
    /// Further keys may follow it, before endPacket().
    void endFields();
    /// Takes more values under such a key, until endFields(). Calibrations start anew.
    void beginFields(std::string_view key);
    void endPacket();
    /// For the values that calibrations name, of a packet that is not told whole.
    Context& context() { return m_context; }

    void beginStructure(NodeId node, u32 position) override;
    void endStructure(NodeId node) override;
    void beginArray(NodeId node, u32 position) override;
    void endArray(NodeId node) override;
    void number(NodeId node, u32 position, u32 bits, i64 raw) override;
    void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) override;
    void text(NodeId node, u32 position, std::string_view bytes) override;

private:
    /// Where the values inside an open structure or array go.
    struct Level {
        TextBuffer* out = nullptr; ///< Null inside a hidden member.
        bool keyed = false;
        char closer = 0;
    };
    /// See JsonKeys::listOf().
    struct List {
        bool isOpen = false;
        std::size_t position = 0; ///< Of its items in the output.
        TextBuffer items;
    };

    bool shows(NodeId node) const { return m_levels.back().out != nullptr && m_keys.shows(node); }
    TextBuffer& beginValue(NodeId node);
    TextBuffer& openList(u32 list, NodeId node);
    void appendNumber(TextBuffer& out, NodeId node, u32 bits, i64 raw) const;
    void closeLevel();

    const JsonKeys& m_keys;
    const std::vector<Node>& m_nodes;
    bool m_raw;
    bool m_remembers;
    TextBuffer& m_out;
    const Conversions& m_conversions;
    Context m_context;
    PacketInfo m_packet;
    std::vector<Level> m_levels;
    std::vector<List> m_lists;
    std::vector<u32> m_openLists; ///< In the order of their positions.
};

} // namespace unspool
