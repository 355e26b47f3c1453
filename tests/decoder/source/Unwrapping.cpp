#include "tests/decoder/source/Unwrapping.h"

#include <algorithm>
#include <stdexcept>

namespace unspool {
namespace {

std::string textOf(const std::vector<CarrierReport>& reports)
{
    std::string text;
    for (const CarrierReport& report : reports) {
        text += report.name + ' ' + std::to_string(report.units) + ':';
        for (const CarrierReport::Count& count : report.counts)
            text += std::string(" ") + count.cause->key + ' ' + std::to_string(count.count) + '/' +
                    std::to_string(count.bytes);
        for (const Loss& loss : report.losses)
            text +=
                ' ' + loss.channel + '@' + std::to_string(loss.place.offset) + '+' + std::to_string(loss.place.length);
        text += '\n';
    }
    return text;
}

} // namespace

Unwrapped::Unwrapped(const Stream& stream)
{
    const Provenance* const provenance = stream.provenance();
    if (provenance == nullptr)
        return;
    reports = provenance->carriers;
    const UnitList list = stream.units();
    for (u64 i = 0; i < list.count; ++i) {
        const UnitMark mark = list.marks[i];
        const u64 begin = list.beginOf(i);
        units.push_back({{stream.data() + begin, stream.data() + (mark.kind() == UnitKind::Empty ? begin : mark.end())},
                         provenance->channels[mark.channel()].name,
                         stream.fileOffsetOf(begin),
                         provenance->times != nullptr ? provenance->times[i] : kNoTime,
                         mark.kind()});
    }
}

u64 Unwrapped::lost() const
{
    u64 sum = 0;
    for (const CarrierReport& report : reports)
        sum += report.lost();
    return sum;
}

u64 Unwrapped::count(std::string_view cause) const
{
    u64 sum = 0;
    for (const CarrierReport& report : reports) {
        for (const CarrierReport::Count& each : report.counts)
            sum += each.cause->key == cause ? each.count : 0;
    }
    return sum;
}

std::vector<std::string> Unwrapped::bytes(std::string_view channel) const
{
    std::vector<std::string> all;
    for (const Unit& unit : units) {
        if (channel.empty() || unit.channel == channel)
            all.push_back(unit.bytes);
    }
    return all;
}

std::shared_ptr<const Stream> streamOfBytes(std::string_view bytes)
{
    return Stream::fromBytes({reinterpret_cast<const u8*>(bytes.data()), bytes.size()});
}

std::string findDifference(const Unwrapped& expected, const Unwrapped& actual)
{
    if (expected.units != actual.units) {
        const auto first =
            std::mismatch(expected.units.begin(), expected.units.end(), actual.units.begin(), actual.units.end()).first;
        return "unit " + std::to_string(first - expected.units.begin()) + " differs, of " +
               std::to_string(expected.units.size()) + " and " + std::to_string(actual.units.size());
    }
    const std::string wanted = textOf(expected.reports);
    const std::string found = textOf(actual.reports);
    return wanted == found ? "" : "the reports differ:\n" + wanted + found;
}

Unwrapped unwrapEveryWay(std::string_view file, std::string_view chainText)
{
    const Chain chain = parseChain(chainText);
    const std::shared_ptr<const Stream> whole = streamOfBytes(file);
    Unwrapped expected(*Recording({whole}).unwrap(chain, nullptr, {.threads = 1}));
    const auto compare = [&](const std::string& way, const Stream& stream) {
        if (const std::string difference = findDifference(expected, Unwrapped(stream)); !difference.empty())
            throw std::logic_error(std::string(chainText) + ", " + way + ": " + difference);
    };
    for (const u64 chunks : {3, 37}) {
        const u64 chunkBytes = file.size() / chunks + 7;
        compare("in chunks of " + std::to_string(chunkBytes),
                *Recording({whole}).unwrap(chain, nullptr, {.threads = 3, .chunkBytes = chunkBytes}));
    }
    Recording growing({streamOfBytes(file.substr(0, file.size() * 3 / 5))});
    try {
        growing.unwrap(chain, nullptr, {.threads = 1, .growing = true});
    } catch (const Error&) {
        // Too little of a file may not show its kind yet.
    }
    growing.grow(whole);
    compare("after growing", *growing.unwrap(chain, nullptr, {.threads = 1}));
    return expected;
}

} // namespace unspool
