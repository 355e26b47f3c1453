#include "tests/decoder/frames/Outcome.h"

#include "decoder/source/Recognition.h"
#include "tests/decoder/source/Unwrapping.h"

namespace unspool::frames {
namespace {

Recording recordingOf(const Bytes& file)
{
    return Recording({streamOfBytes(file.toStdString())});
}

std::string spelt(const Chain& chain)
{
    return chain.empty() ? "" : textOf(chain);
}

} // namespace

u64 seeds()
{
    return std::max(qEnvironmentVariableIntValue("UNSPOOL_SEED_COUNT"), 12);
}

Pieces Outcome::of(const std::string& channel) const
{
    Pieces some;
    for (qsizetype i = 0; i < units.size(); ++i) {
        if (channels[i] == channel)
            some += units[i];
    }
    return some;
}

Outcome unwrap(const Bytes& file, const std::string& via)
{
    const Unwrapped unwrapped = unwrapEveryWay(file.toStdString(), via);
    Outcome outcome{.lost = unwrapped.lost()};
    for (const auto& unit : unwrapped.units) {
        outcome.units += Bytes::fromStdString(unit.bytes);
        outcome.channels.push_back(unit.channel);
        outcome.times += unit.time;
    }
    for (const CarrierReport& report : unwrapped.reports) {
        for (const CarrierReport::Count& count : report.counts)
            outcome.counts[count.cause->key] += count.count;
    }
    return outcome;
}

bool knowsDate(const Bytes& file, const std::string& via)
{
    return recordingOf(file).unwrap(parseChain(via), nullptr)->provenance()->knowsDate;
}

std::string proposalFor(const Bytes& file, const std::string& outer)
{
    return spelt(propose(recordingOf(file), parseChain(outer)));
}

std::string recognised(const Bytes& file)
{
    return spelt(recognise(recordingOf(file), nullptr).chain);
}

} // namespace unspool::frames
