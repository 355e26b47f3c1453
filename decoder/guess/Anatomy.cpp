#include "decoder/guess/Anatomy.h"

#include "decoder/guess/Follow.h"

#include <algorithm>

namespace unspool::guess {
namespace {

constexpr u32 kLongestHeader = 96;
constexpr std::size_t kFewestRows = 8;
/// Bytes of all bodies' rows that are read as columns, so that many long kinds take no longer than a few.
constexpr u64 kMostCells = 200'000;

/// Up to `most` of them, in a few runs from all over the list.
Rows rowsOf(const Sample& sample, std::span<const Extent> packets, std::size_t most)
{
    const std::size_t run = packets.size() <= most ? most : most / 2;
    Rows rows;
    for (std::size_t i = 0; i < lesser(packets.size(), most); ++i)
        rows.push_back(sample.data() + packets[i < run ? i : packets.size() - most + i].offset);
    return rows;
}

/// Of the constant bytes that end packets of several lengths.
u32 trailerOf(const Sample& sample, std::span<const Extent> packets, i32 most)
{
    std::vector<Extent> ends;
    for (const Extent& packet : packets)
        ends.push_back({packet.end(), 0});
    const std::vector<Mark> marks = marksOf(sample, ends, {}, -most, 0, 0.01);
    i32 bytes = 0;
    for (auto mark = marks.rbegin(); mark != marks.rend() && mark->mask == 0xFF && mark->value != 0; ++mark)
        bytes += mark->offset == -bytes - 1 ? 1 : 0;
    return static_cast<u32>(bytes);
}

/// The packets that the next one follows at once, without the odd short unit. Damage has spoilt the others.
std::vector<Extent> soundPackets(const Framing& framing)
{
    std::vector<Extent> sound;
    for (const Extent& packet : framing.packets) {
        const bool isLast = &packet == &framing.packets.back();
        if (packet.length >= framing.shortest &&
            (isLast || (&packet + 1)->offset == packet.end() || 4 * u64{framing.breaks} > framing.packets.size()))
            sound.push_back(packet);
    }
    return sound;
}

class Dissection {
public:
    Dissection(const Sample& sample, const Framing& framing, const Effort& effort)
        : m_sample(sample), m_framing(framing), m_effort(effort), m_packets(soundPackets(framing)),
          m_free(lesser(framing.shortest, kLongestHeader), true)
    {
    }

    Anatomy run()
    {
        const Rule& rule = m_framing.rule;
        if (rule.hasField())
            take(rule.field);
        for (const Mark& mark : m_framing.marks) {
            if (mark.mask == 0xFF)
                take({mark.offset});
        }
        findTail();
        m_anatomy.isLittle = isLittle();
        m_anatomy.kinds = rule.type == Rule::Type::Table ? kindsBy(m_sample, m_packets, rule.field)
                                                         : findKinds(m_sample, m_packets, m_free, m_anatomy.isLittle);
        if (m_anatomy.kinds && m_anatomy.kinds->field)
            take(*m_anatomy.kinds->field);
        readHeader();
        readBodies();
        return std::move(m_anatomy);
    }

private:
    void take(const Field& field)
    {
        const auto end = static_cast<u32>(field.end());
        m_free.resize(greater<std::size_t>(m_free.size(), end), true);
        std::fill(m_free.begin() + field.offset, m_free.begin() + end, false);
        m_anatomy.headerBytes = greater(m_anatomy.headerBytes, end);
    }

    void findTail()
    {
        const u32 room = m_framing.shortest - lesser(m_framing.shortest, m_anatomy.headerBytes);
        std::optional<FoundChecksum>& checksum = m_anatomy.checksum;
        checksum = findChecksum(m_sample, m_packets, m_framing.shortest, m_effort);
        if (checksum && checksum->field.offset >= 0) {
            const auto first = m_free.begin() + checksum->field.offset;
            if (std::count(first, first + checksum->field.bytes, false) == 0)
                take(checksum->field);
            else
                checksum.reset();
        } else if (checksum && static_cast<u32>(-checksum->field.offset) > room) {
            checksum.reset();
        }
        if (checksum && checksum->field.offset < 0)
            m_anatomy.tailBytes = static_cast<u32>(-checksum->field.offset);
        else if (m_framing.shortest != m_framing.longest && !checksum)
            m_anatomy.tailBytes = trailerOf(m_sample, m_packets, static_cast<i32>(lesser(room, 4U)));
        m_free.resize(greater(m_anatomy.headerBytes, lesser(m_framing.shortest - m_anatomy.tailBytes, kLongestHeader)));
    }

