#include "decoder/plan/Compile.h"

#include "decoder/core/SpacePackets.h"
#include "decoder/plan/PacketStart.h"
#include "decoder/plan/ProgramCompiler.h"
#include "decoder/plan/Verification.h"
#include "decoder/values/Conversion.h"

#include <cassert>

namespace unspool {
namespace {

void describeSpacePackets(const Schema& schema, Plan& plan)
{
    const auto apidsOf = [](const ValueRange& range) {
        return std::pair(greater<i64>(range.first, 0), lesser<i64>(range.last, kApidCount - 1));
    };
    for (const ValueRange& range : schema.namedApids) {
        for (auto [apid, last] = apidsOf(range); apid <= last; ++apid)
            plan.spacePackets.namedApids[apid / 32] |= 1U << apid % 32;
    }
    for (const FixedKind& kind : schema.fixedKinds) {
        for (const ValueRange& range : kind.apids.empty() ? std::vector<ValueRange>{{0, kApidCount}} : kind.apids) {
            const auto [first, last] = apidsOf(range);
            const u32 lengthField = kind.bytes - kShortestSpacePacket;
            if (first <= last && lengthField <= 0xFFFF)
                plan.fixedKinds.push_back({static_cast<u16>(first), static_cast<u16>(last), lengthField});
        }
    }
    plan.spacePackets.prefix = *schema.spacePacketPrefix;
    plan.spacePackets.fixedKindCount = static_cast<u32>(plan.fixedKinds.size());
}

/// Of the tables as far as they are compiled. Padding can only make equal ones differ.
u64 hashOfTables(const Plan& plan)
{
    std::string bytes;
    const auto append = [&]<class T>(const T* items, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            T item = items[i];
            if constexpr (std::is_same_v<T, StepFailure>)
                item = {item.recover};
            if constexpr (std::is_same_v<T, ChecksumRule>)
                item.node = kNone;
#if __has_builtin(__builtin_clear_padding)
            __builtin_clear_padding(&item);
#endif
            bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
        }
        bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
        return items;
    };
    Tables tables = plan.tables({}, append);
    static_cast<TableArrays&>(tables) = {};
    append(&tables, 1);
    append(&plan.preamble, 1);
    return std::hash<std::string>()(bytes);
}

} // namespace

std::shared_ptr<const Plan> compilePlan(std::shared_ptr<const Layout> layout)
{
    auto plan = std::make_shared<Plan>();
    plan->places.resize(layout->nodes.size());
    plan->variables.resize(layout->variables.size());
    plan->caseOfKind.assign(layout->kinds.size(), kNone);
    for (NodeId id = 0; id < layout->nodes.size(); ++id) {
        const Node& node = layout->nodes[id];
        plan->seeks |= node.shape == Node::Shape::Seek || node.at != kNone;
        if (node.kind != kNone)
            plan->caseOfKind[node.kind] = id;
    }
    plan->sieve = findSieve(*layout);
    plan->minLength = findMinLength(*layout);
    plan->conversions = std::make_shared<const Conversions>(*layout);
    if (layout->schema->spacePacketPrefix)
        describeSpacePackets(*layout->schema, *plan);
    plan->layout = std::move(layout);

    // The preamble comes first, since the others read its registers.
    if (plan->layout->preamble != kNone)
        plan->preamble = ProgramCompiler(*plan, Purpose::Preamble).compile();
    plan->frame = ProgramCompiler(*plan, Purpose::Frame).compile();
    plan->framingHash = hashOfTables(*plan);
    plan->decode = ProgramCompiler(*plan, Purpose::Decode).compile();
    assert(findFaultIn(*plan).empty());
    return plan;
}

} // namespace unspool
