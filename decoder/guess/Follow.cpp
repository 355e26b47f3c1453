#include "decoder/guess/Follow.h"

#include "decoder/guess/Evidence.h"
#include "decoder/guess/Starts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace unspool::guess {
namespace {

constexpr std::size_t kFewestPackets = 4;

/// A narrow one comes upon a true anchor soon enough from anywhere.
bool hasWideField(const Rule& rule)
{
    return rule.type == Rule::Type::Length && rule.field.bits >= 14;
}

/// A framing at work on some bytes. It is far more lenient than a schema's, since it is still learning.
class Walker {
public:
    Walker(const u8* data, u64 size, const Framing& framing)
        : m_data(data), m_size(size), m_framing(framing), m_marks(framing.marks), m_weight(weightOf(m_marks))
    {
        std::sort(m_marks.begin(), m_marks.end(), [](const Mark& a, const Mark& b) { return a.weight > b.weight; });
    }

    /// By the rule alone, or 0.
    u32 anyLengthAt(u64 at) const
    {
        const i64 length = at < m_size ? m_framing.rule.lengthAt(m_data + at) : 0;
        return length >= m_framing.rule.field.end() && length <= kLongestPacket ? static_cast<u32>(length) : 0;
    }

    /// Where it looks just like the packets so far.
    u32 lengthAt(u64 at) const
    {
        if (at >= m_size || !std::all_of(m_marks.begin(), m_marks.end(), [&](const Mark& m) { return holds(m, at); }))
            return 0;
        const u32 length = anyLengthAt(at);
        return length >= m_framing.shortest && length <= m_framing.longest ? length : 0;
    }

    /// Where most marks hold. The others may be the top of a counter.
    u32 likeLengthAt(u64 at) const
    {
        const u32 length = anyLengthAt(at);
        if (length == 0 || length > 4 * u64{m_framing.longest})
            return 0;
        double weight = 0;
        for (const Mark& mark : m_marks)
            weight += holds(mark, at) ? mark.weight : 0;
        return weight >= greater(m_weight / 2, lesser(m_weight - 0.01, 10.0)) ? length : 0;
    }

    /// The first anchor from `at` on that those after it confirm, or `end`.
    u64 search(u64 at, u64 end) const
    {
        for (; at < end; ++at) {
            if (!m_marks.empty() && !holds(m_marks.front(), at))
                continue;
            u64 next = at;
            u32 found = 0;
            for (u32 length = 0; found < m_framing.confirm && (length = lengthAt(next)) != 0; ++found)
                next += length;
            if (found == m_framing.confirm || (found != 0 && next >= m_size && next < m_size + kFarthestAnchor))
                break;
        }
        return at;
    }

    /// Whether the rule leads from here to a known packet in a few hops, so that the ones between are of a new kind.
    bool isBridge(u64 at) const
    {
        const bool isLoose = m_framing.rule.type == Rule::Type::Length && !hasWideField(m_framing.rule);
        for (u32 hops = 0; hops < (isLoose ? 1U : 8U); ++hops) {
            const u32 length = anyLengthAt(at);
            if (length == 0)
                return false;
            if (const u32 next = lengthAt(at += length); next != 0)
                return m_weight >= 12 || lengthAt(at + next) != 0;
        }
        return false;
    }

    /// Whether packets go on from here with some mark changed for good, rather than after damage.
    bool goesOnChanged(u64 at, u64 last) const
    {
        const u32 length = likeLengthAt(at);
        const u64 end = lesser(m_size, at + 2 * u64{length} + 16);
        return length != 0 && likeLengthAt(at + length) != 0 && search(last + 1, end) == end;
    }

