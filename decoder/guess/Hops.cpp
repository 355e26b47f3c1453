#include "decoder/guess/Evidence.h"
#include "decoder/guess/Leads.h"

#include <algorithm>
#include <set>

namespace unspool::guess {
namespace {

constexpr i32 kReach = 8; ///< Bytes on either side of an anchor that are compared.
constexpr u32 kFirstHops = 24;
constexpr u32 kMoreHops = 600;
constexpr u32 kFarthestField = 32;
constexpr i32 kLargestAddend = 64;
constexpr u32 kLongestFixed = 128 * kKiB;

struct Try {
    Field field;
    u32 scale; ///< 0 for a fixed length.
    i32 addend;
    u32 start;
    /// Where not 0, a longer packet is passed over, byte by byte. Sooner or later such a walk hits a true anchor, and
    /// then it stays in step. That finds packets after a preamble, and among damage.
    u32 limit = 0;
    double savedBits = 0;
    double bytes = 0;
    u64 hash = 0; ///< Of the lengths.

    Rule rule() const
    {
        return scale == 0 ? Rule::fixed(static_cast<u32>(addend)) : Rule::length(field, scale, addend);
    }
};

void hop(const Sample& sample, const Try& attempt, u32 hops, std::vector<Extent>& packets)
{
    constexpr u32 kMostPassed = 30'000;
    packets.clear();
    const i64 longest = attempt.limit != 0 ? attempt.limit : kLongestPacket;
    for (u32 at = attempt.start, passed = 0; at < sample.size() && packets.size() < hops && passed < kMostPassed;) {
        const i64 length = static_cast<i64>(attempt.field.read(sample.data() + at) * attempt.scale) + attempt.addend;
        if (length >= attempt.field.bytes && length <= longest) {
            packets.push_back({at, static_cast<u32>(length)});
            at += static_cast<u32>(length);
        } else if (attempt.limit != 0) {
            ++at;
            ++passed;
        } else {
            break;
        }
    }
    // The first half gave it time to fall into step.
    if (attempt.limit != 0)
        packets.erase(packets.begin(), packets.begin() + std::ssize(packets) / 2);
}

void weigh(const Sample& sample, Try& attempt, u32 hops, std::vector<Extent>& packets)
{
    hop(sample, attempt, hops, packets);
    attempt.savedBits = 0;
    if (packets.size() < 4)
        return;
    const i32 from = attempt.scale == 0 ? 0 : -kReach;
    attempt.savedBits = bitsSavedInColumns(sample, packets, from, from + 2 * kReach, attempt.rule());
    attempt.bytes = packets.back().end() - packets.front().offset;
    attempt.hash = 0;
    for (const Extent& packet : packets) {
        attempt.hash = attempt.hash * 1'000'003 + packet.length;
        attempt.savedBits -= &packet != packets.data() && (&packet - 1)->end() != packet.offset ? 8 : 0;
    }
}

template <class Key>
void keepBest(std::vector<Try>& tries, std::size_t count, Key key)
{
    std::stable_sort(tries.begin(), tries.end(), [&](const Try& a, const Try& b) { return key(a) > key(b); });
    tries.resize(lesser(tries.size(), count));
}

/// The best tries with one shape of field, or with a fixed length for a scale of 0.
std::vector<Try> bestTries(const Sample& sample, const Field& field, u32 scale)
{
    constexpr double kPromising = 14;
    std::vector<Try> tries;
    std::vector<Extent> packets;
    const auto consider = [&](Try attempt, u32 hops) {
        weigh(sample, attempt, hops, packets);
        if (attempt.savedBits > kPromising)
            tries.push_back(attempt);
    };
    if (scale == 0) {
        for (u32 length = 4; length <= lesser(kLongestFixed, sample.size() / 4); ++length)
            consider({field, 0, static_cast<i32>(length), 0}, kFirstHops);
        keepBest(tries, 200, [](const Try& each) { return each.savedBits / each.bytes; });
    } else {
        for (i32 addend = 0; addend <= kLargestAddend; ++addend) {
            for (u32 start = 0; start <= kFarthestField; ++start)
                consider({field, scale, addend, start}, kFirstHops);
        }
        keepBest(tries, 100, [](const Try& each) { return each.savedBits; });
    }
    for (Try& attempt : tries)
        weigh(sample, attempt, kMoreHops, packets);
    for (i32 addend = 0; scale != 0 && field.isWhole() && addend <= kLargestAddend / 2; ++addend) {
        consider({field, scale, addend, 0, 256 * scale + kLargestAddend}, kMoreHops);
        if (field.bits > 8)
            consider({field, scale, addend, 0, 1536 * scale}, kMoreHops);
    }
    return tries;
}

} // namespace

std::vector<Lead> leadsFromHops(const Sample& sample, const Effort& effort)
{
    std::vector<std::pair<Field, u32>> shapes{{Field(), 0}};
    for (const u32 scale : {1U, 2U, 4U, 8U}) {
        shapes.emplace_back(Field(), scale);
        for (const bool isLittle : {false, true}) {
            shapes.emplace_back(Field::whole(0, 2, isLittle), scale);
            shapes.emplace_back(Field::whole(0, 4, isLittle), scale);
            for (const u32 bits : {10U, 12U}) {
                shapes.emplace_back(Field{0, 2, isLittle, 0, bits}, scale);
                if (scale < 8)
                    shapes.emplace_back(Field{0, 2, isLittle, 16 - bits, bits}, scale);
            }
        }
    }
    std::vector<std::vector<Try>> found(shapes.size());
    effort.forEach(shapes.size(), [&](u64 i) { found[i] = bestTries(sample, shapes[i].first, shapes[i].second); });

    // Of rules that hop alike, the plainest stands for all.
    std::vector<Try> all;
    for (const std::vector<Try>& tries : found)
        all.insert(all.end(), tries.begin(), tries.end());
    keepBest(all, all.size(), [](const Try& each) { return -each.rule().oddity(); });
    std::set<u64> seen;
    std::erase_if(all, [&](const Try& each) { return !seen.insert(each.hash).second; });

    std::vector<Lead> leads;
    std::vector<Extent> packets;
    const auto takeBest = [&](std::ptrdiff_t count, auto key) {
        keepBest(all, all.size(), key);
        const auto last = all.begin() + lesser(count, std::ssize(all));
        for (auto attempt = all.begin(); attempt != last; ++attempt) {
            hop(sample, *attempt, kMoreHops, packets);
            Lead& lead = leads.emplace_back(Lead{attempt->rule(), {}});
            for (const Extent& packet : packets)
                lead.anchors.push_back(packet.offset);
        }
        all.erase(all.begin(), last);
    };
    takeBest(3, [](const Try& each) { return each.scale == 0 ? each.savedBits : 0; });
    takeBest(7, [](const Try& each) { return each.savedBits; });
    takeBest(7, [](const Try& each) { return each.savedBits * each.savedBits / each.bytes; });
    takeBest(7, [](const Try& each) { return each.savedBits * lesser(each.bytes, 1e6); });
    return leads;
}

} // namespace unspool::guess
