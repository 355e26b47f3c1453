#pragma once

#include <string>

namespace unspool {

struct Plan;

/// A plan's programs and runs as text, a line for each step, instruction and run.
std::string disassemble(const Plan& plan);

} // namespace unspool
