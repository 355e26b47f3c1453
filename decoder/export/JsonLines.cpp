#include "decoder/export/JsonLines.h"

#include "decoder/engine/Batch.h"
#include "decoder/export/JsonWriter.h"
#include "decoder/values/PacketTree.h"

#include <numeric>
#include <utility>
#include <vector>

namespace unspool {

JsonLinesExport::JsonLinesExport(std::shared_ptr<const Layout> layout, bool raw,
                                 std::function<void(std::string_view)> write)
    : m_layout(std::move(layout)), m_keys(*m_layout), m_raw(raw), m_write(std::move(write))
{
}

void appendJsonLines(TextBuffer& out, const JsonKeys& keys, bool raw, const Batch& batch, std::span<const u32> packets)
{
    BatchReader reader(batch);
    JsonWriter writer(keys, raw, out);
    for (const u32 packet : packets) {
        writer.beginPacket(reader.packet(packet));
        reader.visit(packet, writer);
        writer.endPacket();
        out += '\n';
    }
}

std::function<void()> JsonLinesExport::consume(const Batch& batch)
{
    std::vector<u32> packets(batch.packets.count);
    std::iota(packets.begin(), packets.end(), 0);
    auto lines = std::make_shared<TextBuffer>();
    appendJsonLines(*lines, m_keys, m_raw, batch, packets);
    return [this, lines] { m_write(lines->text()); };
}

std::string packetJson(const Layout& layout, const PacketInfo& packet, const PacketTree& tree, bool raw)
{
    const JsonKeys keys(layout);
    TextBuffer line;
    JsonWriter writer(keys, raw, line);
    writer.beginPacket(packet);
    tree.visit(writer);
    writer.endPacket();
    return std::string(line.text());
}

} // namespace unspool
