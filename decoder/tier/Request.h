#pragma once

#include "decoder/tier/Specialization.h"

namespace unspool {

struct Plan;

/// The most steps and instructions that are compiled. Time to compile grows faster than their number.
constexpr std::size_t kMostCompiledNodes = 4000;

/// About how many steps and instructions a plan's generated code is made of.
std::size_t nodesIn(const Plan& plan);

/// A plan as the compiler takes it: numbers only, so that no text of a schema can become code. Of a plan with more
/// than kMostCompiledNodes, the graphs have the steps that lie nearest to a packet's start.
Specialization requestFor(const Plan& plan, std::string targetTable = {});

/// All of a request in one string.
std::string flatten(const Specialization& request);

} // namespace unspool
