#include "decoder/columns/PacketTree.h"

#include "decoder/columns/Batch.h"
#include "decoder/columns/BatchReader.h"
#include "decoder/plan/Plan.h"

#include <algorithm>

namespace unspool {
namespace {

using Shape = PacketTree::Field::Shape;

void setNumber(PacketTree::Field& field, const Layout& layout, const Interpreter& interpreter, i64 raw)
{
    const auto bits = static_cast<u32>(field.bits);
    field.raw = raw;
    field.rawValue = typedRawValue(*layout.nodes[field.node].member, bits, raw);
    field.value = interpreter.engineeringValue(field.node, bits, raw);
}

} // namespace

class PacketTree::Builder : public ValueVisitor {
public:
    Builder(PacketTree& tree, const Layout& layout) : m_tree(tree), m_layout(layout), m_interpreter(layout)
    {
        m_interpreter.beginPacket();
    }

    void beginStructure(NodeId node, u32 position) override { open(Shape::Structure, node, position); }
    void endStructure(NodeId /*node*/) override { close(); }
    void beginArray(NodeId node, u32 position) override { open(Shape::Array, node, position); }
    void endArray(NodeId /*node*/) override { close(); }

    void number(NodeId node, u32 position, u32 bits, i64 raw) override
    {
        if (Field* field = add(Shape::Number, node, position, bits))
            setNumber(*field, m_layout, m_interpreter, raw);
        if (m_layout.nodes[node].variable != kNone)
            m_interpreter.remember(node, raw);
    }

    void numbers(NodeId node, u32 position, u32 bits, ValueSpan values) override
    {
        if (Field* field = add(Shape::Numbers, node, position, u64{bits} * values.count)) {
            field->itemCount = values.count;
            m_tree.m_items.push_back({static_cast<u32>(m_tree.m_fields.size() - 1), values, m_interpreter});
        }
        if (m_layout.nodes[node].variable != kNone && values.count != 0)
            m_interpreter.remember(node, values[values.count - 1]);
    }

    void text(NodeId node, u32 position, std::string_view bytes) override
    {
        if (Field* field = add(Shape::Text, node, position, u64{bytes.size()} * 8)) {
            field->rawValue = textValue(m_layout.nodes[node], bytes);
            field->value = m_interpreter.engineeringValue(node, bytes);
        }
        if (m_layout.nodes[node].variable != kNone)
            m_interpreter.remember(node, bytes);
    }

private:
    /// Null for what is hidden.
    Field* add(Shape shape, NodeId node, u32 position, u64 bits)
    {
        const u32 parent = m_parents.back();
        if (parent == kNone || m_layout.nodes[node].member->hidden)
            return nullptr;
        std::vector<Field>& fields = m_tree.m_fields;
        fields[parent].children.push_back(static_cast<u32>(fields.size()));
        if (fields[parent].shape == Shape::Array)
            ++fields[parent].itemCount;
        for (u32 outer = parent; outer != 0; outer = fields[outer].parent) {
            const u64 start = valueOf(fields[outer].position);
            fields[outer].bits = greater(start + fields[outer].bits, position + bits) - start;
        }
        fields.push_back({shape, node, parent, {}, BitOffset{position}, bits});
        return &fields.back();
    }

    void open(Shape shape, NodeId node, u32 position)
    {
        if (m_layout.nodes[node].member->inlined)
            m_parents.push_back(m_parents.back());
        else
            m_parents.push_back(add(shape, node, position, 0) != nullptr ? static_cast<u32>(m_tree.m_fields.size() - 1)
                                                                         : kNone);
    }

    void close() { m_parents.pop_back(); }

    PacketTree& m_tree;
    const Layout& m_layout;
    Interpreter m_interpreter;
    std::vector<u32> m_parents{0}; ///< kNone inside what is hidden.
};

PacketTree::PacketTree(std::shared_ptr<const Batch> batch) : m_batch(std::move(batch))
{
    const Layout& layout = *m_batch->plan->layout;
    m_fields.push_back(
        {Shape::Structure, layout.packet, kNone, {}, BitOffset{0}, u64{m_batch->packets.lengths[0]} * 8});
    Builder builder(*this, layout);
    visit(builder);
}

PacketTree::Field PacketTree::item(u32 field, u32 index) const
{
    const Field& array = m_fields[field];
    const Items& items =
        *std::partition_point(m_items.begin(), m_items.end(), [&](const Items& i) { return i.field < field; });
    const u64 bits = array.bits / array.itemCount;
    Field result{Shape::Number, array.node, field, {}, BitOffset{valueOf(array.position) + index * bits}, bits};
    setNumber(result, *m_batch->plan->layout, items.interpreter, items.values[index]);
    return result;
}

void PacketTree::visit(ValueVisitor& visitor) const
{
    if (m_batch)
        BatchReader(*m_batch).visit(0, visitor);
}

} // namespace unspool
