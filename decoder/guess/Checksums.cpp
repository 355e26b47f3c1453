#include "decoder/guess/Checksums.h"

#include "decoder/guess/Evidence.h"
#include "decoder/schema/native/Keywords.h"

#include <algorithm>
#include <set>

namespace unspool::guess {
namespace {

constexpr u32 kFarthest = 24; ///< Of a checksum in a header, and of the first byte that one covers.
constexpr u32 kLongestTrailer = 4;

struct Algorithm {
    std::string name;
    ChecksumAlgorithm rule;
};

/// Those with a name of their own come first.
std::vector<Algorithm> allAlgorithms()
{
    std::vector<Algorithm> all;
    const auto add = [&](const std::string& name) {
        const ChecksumAlgorithm rule = checksumNamed(name);
        if (std::none_of(all.begin(), all.end(), [&](const Algorithm& each) { return each.rule == rule; }))
            all.push_back({name, rule});
    };
    for (const std::string_view name : checksumNames())
        add(std::string(name));
    for (const auto& [name, rule] : std::vector(all)) {
        if (rule.type != ChecksumType::Crc) {
            add('~' + name);
            add('-' + name);
            continue;
        }
        const auto hex = [bytes = rule.width / 8U](u64 value) { return value == 0 ? "0" : "0x" + hexOf(value, bytes); };
        for (u32 variant = 0; variant < 8; ++variant) {
            const auto ones = [&, width = rule.width](u32 bit) {
                return hex((variant & bit) != 0 ? lowMask(width) : 0);
            };
            add("crc(" + std::to_string(rule.width) + ", " + hex(rule.polynomial) + ", " + ones(1) +
                ((variant & 2) != 0 ? ", true, " : ", false, ") + ones(4) + ')');
        }
    }
    return all;
}

std::vector<u32> widthsOf(const ChecksumAlgorithm& rule)
{
    switch (rule.type) {
    case ChecksumType::Crc:
        return {rule.width / 8U};
    case ChecksumType::Xor:
        return {1};
    case ChecksumType::Sum:
        return {4, 2, 1};
    case ChecksumType::Sum32Le:
    case ChecksumType::Sum32Be:
        return {4};
    default:
        return {2};
    }
}

/// So many packets from all over the list.
std::vector<Extent> someOf(std::span<const Extent> packets, std::size_t count)
{
    count = lesser(count, packets.size());
    std::vector<Extent> some;
    for (std::size_t i = 0; i < count; ++i)
        some.push_back(packets[(2 * i + 1) * packets.size() / (2 * count)]);
    return some;
}

class Tester {
public:
    Tester(const Sample& sample, std::span<const Extent> packets, const Algorithm& algorithm)
        : m_data(sample.data()), m_rule(algorithm.rule), m_name(algorithm.name), m_few(someOf(packets, 3)),
          m_more(someOf(packets, 16)), m_many(someOf(packets, std::clamp<u64>(kMiB / packets.front().length, 16, 512)))
    {
        if (m_rule.type == ChecksumType::Crc) {
            m_table.resize(crcTableWords(m_rule));
            fillCrcTable(m_rule, m_table.data());
        }
    }

    /// Keeps it if it is the best so far.
    void consider(i32 offset, u32 bytes, u32 from, bool coversEnd)
    {
        // A complement is taken in the element's width.
        if (m_rule.complement != ChecksumAlgorithm::Complement::None)
            m_rule.width = static_cast<u8>(8 * bytes);
        FoundChecksum found{{}, Field::whole(offset, bytes, false), from, coversEnd};
        for (const Extent& packet : m_few) {
            const u64 sum = sumOf(found, packet);
            for (const bool isLittle : {false, true}) {
                found.field.isLittle = isLittle;
                if (sum == storedIn(found, packet) && (bytes > 1 || !isLittle) && weigh(found))
                    return;
            }
        }
    }

    std::optional<FoundChecksum> best;

private:
    static u32 placeIn(const FoundChecksum& found, Extent packet)
    {
        return static_cast<u32>(found.field.offset) + (found.field.offset < 0 ? packet.length : 0);
    }
    u64 storedIn(const FoundChecksum& found, Extent packet) const
    {
        return found.field.read(m_data + (found.field.offset < 0 ? packet.end() : packet.offset));
    }
    u64 sumOf(const FoundChecksum& found, Extent packet) const
    {
        const u32 at = placeIn(found, packet);
        return checksumOf(m_rule, m_table.data(), m_data + packet.offset,
                          {found.from, found.coversEnd ? packet.length : at, at, found.field.bytes});
    }

    /// A sum of numbers that are constant, or that cancel out, is only a copy of the one that is left.
    bool isCopy(const FoundChecksum& found) const
    {
        const Extent first = m_more.front();
        const u32 at = placeIn(found, first);
        const auto copies = [&](u32 i, u32 byte) {
            u32 same = 0;
            u32 moves = 0;
            for (const Extent& each : m_more) {
                const u8 stored = m_data[each.offset + placeIn(found, each) + byte];
                const u8 firstStored = m_data[first.offset + at + byte];
                const u8 value = m_data[each.offset + i];
                const u8 firstValue = m_data[first.offset + i];
                moves += stored != firstStored ? 1 : 0;
                same += (stored ^ firstStored) == (value ^ firstValue) ||
                                static_cast<u8>(stored - firstStored) == static_cast<u8>(value - firstValue) ||
                                static_cast<u8>(stored - firstStored) == static_cast<u8>(firstValue - value)
                            ? 1
                            : 0;
            }
            return moves != 0 && same == m_more.size();
        };
        for (u32 i = found.from; i < lesser(found.coversEnd ? first.length : at, 256U); ++i) {
            for (u32 byte = 0; byte < found.field.bytes && i - at >= found.field.bytes; ++byte) {
                if (copies(i, byte))
                    return true;
            }
        }
        return false;
    }

