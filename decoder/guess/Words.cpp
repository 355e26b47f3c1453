#include "decoder/guess/Leads.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <set>

namespace unspool::guess {
namespace {

constexpr u32 kFewestPlaces = 4;

/// The words of a length that are the most common and the least expected.
std::vector<std::string> commonWords(const Sample& sample, u32 bytes, std::size_t wanted)
{
    struct Slot {
        u32 word = 0;
        u32 count = 0;
        u32 costs = 0;
        u32 last = 0;
    };
    const u32 slotBits = bytes <= 2 ? 8 * bytes : std::clamp<u32>(std::bit_width(sample.size() / 4), 12, 21);
    std::vector<Slot> slots(std::size_t{1} << slotBits);
    for (u32 at = 0; at + bytes <= sample.size(); ++at) {
        const auto word = static_cast<u32>(Field::whole(0, bytes, true).read(sample.data() + at));
        Slot& slot = slots[bytes <= 2 ? word : word * 0x9E3779B1U >> (32 - slotBits)];
        // Words that share a slot wear each other down, and the commonest is left.
        if (slot.word != word && slot.count > 1) {
            slot.costs -= slot.costs / slot.count--;
            continue;
        }
        if (slot.word != word)
            slot = {word};
        ++slot.count;
        slot.costs += lesser(sample.costs()[at], sample.costs()[at + bytes - 1]);
        slot.last = at;
    }
    std::erase_if(slots, [](const Slot& slot) { return slot.count < kFewestPlaces; });
    std::sort(slots.begin(), slots.end(),
              [](const Slot& a, const Slot& b) { return std::pair(a.costs, a.last) > std::pair(b.costs, b.last); });
    // Words that are as common as each other are mostly parts of one header, for which the first will do.
    std::map<u32, Slot> byCount;
    for (const Slot& slot : slots) {
        if (Slot& kept = byCount.try_emplace(slot.count, slot).first->second; slot.last < kept.last)
            kept = slot;
        if (byCount.size() == wanted)
            break;
    }
    std::vector<std::string> words;
    for (const auto& [count, slot] : byCount)
        words.emplace_back(sample.data() + slot.last, sample.data() + slot.last + bytes);
    return words;
}

/// A table whose lengths lie on a line is a length field, which also knows the lengths that were not seen.
Rule plainest(const Rule& table)
{
    const auto [least, shortest] = *table.lengths.begin();
    const auto [most, longest] = *table.lengths.rbegin();
    const i64 scale = (i64{longest} - shortest) / static_cast<i64>(most - least);
    const i64 addend = shortest - scale * static_cast<i64>(least);
    const bool isLine = std::all_of(table.lengths.begin(), table.lengths.end(), [&](const auto& each) {
        return scale * static_cast<i64>(each.first) + addend == each.second;
    });
    return isLine && table.lengths.size() >= 4 && scale > 0 && addend >= 0
               ? Rule::length(table.field, static_cast<u32>(scale), static_cast<i32>(addend))
               : table;
}

/// The places of a word, and what rules make of them.
class Places {
public:
    Places(const Sample& sample, std::vector<u32> places)
        : m_sample(sample), m_places(std::move(places)), m_bits(sample.size() / 8 + 64)
    {
        for (const u32 at : m_places)
            m_bits[at / 8] |= static_cast<u8>(1 << at % 8);
    }

    /// The commonest distances, as fixed lengths.
    void addFixed(std::vector<Lead>& leads) const
    {
        std::map<u32, u32> counts;
        const std::vector<u32> asked = spread(256);
        for (const u32 i : asked) {
            for (u32 next = i + 1; next < lesser<u64>(i + 17, m_places.size()); ++next)
                ++counts[m_places[next] - m_places[i]];
        }
        counts.erase(counts.begin(), counts.lower_bound(4));
        const u32 length = shortestOfCommonest(counts);
        if (length != 0 && counts[length] >= greater<u64>(kFewestPlaces - 1, asked.size() / 16))
            leads.push_back(leadFor(Rule::fixed(length)));
    }

