// The preview and the estimate of an export, from a few stretches of the stream.

#include "decoder/columns/BatchReader.h"
#include "decoder/export/Export.h"
#include "decoder/export/Formatter.h"
#include "decoder/index/StreamBrowser.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/tables/ChunkMaker.h"

#include <set>

namespace unspool {
namespace {

constexpr u64 kPreviewBytes = 16 * kMiB;
constexpr u64 kPreviewKinds = 1000;
constexpr std::size_t kPreviewColumns = 250;
constexpr std::size_t kLongestCell = 2000;
constexpr u64 kPreviewedPacketBytes = 32;
constexpr u64 kStrata = 64;
constexpr u64 kStratumBytes = 128 * kKiB;
/// What a decode counts as, however short: finding its packets costs about as much.
constexpr u64 kLeastStretchBytes = 4 * kKiB;
constexpr u64 kBufferBytes = 4 * kMiB;

/// Decodes stretches that start and end with chosen packets. A *position* counts chosen packets.
class Sampler : private BatchConsumer {
public:
    using Visit = std::function<void(const Batch&, std::span<const u32>)>;

    Sampler(const std::shared_ptr<const StreamIndex>& index, const ExportPlan& plan, std::stop_token stop, Visit visit)
        : m_index(*index), m_plan(plan), m_stop(std::move(stop)), m_visit(std::move(visit)), m_browser(index)
    {
    }

    u64 positions() const { return m_plan.choice.countBefore(m_index.packets); }
    StreamBrowser& browser() { return m_browser; }

    /// From `position` on, until `end`, until about `bytes` are decoded, or until `isEnough`. Returns how far it came.
    u64 run(u64 position, u64 end, u64 bytes, const std::function<bool()>& isEnough = {})
    {
        for (u64 spent = 0; position < end && spent < bytes && !m_stop.stop_requested() && !(isEnough && isEnough());) {
            const u64 first = m_plan.choice.at(position, m_index.packets);
            const std::optional<StreamRow> from = m_browser.rowOfPacket(PacketNumber{first});
            if (!from)
                break;
            const u64 most = std::clamp<u64>(std::min(bytes - spent, kStratumBytes) / from->length, 1, 1024);
            const u64 after = std::min(end, m_plan.choice.countBefore(std::min(first + most, m_index.packets)));
            const StreamRow to =
                m_browser.rowOfPacket(PacketNumber{m_plan.choice.at(after - 1, m_index.packets)}).value_or(*from);

            DecodeOptions options;
            options.backend = Backend::Single;
            options.memory = 256 * kMiB;
            options.consumer = this;
            options.stop = m_stop;
            options.range = PacketRange{from->packet, from->offset, ByteOffset{valueOf(to.offset) + 1}};
            m_decoder.decode(m_index.plan, m_index.stream, options);
            spent += std::max(valueOf(to.offset) + to.length - valueOf(from->offset), kLeastStretchBytes);
            position = after;
        }
        return position;
    }

private:
    std::function<void()> consume(const Batch& batch) override
    try {
        if (const std::vector<u32> packets = m_plan.choice.among(batch, 0, batch.packets.count); !packets.empty()) {
            const std::shared_ptr<const Batch> withFacts = m_plan.keys.withFacts(batch, m_stop);
            m_visit(withFacts ? *withFacts : batch, packets);
        }
        return {};
    } catch (const QueryStopped&) {
        return {};
    }