    bool weigh(FoundChecksum found)
    {
        const auto holds = [&](Extent packet) { return sumOf(found, packet) == storedIn(found, packet); };
        if (2 * std::count_if(m_more.begin(), m_more.end(), holds) < std::ssize(m_more) || isCopy(found))
            return false;
        // A value that comes again may come from the same bytes, and so proves nothing new.
        std::set<u64> values;
        for (const Extent& packet : m_many) {
            if (holds(packet)) {
                ++found.held;
                values.insert(storedIn(found, packet));
            }
        }
        found.tried = static_cast<u32>(m_many.size());
        found.savedBits = static_cast<double>(values.size() * found.field.bits) - bitsToChoose(found.held, found.tried);
        found.name = m_name;
        if (10 * found.held < 7 * found.tried || found.savedBits < kLeastSavedBits / 2)
            return false;
        if (!best || found.savedBits > best->savedBits)
            best = found;
        return true;
    }

    const u8* m_data;
    ChecksumAlgorithm m_rule;
    std::string m_name;
    std::vector<u32> m_table;
    std::vector<Extent> m_few;
    std::vector<Extent> m_more;
    std::vector<Extent> m_many;
};

} // namespace

std::optional<FoundChecksum> findChecksum(const Sample& sample, std::span<const Extent> packets, u32 shortest,
                                          const Effort& effort)
{
    if (packets.empty())
        return std::nullopt;
    // Long packets get fewer spans, so that they take no longer.
    const u64 meanLength = bytesIn(packets) / packets.size();
    const u32 farthest = meanLength > 32 * kKiB ? 4 : kFarthest;
    const bool triesAll = meanLength <= kKiB;

    const std::vector<Algorithm> algorithms = allAlgorithms();
    std::vector<std::optional<FoundChecksum>> found(algorithms.size());
    effort.forEach(algorithms.size(), [&](u64 i) {
        Tester tester(sample, packets, algorithms[i]);
        for (const u32 bytes : widthsOf(algorithms[i].rule)) {
            for (u32 back = bytes; back <= bytes + kLongestTrailer && back < shortest; ++back) {
                for (u32 from = 0; from <= lesser(farthest, shortest - back); ++from) {
                    tester.consider(-static_cast<i32>(back), bytes, from, false);
                    if (triesAll || from == 0)
                        tester.consider(-static_cast<i32>(back), bytes, from, true);
                }
            }
            for (u32 at = 0; at <= farthest && at + bytes <= shortest; ++at) {
                for (u32 from = 0; from <= lesser(farthest + bytes, shortest); ++from) {
                    if (from + 2 < at)
                        tester.consider(static_cast<i32>(at), bytes, from, false);
                    if (triesAll || from == 0 || from == at + bytes)
                        tester.consider(static_cast<i32>(at), bytes, from, true);
                }
            }
        }
        found[i] = tester.best;
    });
    std::optional<FoundChecksum> best;
    for (const std::optional<FoundChecksum>& each : found) {
        if (each && (!best || each->savedBits > best->savedBits))
            best = each;
    }
    return best;
}

i32 shiftByChecksum(const Sample& sample, std::span<const Extent> packets, const Effort& effort)
{
    constexpr u32 kReach = 12;
    std::vector<Extent> wider;
    u32 shortest = kNone;
    for (std::size_t i = 1; i + 1 < packets.size(); ++i) {
        if (packets[i - 1].end() == packets[i].offset && packets[i].end() == packets[i + 1].offset &&
            packets[i].offset >= kReach && packets[i].end() + kReach <= sample.size()) {
            wider.push_back({packets[i].offset - kReach, packets[i].length + 2 * kReach});
            shortest = lesser(shortest, packets[i].length);
        }
    }
    if (wider.size() < 32 || bytesIn(wider) > kKiB * wider.size())
        return 0;
    const std::vector<Algorithm> algorithms = allAlgorithms();
    std::vector<std::optional<FoundChecksum>> found(algorithms.size());
    effort.forEach(algorithms.size(), [&](u64 i) {
        Tester tester(sample, wider, algorithms[i]);
        for (const u32 bytes : widthsOf(algorithms[i].rule)) {
            // Counted from the wider packets' ends, a span of a whole packet has `from + after == 2 * kReach`.
            for (u32 after = 0; after <= 2 * kReach; ++after) {
                for (u32 left = 0; left <= 4 && left + bytes < shortest; ++left)
                    tester.consider(-static_cast<i32>(after + bytes), bytes, 2 * kReach - after + left, false);
            }
        }
        found[i] = tester.best;
    });
    i32 shift = 0;
    double mostBits = kSureBits;
    for (const std::optional<FoundChecksum>& each : found) {
        if (!each || each->savedBits <= mostBits)
            continue;
        mostBits = each->savedBits;
        const i32 end = each->field.end() + static_cast<i32>(kReach);
        shift = end > 0 || each->from < kReach ? end : 0;
    }
    return shift;
}

} // namespace unspool::guess