    void walk(Framing& result) const
    {
        std::vector<Extent> packets;
        result.breaks = 0;
        for (u64 at = search(0, m_size); at < m_size;) {
            u32 length = lengthAt(at);
            if (length == 0 && (isBridge(at) || goesOnChanged(at, packets.back().offset)))
                length = anyLengthAt(at);
            if (length != 0) {
                packets.push_back({static_cast<u32>(at), length});
                at += length;
                continue;
            }
            at = search(packets.back().offset + 1, m_size);
            result.breaks += at < m_size ? 1 : 0;
            if (at < packets.back().end())
                packets.pop_back();
        }
        result.packets = std::move(packets);
    }

private:
    bool holds(const Mark& mark, u64 at) const
    {
        return mark.holds(m_data + at) || at + static_cast<u64>(i64{mark.offset}) >= m_size;
    }

    const u8* m_data;
    u64 m_size;
    const Framing& m_framing;
    std::vector<Mark> m_marks;
    double m_weight;
};

/// The packets that the next one follows at once, if those are most.
std::vector<Extent> surestOf(const std::vector<Extent>& packets)
{
    std::vector<Extent> surest;
    for (std::size_t i = 0; i < packets.size(); ++i) {
        if (packets[i].end() == (i + 1 < packets.size() ? packets[i + 1].offset : packets[i].end()))
            surest.push_back(packets[i]);
    }
    return 2 * surest.size() > packets.size() ? surest : packets;
}

/// As many packets in a row as make a false start rare, by how many other places look like one.
u32 confirmFor(const Sample& sample, const Framing& framing)
{
    const Walker walker(sample.data(), sample.size(), framing);
    const u32 first = framing.packets.front().offset;
    const u32 last = lesser(sample.size(), first + 64 * static_cast<u32>(kKiB));
    auto packet = framing.packets.begin();
    double chance = 1;
    for (const Mark& mark : framing.marks)
        chance /= 1 << countOnes(mark.mask);
    double alike = 0;
    for (u32 at = first; at < last; ++at) {
        if (packet != framing.packets.end() && packet->offset == at)
            ++packet;
        else if (walker.lengthAt(at) != 0)
            ++alike;
    }
    const double rate = std::clamp((alike + lesser(1.0, chance * (last - first))) / (last - first), 1e-12, 0.9);
    const double searched = static_cast<double>(sample.size()) / static_cast<double>(framing.packets.size());
    return static_cast<u32>(std::clamp(std::ceil(std::log(0.02 / searched) / std::log(rate)), 1.0, 8.0));
}

/// Sets the marks and the bounds of the length from some packets. `reach` is how far before an anchor marks may lie.
void learn(const Sample& sample, Framing& framing, const std::vector<Extent>& packets, i32 reach, double tolerance)
{
    std::vector<u32> lengths;
    lengths.reserve(packets.size());
    for (const Extent& packet : packets)
        lengths.push_back(packet.length);
    const auto rank = [&](std::size_t n) {
        std::nth_element(lengths.begin(), lengths.begin() + static_cast<std::ptrdiff_t>(n), lengths.end());
        return lengths[n];
    };
    const auto odd = static_cast<std::size_t>(tolerance / 4 * static_cast<double>(lengths.size()));
    framing.shortest = rank(odd);
    framing.longest = rank(lengths.size() - 1 - odd);
    const auto shortest = static_cast<i32>(framing.shortest);
    const i32 from = -lesser(reach, shortest / 2);
    framing.marks =
        marksOf(sample, packets, framing.rule, from, lesser(reach == 0 ? 32 : 16, from + shortest), tolerance);
}

/// Walks leniently, and learns from that, until nothing changes.
bool settle(const Sample& sample, Framing& framing, i32 reach)
{
    constexpr double kDamage = 0.004;
    for (int round = 0; round < 3; ++round) {
        const std::size_t before = framing.packets.size();
        Walker(sample.data(), sample.size(), framing).walk(framing);
        if (framing.packets.size() < kFewestPackets)
            return false;
        const double tolerance =
            greater(kDamage, framing.breaks > 0 ? 1.0 / static_cast<double>(framing.packets.size()) : 0);
        const std::vector<Extent> surest = surestOf(framing.packets);
        learn(sample, framing, surest, reach, tolerance);
        const u32 confirm = std::exchange(framing.confirm, confirmFor(sample, framing));
        if (framing.breaks == 0 || (framing.packets.size() == before && confirm == framing.confirm))
            break;
    }
    return true;
}

/// The packets from `at` to the sample's end by the rule alone, if those include all of `known` that follow.
std::vector<Extent> unbrokenFrom(const Sample& sample, const Framing& framing, u32 at)
{
    const Walker walker(sample.data(), sample.size(), framing);
    std::vector<Extent> packets;
    auto known = framing.packets.begin();
    for (u32 length = 0; (length = walker.anyLengthAt(at)) != 0; at += length) {
        if (known != framing.packets.end() && known->offset < at)
            return {};
        known += known != framing.packets.end() && known->offset == at ? 1 : 0;
        packets.push_back({at, length});
    }
    if (known != framing.packets.end())
        return {};
    // Packets on either side of the known ones need evidence of their own. For a wide length field it is enough
    // that it leads there from the start, or on to the end.
    const auto isPlausible = [&](auto first, auto last, bool isProven) {
        const std::span<const Extent> more(first, last);
        const auto bitsEach = [&](std::span<const Extent> some) {
            return bitsSavedInColumns(sample, some, -8, 16, framing.rule) / static_cast<double>(some.size());
        };
        const std::size_t count = lesser(more.size(), framing.packets.size());
        const auto alike =
            std::count_if(more.begin(), more.end(), [&](Extent each) { return walker.likeLengthAt(each.offset) != 0; });
        return (isProven && hasWideField(framing.rule)) || (count < 32 && 4 * alike >= 3 * std::ssize(more)) ||
               (count >= 8 && bitsEach(more) > 0.6 * bitsEach(std::span(framing.packets).first(count)));
    };
    const auto firstFrom = [&](u32 offset) {
        return std::partition_point(packets.begin(), packets.end(), [&](Extent each) { return each.offset < offset; });
    };
    const bool endsWell =
        at >= sample.size() && (at < sample.size() + kFarthestAnchor || sample.size() < sample.stream().size());
    if (const auto after = firstFrom(framing.packets.back().end()); !isPlausible(after, packets.end(), endsWell))
        packets.erase(after, packets.end());
    if (const auto first = firstFrom(framing.packets.front().offset); !isPlausible(packets.begin(), first, true))
        packets.erase(packets.begin(), first);
    return packets;
}

/// Where the rule alone runs through all that was found, what looked like damage are packets of rare kinds.
void closeBreaks(const Sample& sample, Framing& framing, i32 reach)
{
    const u32 first = framing.packets.front().offset;
    std::vector<Extent> packets;
    if (framing.rule.type == Rule::Type::Fixed)
        packets = unbrokenFrom(sample, framing, first % framing.longest);
    for (u32 at = 0; framing.rule.hasField() && packets.empty() && at < lesser(first, reach == 0 ? 1 : kFarthestAnchor);
         ++at)
        packets = unbrokenFrom(sample, framing, at);
    if (packets.empty())
        packets = unbrokenFrom(sample, framing, first);
    if (packets.empty())
        return;
    const std::vector<Mark> strict = framing.marks;
    framing.packets = std::move(packets);
    framing.breaks = 0;
    learn(sample, framing, framing.packets, reach, 0);
    // A few flipped bits must not cost a stream its sync word.
    if (weightOf(framing.marks) < 4 && framing.rule.type == Rule::Type::Fixed)
        framing.marks = strict;
}

/// Marks that are mostly zeros can lead astray, where the rule alone does not.
void tryWithoutMarks(const Sample& sample, Framing& framing, u32 at, i32 reach)
{
    Framing plain{framing.rule};
    const Walker walker(sample.data(), sample.size(), plain);
    for (u32 length = 0; (length = walker.anyLengthAt(at)) != 0; at += length)
        plain.packets.push_back({at, length});
    if (at < sample.size() || plain.packets.size() < kFewestPackets ||
        bitsSavedBy(sample, plain.packets, plain.rule) <= 1.02 * bitsSavedBy(sample, framing.packets, plain.rule))
        return;
    learn(sample, plain, plain.packets, reach, 0);
    framing = std::move(plain);
    closeBreaks(sample, framing, reach);
}

/// A narrow field falls into step from a false anchor too. Takes the way into the stream that looks most like the rest.
void mendOpening(const Sample& sample, Framing& framing, i32 reach)
{
    std::vector<Extent>& packets = framing.packets;
    if (framing.rule.type != Rule::Type::Length || hasWideField(framing.rule) ||
        packets.front().offset >= kFarthestAnchor)
        return;
    Framing usual{framing.rule};
    learn(sample, usual, packets, reach, 0.05);
    const auto likeness = [&](std::span<const Extent> some) {
        double bits = 0;
        for (const Extent& packet : some) {
            for (const Mark& mark : usual.marks) {
                if (i64{packet.offset} + mark.offset >= 0)
                    bits += mark.holds(sample.data() + packet.offset) ? mark.weight : -mark.weight;
            }
        }
        return bits;
    };
    // A false opening may end in a break.
    std::size_t count = kFewestPackets - 1;
    while (count < lesser<std::size_t>(packets.size() - 1, 32) && packets[count].end() == packets[count + 1].offset)
        ++count;
    const u32 joint = packets[count].offset;
    const Walker walker(sample.data(), sample.size(), framing);
    for (u32 first = 0; first < lesser(joint, kFarthestAnchor); ++first) {
        std::vector<Extent> other;
        u32 at = first;
        for (u32 length = 0; at < joint && (length = walker.anyLengthAt(at)) != 0; at += length)
            other.push_back({at, length});
        // As much likeness in fewer packets is better too.
        const bool isPlainer = other.size() < count && first < packets[1].offset && weightOf(usual.marks) >= 3;
        if (at == joint && likeness(other) > likeness(std::span(packets).first(count)) + (isPlainer ? -1 : 1)) {
            packets.erase(packets.begin(), packets.begin() + static_cast<std::ptrdiff_t>(count));
            packets.insert(packets.begin(), other.begin(), other.end());
            count = other.size();
        }
    }
}

/// Drops the bits of marks that three packets in a row lack. Damage does not do that.
void dropChangedBits(const Sample& sample, Framing& framing)
{
    for (Mark& mark : framing.marks) {
        u8 once = 0;
        u8 twice = 0;
        u8 changed = 0;
        for (const Extent& packet : framing.packets) {
            const u8 differing = (sample.data()[packet.offset + mark.offset] & mark.mask) ^ mark.value;
            changed |= twice & differing;
            twice = once & differing;
            once = differing;
        }
        // The other bits of a number that has changed will do so too.
        if (changed != 0)
            mark.mask = 0;
    }
    std::erase_if(framing.marks, [](const Mark& mark) { return mark.mask == 0; });
}

/// Counts the rows of packets that lack most of what the others share. Records inside larger packets have many.
u32 misfitsOf(const Sample& sample, const Framing& framing)
{
    Framing usual{framing.rule};
    usual.marks =
        marksOf(sample, framing.packets, framing.rule, 0, static_cast<i32>(lesser(32U, framing.shortest)), 0.3);
    std::erase_if(usual.marks, [](const Mark& mark) { return mark.mask != 0xFF || mark.value == 0; });
    const double weight = weightOf(usual.marks);
    u32 misfits = 0;
    bool lastFits = true;
    for (const Extent& packet : framing.packets) {
        double held = 0;
        for (const Mark& mark : usual.marks)
            held += mark.holds(sample.data() + packet.offset) ? mark.weight : 0;
        const bool fits = held >= lesser(weight / 2, 5.0);
        misfits += lastFits && !fits ? 1 : 0;
        lastFits = fits;
    }
    return misfits;
}

} // namespace

