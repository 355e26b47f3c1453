#pragma once

#include "decoder/schema/native/Attributes.h"

namespace unspool {

/// The byte and bit order inside one structure.
struct Order {
    bool littleEndian = false;
    bool lsbFirst = false;
};

/// Reads an <element>, <switch>, <pad> or <align>. An element whose type is unknown gets Type::Family::None.
Member readMember(const XmlElement& xml, Order order, const Declarations& declarations, Reporter& reporter);

} // namespace unspool
