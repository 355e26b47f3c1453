#pragma once

#include "decoder/source/Stage.h"

namespace unspool {

struct Plan;

/// The stage that frames each joined channel as a stream of its own. Each packet becomes a unit, in the order in which
/// they were completed, and so does each gap. Throws Error for a schema that needs units.
std::unique_ptr<Stage> packetCutter(const std::shared_ptr<const Plan>& plan, const Stream& input,
                                    const std::shared_ptr<Allowance>& allowance, const std::stop_token& stop);

} // namespace unspool