    bool isLittle() const
    {
        const Field& field = m_framing.rule.field;
        if (m_framing.rule.type == Rule::Type::Length && field.bytes > 1)
            return field.isLittle;
        const Rows rows[] = {rowsOf(m_sample, m_packets, 256)};
        const auto bitsFor = [&](bool isLittle) {
            return rows[0].size() < kFewestRows ? 0
                                                : readColumns(rows, 0, static_cast<u32>(m_free.size()), isLittle).bits;
        };
        const double lead = bitsFor(false) - bitsFor(true);
        return lead != 0 ? lead > 0 : m_anatomy.checksum && m_anatomy.checksum->field.isLittle;
    }

    std::vector<Column> columnsOf(std::span<const Rows> orders, u32 from, u32 to) const
    {
        if (from == to)
            return {};
        if (orders.front().size() < kFewestRows)
            return {{Column::Role::Unknown, from, to - from}};
        return readColumns(orders, from, to, m_anatomy.isLittle).columns;
    }

    void readHeader()
    {
        // A counter may run through all packets, or through those of each kind.
        std::vector<Rows> orders{rowsOf(m_sample, m_packets, 1024)};
        if (const std::optional<Kinds>& kinds = m_anatomy.kinds; kinds && kinds->field) {
            orders.push_back(orders.front());
            std::stable_sort(orders.back().begin(), orders.back().end(),
                             [&](const u8* a, const u8* b) { return kinds->field->read(a) < kinds->field->read(b); });
        }
        u32& end = m_anatomy.headerBytes;
        for (auto from = m_free.begin();
             (from = std::find(from, m_free.begin() + end, true)) != m_free.begin() + end;) {
            const auto to = std::find(from, m_free.end(), false);
            for (Column& column :
                 columnsOf(orders, static_cast<u32>(from - m_free.begin()), static_cast<u32>(to - m_free.begin())))
                m_anatomy.header.push_back(std::move(column));
            from = to;
        }
        // The header goes on while all kinds have counters and times in common.
        using Role = Column::Role;
        for (Column& column : m_anatomy.kinds
                                  ? columnsOf(std::span(orders).first(1), end, static_cast<u32>(m_free.size()))
                                  : std::vector<Column>()) {
            if (column.role != Role::Counter && column.role != Role::Clock && column.role != Role::Time)
                break;
            end = column.end();
            m_anatomy.header.push_back(std::move(column));
        }
    }

    void readBodies()
    {
        std::vector<std::pair<u64, std::span<const Extent>>> groups;
        if (!m_anatomy.kinds)
            groups.emplace_back(0, m_packets);
        for (const auto& [key, packets] : m_anatomy.kinds ? m_anatomy.kinds->packets : m_none) {
            if (packets.size() >= (m_framing.breaks == 0 && m_framing.shortest != m_framing.longest ? 1 : 3))
                groups.emplace_back(key, packets);
        }
        m_anatomy.bodies.resize(groups.size());
        m_effort.forEach(groups.size(), [&](u64 i) {
            m_anatomy.bodies[i] = bodyOf(groups[i].second, kMostCells / lesser<u64>(groups.size(), 16));
            m_anatomy.bodies[i].key = groups[i].first;
        });
    }

    Body bodyOf(std::span<const Extent> packets, u64 cells) const
    {
        Body body{0, packets.size(), {}};
        const u32 from = m_anatomy.headerBytes;
        u32 shortest = kNone;
        u32 longest = from;
        std::vector<std::span<const u8>> contents;
        for (const Extent& packet : packets) {
            const u32 end = greater(from, packet.length - m_anatomy.tailBytes);
            shortest = lesser(shortest, end);
            longest = greater(longest, end);
            contents.emplace_back(m_sample.data() + packet.offset + from, end - from);
        }
        body.isRestText = shortest != longest && isText(contents);
        // Few packets of several lengths say little of how short one can be.
        const bool isRagged = body.isRestText || (shortest != longest && packets.size() < kFewestRows);
        const u32 to = isRagged || packets.empty() ? from : lesser(shortest, from + 512);
        const Rows rows[] = {rowsOf(m_sample, packets, std::clamp<u64>(cells / (to - from + 1), 64, 1024))};
        body.columns = columnsOf(rows, from, to);
        if (!body.columns.empty() && body.columns.back().role == Column::Role::Unknown)
            body.columns.pop_back();
        body.hasRest = longest > (body.columns.empty() ? from : body.columns.back().end());
        return body;
    }

    const Sample& m_sample;
    const Framing& m_framing;
    const Effort& m_effort;
    const std::vector<Extent> m_packets;
    const std::map<u64, std::vector<Extent>> m_none;
    std::vector<bool> m_free; ///< For each byte that may be in the header: nothing is known of it yet.
    Anatomy m_anatomy;
};

} // namespace

Anatomy dissect(const Sample& sample, const Framing& framing, const Effort& effort)
{
    return Dissection(sample, framing, effort).run();
}

} // namespace unspool::guess
