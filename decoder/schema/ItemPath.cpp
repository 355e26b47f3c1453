#include "decoder/schema/ItemPath.h"

#include "decoder/base/Message.h"

#include <algorithm>

namespace unspool {
namespace {

using Origin = Member::Origin;

bool standsStill(const Layout& layout, const Node& node)
{
    const Origin origin = node.member->origin;
    return node.at == kNone ||
           (layout.expressions[node.at].isConstant() && (origin == Origin::Here || origin == Origin::StructureStart));
}

/// Whether nothing in a sized structure can fail, which would leave a hole among the items that were read.
bool isAlwaysWhole(const Layout& layout, FixedSizes& sizes, NodeId sized)
{
    const FixedSizes::Bits content = sizes.ofContent(sized);
    const auto first = layout.nodes.begin();
    return content && content <= sizes.ofItem(sized) &&
           std::none_of(first + sized + 1, first + layout.nodes[sized].end, [](const Node& node) {
               const Member& member = *node.member;
               return member.valid || member.constNumber || member.constBytes ||
                      (member.at && member.origin != Origin::StructureStart);
           });
}

class Follower {
public:
    Follower(const Layout& layout, FixedSizes& sizes, NodeId start) : m_layout(layout), m_sizes(sizes)
    {
        path.element = start;
    }

    void takeIndex()
    {
        if (!node().isArray() || m_isIndexed)
            throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' has more indices than dimensions."), name()));
        const FixedSizes::Bits bits = m_sizes.ofItem(path.element);
        if (bits.value_or(0) == 0)
            refuseVarying(name());
        // An inner array's count is fixed, as its item's size is.
        const i64 most = kFarOutside / 2 / *bits;
        path.dimensions.push_back({lesser(m_sizes.constant(node().count).value_or(most), most), *bits});
        m_isIndexed = true;
        if (node().member->bareItems)
            enter(node().children.front());
    }

    void requireItem() const
    {
        if (node().isArray() && !m_isIndexed)
            throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' lacks an index, such as [0]."), name()));
    }

    void enter(NodeId member)
    {
        const Node& inner = m_layout.nodes[member];
        if (!path.dimensions.empty() &&
            (inner.mayBeAbsent() || inner.isComputed() || !standsStill(m_layout, inner) ||
             (node().size != kNone && !isAlwaysWhole(m_layout, m_sizes, path.element)) || !m_sizes.ofMember(member)))
            refuseVarying(inner.member->name);
        path.element = member;
        m_isIndexed = false;
    }

    const Node& node() const { return m_layout.nodes[path.element]; }
    const std::string& name() const { return node().member->name; }

    ItemPath path;

private:
    [[noreturn]] static void refuseVarying(const std::string& name)
    {
        throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' cannot be named by an index. That takes items of one fixed "
                                                   "size, which all hold it at the same bit."),
                            name));
    }

    const Layout& m_layout;
    FixedSizes& m_sizes;
    bool m_isIndexed = false;
};

} // namespace

Expression ItemPath::distance(std::vector<Expression> indices) const
{
    Expression sum;
    for (std::size_t i = 0; i < dimensions.size(); ++i) {
        Expression term =
            Expression::binary(Op::Bounded, std::move(indices[i]), Expression::constant(dimensions[i].count));
        term = Expression::binary(Op::Multiply, std::move(term), Expression::constant(dimensions[i].itemBits));
        sum = i == 0 ? std::move(term) : Expression::binary(Op::Add, std::move(sum), std::move(term));
    }
    foldConstants(sum);
    return sum;
}

ItemPath followItemPath(const Layout& layout, FixedSizes& sizes, NodeId start, std::string_view path,
                        const MemberFinder& findMember)
{
    if (static_cast<std::size_t>(std::count(path.begin(), path.end(), '[')) > kMostIndices)
        throw Error(Message(UNSPOOL_TEXT("Schema", "More than %1 dimensions are past the limit."), kMostIndices));
    Follower follower(layout, sizes, start);
    for (std::size_t at = path.find_first_of(".["); at != std::string_view::npos;) {
        const std::size_t next = path.find_first_of(".[", at + 1);
        if (path[at] == '[') {
            follower.takeIndex();
        } else {
            follower.requireItem();
            if (follower.node().shape == Node::Shape::Switch) {
                throw Error(Message(UNSPOOL_TEXT("Schema", "A name with an index cannot lead through the switch '%1'."),
                                    follower.name()));
            }
            const std::string_view word = path.substr(at + 1, next - at - 1);
            const bool hasMembers = follower.node().shape == Node::Shape::Structure;
            const NodeId member = hasMembers ? findMember(follower.path.element, word) : kNone;
            if (member == kNone)
                throw Error(Message(UNSPOOL_TEXT("Schema", "There is no element '%1'."), path.substr(0, next)));
            follower.enter(member);
        }
        at = next;
    }
    follower.requireItem();
    return follower.path;
}

} // namespace unspool
