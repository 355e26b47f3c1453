#include "decoder/cuda/BatchDecoder.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

/// Of a tail's column, for one warp.
constexpr u64 kTailUnitBytes = 8 * kKiB;
/// Of the stream. The slices that are at work together must fit in the L2 cache.
constexpr u64 kSliceBytes = kMiB;
/// From this mean length on, a checksum's time outweighs what sorting packets by length costs.
constexpr u64 kLongSumBytes = 128;
/// Leaves room for the kernels' index arithmetic in 32 bits.
constexpr u64 kMostItems = 0xF0000000;

/// Each tile has a sum for every counter, which should not outweigh its packets.
u32 leastTilePackets(const Plan& plan)
{
    return roundUp(static_cast<u32>(std::clamp<std::size_t>(plan.runs.size(), 1, 512)), kWarp);
}

bool hasArrays(const Plan& plan)
{
    return std::any_of(plan.runs.begin(), plan.runs.end(), [](const Run& run) { return run.inArray; });
}

/// The most that any one run has.
u32 rowsInArrays(const Batch& batch)
{
    u32 rows = 0;
    for (std::size_t i = 0; i < batch.runs.size(); ++i)
        rows = greater(rows, batch.plan->runs[i].inArray ? batch.runs[i].rows : 0);
    return rows;
}

/// A thread writes its packet's rows a word at a time. Where it has cache lines to itself, few threads must be at work,
/// or those lines would leave the L2 cache half filled.
u32 arrayThreads(const Batch& batch, u32 packets, const DeviceJob& device)
{
    constexpr u64 kManyRows = 16;
    const u32 fewest = device.decoding.generated != nullptr ? 1 : 2;
    const u32 blocks = rowsInArrays(batch) >= kManyRows * packets ? fewest : fewest + 2;
    return device.shape.multiprocessors * kWalkThreads * blocks;
}

std::vector<Share> sharesOf(const Batch& batch, u32 sliceShift)
{
    std::vector<Share> shares;
    const auto deal = [&](Share share) {
        for (const u32 most = divideUp(share.units, 1U << sliceShift); share.index < most; ++share.index)
            shares.push_back(share);
    };
    for (u32 index = 0; index < batch.runs.size(); ++index) {
        const Run& run = batch.plan->runs[index];
        const RunColumns& columns = batch.runs[index];
        for (u32 group = 0; group < run.groupCount && columns.rows != 0; ++group)
            deal({index, run.firstGroup + group, divideUp(columns.rows, kUnitRows)});
        if (columns.items == 0)
            continue;
        const u64 rowBytes = divideUp(u64{columns.items} * columns.tailBytes, columns.rows);
        const auto rows = static_cast<u32>(std::clamp<u64>(kTailUnitBytes / rowBytes, 1, kTailUnitRows));
        const auto parts = static_cast<u32>(divideUp(rowBytes, kTailUnitBytes));
        deal({index, kNone, divideUp(columns.rows, rows) * parts, 0, rows, parts});
    }
    return shares;
}

} // namespace

void BatchDecoder::release()
{
    for (DeviceBuffer* buffer : {&m_counting, &m_report, &m_columns, &m_work})
        buffer->clear();
    m_hostColumns.clear();
}

void BatchDecoder::decode(DeviceJob& device, const std::vector<PacketColumns>& batches)
{
    try {
        for (const PacketColumns& packets : batches)
            decodeInParts(device, packets);
    } catch (...) {
        commitFinished(device.job);
        throw;
    }
    commitFinished(device.job);
}

void BatchDecoder::commitFinished(DecodeJob& job)
{
    if (std::exchange(m_awaitsCommit, false))
        job.commit(m_finished);
}

