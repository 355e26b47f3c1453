#pragma once

#include "decoder/schema/c/Structures.h"

namespace unspool::c {

/// The integer that tells the kinds of packet apart.
struct Selector {
    std::string path;
    const Field* field = nullptr;
    u64 offset = 0; ///< In bits from the packet's start.
    bool isBigEndian = false;

    bool readsLike(const Selector& other) const;
    bool canHold(i64 value) const;
    /// A hidden overlay.
    Tag element(const std::string& name) const;
};

/// The integers among the first 10,000 members of a struct, outside arrays, with their paths as C spells them.
std::vector<Selector> selectorsIn(const Type& type, const Structures& structures);

} // namespace unspool::c
