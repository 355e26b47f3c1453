#pragma once

#include "decoder/schema/foreign/Tag.h"

#include <span>
#include <vector>

namespace unspool::asterix {

using Members = std::vector<Tag>;

/// The presence bits before the items of a record or of a compound item.
class FieldSpecification {
public:
    /// Each octet has 7 bits, and an FX bit that announces another; or else there are `fixedOctets` of 8 bits.
    FieldSpecification(std::size_t entries, std::size_t fixedOctets, Location where, Names& names);

    Members octets() const;

    /// Appends the members of each slot from `first` on, under its bit. Nothing can be read past an item of unknown
    /// length, so the bit of an empty slot is a failure. With `isLast`, so are all bits after these.
    void addItems(Members& members, std::span<const Members> entries, std::size_t first, bool isLast) const;

private:
    std::size_t m_bitsPerOctet;
    Location m_where;
    Names& m_names;
    std::vector<std::string> m_octets;
};

} // namespace unspool::asterix
