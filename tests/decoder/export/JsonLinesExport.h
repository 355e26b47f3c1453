#pragma once

#include "decoder/columns/Batch.h"
#include "decoder/engine/Decoder.h"
#include "decoder/export/JsonLines.h"
#include "decoder/export/TextBuffer.h"
#include "decoder/tables/PacketKeys.h"
#include "decoder/values/Conversion.h"

#include <numeric>

namespace unspool {

/// Hands a test the JSON lines of all packets, a batch at a time and in stream order.
class JsonLinesExport : public BatchConsumer {
public:
    JsonLinesExport(std::shared_ptr<const Layout> layout, bool raw, std::function<void(std::string_view)> write,
                    PacketKeys packetKeys = {})
        : m_layout(std::move(layout)), m_conversions(*m_layout), m_keys(*m_layout, m_conversions), m_raw(raw),
          m_write(std::move(write)), m_packetKeys(std::move(packetKeys))
    {
    }

    std::function<void()> consume(const Batch& batch) override
    {
        std::vector<u32> packets(batch.packets.count);
        std::iota(packets.begin(), packets.end(), 0);
        auto lines = std::make_shared<TextBuffer>();
        const std::shared_ptr<const Batch> withFacts = m_packetKeys.withFacts(batch, {});
        appendJsonLines(*lines, m_keys, m_packetKeys, m_raw, withFacts ? *withFacts : batch, packets);
        return [this, lines] { m_write(lines->text()); };
    }

private:
    std::shared_ptr<const Layout> m_layout;
    Conversions m_conversions;
    JsonKeys m_keys;
    bool m_raw;
    std::function<void(std::string_view)> m_write;
    PacketKeys m_packetKeys;
};

} // namespace unspool
