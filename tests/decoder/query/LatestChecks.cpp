#include "tests/decoder/query/LatestChecks.h"

#include "decoder/generate/Random.h"
#include "decoder/query/LatestValues.h"
#include "decoder/values/Format.h"
#include "tests/decoder/query/Checks.h"

#include <algorithm>
#include <set>

namespace unspool::oracle {
namespace {

constexpr int kPacketsAsked = 8;

struct Expected {
    u64 count = 0;
    std::set<u32> kinds;
    std::optional<u64> packet;
    std::string raw; ///< Of the last number or text, unless that packet has only an empty array.
};

void takeIn(const Recording::Packet& packet, const Parameters& parameters, const Plan& plan,
            std::vector<Expected>& expected)
{
    const auto isPackedArray = [&](NodeId node) {
        return plan.layout->nodes[node].isArray() && plan.places[node].itemRun == kNone;
    };
    const auto meet = [&](NodeId node) {
        Expected& own = expected[parameters.parameterOf(node)];
        ++own.count;
        own.kinds.insert(packet.info.kind);
        own.packet = valueOf(packet.info.number);
        own.raw.clear();
    };
    for (const Reading& array : packet.arrays) {
        const NodeId node = array.node;
        if (parameters.parameterOf(node) != kNone && isPackedArray(node))
            meet(node);
    }
    for (const Reading& reading : packet.readings) {
        if (parameters.parameterOf(reading.node) == kNone)
            continue;
        if (!isPackedArray(reading.node))
            meet(reading.node);
        expected[parameters.parameterOf(reading.node)].raw = exactText(reading.raw);
    }
}

void compare(const std::optional<LatestValue>& found, const Expected& expected, const std::string& what)
{
    if ((found ? std::optional(valueOf(found->sighting.packet)) : std::nullopt) != expected.packet)
        throw Fault(what + " is from another packet");
    if (!found)
        return;
    const Occurrence& member = found->tree.at(found->entry);
    const bool isArray = member.shape == EntryShape::Numbers;
    if (isArray && member.count == 0)
        return;
    const auto last = isArray ? found->tree.child(found->entry, member.count - 1) : found->entry;
    if (const std::string raw = exactText(found->tree.read(last, kNone).rawValue); raw != expected.raw)
        throw Fault(what + " is " + raw + " and not " + expected.raw);
}

} // namespace

void checkLatestValues(const Recording& recording, Backend backend, u64 seed)
{
    generate::Random random(seed, 2);
    const StreamIndex& index = *recording.index;
    const Parameters parameters(index.layout);
    const DecodeOptions options{.backend = backend, .threads = 3};
    const u32 blockPackets = kCheckpointPackets << random.below(2);
    // It grows from that of some first packets, as under a followed file.
    const auto start = std::make_shared<StreamIndex>(index);
    start->packets = random.below(index.packets + 1);
    const Census earlier({start, nullptr, options}, nullptr, blockPackets);
    const Census census({recording.index, nullptr, options}, &earlier, blockPackets);

    std::set<u64> asked{0, blockPackets - 1, blockPackets, index.packets - 1};
    for (int i = 0; i < kPacketsAsked; ++i)
        asked.insert(random.below(index.packets + 1));
    std::vector<Expected> expected(parameters.all().size());
    for (const Recording::Packet& packet : recording.packets) {
        takeIn(packet, parameters, *index.plan, expected);
        if (!asked.contains(valueOf(packet.info.number)))
            continue;
        const auto found = latestValues(census, parameters, packet.info.number);
        for (std::size_t i = 0; i < expected.size(); ++i)
            compare(found[i], expected[i],
                    parameters.all()[i].name + " at " + std::to_string(valueOf(packet.info.number)));
    }
    for (u32 i = 0; i < expected.size(); ++i) {
        if (countOf(census, parameters.all()[i]) != expected[i].count)
            throw Fault(parameters.all()[i].name + " has another count");
        const std::vector<u32> kinds = parameters.kinds(i, index);
        if (!std::includes(kinds.begin(), kinds.end(), expected[i].kinds.begin(), expected[i].kinds.end()))
            throw Fault(parameters.all()[i].name + " lacks a kind");
    }
}

} // namespace unspool::oracle
