#pragma once

#include "decoder/base/Units.h"

#include <optional>

namespace unspool {

class Reporter;
struct Schema;

constexpr u64 kMostSchemaBytes = 256 * kMiB;
constexpr u32 kMostFiles = 10'000;
constexpr u32 kMostNesting = 64; ///< Structures inside the packet or the preamble, and includes.
constexpr u64 kMostElements = 1'000'000;
constexpr u64 kMostNodes = 4 * kMostElements; ///< Elements, cases, pads and aligns.
constexpr u64 kMostPacketBytes = 64 * kMiB;
constexpr u32 kMostConfirm = 64;

/// The number of nodes that expanding the schema gives, found without expanding it. Nothing, and a report, where a
/// structure contains itself or the schema is past a limit.
std::optional<u32> countNodes(const Schema& schema, Reporter& reporter);

} // namespace unspool
