#include "decoder/export/JsonLines.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/PacketTree.h"
#include "decoder/export/JsonWriter.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/Queries.h"

namespace unspool {

void appendJsonLines(TextBuffer& out, const JsonKeys& keys, const PacketKeys& packetKeys, bool raw, const Batch& batch,
                     std::span<const u32> packets)
{
    BatchReader reader(batch);
    JsonWriter writer(keys, raw, out);
    for (const u32 packet : packets) {
        writer.beginPacket(reader.packet(packet), packetKeys, batch.facts != nullptr ? batch.facts + packet : nullptr);
        reader.visit(packet, writer);
        writer.endPacket();
        out += '\n';
    }
}

std::string packetJson(const StreamIndex& index, const PacketInfo& packet, const PacketTree& tree, bool raw)
{
    const PacketKeys packetKeys(index, false, false);
    u32 start = 0;
    u32 length = packet.length;
    PacketFacts facts =
        factsOf(*index.stream, {valueOf(packet.offset), valueOf(packet.number), 1, &start, &length}).front();
    if (packetKeys.clock) {
        Decoder decoder;
        const auto ticks =
            query::valueAt(decoder, index.stream, packetKeys.clock->ticks(), packet.number, packet.offset);
        facts.ticks = ticks ? std::optional(static_cast<i64>(std::get<i128>(*ticks))) : std::nullopt;
    }
    const JsonKeys keys(*index.plan->layout, *index.plan->conversions);
    TextBuffer line;
    JsonWriter writer(keys, raw, line);
    writer.beginPacket(packet, packetKeys, &facts);
    tree.visit(writer);
    writer.endPacket();
    return std::string(line.text());
}

} // namespace unspool
