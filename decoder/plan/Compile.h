#pragma once

#include "decoder/schema/Layout.h"

#include <memory>

namespace unspool {

struct Plan;

/// Compiles a layout to the tables that every backend runs.
std::shared_ptr<const Plan> compilePlan(std::shared_ptr<const Layout> layout);

} // namespace unspool
