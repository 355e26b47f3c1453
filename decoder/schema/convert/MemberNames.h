#pragma once

#include "decoder/schema/Layout.h"

namespace unspool::convert {

/// What a layout's members are called in the native schema, and how an expression there names a parameter: XTCE means
/// the one read last, wherever it stands, and the native language takes a path.
class MemberNames {
public:
    explicit MemberNames(const Layout& layout);

    /// `wrappers` are the added structures between it and its parent, each with a dot after it.
    void set(NodeId id, std::string name, std::string wrappers);
    const std::string& of(NodeId id) const { return m_names[id]; }

    /// Spells a variable for the expressions of `user`, or with `asksPresence` whether it was read. All members before
    /// `user` have their names. Throws Unsayable.
    std::string spell(const Variable& variable, NodeId user, bool seesItself, bool asksPresence) const;

private:
    struct Path {
        std::string text;
        bool isCertain = true; ///< The element is there whenever the user is.
    };

    bool holds(NodeId outer, NodeId inner) const { return outer <= inner && inner < m_nodes[outer].end; }
    std::optional<Path> pathTo(NodeId writer, NodeId user) const;

    const std::vector<Node>& m_nodes;
    std::vector<std::string> m_names;
    std::vector<std::string> m_wrappers;
};

} // namespace unspool::convert