void BatchDecoder::decodeInParts(DeviceJob& device, PacketColumns packets)
{
    DecodeJob& job = device.job;
    const u64 packetBytes = (device.entriesEach + 4) * sizeof(u32);
    const u32 tilePackets = leastTilePackets(job.plan());
    const u64 tileBytes = tilePackets * packetBytes + job.plan().runs.size() * 2 * sizeof(u64);
    const u64 tiles = lesser(device.budget.counting(), 2 * kGiB) / tileBytes;
    if (tiles == 0)
        throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "this schema's structures")), tileBytes * 8);

    for (u32 left = packets.count; left != 0 && !job.stopped();) {
        provokeFailure(job.options().tuning, m_batchNumber++, device.queue);
        if (device.clock.isCrowded())
            device.clock.collect(device.queue, job.spans);
        const auto most = static_cast<u32>(lesser<u64>(m_mostPackets, tiles * tilePackets));
        packets.count = divideUp(left, static_cast<u32>(divideUp<u64>(left, most)));
        packets.firstPacket = job.numbering.packets;
        count(device, packets);
        if (!sizeColumns(device)) {
            m_summarized.wait();
            continue;
        }

        // The job moves on only once nothing can fail, so that the CPU can take over from its cursor.
        BatchNumbering numbering = job.numbering;
        numbering.number(m_batch, *reported(m_rows.packetsEnd));
        extract(device);
        m_summarized.wait();
        fetchSummary();
        m_finished.exit = {numbering.packetsEnd, true};
        m_finished.digest = job.options().digest ? digest(device) : 0;
        m_finished.columnBytes = m_batch.columnBytes();
        if (job.options().consumer != nullptr)
            consume(device);
        job.numbering = std::move(numbering);
        m_awaitsCommit = true;
        packets.offsets += packets.count;
        left -= packets.count;
    }
}

void BatchDecoder::count(const DeviceJob& device, const PacketColumns& packets)
{
    const ProfiledRange range("group");
    const DecodeJob& job = device.job;
    const Plan& plan = job.plan();
    // About two tiles for each warp that runs at once. A window that is not full is dealt no sooner.
    const u32 share = divideUp(packets.count, 2 * device.decoding.blocks * kWalkThreads / kWarp);
    const u32 tilePackets = greater(share > kWindowPackets ? share - share % kWindowPackets : roundUp(share, kWarp),
                                    leastTilePackets(plan));
    const bool sorts = m_walksVary && (hasArrays(plan) || !plan.checksums.empty());
    m_rows = {device.decoding,
              device.stream.data + packets.origin,
              device.stream.size - packets.origin,
              device.stream.units,
              packets,
              device.slots,
              static_cast<u32>(2 * plan.runs.size()),
              tilePackets,
              divideUp(packets.count, tilePackets),
              nullptr,
              device.entriesEach};
    m_summary = {{}, job.numbering.packetsEnd, static_cast<u32>(job.index().kinds.size()), job.index().blockPackets};

    const u64 padded = roundUp(packets.count, kWarp);
    const u64 tileSums = u64{m_rows.counters} * m_rows.tiles;
    u64 countBytes = 0;
    u64 reportBytes = 0;
    for (const bool places : {false, true}) {
        Carver counting(places ? m_counting.data() : nullptr);
        m_rows.packets.lengths = counting.take<u32>(padded);
        m_rows.packets.statuses = counting.take<u32>(padded);
        m_rows.entries = counting.take<u32>(padded * device.entriesEach);
        m_rows.moves = sorts ? counting.take<std::int16_t>(padded) : nullptr;
        m_rows.withArrays = counting.take<u32>(padded);
        m_rows.tileSums = counting.take<u64>(tileSums);
        m_counting.reserve(counting.used(), device.budget.counting());

        Carver report(places ? m_report.data() : nullptr);
        m_rows.totals = report.take<u64>(m_rows.counters);
        m_rows.findings = report.take<RunFindings>(plan.runs.size());
        m_rows.withArraysCount = report.take<u32>(1);
        m_rows.lost = report.take<u32>(1);
        m_rows.packetsEnd = report.take<u64>(1);
        countBytes = report.used();
        m_rows.arraysTaken = report.take<u32>(1);
        m_digest = report.take<u64>(1);
        m_summary.checkpoints = report.take<Checkpoint>(stretchesTouched(packets, kCheckpointPackets));
        m_summary.blockKinds =
            report.take<Tally>(u64{stretchesTouched(packets, m_summary.blockPackets)} * m_summary.kinds);
        m_summary.longGapCount = report.take<u32>(1);
        reportBytes = report.used();
        // Long gaps are rare, so they are fetched apart. All but the first lie within the batch's bytes.
        m_summary.longGaps = report.take<Gap>(lesser<u64>(packets.count, 512 * kMiB / kLongGapBytes));
        m_report.reserve(report.used(), report.used() * 2);
    }
    m_summary.packets = m_rows.packets;
    if (reportBytes > m_hostReport.size())
        m_hostReport.reserve(2 * reportBytes);

    device.clock.enter(device.queue, Phase::Group);
    device.queue.zero(m_report.data(), reportBytes);
    device.queue.zero(m_rows.tileSums, tileSums * sizeof(u64));
    countRows(m_rows, device.queue);
    const auto fetch = [&](u64 begin, u64 end, std::optional<Phase> next, Event& fetched) {
        device.clock.enter(device.queue, next).holdBack(m_reports);
        m_reports.copy(m_hostReport.data() + begin, m_report.data() + begin, end - begin);
        fetched.record(m_reports);
    };
    fetch(0, countBytes, Phase::Group, m_counted);
    summarizePackets(m_summary, device.queue);
    fetch(countBytes, reportBytes, std::nullopt, m_summarized);
    check(cudaGetLastError());
    commitFinished(device.job);
    m_counted.wait();
    if (*reported(m_rows.lost) != 0)
        throw Error(
            Message(UNSPOOL_TEXT("Gpu", "%1 changed while it was being decoded. Open it again."), job.stream().path()));
}

