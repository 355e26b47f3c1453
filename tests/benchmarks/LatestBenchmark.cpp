#include "tests/benchmarks/LatestBenchmark.h"

#include "decoder/generate/Random.h"
#include "decoder/plan/Compile.h"
#include "decoder/platform/Stream.h"
#include "decoder/query/Clock.h"
#include "decoder/query/LatestValues.h"
#include "decoder/schema/SchemaLoader.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

using namespace unspool;

namespace {

constexpr u32 kKinds = 500;
constexpr u32 kParametersEach = 20;
constexpr u64 kPacketBytes = 4;
constexpr u64 kTargetPackets = 100'000'000;
constexpr double kTargetMilliseconds = 50;

/// A kind's last parameter is there only where its first is 1.
std::string schemaText()
{
    std::string structures;
    std::string cases;
    for (u32 kind = 0; kind < kKinds; ++kind) {
        const std::string name = "K" + std::to_string(kind);
        structures += "<structure name='" + name + "'>";
        for (u32 i = 0; i < kParametersEach; ++i) {
            structures += "<element name='p" + std::to_string(i) + "' type='uint' bits='1'" +
                          (i + 1 == kParametersEach ? " if='p0'/>" : "/>");
        }
        structures += "</structure>";
        cases += "<case value='" + std::to_string(kind) + "' type='" + name + "'/>";
    }
    return "<schema endian='big'>" + structures + "<packet><element name='id' type='uint' bits='11'/>" +
           "<switch name='body' on='id'>" + cases + "</switch></packet></schema>";
}

/// Kinds come from every other packet to a few in the stream.
std::vector<u8> streamOf(u64 packets)
{
    generate::Random random(1, 1);
    std::vector<u8> bytes;
    bytes.reserve(packets * kPacketBytes);
    for (u64 packet = 0; packet < packets; ++packet) {
        const u64 bits = random.next();
        const u64 rarity = std::min(std::countr_zero(bits), 19);
        const u64 word = (rarity * (kKinds / 20) + random.below(kKinds / 20)) << 21 | bits >> 43;
        for (u64 byte = kPacketBytes; byte-- > 0;)
            bytes.push_back(static_cast<u8>(word >> 8 * byte));
    }
    return bytes;
}

/// Of each parameter, after `id`: one more than the number of the last packet before `end` that has it.
std::vector<u64> plainEnds(const Stream& stream, u64 end)
{
    std::vector<u64> ofKind(kKinds);
    std::vector<u64> ofOptional(kKinds);
    for (u64 packet = 0; packet < end; ++packet) {
        const u8* bytes = stream.data() + packet * kPacketBytes;
        const u32 kind = bytes[0] << 3 | bytes[1] >> 5;
        ofKind[kind] = packet + 1;
        ofOptional[kind] = (bytes[1] & 0x10) != 0 ? packet + 1 : ofOptional[kind];
    }
    std::vector<u64> ends{end};
    for (u32 kind = 0; kind < kKinds; ++kind) {
        ends.insert(ends.end(), kParametersEach - 1, ofKind[kind]);
        ends.push_back(ofOptional[kind]);
    }
    return ends;
}

} // namespace

bool timeLatestValues(u64 packets, const DecodeOptions& options, int repeats)
{
    const auto plan = compilePlan(parseSchema(schemaText(), "latest.xml").layout);
    const auto stream = Stream::fromBytes(streamOf(packets));
    const auto clock = Clock::of(plan, stream, {"id"});
    const QueryScope scope{Decoder().decode(plan, stream, options).index, nullptr, options};
    QElapsedTimer timer;
    timer.start();
    const Parameters parameters(plan->layout);
    const Census census(scope);
    const auto cold = static_cast<double>(timer.elapsed());

    generate::Random random(2, 1);
    std::vector<double> times;
    bool isRight = true;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const u64 packet = packets - 1 - random.below(packets / 2 + 1);
        timer.start();
        const auto values = latestValues(census, parameters, PacketNumber{packet}, clock.get(), options);
        std::vector<u64> ends;
        for (const std::optional<LatestValue>& value : values)
            ends.push_back(value && value->tree.read(value->entry).raw >= 0 ? valueOf(value->sighting.packet) + 1 : 0);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        isRight = isRight && ends == plainEnds(*stream, packet + 1);
    }
    std::sort(times.begin(), times.end());
    const double median = times[times.size() / 2];
    const char* verdict = packets < kTargetPackets        ? "too few packets"
                          : median <= kTargetMilliseconds ? "met"
                                                          : "MISSED";
    std::printf("\nLatest values of %zu parameters, on the CPU: cold %.0f ms, cached %.2f ms; target %g ms, %s; %s\n",
                parameters.all().size(), cold, median, kTargetMilliseconds, verdict, isRight ? "right" : "WRONG");
    return isRight;
}
