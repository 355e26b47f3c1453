#pragma once

#include "decoder/base/Units.h"

#include <functional>
#include <span>
#include <stop_token>

namespace unspool {

struct Layout;

struct GenerateOptions {
    u64 size = 0; ///< At most this many bytes, in whole packets.
    u64 seed = 1;
    bool noise = false; ///< Values are uniformly random within what is valid, instead of counters and signals.
    double damage = 0;  ///< The share of packets that get a bit flipped, or bytes dropped or inserted.
    u32 threads = 0;    ///< 0 for one on each core. The bytes do not depend on it.
    std::stop_token stop;
};

struct Generated {
    u64 packets = 0; ///< The damaged ones included.
    u64 bytes = 0;
    u64 damaged = 0;
};

/// Makes a valid stream for a schema, and hands it to `write` in order, on any thread but never on two at once.
/// Throws an Error that names the element where it cannot satisfy the schema. After a stop it returns what it wrote.
Generated generateStream(const Layout& layout, const GenerateOptions& options,
                         const std::function<void(std::span<const u8>)>& write);

} // namespace unspool
