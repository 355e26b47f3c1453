#include "decoder/guess/Evidence.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace unspool::guess {
namespace {

/// Of more packets, this many are looked at, in blocks.
constexpr u32 kMostWeighed = 4096;
constexpr u32 kBlock = 256;
constexpr u32 kMostColumns = 64;

double timesItsLog(u32 n)
{
    static const auto kSmall = [] {
        std::array<double, kMostWeighed + 1> table{};
        for (u32 i = 1; i < table.size(); ++i)
            table[i] = i * std::log2(i);
        return table;
    }();
    return n < kSmall.size() ? kSmall[n] : n * std::log2(n);
}

struct Tally {
    u32 count;
    u32 stays;
    u32 stayCosts;
    u32 steps;
    u32 stepCosts;

    double savedBits() const
    {
        constexpr double kFee = 6; // for naming the column, its model and its rate
        const auto saved = [&](u32 hits, u32 costs) {
            return static_cast<double>(costs) / Sample::kCostsInBit - bitsToChoose(hits, count) - kFee;
        };
        return greater(0.0, greater(saved(stays, stayCosts), saved(steps, stepCosts)));
    }
};

/// Bits saved in a byte whose bits under a mask keep to a range.
double savedByRange(const Sample& sample, std::span<const Extent> packets, i32 offset, u8 mask)
{
    u32 least = 255;
    u32 most = 0;
    double costs = 0;
    for (const Extent& packet : packets) {
        const i64 at = i64{packet.offset} + offset;
        const u32 value = static_cast<u32>(sample.data()[at] & mask) >> std::countr_zero(mask);
        least = lesser(least, value);
        most = greater(most, value);
        costs += sample.costs()[at];
    }
    const double each = std::log2(most - least + 1) + 8 - countOnes(mask);
    return costs / Sample::kCostsInBit - static_cast<double>(packets.size()) * each - 2 * countOnes(mask);
}

} // namespace

double Rule::oddity() const
{
    if (type != Type::Length)
        return type == Type::Fixed ? 0 : type == Type::Table ? 9 + 2 * field.bytes : 14;
    const double width = field.bits == 16 ? 0 : field.isWhole() ? 0.5 : 2 + (16.0 - lesser(field.bits, 16U)) / 8;
    const double unit = scale == 1 ? 0 : countOnes(scale) == 1 ? 2 : 4;
    return 1 + width + unit + (field.shift != 0 ? 3 : 0) + (field.isLittle ? 0.1 : 0) + (addend < 0 ? 3 : 0) +
           std::log2(1 + std::abs(addend)) / 4;
}

double bitsToChoose(u32 chosen, u32 count)
{
    return timesItsLog(count) - timesItsLog(chosen) - timesItsLog(count - chosen);
}

double bitsOfLengths(std::span<const Extent> packets)
{
    const double mean = static_cast<double>(bytesIn(packets)) / static_cast<double>(packets.size());
    std::unordered_map<u32, u32> counts;
    double bits = 0;
    double seen = 0;
    for (const Extent& packet : packets) {
        const double novelty = 1 + static_cast<double>(counts.size());
        const double chance = greater(std::exp(-(packet.length / mean)) / mean, 1e-12);
        bits -= std::log2((counts[packet.length]++ + novelty * chance) / (seen++ + novelty));
    }
    return bits;
}

