#include "tests/decoder/search/PlainSearch.h"

#include <algorithm>
#include <random>

namespace unspool {
namespace {

class Dice {
public:
    explicit Dice(u64 seed) : m_engine(seed) {}

    u64 below(u64 end) { return m_engine() % end; }
    u64 oneOf(std::initializer_list<u64> choices) { return choices.begin()[below(choices.size())]; }

private:
    std::mt19937_64 m_engine;
};

std::string bitsOf(const std::vector<u8>& bytes)
{
    std::string bits;
    for (const u8 byte : bytes) {
        for (int bit = 7; bit >= 0; --bit)
            bits += (byte >> bit & 1) != 0 ? '1' : '0';
    }
    return bits;
}

/// Noise, runs of one byte and repeats of earlier bytes, so that long patterns recur and overlap.
std::vector<u8> randomBytes(Dice& dice, u64 size)
{
    std::vector<u8> bytes;
    while (bytes.size() < size) {
        const u64 kind = dice.below(5);
        const u64 back = bytes.empty() ? 0 : 1 + dice.below(bytes.size());
        const auto constant = static_cast<u8>(dice.oneOf({0, 0, 0xFF, 0x55}));
        for (u64 left = 1 + dice.below(100); left != 0; --left)
            bytes.push_back(kind == 0                ? constant
                            : kind == 1 && back != 0 ? bytes[bytes.size() - back]
                                                     : dice.below(256));
    }
    bytes.resize(size);
    return bytes;
}

PlainPattern randomPattern(Dice& dice, const std::string& stream, u64 step, bool isWord)
{
    PlainPattern pattern{static_cast<Notation>(dice.below(3))};
    const u64 unit = pattern.notation == Notation::Binary ? 1 : pattern.notation == Notation::Hex ? 4 : 8;
    u64 length = isWord ? 32 : 1 + dice.below(dice.oneOf({8, 32, 32, 80, 700}));
    length += pattern.notation == Notation::Binary ? 0 : (8 - length % 8) % 8;

    const u64 last = stream.size() - std::min<u64>(length, stream.size());
    const u64 place = dice.oneOf({0, last, last + step, dice.below(last + 1), dice.below(last + 1)}) / step * step;
    pattern.bits = stream.substr(std::min<u64>(place, stream.size()), length);
    pattern.bits.resize(length, '0'); // What lies past the end reads as zeros, and must not match.
    if (dice.below(5) == 0)
        pattern.bits[dice.below(length)] ^= 1;

    const u64 wildShare = isWord ? 0 : dice.oneOf({0, 0, 0, 10, 40, 90});
    for (u64 at = 0; at < length; at += unit) {
        const int value = std::stoi(pattern.bits.substr(at, unit), nullptr, 2);
        if (dice.below(100) < wildShare || (unit == 8 && value == '\\')) {
            pattern.bits.replace(at, unit, unit, '?');
            pattern.text += unit == 8 ? "\\?" : "?";
        } else {
            pattern.text += unit == 8 ? static_cast<char>(value) : "0123456789aBcDeF"[value];
        }
    }
    return pattern;
}

} // namespace

PlainSearch PlainSearch::random(u64 seed)
{
    Dice dice(seed);
    PlainSearch search;
    search.anyBit = seed % 3 == 0;
    search.stride = seed % 3 == 1 ? dice.oneOf({2, 3, 4, 8, 9, 188}) : 1;
    const u64 most = dice.oneOf({6, 70, 700, 3000, 3000, 20'000}) / (search.anyBit ? 2 : 1);
    search.bytes = randomBytes(dice, dice.below(4) == 0 ? most / 64 * 64 : dice.below(most + 1));

    const std::string stream = bitsOf(search.bytes);
    const u64 wordShare = dice.oneOf({0, 0, 80, 100});
    for (u64 left = dice.oneOf({1, 1, 2, 5, 12, 40}); left != 0; --left) {
        const bool repeats = !search.patterns.empty() && dice.below(15) == 0;
        search.patterns.push_back(
            repeats ? search.patterns[dice.below(search.patterns.size())]
                    : randomPattern(dice, stream, search.anyBit ? 1 : 8 * search.stride, dice.below(100) < wordShare));
    }
    return search;
}

std::vector<Match> PlainSearch::matches() const
{
    const std::string stream = bitsOf(bytes);
    std::vector<Match> found;
    for (u32 number = 0; number < patterns.size(); ++number) {
        const std::string& bits = patterns[number].bits;
        if (std::any_of(patterns.begin(), patterns.begin() + number,
                        [&](const auto& each) { return each.bits == bits; }))
            continue;
        const u64 length = bits.size();
        for (u64 bit = 0; bit + length <= stream.size(); bit += anyBit ? 1 : 8 * stride) {
            const char* want = bits.data();
            for (const char* have = stream.data() + bit; *want == '?' || (*want != 0 && *want == *have); ++have)
                ++want;
            if (*want == 0)
                found.push_back({bit, number});
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Match& a, const Match& b) { return a.bit < b.bit; });
    return found;
}

} // namespace unspool
