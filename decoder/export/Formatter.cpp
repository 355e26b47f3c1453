#include "decoder/export/Formatter.h"

#include "decoder/export/JsonLines.h"
#include "decoder/export/OccurrenceLines.h"
#include "decoder/platform/Stream.h"
#include "decoder/tables/ChunkMaker.h"

#include <unordered_map>

namespace unspool {
namespace {

using Shape = ExportFormat::Shape;

/// The key of a value starts with this, so that an absent one's, which is empty, differs from an empty text's.
constexpr char kValueMark = '=';
/// `packet` and `offset`.
constexpr u32 kKeyColumns = 2;

} // namespace

Formatter::Formatter(const ExportPlan& plan, const Stream& stream, u64 limit)
    : m_plan(plan), m_stream(stream), m_limit(limit)
{
}

std::vector<Formatter::Output> Formatter::format(const Batch& batch, std::span<const u32> packets, const Spill& spill)
{
    m_text.clear();
    m_text.hold(false);
    m_starts.assign(1, {});
    m_text.setLimit(m_limit, [this, &spill] {
        spill(outputs());
        m_starts = {{m_starts.back().key, 0}};
        m_text.clear();
    });
    if (m_plan.format.shape == Shape::Lines)
        appendLines(m_text, m_plan, batch, packets);
    else if (m_plan.format.shape == Shape::TextTables)
        formatTables(batch, packets);
    else if (m_plan.request.split == ExportRequest::Split::ByKind)
        splitByKind(batch, packets);
    else if (m_plan.request.split == ExportRequest::Split::ByValue)
        splitByValue(batch, packets);
    else
        copyPackets(batch, packets);
    return outputs();
}

std::vector<Formatter::Output> Formatter::outputs() const
{
    std::vector<Output> outputs;
    for (std::size_t i = 0; i < m_starts.size(); ++i) {
        const u64 end = i + 1 < m_starts.size() ? m_starts[i + 1].position : m_text.size();
        if (end != m_starts[i].position)
            outputs.push_back(
                {m_starts[i].key, m_text.text().substr(m_starts[i].position, end - m_starts[i].position)});
    }
    return outputs;
}

void Formatter::begin(std::string key)
{
    m_starts.push_back({std::move(key), m_text.size()});
}

void Formatter::formatTables(const Batch& batch, std::span<const u32> packets)
{
    makeChunks(
        *m_plan.tables, batch, packets, m_limit / 2, [this]() -> TableChunk& { return m_chunk; },
        [this](const TableChunk& chunk) {
            begin(m_plan.fileStems[chunk.table]);
            m_plan.csv[chunk.table].appendRows(m_text, chunk);
        });
}

void Formatter::copyPackets(const Batch& batch, std::span<const u32> packets)
{
    const PacketColumns& columns = batch.packets;
    const auto* const bytes = reinterpret_cast<const char*>(m_stream.data() + columns.origin);
    for (std::size_t i = 0; i < packets.size();) {
        const u64 first = columns.offsets[packets[i]];
        u64 end = first;
        for (; i < packets.size() && columns.offsets[packets[i]] == end; ++i)
            end += batch.facts != nullptr ? batch.facts[packets[i]].length : columns.lengths[packets[i]];
        m_text += {bytes + first, end - first};
    }
}

void Formatter::splitByKind(const Batch& batch, std::span<const u32> packets)
{
    std::vector<std::vector<u32>> groups(m_plan.fileStems.size());
    for (const u32 packet : packets)
        groups[kindOf(batch.packets.statuses[packet])].push_back(packet);
    for (u32 kind = 0; kind < groups.size(); ++kind) {
        if (!groups[kind].empty()) {
            begin(m_plan.fileStems[kind]);
            copyPackets(batch, groups[kind]);
        }
    }
}

/// Values come in the order of their first packets, so that their files' names do not depend on how batches are cut.
void Formatter::splitByValue(const Batch& batch, std::span<const u32> packets)
{
    std::vector<std::pair<std::string, std::vector<u32>>> groups;
    std::unordered_map<std::string, std::size_t> places;
    const u32* packet = packets.data();
    const auto sort = [&](const TableChunk& chunk) {
        for (u32 row = 0; row < chunk.rows; ++row) {
            std::string key;
            for (u32 column = kKeyColumns; column < chunk.columns.size() && key.empty(); ++column) {
                if (isPresent(chunk.columns[column].validity, row))
                    key = kValueMark + m_plan.csv[0].cellText(chunk, row, column);
            }
            const auto [place, isNew] = places.try_emplace(key, groups.size());
            if (isNew)
                groups.emplace_back(key, std::vector<u32>());
            groups[place->second].second.push_back(*packet++);
        }
    };
    makeChunks(
        *m_plan.tables, batch, packets, m_limit / 2, [this]() -> TableChunk& { return m_chunk; }, sort);
    for (const auto& [key, members] : groups) {
        begin(key);
        copyPackets(batch, members);
    }
}

void appendLines(TextBuffer& out, const ExportPlan& plan, const Batch& batch, std::span<const u32> packets)
{
    if (plan.request.rows.each)
        OccurrenceLines(*plan.jsonKeys, plan.keys, plan.request.rows, plan.request.raw, out).append(batch, packets);
    else
        appendJsonLines(out, *plan.jsonKeys, plan.keys, plan.request.raw, batch, packets);
}

std::string headOf(const ExportPlan& plan, const Stream& stream, u64 preambleBytes, const std::string& key)
{
    if (plan.format.shape == Shape::Packets)
        return {reinterpret_cast<const char*>(stream.data()), preambleBytes};
    if (plan.format.shape == Shape::Lines)
        return {};
    return plan.csv[plan.tableOfStem.at(key)].header();
}

std::string splitStem(const ExportPlan& plan, const std::string& key)
{
    return plan.splitPrefix + (key.empty() ? "absent" : key.substr(1));
}

} // namespace unspool
