#pragma once

#include "decoder/schema/Schema.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace unspool {

using NodeId = u32;
using ExpressionId = u32;

/// One use of a member. Nodes are numbered in reading order, a parent before its children.
///
/// A structure's children are its members. A switch's children are its cases, in the order of Member::cases: each is a
/// Structure, Bytes, String or Nothing node that shares the switch's `member` and has none of its expressions.
struct Node {
    enum class Shape : u8 { Structure, Switch, Number, Bytes, String, Nothing, Pad, Align, Seek };

    Shape shape = Shape::Structure;
    const Member* member = nullptr;       ///< Null for the packet and the preamble.
    const Case* choice = nullptr;         ///< Set on the children of a switch.
    const Structure* structure = nullptr; ///< Set on Structure nodes.
    NodeId parent = kNone;
    NodeId end = 0; ///< One past its last descendant.
    std::vector<NodeId> children;

    u32 kind = kNone;     ///< On a case that decides the packet's kind: an index into Layout::kinds.
    u32 variable = kNone; ///< Where an expression names this node: the variable that receives its value.
    u32 index = kNone;    ///< On an array in which index() is used: the variable that counts its items.

    // The member's expressions with names resolved and constants folded, in Layout::expressions.
    ExpressionId condition = kNone;
    ExpressionId at = kNone;
    ExpressionId value = kNone; ///< Gives the raw value: cut to the type's width, or a float's bits.
    ExpressionId bits = kNone;
    ExpressionId size = kNone;
    ExpressionId count = kNone;
    ExpressionId until = kNone;
    ExpressionId valid = kNone;
    ExpressionId on = kNone;
    ExpressionId checksumFrom = kNone;
    ExpressionId checksumTo = kNone;
    ExpressionId checksumAppend = kNone;
    /// Meaning::calibration, only where that names other elements.
    ExpressionId calibration = kNone;

    bool isArray() const { return member != nullptr && choice == nullptr && member->isArray(); }
    bool isComputed() const { return value != kNone; }
    /// Whether it can be absent from a whole structure, without a failure.
    bool mayBeAbsent() const { return condition != kNone || (member != nullptr && member->optional); }
    /// A varint, or a number spelt as text.
    bool isCoded() const { return shape == Shape::Number && unspool::isCoded(member->format.type); }
    /// A spelt number that is absent where its text is blank.
    bool mayBeBlank() const
    {
        return shape == Shape::Number && isSpelt(member->format.type) && !member->constNumber && !member->checksum;
    }
};

/// A value that expressions name. It is 0 until one of its writers is read.
struct Variable {
    /// The variable exists during each item of this node, its `valid` and `until` included, and starts each as 0. It
    /// is the outermost node from which a name reaches a writer: the structure whose member the name starts with, or
    /// the element itself in its own `valid` and `until`. For a parameter it is the packet; for all that the packet
    /// names in the preamble, the preamble.
    NodeId scope = kNone;
    /// Several where a name leads into the cases of a switch, or where a parameter occurs more than once.
    std::vector<NodeId> writers;
    /// It stands for all that its one writer read in the scope, at fixed distances, and only Op::Item names it.
    bool holdsItems = false;
};

/// A schema with every use of a structure expanded and every name resolved. Immutable, so any thread may read it.
struct Layout {
    std::shared_ptr<const Schema> schema;
    std::vector<Node> nodes;
    std::vector<Expression> expressions;
    std::vector<Variable> variables;
    std::multimap<NodeId, u32> itemVariables; ///< Those that hold items, by their writer.
    std::vector<std::string> kinds;           ///< Distinct names. The first is the packet's own.
    NodeId preamble = kNone;
    NodeId packet = kNone;
    ExpressionId resume = kNone;

    bool readsUnitId = false;
    /// What is wrong with the schema unless a carrier's unit gives its packets an end.
    std::vector<Diagnostic> errorsWithoutUnits;

    bool needsUnits() const { return readsUnitId || !errorsWithoutUnits.empty() || schema->unitFraming; }

    /// The members' names from the packet down, joined by dots, without inlined members.
    std::string path(NodeId node) const;
};

/// Throws Error if the layout needsUnits().
void refuseWithoutUnits(const Layout& layout);

/// Expands a schema. Appends what is wrong with its names, nesting and limits, and then returns null.
std::shared_ptr<const Layout> expandSchema(std::shared_ptr<const Schema> schema, std::vector<Diagnostic>& diagnostics);

} // namespace unspool
