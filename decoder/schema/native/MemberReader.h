#pragma once

#include "decoder/schema/native/Attributes.h"

namespace unspool {

/// The byte and bit order inside one structure.
struct Order {
    bool littleEndian = false;
    bool lsbFirst = false;
};

/// Reads an <element>, <switch>, <pad> or <align>. An element whose type is unknown gets Type::Family::None.
/// An array of several dimensions adds to `rows`, which are to follow the schema's structures.
Member readMember(const XmlElement& xml, Order order, const Declarations& declarations, std::vector<Structure>& rows,
                  Reporter& reporter);

} // namespace unspool
