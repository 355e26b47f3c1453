#pragma once

#include "decoder/schema/c/DebugInfo.h"
#include "decoder/schema/c/Structures.h"

#include <functional>

namespace unspool::c {

/// Finds out the byte orders of these structs. False after reporting errors.
using OrderProbe = std::function<bool(std::span<const NamedType>)>;

/// The <schema> for the structs and the framing that the options choose. Nothing after reporting errors.
std::optional<XmlElement> schemaOf(Definition& definition, DebugInfo& info, Structures& structures,
                                   const OrderProbe& probeOrders);

} // namespace unspool::c
