#pragma once

// How filters, statistics, plots and exports name elements.

#include "decoder/base/Message.h"
#include "decoder/schema/Layout.h"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace unspool {

constexpr std::array<std::string_view, 4> kPacketWords{"@time", "@backward", "@channel", "@alarm"};

/// Whether a filter reads this name as `packet`, `offset`, `length`, `kind`, `marked` or another word of its own.
bool isReservedWord(std::string_view name);

/// The names along a path such as "header.id" or "header.`odd name`".
std::vector<std::string> splitPath(std::string_view path);

/// The elements and structures that a path names, in reading order: from the packet, else from a structure's name, else
/// from anywhere if that is unambiguous. There are several where the cases of a switch share the path, or a structure
/// is used more than once. A switch is given as its cases. Throws Error, which suggests what may have been meant.
std::vector<NodeId> findField(const Layout& layout, const std::vector<std::string>& path);

/// Does findField() for any number of paths with one pass over the layout.
class FieldFinder {
public:
    explicit FieldFinder(const Layout& layout);
    /// Quicker for a few paths. They may be made only of `names`, whose texts must outlive it.
    FieldFinder(const Layout& layout, const std::vector<std::string_view>& names);

    /// Empty where the path names nothing, or is ambiguous.
    std::vector<NodeId> find(std::span<const std::string> path) const;
    Message whyNotFound(std::span<const std::string> path) const;
    bool leadsFromPacket(std::span<const std::string> path) const;
    /// The same from some structures, none inside another; else from anywhere in them, if that is unambiguous.
    std::vector<NodeId> findBelow(const std::vector<NodeId>& tops, std::span<const std::string> path) const;
    bool leadsFromAny(const std::vector<NodeId>& tops, std::span<const std::string> path) const;

private:
    enum class Start : u8 { Packet, Structure, Anywhere };

    /// How far a path leads: `nodes` are those of its first `length` names.
    struct Reach {
        std::vector<NodeId> nodes;
        std::size_t length = 0;
    };

    /// In reading order.
    struct Bearers {
        std::vector<NodeId> members;
        std::vector<NodeId> structures;
    };

    const Bearers& bearersOf(std::string_view name) const;
    Reach follow(std::span<const std::string> path, Start start) const;
    Reach follow(std::span<const std::string> path, Reach reach, bool fromAnyDepth) const;
    /// One of the nodes whose path is not that of the first, or kNone.
    NodeId rivalAmong(const std::vector<NodeId>& nodes) const;

    const Layout& m_layout;
    std::unordered_map<std::string_view, Bearers> m_bearers;
};

/// A node's path from the packet as a filter spells it, with backquotes where they are needed.
std::string spellPath(const Layout& layout, NodeId node);

/// A node's path from the nearest structure around it that a switch picks, which tells it from what other cases call
/// the same. Without such a structure it is spellPath().
std::string spellPathInCase(const Layout& layout, NodeId node);
/// For many nodes. The finder must know all names.
std::string spellPathInCase(const Layout& layout, NodeId node, const FieldFinder& finder);

/// The path of a node in a structure's use `top`, from that structure's name.
std::string spellPathFrom(const Layout& layout, NodeId top, NodeId node);

/// A text in the double quotes of a filter.
std::string spellText(std::string_view text);

} // namespace unspool
