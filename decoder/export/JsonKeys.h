#pragma once

#include "decoder/schema/Layout.h"

#include <array>
#include <string>
#include <vector>

namespace unspool {

class Conversions;

/// What JSON needs to know of a layout, worked out once. Immutable, so any thread may read it.
class JsonKeys {
public:
    /// `shown` says for each node whether it is written. Empty means all that are not hidden.
    JsonKeys(const Layout& layout, const Conversions& conversions, const std::vector<bool>& shown = {});

    const Layout& layout() const { return m_layout; }
    const Conversions& conversions() const { return m_conversions; }
    /// `"name":`
    const std::string& key(NodeId node) const { return m_keys[node]; }
    bool shows(NodeId node) const { return m_traits[node].isShown; }
    /// Whether its values are written as the integers that they are.
    bool isInteger(NodeId node, bool raw) const
    {
        return m_traits[node].isInteger && (raw || !m_traits[node].isInterpreted);
    }
    /// `,"name":` for an integer that is shown, padded so that it is copied in one go. Empty for a longer name.
    struct QuickKey {
        std::array<char, 31> text{};
        u8 size = 0;
    };
    const QuickKey& quickKey(NodeId node, bool raw) const { return m_quickKeys[isInteger(node, raw) ? node + 1 : 0]; }
    /// In quotes.
    const std::string& kind(u32 kind) const { return m_kinds[kind]; }

    /// Inlining can bring one name into `fields` several times. Its values are then gathered into a list, in every
    /// packet of that kind. Gives that list, below listCount(), or kNone.
    u32 listOf(u32 kind, NodeId node) const { return m_listCounts[kind] == 0 ? kNone : findList(kind, node); }
    u32 listCount(u32 kind) const { return m_listCounts[kind]; }

private:
    struct Traits {
        bool isShown;
        bool isInteger;
        bool isInterpreted;
    };
    struct KeyUse {
        NodeId node;
        bool inArray;
    };
    struct Listed {
        NodeId node;
        u32 list;
        auto operator<=>(const Listed&) const = default;
    };

    void findLists(NodeId kindNode, std::vector<KeyUse>& fields);
    void collect(NodeId parent, bool inArray, std::vector<KeyUse>& fields, std::vector<NodeId>& kindNodes) const;
    u32 findList(u32 kind, NodeId node) const;

    const Layout& m_layout;
    const Conversions& m_conversions;
    std::vector<std::string> m_keys;
    std::vector<Traits> m_traits;
    std::vector<QuickKey> m_quickKeys{1}; ///< An empty one, then one for each node.
    std::vector<std::string> m_kinds;
    std::vector<std::vector<Listed>> m_listed; ///< For each kind, sorted.
    std::vector<u32> m_listCounts;
};

} // namespace unspool