u64 BatchDecoder::placeColumnsAndLists(u8* memory)
{
    const u64 columnBytes = roundUp(m_batch.placeColumns(memory), 128);
    Carver carver(memory != nullptr ? memory + columnBytes : nullptr);
    const auto list = [&](const RunColumns& columns, bool needed) {
        return needed && columns.rows != 0 ? carver.take<u32>(columns.rows + 1) : nullptr;
    };
    for (std::size_t i = 0; i < m_batch.runs.size(); ++i) {
        const Run& run = m_batch.plan->runs[i];
        RunColumns& columns = m_batch.runs[i];
        columns.positions = list(columns, true);
        columns.owners = list(columns, !run.total);
        columns.itemOffsets = list(columns, run.hasTail);
        columns.itemBits = list(columns, run.tailVaries());
    }
    const u64 cutsBegin = carver.used();
    for (std::size_t i = 0; i < m_batch.runs.size(); ++i) {
        RunColumns& columns = m_batch.runs[i];
        for (u32** cuts : {&columns.present, &columns.stored})
            *cuts = list(columns, reported(m_rows.findings)[i].cut != 0);
    }
    m_cutBytes = carver.used() - cutsBegin;
    return columnBytes + carver.used();
}

/// False if the packets are too many, after lowering how many the next try takes.
bool BatchDecoder::sizeColumns(const DeviceJob& device)
{
    const DecodeJob& job = device.job;
    const Plan& plan = job.plan();
    const u32 packets = m_rows.packets.count;
    const u64* const totals = reported(m_rows.totals);
    const RunFindings* const findings = reported(m_rows.findings);
    m_batch.plan = &plan;
    m_batch.packets = m_rows.packets;
    m_batch.runs.assign(plan.runs.size(), {});
    u64 mostItems = 0;
    for (u32 run = 0; run < plan.runs.size(); ++run) {
        const u64 rows = plan.runs[run].total ? packets : totals[2 * run];
        // Offsets within a column of fields are 32 bits too.
        mostItems = std::max({mostItems, rows * sizeof(u32), totals[2 * run + 1]});
        m_batch.size(run, static_cast<u32>(rows), static_cast<u32>(totals[2 * run + 1]), 64 - findings[run].spareBits,
                     findings[run].widest);
    }
    m_columnBytes = placeColumnsAndLists(nullptr);

    u64 limit = lesser(device.budget.columns(), 4 * kGiB);
    if (job.options().consumer != nullptr && !job.options().consumer->staysOnDevice() && packets > 1)
        limit = lesser(limit, greater(job.memory() / 32, kMiB));
    const double excess = greater(static_cast<double>(m_columnBytes) / static_cast<double>(limit),
                                  static_cast<double>(mostItems) / static_cast<double>(kMostItems));
    if (excess <= 1) {
        // Far smaller than allowed: the packets that made it cut back are over.
        m_mostPackets = excess < 0.25 && m_mostPackets < kNone / 2 ? m_mostPackets * 2 : m_mostPackets;
        m_columns.reserve(m_columnBytes, limit);
        placeColumnsAndLists(m_columns.data());
        return true;
    }
    if (packets == 1)
        throwTooLittleMemory(Message(UNSPOOL_TEXT("Gpu", "the columns of packet %1"), job.numbering.packets),
                             m_columnBytes * 6);
    m_mostPackets = greater(static_cast<u32>(packets / excess * 0.9), 1U);
    return false;
}

