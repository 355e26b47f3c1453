#pragma once

#include "decoder/tables/Route.h"

#include <algorithm>
#include <functional>

namespace unspool {

class StructureRows;

/// The nodes that some names of structures and fields stand for.
struct TableSelection {
    struct Chosen {
        std::string name;
        std::vector<NodeId> sites; ///< The uses of one structure, in reading order.
        bool isWhole = true;       ///< Otherwise its rows have only the selection's elements.
    };

    /// Throws Error for a name that no packet can hold. With `each` there is one table, of those rows: it has what
    /// the names stand for, or without any the rows' own elements.
    TableSelection(const Plan& plan, const std::vector<std::string>& structureNames,
                   const std::vector<std::string>& fields, const StructureRows* each = nullptr);

    bool isEverything() const { return structures.empty() && elements.empty() && properties.empty(); }
    bool asksFor(std::string_view property) const
    {
        return std::find(properties.begin(), properties.end(), property) != properties.end();
    }
    /// For each node, whether it is chosen or lies around what is. Empty for everything.
    std::vector<bool> shownNodes(const Layout& layout) const;

    std::vector<Chosen> structures;
    std::vector<NodeId> elements; ///< Of the fields, in the request's order.
    /// The fields `kind`, `length` and `problems`, which describe the packet where no element is so named; `@time` and
    /// `@channel`.
    std::vector<std::string> properties;
    Routes required; ///< A packet must hold one of these, if there are any.
};

/// A structure by its name, or by a path to some of its uses. Throws Error.
std::shared_ptr<const StructureRows> occurrencesNamed(const std::shared_ptr<const Plan>& plan, const std::string& name);

/// The elements that a path names or holds. Throws Error if no packet has any.
std::vector<NodeId> elementsNamed(const Layout& layout, const std::string& path);

/// The child of `outer` that encloses a node below it.
NodeId childAround(const Layout& layout, NodeId outer, NodeId inner);

/// Gives some of a switch's cases, in reading order.
using CaseFilter = std::function<std::vector<NodeId>(NodeId choice)>;

/// The numbers, bytes and strings in and below a node that are not hidden; with `casesOf`, only within those cases.
std::vector<NodeId> elementsIn(const Layout& layout, NodeId node, const CaseFilter& casesOf = {});

/// A structure's elements. Those of an XTCE container include what it inherits.
std::vector<NodeId> elementsOfStructure(const Layout& layout, NodeId site);

} // namespace unspool
