#include "decoder/query/Labels.h"

#include "decoder/query/Quantity.h"

#include <map>
#include <set>

namespace unspool::query {

std::vector<LabelledRange> labelledRanges(const std::vector<EnumItem>& items)
{
    // Each item comes into force at one edge, and leaves at another.
    std::map<i128, std::vector<u32>> edges;
    for (u32 i = 0; i < items.size(); ++i) {
        if (items[i].values.first > items[i].values.last)
            continue;
        edges[items[i].values.first].push_back(i);
        edges[i128{items[i].values.last} + 1].push_back(i);
    }
    std::vector<LabelledRange> ranges;
    std::set<u32> inForce;
    i128 start = 0;
    for (const auto& [edge, changing] : edges) {
        if (!inForce.empty())
            ranges.push_back({{static_cast<i64>(start), static_cast<i64>(edge - 1)}, *inForce.begin()});
        for (const u32 item : changing) {
            if (!inForce.insert(item).second)
                inForce.erase(item);
        }
        start = edge;
    }
    return ranges;
}

} // namespace unspool::query
