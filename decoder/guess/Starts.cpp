#include "decoder/guess/Starts.h"

#include "decoder/guess/Evidence.h"
#include "decoder/guess/Follow.h"
#include "decoder/guess/Leads.h"

#include <algorithm>
#include <cmath>

namespace unspool::guess {
namespace {

/// How far past the recording's end the next anchor would lie.
std::optional<u64> anchorPastEnd(const Sample& sample, const Framing& framing)
{
    const u64 size = sample.stream().size();
    if (!sample.knowsEnd())
        return std::nullopt;
    u64 next = framing.packets.back().end();
    if (sample.size() != size && framing.marks.empty() && framing.rule.type == Rule::Type::Fixed) {
        next += roundUp(size - lesser(size, next), framing.longest);
    } else if (sample.size() != size) {
        const std::vector<u64> anchors =
            anchorsFarAway(sample, framing, size - lesser(size, 20 * u64{framing.longest}), size);
        next = anchors.empty() ? 0 : anchors.back();
    }
    return next >= size ? std::optional(next - size) : std::nullopt;
}

/// For each of so many bytes back from the anchor, what its staying the same saves in each packet.
std::vector<double> steadinessBefore(const Sample& sample, const Framing& framing, u32 count)
{
    std::vector<double> bits(count);
    const std::size_t step = framing.packets.size() / 256 | 1;
    std::vector<u32> anchors;
    for (std::size_t i = 1; i < framing.packets.size(); i += step) {
        if (framing.packets[i].offset >= count && framing.packets[i - 1].end() == framing.packets[i].offset)
            anchors.push_back(framing.packets[i].offset);
    }
    for (u32 back = 0; back < count && anchors.size() > 1; ++back) {
        u32 stays = 0;
        double costs = 0;
        for (std::size_t i = 1; i < anchors.size(); ++i) {
            stays += sample.data()[anchors[i] - back] == sample.data()[anchors[i - 1] - back] ? 1 : 0;
            costs += sample.costs()[anchors[i] - back];
        }
        const auto pairs = static_cast<double>(anchors.size() - 1);
        // Zeros are more often fill, or the top of a number, than the start of a packet.
        const double worth = sample.data()[anchors.front() - back] == 0 ? 0.25 : 1;
        bits[back] = stays >= 0.9 * pairs ? 0.01 + worth * costs / pairs / Sample::kCostsInBit : 0;
    }
    return bits;
}

} // namespace

u32 anchorInPacket(const Sample& sample, const Framing& framing)
{
    const Rule& rule = framing.rule;
    const bool isFixed = rule.type == Rule::Type::Fixed;
    const u32 choices =
        isFixed ? framing.longest
                : lesser(kFarthestAnchor, framing.shortest + 1 - lesser(framing.shortest, rule.field.bytes));
    const double meanLength =
        (framing.packets.back().end() - framing.packets.front().offset) / static_cast<double>(framing.packets.size());
    const u32 first = isFixed ? framing.packets.front().offset % choices : framing.packets.front().offset;
    const std::optional<u64> pastEnd = anchorPastEnd(sample, framing);

    // The weight of each run of steady bytes goes to its first.
    const std::vector<double> steady = steadinessBefore(sample, framing, choices + 1);
    std::vector<double> runs(choices);
    double allRuns = 0;
    for (u32 back = 0; back < choices; ++back) {
        for (u32 i = 0; steady[back + 1] == 0 && i < (isFixed ? 4 : lesser(4U, back + 1)); ++i) {
            const double bits = steady[(back + 4 * choices - i) % choices];
            if (bits == 0)
                break;
            runs[back] += bits;
        }
        allRuns += runs[back] *= runs[back];
    }

    u32 best = 0;
    double bestChance = 0;
    for (u32 back = 0; back < choices; ++back) {
        double chance = 0.5 * runs[back] / (allRuns + 8) + (isFixed ? 0.5 / choices : 0.12 / (1 + back));
        // A length mostly counts all of the packet, or what follows it.
        const i32 uncounted = rule.addend - static_cast<i32>(back + rule.field.bytes);
        if (rule.type == Rule::Type::Length && rule.addend > static_cast<i32>(rule.scale))
            chance *= uncounted == 0 ? 3 : uncounted > 0 || rule.addend == static_cast<i32>(back) ? 1 : 0.1;
        chance *= (back == first ? 0.75 : 0) + 0.25 / meanLength;
        chance *= (back == pastEnd ? 0.65 : 0) + 0.35 / meanLength;
        if (chance > bestChance) {
            best = back;
            bestChance = chance;
        }
    }
    return best;
}

std::optional<Framing> splitAt(const Sample& sample, const std::string& word)
{
    constexpr i32 kLongestWord = 8;
    std::vector<Extent> places;
    for (const u32 at : placesOf(sample, word))
        places.push_back({at, 0});
    // The word is taken with the constant bytes around it.
    std::map<i32, u8> constants;
    for (const Mark& mark : marksOf(sample, places, {}, -kLongestWord, kLongestWord, 0.1)) {
        if (mark.mask == 0xFF)
            constants[mark.offset] = mark.value;
    }
    std::string run;
    i32 from = 0;
    while (constants.contains(from - 1))
        --from;
    for (; constants.contains(from); ++from)
        run += static_cast<char>(constants[from]);

    const std::string_view bytes(reinterpret_cast<const char*>(sample.stream().data()), sample.stream().size());
    Framing framing{Rule{Rule::Type::Split}};
    Rule& rule = framing.rule;
    for (std::size_t skipped = 0; rule.word.empty() && skipped < run.size(); ++skipped) {
        if (bytes.starts_with(run.substr(skipped)))
            rule.word = run.substr(skipped, 4);
    }
    if (rule.word.empty()) {
        rule.wordIsLast = sample.knowsEnd() && bytes.ends_with(run);
        rule.word = rule.wordIsLast ? run.substr(run.size() - lesser<std::size_t>(run.size(), 4)) : run.substr(0, 4);
    }
    std::vector<u32> cuts = rule.word.empty() ? std::vector<u32>() : placesOf(sample, rule.word);
    if (cuts.size() < 8)
        return std::nullopt;

    // A distance that is much rarer than longer ones comes from a word that lies in a packet by chance.
    std::vector<u32> distances;
    for (std::size_t i = 1; i < cuts.size(); ++i)
        distances.push_back(cuts[i] - cuts[i - 1]);
    std::sort(distances.begin(), distances.end());
    const double byChance =
        2 * static_cast<double>(distances.size()) * std::pow(256.0, -static_cast<double>(rule.word.size()));
    framing.shortest = distances.front();
    for (auto same = distances.begin();
         same != distances.end() && same < distances.begin() + std::ssize(distances) / 4;) {
        const auto next = std::upper_bound(same, distances.end(), *same);
        framing.shortest = *same;
        if (static_cast<double>(next - same) > byChance + 4 * std::sqrt(byChance))
            break;
        same = next;
    }

    // Unless the recording vouches for it, a word must keep its distance as no word of the data would.
    const bool isVouchedFor = cuts.front() == 0 || rule.wordIsLast;
    const u32 median = distances[distances.size() / 2];
    if (!isVouchedFor && (rule.word.size() < 2 || distances[distances.size() / 50] < greater(8U, median / 8)))
        return std::nullopt;

    const auto wordBytes = static_cast<u32>(rule.word.size());
    u32 start = rule.wordIsLast ? 0 : cuts.front();
    for (u32 cut : cuts) {
        cut += rule.wordIsLast ? wordBytes : 0;
        if (cut >= start + greater(framing.shortest, wordBytes)) {
            framing.packets.push_back({start, cut - start});
            start = cut;
        }
    }
    framing.longest = distances.back();
    if (!rule.wordIsLast)
        framing.marks = marksOf(sample, framing.packets, rule, 0, static_cast<i32>(wordBytes), 0);
    framing.savedBits = bitsSavedBy(sample, framing.packets, rule);
    return framing;
}

} // namespace unspool::guess