    const StreamIndex& m_index;
    const ExportPlan& m_plan;
    std::stop_token m_stop;
    Visit m_visit;
    StreamBrowser m_browser;
    Decoder m_decoder;
};

std::string shortened(std::string_view text)
{
    if (text.size() <= kLongestCell)
        return std::string(text);
    std::size_t length = kLongestCell;
    while (length > 0 && (static_cast<u8>(text[length]) & 0xC0) == 0x80)
        --length;
    return std::string(text.substr(0, length)) + "…";
}

/// A packet has one line, or one for each occurrence.
void addLines(ExportPreview::Sheet& sheet, u32 most, const ExportPlan& plan, const Batch& batch, u32 index)
{
    TextBuffer text;
    appendLines(text, plan, batch, {&index, 1});
    for (std::string_view rest = text.text(); !rest.empty() && sheet.rows.size() < most;
         rest.remove_prefix(rest.find('\n') + 1))
        sheet.rows.push_back({shortened(rest.substr(0, rest.find('\n')))});
}

std::vector<std::string> packetCells(const ExportPlan& plan, const Stream& stream, const Batch& batch, u32 index)
{
    TextBuffer text;
    const PacketInfo packet = BatchReader(batch).packet(index);
    const PacketFacts facts =
        batch.facts != nullptr ? batch.facts[index] : PacketFacts{valueOf(packet.offset), packet.length};
    appendHex(text, {reinterpret_cast<const char*>(stream.data()) + valueOf(packet.offset),
                     std::min<u64>(facts.length, kPreviewedPacketBytes)});
    text += packet.length > kPreviewedPacketBytes ? "…" : "";
    return {std::to_string(valueOf(packet.number)), std::to_string(facts.offset), std::to_string(facts.length),
            plan.plan.layout->kinds[packet.kind], std::string(text.text())};
}

ExportPreview previewPackets(const std::shared_ptr<const StreamIndex>& index, const ExportPlan& plan, u32 rows,
                             const std::stop_token& stop)
{
    ExportPreview::Sheet sheet;
    if (!plan.jsonKeys)
        sheet.header = {"packet", "offset", "length", "kind", "bytes"};
    Sampler sampler(index, plan, stop, [&](const Batch& batch, std::span<const u32> packets) {
        for (const u32 packet : packets.first(std::min(packets.size(), rows - sheet.rows.size()))) {
            if (plan.jsonKeys)
                addLines(sheet, rows, plan, batch, packet);
            else
                sheet.rows.push_back(packetCells(plan, *index->stream, batch, packet));
        }
    });
    sampler.run(0, sampler.positions(), kPreviewBytes, [&] { return sheet.rows.size() >= rows; });
    return {{std::move(sheet)}};
}

ExportPreview previewTables(const std::shared_ptr<const StreamIndex>& index, const ExportPlan& plan, u32 rows,
                            const std::stop_token& stop)
{
    const std::vector<TablePlan>& tables = plan.tables->tables;
    std::vector<ExportPreview::Sheet> sheets(tables.size());
    std::vector<u64> wanted(tables.size(), rows);
    for (u32 kind = 0; plan.tables->isByKind && kind < tables.size(); ++kind)
        wanted[kind] = std::min(wanted[kind], index->kinds[kind].packets);
    const auto lacksRows = [&](std::size_t table) { return sheets[table].rows.size() < wanted[table]; };

    TableChunk chunk;
    const auto show = [&](const TableChunk&) {
        for (u32 row = 0; row < chunk.rows && lacksRows(chunk.table); ++row) {
            std::vector<std::string>& cells = sheets[chunk.table].rows.emplace_back();
            for (u32 column = 0; column < std::min(chunk.columns.size(), kPreviewColumns); ++column)
                cells.push_back(shortened(plan.csv[chunk.table].cellText(chunk, row, column)));
        }
    };
    Sampler sampler(index, plan, stop, [&](const Batch& batch, std::span<const u32> all) {
        std::vector<u32> packets;
        std::copy_if(all.begin(), all.end(), std::back_inserter(packets), [&](u32 packet) {
            return !plan.tables->isByKind || lacksRows(kindOf(batch.packets.statuses[packet]));
        });
        makeChunks(
            *plan.tables, batch, packets, kBufferBytes, [&]() -> TableChunk& { return chunk; }, show);
    });
    u64 reached = sampler.run(0, sampler.positions(), kPreviewBytes, [&] {
        for (std::size_t table = 0; table < tables.size(); ++table) {
            if (lacksRows(table))
                return false;
        }
        return true;
    });

    // Kinds that start later are looked up, in stream order so that rows stay in order.
    std::set<u64> later;
    for (std::size_t table = 0; table < tables.size() && later.size() < kPreviewKinds; ++table) {
        if (!sheets[table].rows.empty() || stop.stop_requested() || reached == sampler.positions())
            continue;
        const PacketNumber from{plan.choice.at(reached, index->packets)};
        for (const u32 kind : tables[table].kinds) {
            const u64 before = sampler.browser().countOfKindBefore(kind, from);
            if (const std::optional<StreamRow> row = sampler.browser().packetOfKind(kind, before))
                later.insert(plan.choice.countBefore(valueOf(row->packet)));
        }
    }
    for (const u64 position : later)
        reached = sampler.run(std::max(position, reached), sampler.positions(), kPreviewBytes / 4 / later.size());

    ExportPreview preview;
    for (std::size_t table = 0; table < tables.size(); ++table) {
        sheets[table].name = tables[table].table.name;
        const std::span columns(tables[table].table.columns);
        for (const Column& column : columns.first(std::min(columns.size(), kPreviewColumns)))
            sheets[table].header.push_back(column.name);
        sheets[table].moreColumns = columns.size() - sheets[table].header.size();
        if (tables[table].table.isChosen || !sheets[table].rows.empty())
            preview.sheets.push_back(std::move(sheets[table]));
    }
    return preview;
}

} // namespace

ExportPreview previewExport(const std::shared_ptr<const StreamIndex>& index, const ExportRequest& request, u32 rows,
                            const std::stop_token& stop)
{
    const ExportFormat& format = exportFormat(request.format);
    ExportRequest shown = request;
    if (format.needsFile()) {
        shown.format = "csv";
        shown.csv = {};
        shown.path.clear();
    }
    const ExportPlan plan(*index, shown);
    return format.hasTables() ? previewTables(index, plan, rows, stop) : previewPackets(index, plan, rows, stop);
}

ExportEstimate estimateExport(const std::shared_ptr<const StreamIndex>& index, const ExportRequest& request,
                              const std::stop_token& stop)
{
    const ExportPlan plan(*index, request);
    Formatter formatter(plan, *index->stream, kBufferBytes);
    TableChunk chunk;
    std::set<std::string> files;
    ExportEstimate sample;
    const auto countOutputs = [&](const std::vector<Formatter::Output>& outputs) {
        for (const Formatter::Output& output : outputs) {
            files.insert(output.key);
            sample.bytes += output.bytes.size();
        }
    };
    Sampler sampler(index, plan, stop, [&](const Batch& batch, std::span<const u32> packets) {
        sample.packets += packets.size();
        if (!plan.format.needsFile())
            return countOutputs(formatter.format(batch, packets, countOutputs));
        makeChunks(
            *plan.tables, batch, packets, kBufferBytes, [&]() -> TableChunk& { return chunk; },
            [&](const TableChunk&) { sample.bytes += chunk.dataBytes(); });
    });

    double packets = 0;
    double bytes = 0;
    const u64 positions = sampler.positions();
    for (u64 stratum = 0; stratum < kStrata; ++stratum) {
        const u64 begin = positions * stratum / kStrata;
        const u64 end = positions * (stratum + 1) / kStrata;
        sample = {};
        if (const u64 seen = sampler.run(begin, end, kStratumBytes) - begin; seen != 0) {
            const double factor = static_cast<double>(end - begin) / static_cast<double>(seen);
            packets += factor * static_cast<double>(sample.packets);
            bytes += factor * static_cast<double>(sample.bytes);
        }
    }
    ExportEstimate estimate{static_cast<u64>(std::llround(packets)), static_cast<u64>(std::llround(bytes))};
    for (const std::string& key : files)
        estimate.bytes += headOf(plan, *index->stream, index->preambleBytes, key).size();
    return estimate;
}

} // namespace unspool
