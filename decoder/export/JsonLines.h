#pragma once

#include "decoder/columns/BatchReader.h"
#include "decoder/export/JsonKeys.h"

#include <span>
#include <string>

namespace unspool {

class PacketTree;
class TextBuffer;
struct PacketKeys;
struct Plan;
struct StreamIndex;

/// A line for each of some packets of a batch.
void appendJsonLines(TextBuffer& out, const JsonKeys& keys, const PacketKeys& packetKeys, bool raw, const Batch& batch,
                     std::span<const u32> packets);

/// A line's key `terms`, from a row of PacketKeys::termsIn().
void appendTerms(TextBuffer& out, const PacketKeys& keys, const Batch& batch, u64 row);

/// One packet's line, without its line break.
std::string packetJson(const StreamIndex& index, const PacketInfo& packet, const PacketTree& tree, bool raw);

} // namespace unspool
