#pragma once

#include "decoder/job/DecodeResult.h"
#include "decoder/plan/Plan.h"

namespace unspool {

/// The rows of an element's run, and the items of that run's tail. A row that a failure cut short counts too.
inline Occurrences occurrencesOf(const Plan& plan, const DecodeResult& result, NodeId element)
{
    const u32 run = plan.places[element].value.run;
    return run == kNone ? Occurrences{} : result.runs[run];
}

} // namespace unspool
