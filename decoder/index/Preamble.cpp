#include "decoder/index/Preamble.h"

#include "decoder/core/Framer.h"

namespace unspool {

std::optional<Preamble> readPreamble(const Plan& plan, const StreamView& stream, i64& work, u64 offset)
{
    if (plan.layout->preamble == kNone)
        return Preamble();
    std::vector<i64> values(plan.preamble.registers);
    const Tables tables = plan.hostTables(values);
    GivingUp sink;
    const Walked walked =
        Walk<GivingUp>(tables, {values.data()}, stream.data + offset, stream.roomAt(offset), sink, work)
            .run(plan.preamble, 0);
    return walked.frames ? std::optional(Preamble{walked.length, std::move(values)}) : std::nullopt;
}

} // namespace unspool
