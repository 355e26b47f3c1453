#include "decoder/guess/BitSync.h"

#include "decoder/guess/Evidence.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace unspool::guess {
namespace {

constexpr u32 kProbeBits = 12;
constexpr u32 kLongestWord = 32;

u64 bitsAt(const Sample& sample, i64 bit, u32 count)
{
    return Field::whole(0, 8, false).read(sample.data() + (bit >> 3)) << (bit & 7) >> (64 - count);
}

/// The commonest distance between the places of a probe, and those places that lie so far from the next.
std::pair<u32, std::vector<u32>> rhythmOf(const std::vector<u32>& places)
{
    std::map<u32, u32> counts;
    for (std::size_t i = 0; i < lesser<std::size_t>(places.size(), 1024); ++i) {
        for (std::size_t next = i + 1; next < lesser(i + 24, places.size()); ++next)
            ++counts[places[next] - places[i]];
    }
    u32 most = 0;
    for (const auto& [distance, count] : counts)
        most = greater(most, count);
    const auto best =
        std::find_if(counts.begin(), counts.end(), [&](auto each) { return 4 * each.second >= 3 * most; });
    if (best == counts.end())
        return {};
    std::vector<u32> kept;
    for (const u32 at : places) {
        if (std::binary_search(places.begin(), places.end(), at + best->first))
            kept.push_back(at);
    }
    return {best->first, kept};
}

struct Candidate {
    BitSync sync;
    bool wanders = false; ///< From one bit of a byte to another.
    bool isShifted = false;
};

std::optional<Candidate> candidateFor(const Sample& sample, const std::vector<u32>& allPlaces, u32 bits)
{
    const auto [period, places] = rhythmOf(allPlaces);
    const auto frames = static_cast<double>(places.size());
    if (period < 2 * kLongestWord || places.size() < 8 || frames * period < bits / 2.0 || frames * period > 1.1 * bits)
        return std::nullopt;
    const auto isConstant = [&, &places = places](i32 offset) {
        const auto ones = std::count_if(places.begin(), places.end(),
                                        [&](u32 at) { return bitsAt(sample, i64{at} + offset, 1) != 0; });
        return std::abs(2 * static_cast<double>(ones) - frames) >= 0.85 * frames;
    };
    i32 from = 0;
    i32 to = kProbeBits;
    while (to - from < 64 && isConstant(from - 1))
        --from;
    while (to - from < 64 && isConstant(to))
        ++to;
    const u32 length = lesser(static_cast<u32>(to - from), kLongestWord) / 4 * 4;
    std::map<u64, u32> words;
    std::array<u32, 8> shifts{};
    for (const u32 at : places) {
        ++words[bitsAt(sample, i64{at} + from, length)];
        ++shifts[(at + static_cast<u32>(from)) % 8];
    }
    const u64 word =
        std::max_element(words.begin(), words.end(), [](auto a, auto b) { return a.second < b.second; })->first;
    // A word that is mostly one level, or two in turn, is fill.
    const u32 edges = lesser(countOnes((word ^ word >> 1) & lowMask(length - 1)),
                             countOnes((word ^ word >> 2) & lowMask(length - 2)));
    if (edges < 3 + length / 16)
        return std::nullopt;
    const u32 usual = *std::max_element(shifts.begin(), shifts.end());
    return Candidate{
        {hexOf(word, 4).substr(8 - length / 4), period, places.size() + 1, frames * lesser(length, 2 * edges)},
        usual < 0.9 * frames,
        shifts[0] != usual && (to - from) % 8 == 0 && to - from >= 16 && to - from < 64};
}

} // namespace

std::optional<BitSync> findBitSync(const Sample& sample, const std::optional<Framing>& inBytes)
{
    constexpr std::size_t kProbes = 24;
    const u32 bits = 8 * lesser<u32>(sample.size(), 256 * kKiB);
    std::vector<u32> counts(1 << kProbeBits);
    for (u32 bit = 0; bit < bits; ++bit)
        ++counts[bitsAt(sample, bit, kProbeBits)];
    std::vector<u32> probes(counts.size());
    std::iota(probes.begin(), probes.end(), 0);
    std::erase_if(probes, [](u32 probe) { return countOnes((probe ^ probe >> 1) & lowMask(kProbeBits - 1)) < 4; });
    std::stable_sort(probes.begin(), probes.end(), [&](u32 a, u32 b) { return counts[a] > counts[b]; });
    std::vector<std::vector<u32>> places(kProbes);
    std::vector<u32> slots(counts.size(), kNone);
    for (u32 i = 0; i < kProbes; ++i)
        slots[probes[i]] = i;
    for (u32 bit = 0; bit < bits; ++bit) {
        if (const u32 slot = slots[bitsAt(sample, bit, kProbeBits)]; slot != kNone)
            places[slot].push_back(bit);
    }

    std::optional<Candidate> best;
    for (const std::vector<u32>& some : places) {
        const std::optional<Candidate> candidate = candidateFor(sample, some, bits);
        if (candidate && (!best || candidate->sync.savedBits > best->sync.savedBits))
            best = candidate;
    }
    if (!best || best->sync.savedBits < kLeastSavedBits)
        return std::nullopt;
    if (!inBytes)
        return best->sync;
    // In whole bytes, such frames look like packets of up to 8 of them, with damage wherever a bit slips.
    const u64 length = inBytes->packets.front().length;
    const bool isTheSame = inBytes->shortest == inBytes->longest && 8 * length % best->sync.frameBits == 0;
    const bool isPoor = 10 * bytesIn(inBytes->packets) < 8 * u64{sample.size()} ||
                        (inBytes->rule.type == Rule::Type::Split &&
                         (best->sync.frameBits % 8 != 0 || inBytes->packets.front().offset != 0 ||
                          10 * inBytes->packets.size() < 9 * best->sync.frames));
    const bool fillsFile = inBytes->packets.front().offset == 0 && sample.stream().size() % length == 0;
    if ((best->wanders && (isTheSame || isPoor)) || (best->isShifted && isTheSame && !fillsFile))
        return best->sync;
    return std::nullopt;
}

} // namespace unspool::guess