void BatchDecoder::extract(const DeviceJob& device)
{
    const ProfiledRange range("extract");
    const u64 span = *reported(m_rows.packetsEnd) - greater(m_batch.packets.origin, m_summary.previousEnd);
    const auto sliceShift = static_cast<u32>(std::bit_width(span / kSliceBytes / 2));
    const std::vector<Share> shares = sharesOf(m_batch, sliceShift);

    const u64 runBytes = m_batch.runs.size() * sizeof(RunColumns);
    const u64 bytes = runBytes + shares.size() * sizeof(Share);
    m_work.reserve(bytes, 2 * bytes);
    if (bytes > m_hostWork.size())
        m_hostWork.reserve(2 * bytes);
    std::copy(m_batch.runs.begin(), m_batch.runs.end(), reinterpret_cast<RunColumns*>(m_hostWork.data()));
    std::copy(shares.begin(), shares.end(), reinterpret_cast<Share*>(m_hostWork.data() + runBytes));
    m_deviceRuns = reinterpret_cast<const RunColumns*>(m_work.data());

    device.clock.enter(device.queue, Phase::Group);
    fetchFromHost(m_work.data(), m_hostWork.onDevice(), bytes, device.queue);
    m_walksVary = rowsInArrays(m_batch) >= m_batch.packets.count / 2 ||
                  (!m_batch.plan->checksums.empty() && span >= kLongSumBytes * m_batch.packets.count);
    static_assert(RunColumns::kWhole == 0xFFFFFFFF);
    if (m_cutBytes != 0)
        check(cudaMemsetAsync(m_columns.data() + m_columnBytes - m_cutBytes, 0xFF, m_cutBytes, device.queue));
    const u32 withArrays = *reported(m_rows.withArraysCount);
    placeRows(m_rows, m_deviceRuns, withArrays, arrayThreads(m_batch, withArrays, device), device.queue);
    device.clock.enter(device.queue, Phase::Extract);
    const Tables& tables = device.decoding.tables;
    extractColumns({m_rows.data, tables.runs, tables.fields, device.fieldGroups, device.cuts, m_deviceRuns,
                    reinterpret_cast<const Share*>(m_work.data() + runBytes), static_cast<u32>(shares.size()),
                    sliceShift},
                   device.queue);
    device.clock.enter(device.queue, std::nullopt);
    check(cudaGetLastError());
}

