#include "app/export/NodeCounts.h"

#include "decoder/job/Occurrences.h"

namespace unspool {

std::vector<std::optional<u64>> occurrencesByNode(const StreamIndex& index, const DecodeResult* whole)
{
    const std::vector<Node>& nodes = index.layout->nodes;
    std::vector<std::optional<u64>> counts(nodes.size());
    for (NodeId id = 0; id < nodes.size(); ++id) {
        if (whole != nullptr)
            counts[id] = occurrencesOf(*index.plan, *whole, id).count;
        else if (nodes[id].kind != kNone)
            counts[id] = index.kinds[nodes[id].kind].packets;
    }
    return counts;
}

} // namespace unspool