    /// Each field near the word votes for the addends that would lead to another place.
    void addLengths(std::vector<Lead>& leads) const
    {
        const std::vector<u32> asked = spread(kAsked);
        std::vector<std::pair<double, Rule>> best;
        const auto consider = [&](const Field& field, std::span<const u32> scales) {
            std::array<u32, kAsked> values{};
            u32 changes = 0;
            for (std::size_t i = 0; i < asked.size(); ++i) {
                values[i] = static_cast<u32>(field.read(m_sample.data() + m_places[asked[i]]));
                changes += i != 0 && values[i] != values[i - 1] ? 1 : 0;
            }
            for (const u32 scale : scales.first(changes >= kFewestPlaces ? scales.size() : 0)) {
                if (const auto [lead, addend] = vote(asked, values, scale); lead >= kFewestPlaces)
                    best.emplace_back(lead - Rule::length(field, scale, addend).oddity() / 4,
                                      Rule::length(field, scale, addend));
            }
        };
        static constexpr u32 kScales[] = {1, 2, 4, 8, 3, 5, 6, 7, 9, 10, 12, 14, 16, 20, 24, 32};
        const std::span<const u32> scales(kScales);
        for (i32 low = -8; low < 24; ++low) {
            for (const bool isLittle : {false, true}) {
                for (u32 shift = 0; shift < 8; ++shift) {
                    for (const u32 bits : {5U, 8U, 10U, 12U, 16U}) {
                        const Field field = Field::endingAt(low, isLittle, shift, bits);
                        if (field.isLittle == isLittle && (shift == 0 || (bits != 12 && bits != 16)))
                            consider(field, field.isWhole() ? scales : scales.first(shift == 0 ? 4 : 3));
                    }
                }
            }
        }
        std::stable_sort(best.begin(), best.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
        for (std::size_t i = 0; i < lesser<std::size_t>(best.size(), 3); ++i)
            leads.push_back(leadFor(widened(best[i].second)));
    }

    /// The field whose values best tell the distance to the next place.
    void addTable(std::vector<Lead>& leads) const
    {
        const std::vector<u32> asked = spread(1024);
        std::optional<Rule> best;
        double bestWorth = static_cast<double>(asked.size()) / 4;
        for (i32 offset = -4; offset < 16; ++offset) {
            for (const Field& field : {Field{offset}, Field{offset, 1, false, 4, 4}, Field{offset, 1, false, 0, 4},
                                       Field::whole(offset, 2, false)}) {
                auto [rule, worth] = tableBy(field, asked);
                if (worth > 1.02 * bestWorth) {
                    best = std::move(rule);
                    bestWorth = worth;
                }
            }
        }
        if (best)
            leads.push_back(leadFor(plainest(*best)));
    }

private:
    static constexpr u32 kAsked = 96;
    static constexpr i32 kLeastAddend = -8;
    static constexpr u32 kAddends = 112;

    /// Multiples of a distance are about as common as it is.
    static u32 shortestOfCommonest(const std::map<u32, u32>& counts)
    {
        u32 most = 0;
        for (const auto& [distance, count] : counts)
            most = greater(most, count);
        for (const auto& [distance, count] : counts) {
            if (4 * count >= 3 * most)
                return distance;
        }
        return 0;
    }

    /// Indices of places all over the sample, in short rows, so that they keep in step with no cycle of kinds.
    std::vector<u32> spread(u32 count) const
    {
        constexpr u32 kRow = 8;
        const u64 all = m_places.size() - 1;
        std::vector<u32> indices;
        for (u32 i = 0; i < lesser<u64>(count, all); ++i)
            indices.push_back(all <= count ? i : static_cast<u32>(all * (i - i % kRow) / count) + i % kRow);
        return indices;
    }

    bool isPlace(i64 at) const
    {
        return at >= 0 && at < m_sample.size() && (m_bits[static_cast<u64>(at) / 8] >> at % 8 & 1) != 0;
    }
    bool holds(const Rule& rule, u32 at) const
    {
        const i64 length = rule.lengthAt(m_sample.data() + at);
        return length > 0 && isPlace(at + length);
    }

    /// The best addend, and its lead over the mean. A value that comes again proves nothing new.
    std::pair<double, i32> vote(std::span<const u32> asked, const std::array<u32, kAsked>& values, u32 scale) const
    {
        constexpr u32 kAtOnce = 56;
        std::array<u8, kAddends> votes{};
        std::array<u32, kAddends> lastValues{};
        u32 total = 0;
        for (std::size_t i = 0; i < asked.size(); ++i) {
            const i64 place = m_places[asked[i]];
            const i64 target = place + i64{values[i]} * scale + kLeastAddend;
            for (u32 first = 0; first < kAddends && target >= 0 && target < m_sample.size(); first += kAtOnce) {
                const u64 from = static_cast<u64>(target) + first;
                u64 hits = Field{0, 8, true, static_cast<u32>(from % 8), kAtOnce}.read(&m_bits[from / 8]);
                for (; hits != 0; hits &= hits - 1) {
                    const u32 addend = first + static_cast<u32>(std::countr_zero(hits));
                    const u32 isNew = target + addend > place && lastValues[addend] != values[i] + 1 ? 1 : 0;
                    lastValues[addend] = values[i] + 1;
                    votes[addend] = static_cast<u8>(votes[addend] + isNew);
                    total += isNew;
                }
            }
        }
        const auto* const best = std::max_element(votes.begin(), votes.end());
        const double mean = static_cast<double>(total) / kAddends;
        return {*best - mean - 4 * std::sqrt(mean), static_cast<i32>(best - votes.begin()) + kLeastAddend};
    }

    /// With the width of field that leads to the most places, and of those the plainest.
    Rule widened(const Rule& rule) const
    {
        const std::vector<u32> asked = spread(1024);
        const i32 low = rule.field.isLittle ? rule.field.offset : rule.field.end() - 1;
        Rule best = rule;
        double bestWorth = 0;
        for (const bool isLittle : {false, true}) {
            for (u32 bits = 3; bits + rule.field.shift <= 32; ++bits) {
                Rule other = rule;
                other.field = Field::endingAt(low, isLittle, rule.field.shift, bits);
                const auto hits =
                    std::count_if(asked.begin(), asked.end(), [&](u32 i) { return holds(other, m_places[i]); });
                const double worth = static_cast<double>(hits) * (1 - other.oddity() / 1000);
                if (worth > bestWorth) {
                    best = other;
                    bestWorth = worth;
                }
            }
        }
        return best;
    }

    /// The table, and how many places it explains beyond those that it learnt from.
    std::pair<Rule, double> tableBy(const Field& field, std::span<const u32> asked) const
    {
        constexpr std::size_t kMostKeys = 256;
        std::map<u64, std::vector<u32>> byKey;
        for (const u32 i : asked) {
            byKey[field.read(m_sample.data() + m_places[i])].push_back(i);
            if (byKey.size() > kMostKeys)
                return {};
        }
        // A byte that is constant belongs to the sync word.
        const auto differIn = [&](u64 mask) {
            return std::any_of(byKey.begin(), byKey.end(),
                               [&](const auto& each) { return ((each.first ^ byKey.begin()->first) & mask) != 0; });
        };
        if (field.bytes == 2 && !(differIn(0xFF) && differIn(0xFF00)))
            return {};
        Rule rule{Rule::Type::Table, field};
        std::set<u32> lengths;
        double worth = 0;
        for (const auto& [key, indices] : byKey) {
            std::map<u32, u32> counts;
            for (const u32 i : std::span(indices).first(lesser<std::size_t>(indices.size(), 24))) {
                for (u32 next = i + 1; next < lesser<u64>(i + 4, m_places.size()); ++next)
                    ++counts[m_places[next] - m_places[i]];
            }
            const u32 length = shortestOfCommonest(counts);
            const auto hits = static_cast<u64>(
                std::count_if(indices.begin(), indices.end(), [&](u32 i) { return isPlace(m_places[i] + length); }));
            if (length > 3 && hits >= 2 && 3 * hits >= 2 * indices.size()) {
                rule.lengths[key] = length;
                lengths.insert(length);
                worth += static_cast<double>(hits) - 2;
            }
        }
        return {rule, lengths.size() > 1 ? worth : 0};
    }

    Lead leadFor(const Rule& rule) const
    {
        Lead lead{rule, {}};
        const std::vector<u32> asked = spread(1024);
        for (const u32 i : asked) {
            if (holds(rule, m_places[i]) && i64{m_places[i]} + rule.field.offset >= 0)
                lead.anchors.push_back(m_places[i] + static_cast<u32>(rule.field.offset));
        }
        lead.rule.field.offset = 0;
        lead.share = static_cast<double>(lead.anchors.size()) / static_cast<double>(asked.size());
        return lead;
    }

    const Sample& m_sample;
    std::vector<u32> m_places;
    std::vector<u8> m_bits;
};

} // namespace

std::vector<u32> placesOf(const Sample& sample, std::string_view word)
{
    const std::string_view bytes(reinterpret_cast<const char*>(sample.data()), sample.size());
    std::vector<u32> places;
    for (std::size_t at = bytes.find(word); at != std::string_view::npos; at = bytes.find(word, at + word.size()))
        places.push_back(static_cast<u32>(at));
    return places;
}

std::vector<Lead> leadsFromWords(const Sample& sample, const Effort& effort)
{
    constexpr std::size_t kWanted[] = {6, 10, 6, 8};
    std::array<std::vector<std::string>, std::size(kWanted)> common;
    effort.forEach(common.size(), [&](u64 i) { common[i] = commonWords(sample, static_cast<u32>(i) + 1, kWanted[i]); });
    std::set<std::string> distinct;
    for (const std::vector<std::string>& some : common)
        distinct.insert(some.begin(), some.end());
    // Most recordings start with a packet.
    for (u32 at = 0; at < lesser(12U, sample.size()); ++at) {
        for (u32 bytes = at < 2 ? 1 : 2; bytes <= (at == 0 ? 4U : 2U); ++bytes)
            distinct.emplace(sample.data() + at, sample.data() + at + bytes);
    }

    const std::vector<std::string> words(distinct.begin(), distinct.end());
    std::vector<std::vector<Lead>> found(words.size());
    effort.forEach(words.size(), [&](u64 i) {
        std::vector<u32> all = placesOf(sample, words[i]);
        if (all.size() < kFewestPlaces || all.size() > sample.size() / 4)
            return;
        found[i].push_back({Rule{.type = Rule::Type::Split, .word = words[i]}, {}});
        const Places places(sample, std::move(all));
        places.addFixed(found[i]);
        places.addLengths(found[i]);
        places.addTable(found[i]);
    });
    std::vector<Lead> leads;
    for (std::vector<Lead>& some : found)
        std::move(some.begin(), some.end(), std::back_inserter(leads));
    return leads;
}

} // namespace unspool::guess
