#include "decoder/export/JsonLines.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/PacketTree.h"
#include "decoder/export/JsonValue.h"
#include "decoder/export/JsonWriter.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/Clock.h"
#include "decoder/query/PacketPlaces.h"
#include "decoder/query/Queries.h"

namespace unspool {
namespace {

void appendTerm(TextBuffer& out, const TermColumn& term, const Quantity& value)
{
    const i128* const integer = std::get_if<i128>(&value);
    if (integer == nullptr)
        return appendJsonValue(out, term.fitted(value, term.typeIn(true), 0));
    const auto low = static_cast<i64>(*integer);
    if (const std::optional<std::string> label = term.labels ? term.labels->textOf(low) : std::nullopt)
        appendJsonString(out, *label);
    else if (term.clock && term.clock->hasDate())
        appendJsonString(out, term.clock->text(low));
    else
        out += term.clock ? term.clock->text(low) : toText(value);
}

} // namespace

void appendTerms(TextBuffer& out, const PacketKeys& keys, const Batch& batch, u64 row)
{
    const query::Partition& values = PacketKeys::termsIn(batch);
    out += ",\"terms\":{";
    std::string_view separator;
    for (const TermColumn& term : keys.terms) {
        if (const std::optional<Quantity> value = term.at(values, row)) {
            appendJsonString(out += std::exchange(separator, ","), term.name);
            appendTerm(out += ':', term, *value);
        }
    }
    out += '}';
}

void appendJsonLines(TextBuffer& out, const JsonKeys& keys, const PacketKeys& packetKeys, bool raw, const Batch& batch,
                     std::span<const u32> packets)
{
    BatchReader reader(batch);
    JsonWriter writer(keys, raw, out);
    for (const u32 packet : packets) {
        writer.beginPacket(reader.packet(packet), packetKeys, batch.facts != nullptr ? batch.facts + packet : nullptr);
        reader.visit(packet, writer);
        writer.endFields();
        if (!packetKeys.terms.empty())
            appendTerms(out, packetKeys, batch, packet);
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
    writer.endFields();
    writer.endPacket();
    return std::string(line.text());
}

} // namespace unspool
