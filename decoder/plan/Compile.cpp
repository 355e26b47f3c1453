#include "decoder/plan/Compile.h"

#include "decoder/plan/PacketStart.h"
#include "decoder/plan/ProgramCompiler.h"
#include "decoder/values/Conversion.h"

namespace unspool {

std::shared_ptr<const Plan> compilePlan(std::shared_ptr<const Layout> layout)
{
    auto plan = std::make_shared<Plan>();
    plan->places.resize(layout->nodes.size());
    plan->variables.resize(layout->variables.size());
    plan->caseOfKind.assign(layout->kinds.size(), kNone);
    for (NodeId id = 0; id < layout->nodes.size(); ++id) {
        const Node& node = layout->nodes[id];
        plan->seeks |= node.shape == Node::Shape::Seek;
        if (node.kind != kNone)
            plan->caseOfKind[node.kind] = id;
    }
    plan->sieve = findSieve(*layout);
    plan->minLength = findMinLength(*layout);
    plan->conversions = std::make_shared<const Conversions>(layout);
    plan->layout = std::move(layout);

    // The preamble comes first, since the others read its registers.
    if (plan->layout->preamble != kNone)
        plan->preamble = ProgramCompiler(*plan, Purpose::Preamble).compile();
    plan->frame = ProgramCompiler(*plan, Purpose::Frame).compile();
    plan->decode = ProgramCompiler(*plan, Purpose::Decode).compile();
    return plan;
}

} // namespace unspool
