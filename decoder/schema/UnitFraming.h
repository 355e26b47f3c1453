#pragma once

namespace unspool {

struct Schema;

/// Makes each unit of a carrier one packet: puts the packet's members in an element as long as the unit, which contains
/// their failures.
void frameByUnits(Schema& schema);

} // namespace unspool
