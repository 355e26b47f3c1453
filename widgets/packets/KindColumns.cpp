#include "widgets/packets/KindColumns.h"

#include "decoder/core/Columns.h"

#include <QHash>

#include <algorithm>
#include <string>
#include <utility>

namespace unspool {
namespace {

/// Paths are told apart by a hash that grows with each name, since spelling 100,000 of them would take too long.
class KindWalk {
public:
    KindWalk(const Layout& layout, u32 kind) : m_layout(layout)
    {
        for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end; ++id) {
            if (layout.nodes[id].kind == kind)
                m_deciders.push_back(id);
        }
        visit(layout.packet, 0);
    }

    /// Takes every case, as for a kind that is decided after all of them.
    KindWalk(const Layout& layout, const Node& structure) : m_layout(layout), m_deciders{kNone}
    {
        for (const NodeId child : structure.children)
            visit(child, 0);
    }

    std::vector<ColumnOfKind> columns()
    {
        struct Use {
            size_t path = 0;
            bool isAmbiguous = false;
        };
        QHash<size_t, Use> names;
        names.reserve(std::ssize(m_found));
        QHash<size_t, bool> otherPaths;
        std::erase_if(m_found, [&](const Found& found) {
            const qsizetype known = names.size();
            Use& use = names[found.name];
            if (names.size() > known) {
                use.path = found.path;
                return false;
            }
            if (use.path == found.path)
                return true;
            use.isAmbiguous = true;
            return std::exchange(otherPaths[found.path], true);
        });
        std::vector<ColumnOfKind> columns;
        for (const Found& found : m_found)
            columns.push_back({found.node, !otherPaths.isEmpty() && names.value(found.name).isAmbiguous});
        return columns;
    }

private:
    struct Found {
        NodeId node;
        size_t name; ///< A hash, like `path`.
        size_t path;
    };

    bool decidesWithin(NodeId id) const
    {
        const auto next = std::lower_bound(m_deciders.begin(), m_deciders.end(), id);
        return next != m_deciders.end() && *next < m_layout.nodes[id].end;
    }

    void visit(NodeId id, size_t path)
    {
        using Shape = Node::Shape;
        const Node& node = m_layout.nodes[id];
        const Member* member = node.member;
        if (member != nullptr && member->hidden)
            return;
        const size_t name = member != nullptr ? std::hash<std::string>()(member->name) : 0;
        if (member != nullptr && node.choice == nullptr && !member->inlined && !member->name.empty())
            path = digestTerm(0, path, name);
        if (node.isArray() || node.shape == Shape::Number || node.shape == Shape::Bytes ||
            node.shape == Shape::String) {
            m_found.push_back({id, name, path});
            return;
        }
        // The last switch that picks a structure decides the kind, so earlier ones may have picked any.
        const bool decidedLater = !m_deciders.empty() && m_deciders.back() >= node.end;
        for (const NodeId child : node.children) {
            const bool possible = node.shape != Shape::Switch || decidesWithin(child) ||
                                  (!decidesWithin(id) && (decidedLater || m_layout.nodes[child].kind == kNone));
            if (possible)
                visit(child, path);
        }
    }

    const Layout& m_layout;
    std::vector<NodeId> m_deciders;
    std::vector<Found> m_found;
};

} // namespace

std::vector<ColumnOfKind> columnsOfKind(const Layout& layout, u32 kind)
{
    return KindWalk(layout, kind).columns();
}

std::vector<ColumnOfKind> columnsOfStructure(const Layout& layout, NodeId site)
{
    return KindWalk(layout, layout.nodes[site]).columns();
}

} // namespace unspool
