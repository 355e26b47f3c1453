#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/export/JsonKeys.h"
#include "decoder/values/BatchReader.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace unspool {

class PacketTree;
class TextBuffer;

/// A line for each of some packets of a batch.
void appendJsonLines(TextBuffer& out, const JsonKeys& keys, bool raw, const Batch& batch, std::span<const u32> packets);

/// Hands a caller the lines of all packets, a batch at a time and in stream order. Files are written by runExport().
class JsonLinesExport : public BatchConsumer {
public:
    /// `raw` writes raw values in place of engineering values. `write` gets whole lines, and may throw Error.
    JsonLinesExport(std::shared_ptr<const Layout> layout, bool raw, std::function<void(std::string_view)> write);

    std::function<void()> consume(const Batch& batch) override;

private:
    std::shared_ptr<const Layout> m_layout;
    JsonKeys m_keys;
    bool m_raw;
    std::function<void(std::string_view)> m_write;
};

/// One packet's line, without its line break.
std::string packetJson(const Layout& layout, const PacketInfo& packet, const PacketTree& tree, bool raw);

} // namespace unspool
