#include "decoder/export/JsonLines.h"

#include "decoder/export/JsonWriter.h"
#include "decoder/values/PacketTree.h"

#include <utility>
#include <vector>

namespace unspool {
namespace {

/// A batch's text is kept in pieces of about this size, so that it is not copied again and again as it grows.
constexpr std::size_t kWriteBytes = 256 * kKiB;

} // namespace

JsonLinesExport::JsonLinesExport(std::shared_ptr<const Layout> layout, bool raw,
                                 std::function<void(std::string_view)> write)
    : m_layout(std::move(layout)), m_keys(*m_layout), m_raw(raw), m_write(std::move(write))
{
}

std::function<void()> JsonLinesExport::consume(const Batch& batch)
{
    std::vector<std::string> pieces;
    std::string lines;
    BatchReader reader(batch);
    JsonWriter writer(m_keys, m_raw, lines);
    for (u32 i = 0, count = reader.packetCount(); i < count; ++i) {
        writer.beginPacket(reader.packet(i));
        reader.visit(i, writer);
        writer.endPacket();
        lines += '\n';
        if (lines.size() >= kWriteBytes || i + 1 == count) {
            pieces.push_back(lines);
            lines.clear();
        }
    }
    return [this, pieces = std::move(pieces)] {
        for (const std::string& piece : pieces)
            m_write(piece);
    };
}

std::string packetJson(const Layout& layout, const PacketInfo& packet, const PacketTree& tree, bool raw)
{
    const JsonKeys keys(layout);
    std::string line;
    JsonWriter writer(keys, raw, line);
    writer.beginPacket(packet);
    tree.visit(writer);
    writer.endPacket();
    return line;
}

} // namespace unspool