std::vector<Mark> marksOf(const Sample& sample, std::span<const Extent> packets, const Rule& rule, i32 from, i32 to,
                          double tolerance)
{
    // With no tolerance every packet counts.
    const std::size_t step = tolerance == 0 ? 1 : packets.size() / 2048 | 1;
    std::vector<Mark> marks;
    for (i32 offset = from; offset < to; ++offset) {
        std::array<u32, 256> counts{};
        double count = 0;
        u64 costs = 0;
        for (std::size_t i = 0; i < packets.size(); i += step) {
            if (const i64 at = i64{packets[i].offset} + offset; at >= 0 && at < sample.size()) {
                ++counts[sample.data()[at]];
                costs += sample.costs()[at];
                ++count;
            }
        }
        Mark mark{offset};
        for (u32 bit = 1; bit < 256 && count != 0; bit *= 2) {
            u32 ones = 0;
            for (u32 value = bit; value < 256; value = (value + 1) | bit)
                ones += counts[value];
            const bool isOfField = rule.hasField() && (rule.field.maskAt(offset) & bit) != 0;
            if (!isOfField && lesser<double>(ones, count - ones) <= tolerance * count + 1e-6) {
                mark.mask |= static_cast<u8>(bit);
                mark.value |= static_cast<u8>(2 * ones > count ? bit : 0);
            }
        }
        mark.weight = static_cast<double>(costs) / greater(count, 1.0) / Sample::kCostsInBit * countOnes(mark.mask) / 8;
        if (mark.mask != 0)
            marks.push_back(mark);
    }
    return marks;
}

