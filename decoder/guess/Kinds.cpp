#include "decoder/guess/Kinds.h"

#include "decoder/guess/Evidence.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace unspool::guess {
namespace {

constexpr std::size_t kMostWeighed = 3000;

double bitsSavedIn(const Sample& sample, std::span<const Extent> packets)
{
    return bitsSavedInColumns(sample, packets, 0, 64) - bitsOfLengths(packets);
}

/// Whether a byte is the low one of a number that always takes the same step. That may have few values, in a cycle.
bool isLowByteOfCounter(const Sample& sample, std::span<const Extent> packets, i32 at)
{
    return std::ranges::any_of(std::array{false, true}, [&](bool isLittle) {
        const Field field = Field::endingAt(at, isLittle, 0, 16);
        const auto stepTo = [&](std::size_t i) {
            return static_cast<u16>(field.read(sample.data() + packets[i].offset) -
                                    field.read(sample.data() + packets[i - 1].offset));
        };
        std::size_t even = 0;
        for (std::size_t i = 2; i < packets.size(); ++i)
            even += stepTo(i) == stepTo(i - 1) && stepTo(i) % 256 != 0 && packets[i].length == packets[i - 1].length;
        return 100 * (even + 2) >= 99 * packets.size();
    });
}

} // namespace

Kinds kindsBy(const Sample& sample, std::span<const Extent> packets, const std::optional<Field>& field)
{
    Kinds kinds{field, {}};
    const UnitList units = sample.stream().units();
    for (const Extent& packet : packets) {
        kinds
            .packets[field ? field->read(sample.data() + packet.offset)
                           : static_cast<u32>(units.ids[units.marks[units.unitAt(packet.offset)].channel()])]
            .push_back(packet);
    }
    return kinds;
}

std::optional<Kinds> findKinds(const Sample& sample, std::span<const Extent> packets, const std::vector<bool>& free,
                               bool isLittle)
{
    const std::span<const Extent> weighed = packets.first(lesser(packets.size(), kMostWeighed));
    const auto mayPick = [&](u32 at) { return free[at] && !isLowByteOfCounter(sample, weighed, static_cast<i32>(at)); };
    std::vector<std::optional<Field>> fields;
    if (sample.stream().units().count != 0)
        fields.emplace_back();
    for (u32 bytes = 1; bytes <= 2; ++bytes) {
        for (u32 at = 0; at + bytes <= lesser<u64>(free.size(), 32); ++at) {
            if (mayPick(at) && mayPick(at + bytes - 1))
                fields.emplace_back(Field::whole(static_cast<i32>(at), bytes, isLittle && bytes > 1));
        }
    }
    const auto count = static_cast<double>(weighed.size());
    const double together = bitsSavedIn(sample, weighed);
    std::optional<Kinds> best;
    for (const std::optional<Field>& field : fields) {
        Kinds kinds = kindsBy(sample, weighed, field);
        if (kinds.packets.size() < 2 || kinds.packets.size() > lesser<u64>(field ? 128 : 1024, weighed.size() / 4))
            continue;
        kinds.savedBits = -together;
        for (const auto& [key, some] : kinds.packets) {
            const auto size = static_cast<double>(some.size());
            // A channel is known already, but a field has to be told.
            kinds.savedBits += bitsSavedIn(sample, some) - (field ? size * std::log2(count / size) : 0);
        }
        // What comes later in a packet, or is wider, must do clearly better.
        if (kinds.savedBits > (best ? 1.15 * best->savedBits : kLeastSavedBits + count / 4))
            best = std::move(kinds);
    }
    if (best)
        best->packets = kindsBy(sample, packets, best->field).packets;
    return best;
}

} // namespace unspool::guess
