#pragma once

#include "decoder/base/Message.h"
#include "decoder/guess/Framing.h"

namespace unspool::guess {

/// Some bytes at the same place in each of some packets, and what they seem to be.
struct Column {
    enum class Role : u8 { Unknown, Constant, Counter, Clock, Time, Real, Integer, Text };

    Role role = Role::Unknown;
    u32 offset = 0;
    u32 bytes = 1; ///< Of one item.
    u32 count = 1;
    bool isLittle = false;
    bool isSigned = false;
    const char* scale = ""; ///< From a time to seconds.
    Message evidence = {};

    u32 end() const { return offset + bytes * count; }
};

/// Packets by their first bytes, in an order in which their values may run on.
using Rows = std::vector<const u8*>;

struct Reading {
    std::vector<Column> columns; ///< They tile the bytes.
    double bits = 0;             ///< What they cost in a packet.
};

/// The cheapest account of the bytes from `from` to `to`. Each number follows the order of rows that suits it best.
Reading readColumns(std::span<const Rows> orders, u32 from, u32 to, bool prefersLittle);

/// Whether nearly all the bytes are ASCII text.
bool isText(std::span<const std::span<const u8>> pieces);

} // namespace unspool::guess
