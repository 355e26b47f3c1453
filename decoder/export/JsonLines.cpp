#include "decoder/export/JsonLines.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/PacketTree.h"
#include "decoder/export/JsonWriter.h"
#include "decoder/plan/Plan.h"

namespace unspool {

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

std::string packetJson(const Plan& plan, const PacketInfo& packet, const PacketTree& tree, bool raw)
{
    const JsonKeys keys(*plan.layout, *plan.conversions);
    TextBuffer line;
    JsonWriter writer(keys, raw, line);
    writer.beginPacket(packet);
    tree.visit(writer);
    writer.endPacket();
    return std::string(line.text());
}

} // namespace unspool