double bitsSavedInColumns(const Sample& sample, std::span<const Extent> packets, i32 from, i32 to, const Rule& rule)
{
    if (packets.size() < 2)
        return 0;
    std::array<Tally, kMostColumns> columns; // NOLINT(cppcoreguidelines-pro-type-member-init): only a few are needed
    std::fill_n(columns.begin(), to - from, Tally{});
    const std::size_t stride = greater<std::size_t>(kBlock, divideUp(packets.size(), kMostWeighed / kBlock));
    u32 weighed = 0;
    for (std::size_t block = 1; block < packets.size(); block += stride) {
        for (std::size_t i = block; i < lesser(block + kBlock, packets.size()); ++i, ++weighed) {
            const u8* const now = sample.data() + packets[i].offset;
            const u8* const last = sample.data() + packets[i - 1].offset;
            const u8* const before = sample.data() + packets[i - lesser<std::size_t>(i, 2)].offset;
            const u8* const costs = sample.costs() + packets[i].offset;
            // No byte counts for two packets.
            const i32 room = static_cast<i32>(now - last) - lesser(to, static_cast<i32>(packets[i - 1].length));
            const i32 end = lesser(to, static_cast<i32>(packets[i].length));
            for (i32 j = greater(from, -room); j < end; ++j) {
                Tally& column = columns[static_cast<u32>(j - from)];
                const u32 stays = now[j] == last[j] ? 1 : 0;
                const u32 steps = static_cast<u8>(now[j] - last[j]) == static_cast<u8>(last[j] - before[j]) ? 1 : 0;
                ++column.count;
                column.stays += stays;
                column.stayCosts += stays * costs[j];
                column.steps += steps;
                column.stepCosts += steps * costs[j];
            }
        }
    }
    const double scale = static_cast<double>(packets.size() - 1) / weighed;
    double bits = 0;
    for (i32 j = from; j < to; ++j) {
        const double saved = scale * columns[static_cast<u32>(j - from)].savedBits();
        const u8 mask = rule.type == Rule::Type::Length ? rule.field.maskAt(j) : 0;
        bits += mask != 0 ? greater(saved, savedByRange(sample, packets, j, mask)) : saved;
    }
    return bits;
}

double bitsSavedBy(const Sample& sample, std::span<const Extent> packets, const Rule& rule)
{
    if (packets.size() < 2)
        return 0;
    double bits = bitsSavedInColumns(sample, packets, -8, 32, rule);
    u32 gaps = 0;
    for (std::size_t i = 1; i < packets.size(); ++i) {
        if (const u32 gap = packets[i].offset - packets[i - 1].end(); gap != 0) {
            ++gaps;
            bits -= 2 + std::log2(gap + packets[i].length);
        }
    }
    bits -= bitsToChoose(gaps, static_cast<u32>(packets.size()));
    bits -= 16 * static_cast<double>(rule.lengths.size());
    return rule.type == Rule::Type::Split ? bits - bitsOfLengths(packets) : bits;
}

u64 bytesWithoutLeaps(std::vector<Extent> packets)
{
    const auto usual = packets.begin() + lesser<std::ptrdiff_t>(16, std::ssize(packets) / 4);
    std::nth_element(packets.begin(), usual, packets.end(), [](Extent a, Extent b) { return a.length > b.length; });
    for (Extent& packet : std::span(packets.begin(), usual))
        packet.length = lesser(packet.length, 4 * usual->length);
    return bytesIn(packets);
}

double meritOf(double savedBits, u64 packets)
{
    constexpr double kProof = 24;
    constexpr double kHint = 10;
    const double each = savedBits / static_cast<double>(greater<u64>(packets, 1));
    return static_cast<double>(packets) * (lesser(each, kProof) + each / 32) * lesser(1.0, std::abs(each) / kHint);
}

Message withConfidence(const Message& finding, double savedBits)
{
    return Message(savedBits >= kSureBits         ? UNSPOOL_TEXT("Guess", "%1 Confidence: high.")
                   : savedBits >= kLeastSavedBits ? UNSPOOL_TEXT("Guess", "%1 Confidence: medium.")
                                                  : UNSPOOL_TEXT("Guess", "%1 Confidence: low."),
                   finding);
}

std::string hexOf(u64 value, u32 bytes)
{
    std::string digits;
    for (u32 shift = 8 * bytes; shift != 0; shift -= 4)
        digits += "0123456789ABCDEF"[value >> (shift - 4) & 15];
    return digits;
}

} // namespace unspool::guess