std::vector<u64> anchorsFarAway(const Sample& sample, const Framing& framing, u64 begin, u64 end)
{
    constexpr std::size_t kRow = 12;
    const Walker walker(sample.stream().data(), sample.stream().size(), framing);
    std::vector<u64> anchors;
    // The next best is tried only where there is no row of packets just like the sample's.
    for (const bool isLenient : {false, true}) {
        for (u64 first = begin; first < lesser(end, begin + 4 * u64{framing.longest}); ++first) {
            anchors.assign(1, first);
            while (anchors.back() < end) {
                const u64 at = anchors.back();
                const u32 length = isLenient || anchors.size() > kRow ? walker.likeLengthAt(at) : walker.lengthAt(at);
                if (length == 0)
                    break;
                anchors.push_back(at + length);
            }
            if (anchors.size() > kRow)
                return anchors;
        }
    }
    return {};
}

void moveStarts(const Sample& sample, Framing& framing, i32 bytes)
{
    const Field& field = framing.rule.field;
    if (bytes == 0 ||
        (framing.rule.hasField() && (field.offset < bytes || field.end() - bytes > i64{framing.shortest})))
        return;
    framing.rule.field.offset -= framing.rule.hasField() ? bytes : 0;
    std::erase_if(framing.packets, [&](Extent packet) {
        return i64{packet.offset} + bytes < 0 || i64{packet.end()} + bytes > sample.size();
    });
    for (Extent& packet : framing.packets)
        packet.offset += static_cast<u32>(bytes);
    const u32 shortest = framing.shortest;
    const u32 longest = framing.longest;
    learn(sample, framing, surestOf(framing.packets), 0, framing.breaks == 0 ? 0 : 0.02);
    framing.shortest = shortest;
    framing.longest = longest;
    framing.confirm = confirmFor(sample, framing);
    framing.savedBits = greater(framing.savedBits, bitsSavedBy(sample, framing.packets, framing.rule));
}