void BatchDecoder::fetchSummary()
{
    const PacketColumns& packets = m_batch.packets;
    const Checkpoint* const checkpoints = reported(m_summary.checkpoints);
    const Tally* const tallies = reported(m_summary.blockKinds);
    BatchSummary& summary = m_finished.summary;
    summary.packets = packets.count;
    summary.packetsEnd = *reported(m_rows.packetsEnd);
    summary.checkpoints.assign(checkpoints, checkpoints + stretchesTouched(packets, kCheckpointPackets));
    summary.blockKinds.assign(tallies,
                              tallies + u64{stretchesTouched(packets, m_summary.blockPackets)} * m_summary.kinds);
    summary.longPackets.clear();
    std::vector<Gap>& gaps = summary.longGaps;
    gaps.resize(*reported(m_summary.longGapCount));
    if (!gaps.empty())
        check(cudaMemcpy(gaps.data(), m_summary.longGaps, gaps.size() * sizeof(Gap), cudaMemcpyDeviceToHost));
    std::sort(gaps.begin(), gaps.end(), [](const Gap& a, const Gap& b) { return a.offset < b.offset; });
    if (needsLongPackets(summary)) {
        PacketColumns fetched = packets;
        std::vector<u32> lists(u64{3} * packets.count);
        u32* next = lists.data();
        for (u32** list : {&fetched.offsets, &fetched.lengths, &fetched.statuses}) {
            check(cudaMemcpy(next, *list, packets.count * sizeof(u32), cudaMemcpyDeviceToHost));
            *list = std::exchange(next, next + packets.count);
        }
        summary.longPackets =
            summarize(fetched, m_summary.previousEnd, m_summary.kinds, m_summary.blockPackets).longPackets;
    }
}

u64 BatchDecoder::digest(const DeviceJob& device)
{
    addPacketsToDigest(m_batch.packets, m_digest, device.queue);
    for (u32 run = 0; run < m_batch.runs.size(); ++run) {
        const RunColumns& columns = m_batch.runs[run];
        if (columns.rows != 0)
            addRunToDigest(device.decoding.tables, m_deviceRuns, run, greater(columns.rows, columns.items), m_digest,
                           device.queue);
    }
    u64 sum = 0;
    device.queue.copy(&sum, m_digest, sizeof sum);
    device.queue.finish();
    return sum;
}

/// The host gets a copy with the same layout, of all the columns or of those that the consumer reads.
void BatchDecoder::consume(const DeviceJob& device)
{
    const ProfiledRange range("copy back");
    BatchConsumer& consumer = *device.job.options().consumer;
    if (consumer.staysOnDevice()) {
        device.queue.finish();
        if (const std::function<void()> inOrder = consumer.consume(m_batch))
            inOrder();
        return;
    }
    const u64 listBytes = u64{m_batch.packets.count} * sizeof(u32);
    if (m_columnBytes + 3 * listBytes > m_hostColumns.size())
        m_hostColumns.reserve((m_columnBytes + 3 * listBytes) * 5 / 4);
    u8* const host = m_hostColumns.data();
    placeColumnsAndLists(host);
    Batch copy = m_batch;
    placeColumnsAndLists(m_columns.data());

    device.clock.enter(device.queue, Phase::CopyBack);
    u8* next = host + m_columnBytes;
    for (u32** list : {&copy.packets.offsets, &copy.packets.lengths, &copy.packets.statuses}) {
        device.queue.copy(next, *list, listBytes);
        *list = reinterpret_cast<u32*>(std::exchange(next, next + listBytes));
    }
    const std::optional<std::vector<NodeId>> elements = consumer.onlyElements();
    if (!elements)
        device.queue.copy(host, m_columns.data(), m_columnBytes);
    for (const NodeId element : elements.value_or(std::vector<NodeId>())) {
        if (const ValueSpan values = m_batch.valuesOf(element); values.count != 0)
            device.queue.copy(host + (values.data - m_columns.data()), values.data,
                              u64{values.count} * values.itemBytes);
    }
    device.clock.enter(device.queue, std::nullopt);
    device.queue.finish();
    if (const std::function<void()> inOrder = consumer.consume(copy))
        inOrder();
}

} // namespace unspool
