#pragma once

#include "decoder/core/Columns.h"
#include "decoder/schema/Layout.h"

#include <string_view>

namespace unspool {

/// A column, or part of one, in the narrowest type that fits.
struct ValueSpan {
    const u8* data = nullptr;
    u32 count = 0;
    u8 itemBytes = 1;
    bool isSigned = false;

    /// The raw value: see rawValue().
    i64 operator[](u64 i) const { return loadValue(data, itemBytes, isSigned, i); }
};

/// Is told a packet's values in reading order, hidden and inlined members too. Absent members are left out, and so
/// are pads. A switch is told as the case that it took. `position` is in bits from the packet's start.
class ValueVisitor {
public:
    virtual ~ValueVisitor() = default;

    /// Not called for the packet itself.
    virtual void beginStructure(NodeId node, u32 position) = 0;
    virtual void endStructure(NodeId node) = 0;
    /// An array whose items follow one by one.
    virtual void beginArray(NodeId node, u32 position) = 0;
    virtual void endArray(NodeId node) = 0;

    virtual void number(NodeId node, u32 position, u32 bits, i64 raw) = 0;
    /// A whole array of numbers, `bits` apart. One with `const`, `valid` or `until` comes item by item instead.
    virtual void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) = 0;
    /// All the bytes of a Bytes or String node, with a string's terminator and what follows it.
    virtual void text(NodeId node, u32 position, std::string_view bytes) = 0;
};

} // namespace unspool
