#pragma once

#include "decoder/guess/Framing.h"
#include "decoder/guess/Sample.h"

#include <optional>

namespace unspool::guess {

struct Kinds {
    std::optional<Field> field; ///< Without one, a carrier's channel picks the kind.
    std::map<u64, std::vector<Extent>> packets;
    double savedBits = 0;
};

/// Sorts packets by a field, or else by their channels.
Kinds kindsBy(const Sample& sample, std::span<const Extent> packets, const std::optional<Field>& field);

/// What best tells a packet's length and bytes, if anything does. It lies in bytes that are `free`.
std::optional<Kinds> findKinds(const Sample& sample, std::span<const Extent> packets, const std::vector<bool>& free,
                               bool isLittle);

} // namespace unspool::guess
