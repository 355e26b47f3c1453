#pragma once

#include "decoder/schema/xtce/Entries.h"
#include "decoder/schema/xtce/Expressions.h"

#include <optional>
#include <string>
#include <unordered_map>

namespace unspool::xtce {

class RootChoice;

/// A container's short name, or its qualified one where containers share that.
class ContainerNames {
public:
    explicit ContainerNames(const Catalog& catalog);
    std::string operator()(const Element& container) const;

private:
    const Catalog& m_catalog;
    std::unordered_map<std::string_view, u32> m_uses;
};

/// What a container is handed on the way down from a root.
struct Family {
    Lowering& lowering;
    const ContainerNames& names;
    RootChoice* choice;               ///< Is told the ways to the kinds. Null where there is one root.
    std::optional<Ranges> apids = {}; ///< Those that the criteria so far allow, if they name any.
    bool hasTrailer = false;
};

/// A container's entries, then a switch among those that inherit from it, and so on down.
Structure lowerFamily(Family family, const Element& container, EntryPosition cursor);

} // namespace unspool::xtce
