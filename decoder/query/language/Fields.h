#pragma once

// The fragments that read a field, which is some nodes in reading order.

#include "decoder/query/language/Fragment.h"
#include "decoder/values/Conversion.h"

namespace unspool::query {

/// Elements that one column serves: they mean the same, and no row has two of them.
struct FieldPart {
    std::vector<NodeId> nodes;
    const Node* node = nullptr;             ///< The first.
    const Conversion* conversion = nullptr; ///< The first's.
    Level level = 0;
    Fragment tag; ///< Without steps: it says which alternative this is.

    bool isNumber() const { return node->shape == Node::Shape::Number; }
    bool isText() const { return node->shape == Node::Shape::String || node->shape == Node::Shape::Bytes; }
};

/// Leaves out the nodes that can never occur.
std::vector<FieldPart> partsOf(const Plan& plan, const std::vector<NodeId>& nodes);

/// A number's raw value: a float as a double.
Fragment storedValueOf(const Plan& plan, const FieldPart& part);
/// The same as its meaning sees it: absent where it stands for "not available".
Fragment rawValueOf(const Plan& plan, const FieldPart& part);
/// The 64 bits that a schema's expressions and enums see.
Fragment rawBitsOf(const Plan& plan, const FieldPart& part);
Fragment engineeringValueOf(const Plan& plan, const FieldPart& part);
/// 0 for each occurrence or item.
Fragment occurrencesOf(const Plan& plan, const FieldPart& part);
/// 1 where a text's bytes before its terminator are these, 0 where they are others.
Fragment holdsBytes(const Plan& plan, const FieldPart& part, const std::string& bytes);

/// The values of the numbers among the nodes.
Alternatives numbersOf(const Plan& plan, const std::vector<NodeId>& nodes, bool raw);
/// 0 where a node is present, which an empty array is.
Alternatives presenceOf(const Plan& plan, const std::vector<NodeId>& nodes);
/// Numbers that add up to how many values or items the nodes have.
Alternatives countsOf(const Plan& plan, const std::vector<NodeId>& nodes);
Fragment neverPresent(const Plan& plan);
Fragment propertyOf(const Plan& plan, GatherPackets::Property property, u32 bytes);
/// A value that the language has a word for: see isReservedWord().
Fragment ownWord(const Plan& plan, std::string_view word);
/// 0 where the array of a level is present.
Fragment arrayOf(const Plan& plan, Level level);

} // namespace unspool::query
