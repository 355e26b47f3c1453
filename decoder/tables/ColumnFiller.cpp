// Lists and texts are appended row by row along their routes. ColumnFillerInBulk.cpp has the columns that need not be.

#include "decoder/tables/ColumnFiller.h"

#include "decoder/base/Message.h"
#include "decoder/columns/RowRules.h"
#include "decoder/query/Clock.h"

#include <array>
#include <cstring>
#include <numeric>

namespace unspool {
namespace {

using Role = ColumnPlan::Role;

/// From a byte for each value, 0 or 1, to a Bitmap.
void packBits(std::vector<u8>& data)
{
    data.resize(divideUp<u64>(data.size(), 8) * 8);
    for (std::size_t i = 0; i < data.size() / 8; ++i) {
        u64 bytes = 0;
        std::memcpy(&bytes, &data[8 * i], sizeof bytes);
        // The factor moves the low bit of byte k to bit 56 + k.
        data[i] = static_cast<u8>(bytes * 0x0102040810204080 >> 56);
    }
    data.resize(data.size() / 8);
}

/// As unixMicroseconds(), for the years 1678 to 2261.
std::optional<i64> unixNanoseconds(Time time)
{
    const i128 nanoseconds = i128{time.seconds} * Time::kSecond + time.nanoseconds % Time::kSecond;
    return nanoseconds == static_cast<i64>(nanoseconds) ? std::optional(static_cast<i64>(nanoseconds)) : std::nullopt;
}

void setValidity(Validity& validity, u64 entries, const std::vector<u32>& absent)
{
    if (absent.empty())
        return;
    validity.assign(divideUp<u64>(entries, 8), 0xFF);
    for (const u32 entry : absent)
        validity[entry / 8] &= ~(1U << entry % 8);
}

} // namespace

ColumnFiller::ColumnFiller(const Batch& batch, RouteWalker& walker, const ContextValues& contexts, bool raw,
                           const TablePlan& table, const TableRows& rows)
    : m_batch(batch), m_plan(*batch.plan), m_walker(walker), m_contexts(contexts), m_conversions(*m_plan.conversions),
      m_raw(raw), m_table(table), m_rows(rows), m_rowsOfSite(table.siteCount)
{
    if (table.siteCount == 1) {
        m_rowsOfSite[0].resize(rows.count());
        std::iota(m_rowsOfSite[0].begin(), m_rowsOfSite[0].end(), 0);
        return;
    }
    for (u32 row = 0; row < rows.count(); ++row)
        m_rowsOfSite[rows.sites[row]].push_back(row);
}

void ColumnFiller::fill(u32 column, ColumnChunk& chunk)
{
    m_column = &m_table.table.columns[column];
    m_source = &m_table.columns[column];
    m_chunk = &chunk;
    m_width = bytesOf(m_column->type);
    chunk.lists.resize(m_column->depth);
    chunk.count = 0;
    chunk.validity.clear();
    chunk.data.clear();
    chunk.offsets.clear();
    chunk.codes.clear();
    chunk.unlabelled.clear();

    const auto isField = [&](const Route& route) { return !route.isArray && m_plan.places[route.node].field != kNone; };
    const auto hasOnlyFields = [&](const Routes& routes) { return std::all_of(routes.begin(), routes.end(), isField); };
    if (m_source->role == Role::Time) {
        fillTimes();
    } else if (m_source->role == Role::Term) {
        fillTerm();
    } else if (m_column->depth != 0 || m_width == 0 ||
               !std::all_of(m_source->routes.begin(), m_source->routes.end(), hasOnlyFields)) {
        if (!copyArrays())
            appendRows();
    } else {
        chunk.count = m_rows.count();
        chunk.data.resize(u64{chunk.count} * m_width);
        if (m_source->role == Role::Element)
            scatter();
        else
            fillKey();
    }
    if (m_column->showsLabels)
        findCodes();
    if (m_column->type == ColumnType::Bool)
        packBits(chunk.data);
}

void ColumnFiller::fillKey()
{
    const PacketColumns& packets = m_batch.packets;
    u8* const data = m_chunk->data.data();
    const auto fillWith = [&](auto valueAt) {
        const u32* const owners = m_rows.owners.data();
        const u64 stride = m_rows.stride;
        const u32 width = m_width;
        for (u32 row = 0, count = m_rows.count(); row < count; ++row)
            storeValue(data, width, row, static_cast<i64>(valueAt(row, owners[row * stride])));
    };
    const PacketFacts* const facts = m_batch.facts;
    std::vector<u32> absent;
    switch (m_source->role) {
    case Role::Packet:
        return fillWith([&](u32, u32 packet) { return packets.firstPacket + packet; });
    case Role::Offset:
        return fillWith([&](u32, u32 packet) {
            return facts != nullptr ? facts[packet].offset : packets.origin + packets.offsets[packet];
        });
    case Role::Length:
        return fillWith(
            [&](u32, u32 packet) { return facts != nullptr ? facts[packet].length : packets.lengths[packet]; });
    case Role::Channel:
        return fillWith([&](u32, u32 packet) { return facts[packet].channel; });
    case Role::Kind:
        return fillWith([&](u32, u32 packet) { return kindOf(packets.statuses[packet]); });
    case Role::Problems:
        return fillWith([&](u32, u32 packet) { return problemsOf(packets.statuses[packet]); });
    case Role::Path:
        return fillWith([&](u32 row, u32) { return m_table.siteCodes[m_rows.sites[row]]; });
    default:
        fillWith([&](u32 row, u32) {
            const u32 index = m_rows.indices[u64{row} * m_rows.stride + m_source->level];
            if (index == kNone)
                absent.push_back(row);
            return index == kNone ? 0 : index;
        });
        setValidity(m_chunk->validity, m_rows.count(), absent);
    }
}

void ColumnFiller::fillTimes()
{
    const Clock& clock = *m_table.clock;
    m_absent.assign(1, {});
    if (m_width == 0)
        m_chunk->offsets.push_back(0);
    for (u32 row = 0; row < m_rows.count(); ++row) {
        const std::optional<i64> ticks = m_batch.facts[m_rows.owner(row, 0)].ticks;
        if (!ticks)
            appendAbsent(0);
        else if (m_width == 0)
            appendText(clock.text(*ticks));
        else if (clock.hasDate())
            appendValue(clock.timeAt(*ticks));
        else
            appendValue(static_cast<double>(static_cast<long double>(*ticks) / Time::kSecond));
    }
    setValidity(m_chunk->validity, m_chunk->count, m_absent[0]);
}

void ColumnFiller::fillTerm()
{
    const TermColumn& term = *m_source->term;
    const query::Partition& values = PacketKeys::termsIn(m_batch);
    m_absent.assign(1, {});
    if (m_width == 0)
        m_chunk->offsets.push_back(0);
    for (u32 row = 0; row < m_rows.count(); ++row) {
        const u32 packet = m_rows.owner(row, 0);
        const std::optional<Quantity> value = term.at(values, m_rows.termRows.empty() ? packet : m_rows.termRows[row]);
        appendValue(value ? term.fitted(*value, m_column->type, m_batch.packets.firstPacket + packet) : Value());
    }
    setValidity(m_chunk->validity, m_chunk->count, m_absent[0]);
}

void ColumnFiller::appendRows()
{
    const u32 depth = m_column->depth;
    m_absent.assign(depth + 1, {});
    for (ColumnChunk::Lists& lists : m_chunk->lists) {
        lists.offsets.assign(1, 0);
        lists.validity.clear();
    }
    if (m_width == 0)
        m_chunk->offsets.push_back(0);

    for (u32 row = 0; row < m_rows.count(); ++row) {
        const Routes& routes = m_source->routes[m_rows.sites[row]];
        const auto appends = [&](const Route& route) {
            return appendIfPresent(route, 0, m_rows.owner(row, route.scope));
        };
        if (m_source->gathers) {
            for (const Route& route : routes)
                gather(route, m_rows.owner(row, route.scope));
            closeList(0);
            if (const std::vector<u32>& offsets = m_chunk->lists[0].offsets; offsets[row] == offsets[row + 1])
                m_absent[0].push_back(row);
        } else if (std::none_of(routes.begin(), routes.end(), appends)) {
            appendAbsent(0);
        }
        if (m_chunk->data.size() > kMostEntries) {
            throw Error(Message(UNSPOOL_TEXT("Export", "The column %1 takes more than 2 GiB in packet %2."),
                                m_column->name, m_batch.packets.firstPacket + m_rows.owner(row, 0)));
        }
    }
    for (u32 level = 0; level < depth; ++level)
        setValidity(m_chunk->lists[level].validity, m_chunk->lists[level].offsets.size() - 1, m_absent[level]);
    setValidity(m_chunk->validity, m_chunk->count, m_absent[depth]);
}

bool ColumnFiller::appendIfPresent(const Route& route, u32 level, u32 owner)
{
    if (route.isArray) {
        const std::optional<RouteWalker::Items> items = m_walker.itemsOf(route.node, owner);
        if (!items)
            return false;
        for (u32 item = items->begin; item < items->end; ++item) {
            const auto appends = [&](const Route& inner) { return appendIfPresent(inner, level + 1, item); };
            if (std::none_of(route.inner.begin(), route.inner.end(), appends) && m_walker.isListed(route.node, item))
                appendAbsent(level + 1);
        }
    } else {
        const u32 row = m_walker.rowOf(route.node, owner);
        if (row == kNone)
            return false;
        appendValues(route, row);
    }
    if (level < m_column->depth)
        closeList(level);
    return true;
}

void ColumnFiller::appendAbsent(u32 level)
{
    if (level < m_column->depth) {
        m_absent[level].push_back(static_cast<u32>(m_chunk->lists[level].offsets.size() - 1));
        closeList(level);
        return;
    }
    m_absent[level].push_back(m_chunk->count);
    if (m_width == 0)
        appendText({});
    else
        m_chunk->data.resize(u64{++m_chunk->count} * m_width);
}

/// The occurrences of an XTCE parameter join one list, however the containers around them repeat.
void ColumnFiller::gather(const Route& route, u32 owner)
{
    const Member& member = *m_plan.layout->nodes[route.node].member;
    if (!member.inlined && !member.repeats) {
        appendIfPresent(route, 1, owner);
    } else if (!route.isArray) {
        if (const u32 row = m_walker.rowOf(route.node, owner); row != kNone)
            appendValues(route, row);
    } else if (const std::optional<RouteWalker::Items> items = m_walker.itemsOf(route.node, owner)) {
        for (u32 item = items->begin; item < items->end; ++item) {
            for (const Route& inner : route.inner)
                gather(inner, item);
        }
    }
}

void ColumnFiller::closeList(u32 level)
{
    std::vector<ColumnChunk::Lists>& lists = m_chunk->lists;
    lists[level].offsets.push_back(level + 1 < lists.size() ? static_cast<u32>(lists[level + 1].offsets.size() - 1)
                                                            : m_chunk->count);
}

/// All that an element has in one row of its run: a number, the items of an array, or a text.
void ColumnFiller::appendValues(const Route& route, u32 row)
{
    const Node& node = m_plan.layout->nodes[route.node];
    const Place& place = m_plan.places[route.node];
    const RunColumns& run = m_batch.runs[place.value.run];
    const bool isField = place.field != kNone;
    ValueSpan values = m_batch.valuesOf(route.node);
    values.data += u64{isField ? row : run.itemOffsets[row]} * values.itemBytes;
    values.count = isField ? 1 : run.itemOffsets[row + 1] - run.itemOffsets[row];

    if (node.shape != Node::Shape::Number) {
        const std::string_view bytes(reinterpret_cast<const char*>(values.data), values.count);
        if (node.shape == Node::Shape::Bytes)
            appendText(bytes);
        else if (m_raw)
            appendValue(textValue(node, bytes));
        else if (m_conversions.of(route.node).needsContext())
            appendValue(m_contexts.at(route.node, row, 0));
        else
            appendValue(m_conversions.of(route.node).ofText(node, bytes, m_noContext));
    } else if (route.tag == 0) {
        const u32 bits = isField                   ? m_plan.fields[place.field].bits
                         : run.itemBits != nullptr ? run.itemBits[row]
                                                   : run.uniformBits;
        for (u32 i = 0; i < values.count; ++i)
            appendValue(numberValue(route.node, row, i, bits, values[i]));
    } else if (values.itemBytes == m_width) {
        m_chunk->data.insert(m_chunk->data.end(), values.data, values.data + u64{values.count} * m_width);
        m_chunk->count += values.count;
    } else {
        m_chunk->data.resize((u64{m_chunk->count} + values.count) * m_width);
        for (u32 i = 0; i < values.count; ++i)
            storeValue(m_chunk->data.data(), m_width, m_chunk->count++, values[i]);
    }
}

void ColumnFiller::appendValue(const Value& value)
{
    if (std::holds_alternative<std::monostate>(value))
        return appendAbsent(m_column->depth);
    if (m_width == 0)
        return appendText(exportedText(value));
    m_chunk->data.resize((u64{m_chunk->count} + 1) * m_width);
    if (!store(value, m_chunk->count))
        m_absent.back().push_back(m_chunk->count);
    ++m_chunk->count;
}

void ColumnFiller::appendText(std::string_view text)
{
    m_chunk->data.insert(m_chunk->data.end(), text.begin(), text.end());
    m_chunk->offsets.push_back(static_cast<u32>(m_chunk->data.size()));
    ++m_chunk->count;
}

Value ColumnFiller::numberValue(NodeId node, u32 row, u32 item, u32 bits, i64 raw) const
{
    const Conversion& conversion = m_conversions.of(node);
    // Integers keep their raw values under their labels too.
    if (m_raw || (isInteger(m_column->type) && !conversion.isMissing(bits, raw)))
        return typedRawValue(*m_plan.layout->nodes[node].member, bits, raw);
    return conversion.needsContext() ? m_contexts.at(node, row, item) : conversion.ofNumber(bits, raw, m_noContext);
}

bool ColumnFiller::store(const Value& value, u32 index)
{
    const auto put = [&](auto number) { std::memcpy(&m_chunk->data[u64{index} * m_width], &number, sizeof number); };
    if (std::holds_alternative<std::monostate>(value))
        return false;
    if (isInteger(m_column->type)) {
        storeValue(m_chunk->data.data(), m_width, index, static_cast<i64>(std::get<i128>(*quantityOf(value))));
    } else if (m_column->type == ColumnType::F64) {
        // A float whose width varies is a single in some packets.
        const auto* single = std::get_if<float>(&value);
        put(single != nullptr ? double{*single} : std::get<double>(value));
    } else if (m_column->type == ColumnType::F32) {
        put(std::get<float>(value));
    } else if (m_column->type == ColumnType::Bool) {
        put(std::get<bool>(value));
    } else if (const auto* time = std::get_if<Time>(&value); time != nullptr && m_column->type == ColumnType::Time) {
        put(unixMicroseconds(*time));
    } else if (const std::optional<i64> nanoseconds = time != nullptr ? unixNanoseconds(*time) : std::nullopt) {
        put(*nanoseconds);
    } else {
        ++m_lostTimes;
        return false;
    }
    return true;
}

void ColumnFiller::findCodes()
{
    const Labels& labels = *m_source->labels;
    const bool withSign = isSigned(m_column->type);
    const auto newCode = [&](i64 value) {
        if (const u32 code = labels.codeOf(value); code != kNone)
            return code;
        std::string text =
            labels.textOf(value).value_or(withSign ? std::to_string(value) : std::to_string(static_cast<u64>(value)));
        if (const u32 code = labels.codeNamed(text); code != kNone)
            return code;
        m_chunk->unlabelled.push_back(std::move(text));
        return labels.nameCount() + static_cast<u32>(m_chunk->unlabelled.size() - 1);
    };

    std::array<u32, 256> smallCodes;
    smallCodes.fill(kNone);
    std::unordered_map<i64, u32> otherCodes;
    if (const std::vector<u8>& data = m_chunk->data; m_chunk->count != 0 && m_chunk->validity.empty() &&
                                                     std::equal(data.begin() + m_width, data.end(), data.begin())) {
        m_chunk->codes.assign(m_chunk->count, newCode(loadValue(data.data(), m_width, withSign, 0)));
        return;
    }
    m_chunk->codes.resize(m_chunk->count);
    for (u32 i = 0; i < m_chunk->count; ++i) {
        if (!isPresent(m_chunk->validity, i))
            continue;
        const i64 value = loadValue(m_chunk->data.data(), m_width, withSign, i);
        u32& code = static_cast<u64>(value) < smallCodes.size() ? smallCodes[value]
                                                                : otherCodes.try_emplace(value, kNone).first->second;
        if (code == kNone)
            code = newCode(value);
        m_chunk->codes[i] = code;
    }
}

} // namespace unspool
