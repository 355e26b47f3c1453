#pragma once

#include "decoder/schema/Layout.h"

#include <optional>
#include <unordered_map>

namespace unspool {

/// The bits that parts of a layout take wherever they occur, unless a failure ends what is around them. There is no
/// answer where that varies, or is more than a packet can have. Names must be resolved in the part that is asked for.
class FixedSizes {
public:
    using Bits = std::optional<i64>;

    explicit FixedSizes(const Layout& layout) : m_layout(layout) {}

    /// Of a structure's members, whatever its `size`.
    Bits ofContent(NodeId id);
    Bits ofItem(NodeId id);
    /// Of all the items of a member that is present.
    Bits ofMember(NodeId id);
    /// How far a member moves the position: an overlay not at all.
    Bits advanceOf(NodeId id);
    /// The bit of its structure at which an overlay from that structure's start ends.
    Bits endOf(NodeId overlay);

    Bits constant(ExpressionId id) const;

private:
    const Layout& m_layout;
    std::unordered_map<NodeId, Bits> m_contents;
};

} // namespace unspool
