#include "widgets/problems/LossGroups.h"

namespace unspool {

std::vector<LossGroup> groupLosses(const Provenance& provenance, std::size_t mostExamples)
{
    std::vector<LossGroup> groups;
    for (const CarrierReport& report : provenance.carriers) {
        for (const CarrierReport::Count& count : report.counts) {
            LossGroup group{report.name, count};
            for (const Loss& loss : report.losses) {
                if (loss.cause == count.cause && group.examples.size() < mostExamples)
                    group.examples.push_back(loss);
            }
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

u64 lossesIn(const Provenance& provenance)
{
    u64 losses = 0;
    for (const CarrierReport& report : provenance.carriers)
        losses += report.lost();
    return losses;
}

} // namespace unspool
