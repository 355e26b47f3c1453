// A column of single numbers is scattered: the rows that read each run are found once for all of that run's fields, and
// a field is then a tight loop over them. An array of numbers that every row has is copied in one piece.

#include "decoder/tables/ColumnFiller.h"

#include "decoder/columns/RowRules.h"

#include <algorithm>
#include <cstring>

namespace unspool {
namespace {

constexpr u32 kRowsForEachHit = 16;

void markPresent(Validity& validity, u32 entry)
{
    validity[entry / 8] |= 1U << entry % 8;
}

/// Calls `use` with a pointer of the values' own type.
template <class Use>
void withItems(const ValueSpan& values, Use use)
{
    const auto as = [&](auto item) {
        if (values.isSigned)
            use(reinterpret_cast<const std::make_signed_t<decltype(item)>*>(values.data));
        else
            use(reinterpret_cast<const decltype(item)*>(values.data));
    };
    if (values.itemBytes == 1)
        as(u8{});
    else if (values.itemBytes == 2)
        as(u16{});
    else if (values.itemBytes == 4)
        as(u32{});
    else
        as(u64{});
}

} // namespace

void ColumnFiller::scatter()
{
    m_chunk->validity.resize(divideUp(m_chunk->count, 8U));
    u32 present = 0;
    for (u32 site = 0; site < m_table.siteCount; ++site) {
        for (const Route& route : m_source->routes[site]) {
            const u32 run = m_plan.places[route.node].value.run;
            if (m_rowsOfSite[site].empty() || m_batch.runs[run].rows == 0)
                continue;
            const Hits& hits = hitsOf(site, route.scope, run);
            present += route.tag == 0 ? convertField(route.node, hits)
                       : m_width == 1 ? copyField<u8>(route.node, hits)
                       : m_width == 2 ? copyField<u16>(route.node, hits)
                       : m_width == 4 ? copyField<u32>(route.node, hits)
                                      : copyField<u64>(route.node, hits);
        }
    }
    if (present == m_chunk->count)
        m_chunk->validity.clear();
}

std::vector<ColumnFiller::Hit> ColumnFiller::findHits(u32 site, u32 scope, u32 run)
{
    const RunColumns& columns = m_batch.runs[run];
    const std::vector<u32>& rows = m_rowsOfSite[site];
    const u32 first = m_rows.owner(rows.front(), scope);
    const u32 last = m_rows.owner(rows.back(), scope);
    std::vector<Hit> list;
    if (m_table.siteCount == 1 && m_rows.stride == 1 && last - first + 1 == rows.size()) {
        // The rows are consecutive packets, so the run's own list tells which of them have it.
        const bool isInEveryPacket = columns.rows == m_batch.packets.count;
        const u32 begin = isInEveryPacket ? first : firstRowOf(columns, first);
        list.resize((isInEveryPacket ? last + 1 : firstRowOf(columns, last + 1, begin)) - begin);
        for (u32 i = 0; i < list.size(); ++i)
            list[i] = {isInEveryPacket ? i : columns.owners[begin + i] - first, begin + i};
        return list;
    }
    list.resize(rows.size());
    std::size_t count = 0;
    const bool isInEveryPacket = scope == 0 && columns.rows == m_batch.packets.count;
    for (const u32 row : rows) {
        const u32 owner = m_rows.owner(row, scope);
        list[count] = {row, isInEveryPacket ? owner : m_walker.rowOf(RunMember{run, 0}, owner)};
        count += list[count].runRow != kNone ? 1 : 0;
    }
    list.resize(count);
    return list;
}

const ColumnFiller::Hits& ColumnFiller::hitsOf(u32 site, u32 scope, u32 run)
{
    const auto [entry, isNew] = m_hits.try_emplace(u64{site} << 32 | run);
    Hits& hits = entry->second;
    if (!isNew)
        return hits;
    const std::vector<Hit>& list = hits.list = findHits(site, scope, run);
    const u32* const present = m_batch.runs[run].present;
    u32 common = kNone;
    bool areConsecutive = list.size() == m_rows.count();
    for (std::size_t i = 0; i < list.size(); ++i) {
        common = present != nullptr ? lesser(common, present[list[i].runRow]) : common;
        areConsecutive &= list[i].runRow == list[0].runRow + i;
    }
    hits.commonMembers = common;
    hits.areConsecutive = areConsecutive;
    // With few hits, a bit for each row would cost every field more than marking them does.
    if (list.size() >= m_rows.count() / kRowsForEachHit && list.size() != m_rows.count()) {
        hits.rows.resize(divideUp(m_rows.count(), 8U));
        for (const Hit& hit : list)
            markPresent(hits.rows, hit.row);
    }
    return hits;
}

u32 ColumnFiller::markAll(const Hits& hits)
{
    Validity& validity = m_chunk->validity;
    if (!hits.rows.empty()) {
        std::transform(hits.rows.begin(), hits.rows.end(), validity.begin(), validity.begin(), std::bit_or());
    } else if (hits.list.size() != m_rows.count()) {
        for (const Hit& hit : hits.list)
            markPresent(validity, hit.row);
    }
    return static_cast<u32>(hits.list.size());
}

template <class To>
u32 ColumnFiller::copyField(NodeId node, const Hits& hits)
{
    const RunMember& member = m_plan.places[node].value;
    const RunColumns& run = m_batch.runs[member.run];
    To* const out = reinterpret_cast<To*>(m_chunk->data.data());
    u32 present = 0;
    withItems(m_batch.valuesOf(node), [&](const auto* items) {
        if (member.ordinal < hits.commonMembers) {
            present = markAll(hits);
            if (hits.areConsecutive && sizeof *items == sizeof(To)) {
                std::memcpy(out, items + hits.list.front().runRow, present * sizeof(To));
                return;
            }
            for (const Hit& hit : hits.list)
                out[hit.row] = static_cast<To>(items[hit.runRow]);
            return;
        }
        for (const Hit& hit : hits.list) {
            if (!rowReaches(run, hit.runRow, member.ordinal))
                continue;
            out[hit.row] = static_cast<To>(items[hit.runRow]);
            markPresent(m_chunk->validity, hit.row);
            ++present;
        }
    });
    return present;
}

u32 ColumnFiller::convertField(NodeId node, const Hits& hits)
{
    const Place& place = m_plan.places[node];
    const RunColumns& run = m_batch.runs[place.value.run];
    const ValueSpan values = m_batch.valuesOf(node);
    const u32 bits = m_plan.fields[place.field].bits;
    const Member& member = *m_plan.layout->nodes[node].member;
    const std::optional<Scaling> scaling =
        !m_raw && m_column->type == ColumnType::F64 ? m_conversions.of(node).onlyScaling() : std::nullopt;
    auto* const reals = reinterpret_cast<double*>(m_chunk->data.data());
    if (scaling && place.value.ordinal < hits.commonMembers && !isReal(member.format.type)) {
        withItems(values, [&, scale = *scaling, type = member.format.type](const auto* items) {
            for (const Hit& hit : hits.list)
                reals[hit.row] = scale(realValue(type, static_cast<i64>(items[hit.runRow]), bits));
        });
        return markAll(hits);
    }
    u32 present = 0;
    for (const Hit& hit : hits.list) {
        if (!rowReaches(run, hit.runRow, place.value.ordinal))
            continue;
        if (scaling)
            reals[hit.row] = (*scaling)(realValue(member.format.type, values[hit.runRow], bits));
        else if (!store(numberValue(node, hit.runRow, 0, bits, values[hit.runRow]), hit.row))
            continue;
        markPresent(m_chunk->validity, hit.row);
        ++present;
    }
    return present;
}

bool ColumnFiller::copyArrays()
{
    if (m_column->depth != 1 || m_width == 0 || m_source->gathers || m_table.siteCount != 1 ||
        m_source->routes[0].size() != 1)
        return false;
    const Route& route = m_source->routes[0][0];
    if (route.isArray || route.tag == 0 || !isWholeArray(m_plan, route.node))
        return false;
    const RunMember& member = m_plan.places[route.node].value;
    const ValueSpan values = m_batch.valuesOf(route.node);
    if (values.count == 0 || values.itemBytes != m_width)
        return false;
    const Hits& hits = hitsOf(0, route.scope, member.run);
    if (!hits.areConsecutive || member.ordinal >= hits.commonMembers)
        return false;
    const u32* const offsets = m_batch.runs[member.run].itemOffsets + hits.list.front().runRow;
    const u32 first = offsets[0];
    const u64 bytes = u64{offsets[m_rows.count()] - first} * m_width;
    if (bytes > kMostEntries)
        return false;

    ColumnChunk::Lists& lists = m_chunk->lists[0];
    lists.validity.clear();
    lists.offsets.resize(u64{m_rows.count()} + 1);
    std::transform(offsets, offsets + lists.offsets.size(), lists.offsets.begin(), [=](u32 at) { return at - first; });
    const u8* const data = values.data + u64{first} * m_width;
    m_chunk->data.assign(data, data + bytes);
    m_chunk->count = lists.offsets.back();
    return true;
}

} // namespace unspool