void loosen(const Sample& sample, Framing& framing)
{
    const std::vector<Mark> marks = framing.marks;
    for (const Mark& first : marks) {
        if (framing.breaks == 0 && framing.packets.front().offset < framing.longest &&
            framing.packets.back().end() + framing.longest >= sample.size())
            break;
        Framing loose = framing;
        std::erase_if(loose.marks,
                      [&](const Mark& m) { return m.offset >= first.offset && m.offset < first.offset + 4; });
        if (weightOf(loose.marks) < 4)
            continue;
        loose.confirm = greater(3U, confirmFor(sample, loose));
        Walker(sample.data(), sample.size(), loose).walk(loose);
        if (!loose.packets.empty() && loose.packets.back().end() > sample.size())
            loose.packets.pop_back();
        loose.savedBits = bitsSavedBy(sample, loose.packets, loose.rule);
        if (loose.packets.size() <= framing.packets.size() || loose.savedBits <= framing.savedBits)
            continue;
        loose.marks = framing.marks;
        dropChangedBits(sample, loose);
        loose.confirm = confirmFor(sample, loose);
        framing = std::move(loose);
    }
    dropChangedBits(sample, framing);
}

std::optional<Framing> followLead(const Sample& sample, const Lead& lead)
{
    constexpr i32 kReach = 8;
    Framing framing{lead.rule};
    std::vector<Extent> seeds;
    for (const u32 at : lead.anchors) {
        if (const u32 length = Walker(sample.data(), sample.size(), framing).anyLengthAt(at); length != 0)
            seeds.push_back({at, length});
    }
    if (seeds.size() < kFewestPackets - 1)
        return std::nullopt;
    learn(sample, framing, seeds, kReach, seeds.size() < 32 ? 0.05 : 0.12);
    framing.confirm = weightOf(framing.marks) < 8 ? 6 : 3;
    if (settle(sample, framing, kReach))
        closeBreaks(sample, framing, kReach);
    const bool keepsInStep = framing.rule.type == Rule::Type::Fixed || hasWideField(framing.rule);
    if (keepsInStep && (framing.breaks != 0 || 2 * bytesIn(framing.packets) < sample.size()))
        tryWithoutMarks(sample, framing, seeds.front().offset, kReach);
    // In short packets, the bytes before the anchor count only once the start is known.
    if (framing.packets.size() < kFewestPackets ||
        greater(bitsSavedBy(sample, framing.packets, framing.rule),
                framing.breaks == 0 ? bitsSavedInColumns(sample, framing.packets, -kReach, 1) : 0) <
            kLeastSavedBits / 2)
        return std::nullopt;
    mendOpening(sample, framing, kReach);
    if (framing.packets.size() < kFewestPackets)
        return std::nullopt;

    const auto isAsLong = [&](const Extent& each) { return each.length == framing.packets.front().length; };
    if (std::all_of(framing.packets.begin(), framing.packets.end(), isAsLong))
        framing.rule = Rule::fixed(framing.packets.front().length);
    const Start start = likeliestStart(sample, framing);
    const u32 anchor = start.anchor;
    framing.startChance = start.chance;
    framing.rule.field.offset += framing.rule.hasField() ? static_cast<i32>(anchor) : 0;
    std::erase_if(framing.packets, [&](const Extent& packet) { return packet.offset < anchor; });
    for (Extent& packet : framing.packets)
        packet.offset -= anchor;
    if (framing.packets.size() < kFewestPackets)
        return std::nullopt;
    learn(sample, framing, surestOf(framing.packets), 0, framing.breaks == 0 ? 0 : 0.1);
    if (const u32 first = framing.packets.front().offset; framing.breaks != 0 || first != 0) {
        Framing again = framing;
        again.confirm = confirmFor(sample, again);
        if (settle(sample, again, 0)) {
            closeBreaks(sample, again, 0);
            // Too little may be known of a packet's first bytes to find them.
            if (framing.breaks != 0 ||
                (again.breaks == 0 && again.packets.back().offset == framing.packets.back().offset))
                framing = std::move(again);
        }
    }
    if (framing.packets.back().end() > sample.size())
        framing.packets.pop_back();
    framing.confirm = confirmFor(sample, framing);
    framing.misfits = framing.breaks + misfitsOf(sample, framing);
    framing.savedBits = bitsSavedBy(sample, framing.packets, framing.rule);
    return framing;
}

} // namespace unspool::guess
