#pragma once

#include "decoder/schema/c/Type.h"

#include <span>

namespace unspool::c {

class Compiler;

/// Finds the byte order of these structs and of all inside them. gcc's DWARF leaves `scalar_storage_order` out wherever
/// a member's type is a typedef or an enum. So this compiles a constant of each struct with one bit set, and looks
/// where that bit went. False after reporting errors. May throw Error.
bool probeStorageOrders(std::span<const NamedType> structs, Compiler& compiler);

/// Whether the field would be read differently in the other byte order.
bool dependsOnOrder(const Field& field);

} // namespace unspool::c
