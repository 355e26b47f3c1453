#pragma once

#include "decoder/export/JsonWriter.h"
#include "decoder/tables/RowChoice.h"

#include <span>

namespace unspool {

/// Writes a JSON line for each occurrence of a structure. Its `fields` are the occurrence's own. What is shown outside
/// the structure goes under `around`, as in the packet's line, but with one item of each array that holds the
/// occurrence. That may come later in the packet, so a packet's values are recorded first.
class OccurrenceLines final : private ValueVisitor {
public:
    OccurrenceLines(const JsonKeys& keys, const PacketKeys& packetKeys, const RowChoice& rows, bool raw,
                    TextBuffer& out);

    void append(const Batch& batch, std::span<const u32> packets);

private:
    struct Entry {
        enum class Shape : u8 { Structure, Array, Number, Numbers, Text };

        Shape shape = Shape::Structure;
        NodeId node = kNone;
        u32 bits = 0;
        i64 raw = 0;
        ValueSpan values;
        std::string text;
        std::size_t parent = 0;
        std::size_t end = 0; ///< After all that it holds.
        u32 position = 0;    ///< In its parent.
        u32 children = 0;
    };

    void beginStructure(NodeId node, u32 position) override;
    void endStructure(NodeId node) override;
    void beginArray(NodeId node, u32 position) override;
    void endArray(NodeId node) override { endStructure(node); }
    void number(NodeId node, u32 position, u32 bits, i64 raw) override;
    void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) override;
    void text(NodeId node, u32 position, std::string_view bytes) override;
    void record(Entry entry);

    void writeRest(std::size_t occurrence);
    void writeInside(std::size_t holder, bool isAround);
    void write(std::size_t index, bool isAround);
    void recallUpTo(std::size_t index);

    const JsonKeys& m_keys;
    const PacketKeys& m_packetKeys;
    const RowChoice& m_rows;
    TextBuffer& m_out;
    JsonWriter m_writer;
    std::vector<bool> m_isAround; ///< By node: it is or holds a shown element outside the structure.

    std::vector<Entry> m_entries; ///< In reading order, from the packet's own.
    std::size_t m_open = 0;
    std::vector<std::size_t> m_way;     ///< From the packet to the occurrence in hand.
    std::vector<std::size_t> m_context; ///< The entries that calibrations name.
    std::size_t m_recalled = 0;         ///< How many of those the writer knows.
};

} // namespace unspool
