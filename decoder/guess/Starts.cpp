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

/// For each of so many bytes back from the anchor, how much it looks like a part of a header, in bits.
std::vector<double> steadinessBefore(const Sample& sample, const Framing& framing, u32 count)
{
    const std::vector<Extent>& packets = framing.packets;
    std::vector<std::size_t> asked;
    for (std::size_t i = 2; i < packets.size(); i += packets.size() / 256 | 1) {
        if (packets[i - 2].offset >= count && packets[i - 1].end() == packets[i].offset)
            asked.push_back(i);
    }
    std::vector<double> bits(count);
    for (u32 back = 0; back < count && asked.size() > 1; ++back) {
        const auto byteOf = [&](std::size_t i) { return sample.data()[packets[i].offset - back]; };
        double constants = 0;
        double foretold = 0;
        double costs = 0;
        for (const std::size_t i : asked) {
            constants += byteOf(i) == byteOf(asked[asked.size() / 2]) ? 1 : 0;
            foretold +=
                static_cast<u8>(byteOf(i) - byteOf(i - 1)) == static_cast<u8>(byteOf(i - 1) - byteOf(i - 2)) ? 1 : 0;
            costs += sample.costs()[packets[i].offset - back];
        }
        const auto all = static_cast<double>(asked.size());
        // Zeros are more often fill, or the top of a number, than a sync word.
        const u8 value = byteOf(asked[asked.size() / 2]);
        const double worth = constants >= 0.97 * all && value != 0 ? 1 : 0.25;
        bits[back] = greater(constants, foretold) >= 0.97 * all ? 0.01 + worth * costs / all / Sample::kCostsInBit : 0;
    }
    return bits;
}

/// How likely a packet is to start at each byte back from the anchor, by its bytes alone.
std::vector<double> chancesOfStarts(const Sample& sample, const Framing& framing, u32 choices)
{
    const Rule& rule = framing.rule;
    const bool isFixed = rule.type == Rule::Type::Fixed;
    const std::vector<double> steady = steadinessBefore(sample, framing, choices + 1);
    std::vector<double> chances(choices);
    double allRuns = 0;
    double bestRun = 0;
    for (u32 back = 0; back < choices; ++back) {
        double run = 0;
        for (u32 i = 0; i < (isFixed ? 4 : lesser(4U, back + 1)) && steady[(back + 4 * choices - i) % choices] != 0;
             ++i)
            run += steady[(back + 4 * choices - i) % choices];
        // A run of steady bytes may begin with the trailer of the packet before.
        allRuns += chances[back] = run * run * run / (1 + 2 * steady[back + 1]);
        bestRun = greater(bestRun, run * run);
    }
    const double unmarked = 0.05 + 0.45 * 32 / (32 + bestRun);
    for (u32 back = 0; back < choices; ++back) {
        chances[back] =
            (1 - unmarked) * chances[back] / (allRuns + 24) + unmarked * (isFixed ? 1.0 / choices : 0.3 / (1 + back));
        // A length mostly counts all of the packet, or what follows it.
        const i32 uncounted = rule.addend - static_cast<i32>(back + rule.field.bytes);
        if (rule.type == Rule::Type::Length && rule.addend > static_cast<i32>(rule.scale))
            chances[back] *= uncounted == 0 ? 3 : uncounted > 0 || rule.addend == static_cast<i32>(back) ? 1 : 0.1;
    }
    return chances;
}

/// Any text has words that recur. Its records are its lines, if it has those.
bool keepsToLines(const Sample& sample, std::span<const u32> cuts, std::size_t wordBytes, bool isVouchedFor)
{
    const std::span<const u8> bytes(sample.data(), sample.size());
    const auto controls = std::count_if(
        bytes.begin(), bytes.end(), [](u8 byte) { return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t'; });
    if (1000 * controls > std::ssize(bytes) || bytes[cuts.front()] < '\t')
        return true;
    const auto lines = std::count(bytes.begin(), bytes.end(), '\n');
    const auto atBreaks = std::count_if(cuts.begin(), cuts.end(), [&](u32 cut) {
        return memchr(sample.data() + cut - 1, '\n', wordBytes + 2) != nullptr;
    });
    return lines < 4 ? isVouchedFor : 10 * atBreaks >= 9 * std::ssize(cuts) && 2 * atBreaks >= lines;
}

} // namespace

Start likeliestStart(const Sample& sample, const Framing& framing)
{
    const u32 choices =
        framing.rule.type == Rule::Type::Fixed
            ? framing.longest
            : lesser(kFarthestAnchor, framing.shortest + 1 - lesser(framing.shortest, framing.rule.field.bytes));
    const double anywhere = static_cast<double>(framing.packets.size()) / static_cast<double>(bytesIn(framing.packets));
    const std::optional<u64> pastEnd = anchorPastEnd(sample, framing);
    // A fixed length leads through a preamble too.
    const u32 first = framing.packets.front().offset;
    const std::vector<Mark> marks =
        marksOf(sample, framing.packets, framing.rule, 0, static_cast<i32>(lesser(framing.shortest, 32U)), 0.02);
    const bool isFirstUsual =
        framing.rule.type != Rule::Type::Fixed || std::count_if(marks.begin(), marks.end(), [&](const Mark& mark) {
                                                      return !mark.holds(sample.data() + first);
                                                  }) <= std::ssize(marks) / 4;
    std::vector<double> chances = chancesOfStarts(sample, framing, choices);
    for (u32 back = 0; back < choices; ++back) {
        const bool ends = back == pastEnd;
        const bool starts = back == first && (ends || isFirstUsual);
        chances[back] *= starts && ends ? 0.6
                         : starts       ? 0.25 * anywhere
                         : ends         ? 0.08 * anywhere
                                        : 0.07 * anywhere * anywhere;
    }
    const auto best = std::max_element(chances.begin(), chances.end());
    return {static_cast<u32>(best - chances.begin()), *best};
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
    // Noise has any two bytes once in 64 KiB.
    if (cuts.size() < 8 || (rule.word.size() == 2 && cuts.size() < sample.size() / (8 * kKiB)))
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
    if (!isVouchedFor && (rule.word.size() < 2 || distances[distances.size() / 50] < greater(8U, median / 8) ||
                          cuts.back() - cuts.front() < sample.size() / 5 * 4))
        return std::nullopt;
    if (!keepsToLines(sample, cuts, rule.word.size(), isVouchedFor))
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
