#include "decoder/guess/Search.h"

#include "decoder/guess/Checksums.h"
#include "decoder/guess/Evidence.h"
#include "decoder/guess/Follow.h"
#include "decoder/guess/Leads.h"
#include "decoder/guess/Starts.h"

#include <algorithm>
#include <set>

namespace unspool::guess {
namespace {

double shareOf(const Sample& sample, const Framing& framing)
{
    return static_cast<double>(framing.bytes) / sample.size();
}

double bitsEach(const Framing& framing)
{
    return framing.savedBits / static_cast<double>(framing.packets.size());
}

bool isProven(const Sample& sample, const Framing& framing)
{
    const auto packets = static_cast<double>(framing.packets.size());
    const Rule::Type type = framing.rule.type;
    const bool mayLeap = type == Rule::Type::Split || (type == Rule::Type::Length && weightOf(framing.marks) < 4);
    const auto bytes = static_cast<double>(mayLeap ? bytesWithoutLeaps(framing.packets) : framing.bytes);
    // Weak evidence must hold for most of the sample.
    return framing.savedBits >= kLeastSavedBits + packets / 2 && 3 * framing.breaks <= 2 * packets &&
           bytes >= (bitsEach(framing) < 4 ? 0.5 : 0.2) * sample.size() && bytes >= 4 * packets;
}

double meritOf(const Framing& framing)
{
    return guess::meritOf(framing.savedBits, framing.packets.size()) * (1 - framing.rule.oddity() / 200);
}

u32 distinctLengths(const Framing& framing)
{
    std::set<u32> lengths;
    for (const Extent& packet : std::span(framing.packets).first(lesser<std::size_t>(framing.packets.size(), 4096)))
        lengths.insert(packet.length);
    return static_cast<u32>(lengths.size());
}

bool startsWithSync(const Framing& framing)
{
    const std::vector<Mark>& marks = framing.marks;
    return !marks.empty() && marks[0].offset == 0 && marks[0].mask == 0xFF && marks[0].value != 0;
}

/// Whether so many rules of its sort were tried that one would fit any data that repeats itself. A length field is
/// tested once by each length that it gives, a table by none, and a word alone foretells nothing.
bool isEasyToFit(const Framing& framing)
{
    const Rule& rule = framing.rule;
    if (rule.type == Rule::Type::Table)
        return !startsWithSync(framing) || framing.packets.front().offset != 0;
    if (rule.type != Rule::Type::Length)
        return rule.type == Rule::Type::Split;
    return distinctLengths(framing) < rule.oddity() - 1;
}

/// Whether `inner` is only a pattern inside the packets of `outer`, such as a list of records, or one of its kinds.
bool explains(const Sample& sample, const Framing& outer, const Framing& inner)
{
    const auto packets = static_cast<double>(outer.packets.size());
    if (outer.rule.type == Rule::Type::Split || bitsEach(outer) < (inner.rule.type == Rule::Type::Split ? 2 : 4))
        return false;
    // Several packets of one length look like a longer one.
    if (outer.rule.type == Rule::Type::Fixed && inner.rule.type == Rule::Type::Fixed && outer.longest < inner.longest &&
        inner.longest % outer.longest == 0 && outer.misfits <= inner.misfits && meritOf(outer) >= 0.75 * meritOf(inner))
        return true;
    const bool coversIt = shareOf(sample, outer) >= shareOf(sample, inner) - 0.1;
    if (coversIt && bitsEach(inner) < 4 && bitsEach(outer) >= 24)
        return true;
    // Packets that a wide length field leads to need not look alike.
    const bool isLedTo = inner.rule.type == Rule::Type::Length && !inner.isEasyToFit && inner.rule.field.bits >= 14 &&
                         bitsEach(inner) > 10;
    const u32 misfits = isLedTo || bitsEach(outer) < 1.5 * bitsEach(inner) ? inner.breaks : inner.misfits;
    if (coversIt && misfits >= 3 && 4 * outer.misfits < misfits && 4 * misfits >= packets &&
        (bitsEach(outer) >= 16 || (!outer.isEasyToFit && 2 * bitsEach(outer) >= bitsEach(inner))))
        return true;
    if (!inner.isEasyToFit || (outer.isEasyToFit && inner.rule.type != Rule::Type::Split))
        return false;
    if (inner.rule.type == Rule::Type::Split)
        return (100 * outer.bytes >= 96 * inner.bytes && 16 * outer.misfits < packets) ||
               packets >= 0.97 * static_cast<double>(inner.packets.size());
    return coversIt && outer.misfits <= inner.misfits + 2;
}

bool startsWithin(const Framing& some, const Framing& all)
{
    const auto isEarlier = [](Extent a, Extent b) { return a.offset < b.offset; };
    const auto asked = std::span(some.packets).first(lesser<std::size_t>(some.packets.size(), 1000));
    const auto within = std::count_if(asked.begin(), asked.end(), [&](Extent packet) {
        return std::binary_search(all.packets.begin(), all.packets.end(), packet, isEarlier);
    });
    return 10 * within >= 8 * std::ssize(asked);
}

/// Whether another framing explains it, or explains records of which it takes a few at a time.
bool isPattern(const Sample& sample, const std::vector<Framing>& all, const Framing& framing)
{
    return std::any_of(all.begin(), all.end(), [&](const Framing& outer) {
        const auto areItsRecords = [&](const Framing& inner) {
            return inner.rule.type == Rule::Type::Fixed && inner.packets.size() > framing.packets.size() &&
                   explains(sample, outer, inner) && startsWithin(framing, inner);
        };
        return explains(sample, outer, framing) || (bitsEach(framing) < 0.75 * bitsEach(outer) && !outer.isEasyToFit &&
                                                    std::any_of(all.begin(), all.end(), areItsRecords));
    });
}

/// Each rule is followed from the few leads whose anchors look most alike.
std::vector<Lead> bestLeads(const Sample& sample, std::vector<Lead> leads, std::size_t wanted)
{
    std::vector<std::pair<double, std::size_t>> order;
    std::vector<Lead> best;
    for (std::size_t i = 0; i < leads.size(); ++i) {
        if (leads[i].rule.type == Rule::Type::Split) {
            best.push_back(leads[i]);
            continue;
        }
        std::vector<Extent> packets;
        for (const u32 at : leads[i].anchors)
            packets.push_back({at, 8});
        const double saved = bitsSavedInColumns(sample, packets, -8, 8);
        // A word that is very common must not crowd out the others.
        const double weight = leads[i].share / (32 + static_cast<double>(packets.size()));
        order.emplace_back(weight * guess::meritOf(saved, packets.size()) * (1 - leads[i].rule.oddity() / 40), i);
    }
    std::sort(order.rbegin(), order.rend());
    wanted += best.size();
    for (const auto& [merit, i] : order) {
        const Rule& rule = leads[i].rule;
        const auto isAlike = [&](const Lead& lead) { return lead.rule == rule; };
        const auto isOfType = [&](const Lead& lead) { return lead.rule.type == rule.type; };
        const std::ptrdiff_t most = rule.type == Rule::Type::Length ? 20 : 6;
        if (best.size() < wanted && std::count_if(best.begin(), best.end(), isAlike) < 2 &&
            std::count_if(best.begin(), best.end(), isOfType) < most)
            best.push_back(leads[i]);
    }
    return best;
}

/// Where all packets are as long, a constant that says so is likely their length, and may differ elsewhere.
void preferLengthField(const Sample& sample, Framing& framing)
{
    const auto isConstant = [&](i32 offset) {
        return std::any_of(framing.marks.begin(), framing.marks.end(),
                           [&](const Mark& mark) { return mark.offset == offset && mark.mask == 0xFF; });
    };
    for (i32 offset = 0; offset < 14; ++offset) {
        for (const bool isLittle : {false, true}) {
            const Field field = Field::whole(offset, 2, isLittle);
            const auto value = static_cast<i32>(field.read(sample.data() + framing.packets.front().offset));
            const i32 addend = framing.rule.addend - value;
            if (isConstant(offset) && isConstant(offset + 1) && value >= 4 &&
                (addend == 0 || (addend >= field.end() && addend <= field.end() + 2))) {
                framing.rule = Rule::length(field, 1, addend);
                std::erase_if(framing.marks, [&](const Mark& mark) { return field.maskAt(mark.offset) != 0; });
                return;
            }
        }
    }
}

/// Zeros and single bits match in many places, so they cannot be trusted to find the packets that would test them.
void dropWeakMarks(const Sample& sample, Framing& framing, u64 from, bool areLost)
{
    const u64 length = framing.longest;
    const u64 first = framing.packets.front().offset;
    std::erase_if(framing.marks, [&](const Mark& mark) {
        if (mark.mask == 0xFF && mark.value != 0)
            return false;
        bool fails = areLost;
        u64 at = first + roundUp(from - lesser(from, first), length);
        for (u32 i = 0; framing.rule.type == Rule::Type::Fixed && i < 256 && at + length <= sample.stream().size();
             ++i, at += length)
            fails = fails || !mark.holds(sample.data() + at);
        return fails;
    });
}

/// Where there is no row of packets like the sample's, there may be one that lacks a number's marks.
std::vector<u64> anchorsDespiteMarks(const Sample& sample, const Framing& framing, u64 begin, u64 end)
{
    std::vector<u64> anchors = anchorsFarAway(sample, framing, begin, end);
    for (const Mark& first : framing.marks) {
        if (!anchors.empty() || framing.breaks == 0)
            break;
        Framing loose{framing.rule, framing.marks, framing.shortest, framing.longest};
        std::erase_if(loose.marks,
                      [&](const Mark& mark) { return mark.offset >= first.offset && mark.offset < first.offset + 3; });
        const bool keepsSync = startsWithSync(loose) == startsWithSync(framing);
        if (keepsSync && (weightOf(loose.marks) >= 4 || framing.rule.type == Rule::Type::Table))
            anchors = anchorsFarAway(sample, loose, begin, end);
    }
    return anchors;
}

/// Drops the marks that do not hold in the rest of the stream, such as the top of a time.
void checkFarAway(const Sample& sample, Framing& framing)
{
    constexpr u64 kWindows = 16;
    const u64 size = sample.stream().size();
    const u64 window = lesser(size, greater(64 * kKiB, 20 * u64{framing.longest}));
    for (u64 i = 1; i <= kWindows + 1 && size > sample.size(); ++i) {
        // A row ends at a break, so the very end gets a look of its own.
        const u64 begin =
            i <= kWindows ? (size - window) / kWindows * i : size - lesser(size, 20 * u64{framing.longest});
        std::vector<u64> anchors = anchorsDespiteMarks(sample, framing, begin, lesser(size, begin + window));
        anchors.resize(anchors.size() - lesser<std::size_t>(anchors.size(), 2));
        if (framing.breaks == 0)
            dropWeakMarks(sample, framing, begin, anchors.empty());
        for (std::size_t k = 0; k < anchors.size(); ++k) {
            for (Mark& mark : framing.marks) {
                // In a stream with damage, it must differ four times in a row.
                const std::size_t times = framing.breaks == 0 ? 1 : 4;
                u8 differing = k + 1 >= times ? mark.mask : 0;
                for (std::size_t back = 0; back < times && differing != 0; ++back)
                    differing &= sample.data()[anchors[k - back] + static_cast<u32>(mark.offset)] ^ mark.value;
                if (differing != 0)
                    mark = {mark.offset};
            }
            if (k != 0) {
                framing.shortest = lesser(framing.shortest, static_cast<u32>(anchors[k] - anchors[k - 1]));
                framing.longest = greater(framing.longest, static_cast<u32>(anchors[k] - anchors[k - 1]));
            }
        }
        std::erase_if(framing.marks, [](const Mark& mark) { return mark.mask == 0; });
    }
}

/// Each mark loses the packets that lack it, so a schema gets the sync word, and only as many more as it needs to find
/// its way after the damage that was seen, or that may lie beyond the sample.
void keepFewMarks(const Sample& sample, Framing& framing)
{
    const bool isAllSeen = sample.knowsEnd() && sample.size() == sample.stream().size();
    const double wanted = framing.breaks != 0 ? 28 : isAllSeen ? 0 : 8;
    std::vector<Mark> kept;
    double weight = 0;
    bool isSync = true;
    for (const Mark& mark : framing.marks) {
        isSync = isSync && mark.mask == 0xFF && mark.value != 0 && mark.offset < 4 && std::ssize(kept) == mark.offset;
        if (isSync || weight < wanted) {
            kept.push_back(mark);
            weight += isSync ? 8 : mark.weight;
        }
    }
    if (kept.size() < framing.marks.size())
        framing.confirm = greater(framing.confirm, framing.breaks == 0 ? 4U : 1U);
    framing.marks = std::move(kept);
}

} // namespace

std::optional<Framing> findFraming(const Sample& sample, const Effort& effort)
{
    std::vector<Lead> leads = bestLeads(sample, leadsFromWords(sample, effort), 32);
    for (Lead& lead : leadsFromHops(sample, effort))
        leads.push_back(std::move(lead));
    std::vector<std::optional<Framing>> followed(leads.size());
    effort.forEach(leads.size(), [&](u64 i) {
        const Rule& rule = leads[i].rule;
        followed[i] = rule.type == Rule::Type::Split ? splitAt(sample, rule.word) : followLead(sample, leads[i]);
    });

    std::vector<Framing> proven;
    for (std::optional<Framing>& framing : followed) {
        if (framing) {
            framing->bytes = bytesIn(framing->packets);
            framing->isEasyToFit = isEasyToFit(*framing);
        }
        if (framing && isProven(sample, *framing))
            proven.push_back(std::move(*framing));
    }
    std::stable_sort(proven.begin(), proven.end(),
                     [](const Framing& a, const Framing& b) { return meritOf(a) > meritOf(b); });
    auto best = std::find_if(proven.begin(), proven.end(),
                             [&](const Framing& each) { return !isPattern(sample, proven, each); });
    if (best == proven.end())
        return std::nullopt;
    // Merit cannot tell where packets start, and several leads may have come to one rule with different starts.
    for (auto other = best, first = best; other != proven.end(); ++other) {
        const Rule& rule = other->rule;
        if (rule.type == first->rule.type && rule.scale == first->rule.scale && rule.addend == first->rule.addend &&
            50 * other->packets.size() >= 49 * first->packets.size() && other->startChance > 1.5 * best->startChance)
            best = other;
    }
    if (best->rule.type != Rule::Type::Split) {
        // A sync word at the recording's first byte needs no second opinion.
        if (best->packets.front().offset != 0 || !startsWithSync(*best))
            moveStarts(sample, *best, shiftByChecksum(sample, best->packets, effort));
        if (best->breaks != 0 || shareOf(sample, *best) < 0.99)
            loosen(sample, *best);
        if (best->rule.type == Rule::Type::Fixed && best->breaks == 0)
            preferLengthField(sample, *best);
        checkFarAway(sample, *best);
        keepFewMarks(sample, *best);
    }
    return std::move(*best);
}

} // namespace unspool::guess
