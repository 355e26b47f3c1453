#pragma once

// Paths with indices, such as `samples[3]` or `points[-1].x`. What cannot be done throws Error.

#include "decoder/base/Message.h"
#include "decoder/expression/Parser.h"
#include "decoder/query/language/Fields.h"

namespace unspool::query {

bool isIndexed(const Syntax& syntax);
/// A word of an indexed path.
std::string_view withoutBrackets(std::string_view word);
Message whyNoArray(std::string_view name);
/// An integer, which is absent where the value is no whole number.
Fragment indexOf(const Plan& plan, const Alternatives& values);

class Items {
public:
    /// `nodes` are what the path names without its indices. The plan and the path outlive it.
    Items(const Plan& plan, const Syntax& path, std::vector<NodeId> nodes, std::vector<Fragment> indices);

    const std::vector<NodeId>& nodes() const { return m_nodes; }
    /// Also the bytes of a `bytes` element.
    Alternatives numbers(bool raw) const;
    Alternatives presence(bool raw) const;
    /// From a truth about each of the nodes' partsOf().
    Alternatives truths(const Alternatives& ofParts) const;

private:
    bool takesByte(const FieldPart& part) const;
    Fragment byteOf(const FieldPart& part) const;
    Fragment pick(const FieldPart& part, const Fragment& value, std::optional<Level> bytes = std::nullopt) const;

    const Plan& m_plan;
    const Syntax& m_path;
    std::vector<NodeId> m_nodes;
    std::vector<FieldPart> m_parts;
    std::vector<Fragment> m_indices;
};

} // namespace unspool::query
