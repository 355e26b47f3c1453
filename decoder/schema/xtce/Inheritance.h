#pragma once

#include "decoder/schema/xtce/Entries.h"

#include <vector>

namespace unspool::xtce {

/// Fills Lowering::derived. Gives the containers without a base, the likeliest root first, and warns if that is a
/// guess and `chosen` is false.
std::vector<const Element*> findRoots(Lowering& lowering, bool chosen);

/// A container's short name, or its qualified one where containers share that.
class ContainerNames {
public:
    explicit ContainerNames(const Catalog& catalog);
    std::string operator()(const Element& container) const;

private:
    const Catalog& m_catalog;
    std::unordered_map<std::string_view, u32> m_uses;
};

/// A container's entries, then a switch among those that inherit from it, and so on down.
Structure lowerFamily(Lowering& lowering, const ContainerNames& names, const Element& container, EntryPosition cursor);

} // namespace unspool::xtce
