#pragma once

#include "decoder/columns/ValueVisitor.h"
#include "decoder/values/Engineering.h"

#include <string>
#include <vector>

namespace unspool {

/// One packet's values as a tree, for showing. Hidden members are left out and inlined ones are flattened.
class PacketTree {
public:
    struct Field {
        enum class Shape : u8 {
            Structure,
            Array,   ///< Its items are its children.
            Numbers, ///< An array of `itemCount` numbers without children: see item().
            Number,
            Text, ///< Bytes or a string.
        };

        Shape shape = Shape::Structure;
        NodeId node = kNone;
        u32 parent = kNone;
        std::vector<u32> children;
        BitOffset position{};
        u64 bits = 0; ///< A structure's reach from its start to the end of its last value.
        i64 raw = 0;
        u32 itemCount = 0;
        /// A number's or text's value, raw and as an engineering value.
        Value rawValue;
        Value value;
    };

    /// The first is the packet itself.
    const std::vector<Field>& fields() const { return m_fields; }

    /// An item of a Numbers field, as a Number.
    Field item(u32 field, u32 index) const;

    /// Tells a visitor the values again, as BatchReader would.
    void visit(ValueVisitor& visitor) const;

    PacketTree() = default;
    /// Of the first packet of a batch.
    explicit PacketTree(std::shared_ptr<const class Batch> batch);

private:
    class Builder;
    struct Items {
        u32 field;
        ValueSpan values;
        Interpreter interpreter; ///< As it was when the array was read.
    };

    std::shared_ptr<const Batch> m_batch;
    std::vector<Field> m_fields;
    std::vector<Items> m_items; ///< In the order of their fields.
};

} // namespace unspool
