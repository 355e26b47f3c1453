#pragma once

#include <string>

namespace unspool {

struct Plan;

/// Checks what the walk takes on trust: that every index lies inside its table, program or register file, that only a
/// loop leads backwards, and that all reads lie in bits that were made sure of. Gives the first breach, or nothing.
/// The tests and fuzzers ask this of every plan.
std::string findFaultIn(const Plan& plan);

} // namespace unspool
