#include "decoder/search/cuda/DeviceSearcher.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

constexpr u64 kMostPlaces = u64{1} << 30;
/// Compared words in one kernel. On the worst bytes that is a fraction of a second, so that a stop is soon heeded.
constexpr u64 kMostWork = u64{1} << 34;
/// Compared words in one kernel where a watchdog ends long ones.
constexpr u64 kMostWatchedWork = u64{1} << 30;
/// Compared words at one place under a watchdog, since one thread has 256 places of a tile.
constexpr u64 kMostWatchedWorkAtOnePlace = u64{1} << 15;
/// What every GPU has for a block, as a power of 2.
constexpr u64 kLeastSharedBytes = 32 * kKiB;

/// The top bits of a hash choose the word, so neighbouring words merge into a smaller table.
std::vector<u32> folded(std::span<const u32> lookUp, u64 mostWords)
{
    std::vector<u32> words(lesser<u64>(lookUp.size(), mostWords));
    const int shift = std::countr_zero(lookUp.size()) - std::countr_zero(words.size());
    for (u64 i = 0; i < lookUp.size(); ++i)
        words[i >> shift] |= lookUp[i];
    return words;
}

} // namespace

std::unique_ptr<GpuSearcher> GpuSearcher::forCuda(Gpu& gpu)
{
    return std::make_unique<DeviceSearcher>(dynamic_cast<CudaGpu&>(gpu));
}

void DeviceSearcher::search(SearchJob& job)
{
    m_gpu.run(job.options(),
              [&](const DeviceBudget& budget, const DeviceShape& shape) { searchWithin(job, budget, shape); });
}

void DeviceSearcher::searchWithin(SearchJob& job, const DeviceBudget& budget, const DeviceShape& shape)
{
    const Message what(UNSPOOL_TEXT("Gpu", "a search for these patterns"));
    if (shape.hasWatchdog && job.patterns().worstWork() > kMostWatchedWorkAtOnePlace)
        throw GpuError::tooLongForWatchdog(what);
    const Queue& queue = m_gpu.queue();
    const u64 needed = plan(job, shape, budget.searching());
    const DeviceStream::Pass pass{
        .order = {job.stream(), job.options(), job.memory(), job.mayStayMapped()},
        .end = job.end(),
        .lookAhead = divideUp(job.patterns().tables().longestBits, 8) + 1,
        .room = DeviceStream::roomIn(budget.stream()),
        .cursor = [&] { return job.cursor(); },
        .work = [&](const StreamView& view, u64 end) { searchPartition(job, queue, view, end); }};
    if (needed > budget.total - budget.stream() || !DeviceStream::fits(pass))
        throwTooLittleMemory(what, 2 * needed + kMiB);
    // Large tables take the place of a decode's buffers, and give it back.
    const bool isLarge = needed > budget.searching();
    if (isLarge)
        m_gpu.releaseDecodeBuffers();
    begin(job, queue);
    while (!job.done() && !job.stopped())
        m_gpu.stream().passOverSegment(pass, queue);
    queue.finish();
    if (isLarge)
        release();
}

u64 DeviceSearcher::plan(const SearchJob& job, const DeviceShape& shape, u64 room)
{
    // The system keeps a little of a multiprocessor's shared memory.
    const u64 shared = job.options().tuning.portableCode ? kLeastSharedBytes : std::bit_floor(shape.sharedBytes - kKiB);
    m_sharedLookUp = folded(job.patterns().lookUp(), shared / sizeof(u32));
    m_partition = {.sharedWords = static_cast<u32>(m_sharedLookUp.size()),
                   .sharedShift = m_sharedLookUp.empty() ? 0U : 32 - std::countr_zero(m_sharedLookUp.size()),
                   .blocks = shape.multiprocessors,
                   .size = job.stream()->size(),
                   .step = job.step()};

    const u64 half = lesser(room, job.memory() / 4) / 2;
    const u64 affordable = half / (sizeof(u64) + sizeof(TileToList)) * kPlacesPerTile;
    const u64 wanted =
        std::min({kMostPlaces, (shape.hasWatchdog ? kMostWatchedWork : kMostWork) / job.patterns().worstWork(),
                  job.placeAt(job.end())});
    m_mostPlaces = roundUp(greater<u64>(lesser(wanted, affordable), 1), kPlacesPerTile);
    m_listSlots = job.listsMore() ? job.listCapacity(half) : 0;
    m_partitionNumber = 0;
    return placeOnDevice(job, nullptr, nullptr);
}

void DeviceSearcher::begin(const SearchJob& job, const Queue& queue)
{
    m_device.reserve(placeOnDevice(job, nullptr, nullptr));
    placeOnDevice(job, m_device.data(), &queue);
    m_host.reserve(placeOnHost(job, nullptr));
    placeOnHost(job, m_host.data());
    m_tilesForKernel = static_cast<const TileToList*>(m_host.onDevice());
    allowSharedLookUp(m_partition.sharedWords);
}

DeviceSearcher::Results DeviceSearcher::carveResults(Carver& carver) const
{
    return {carver.take<u64>(1), carver.take<u64>(m_mostPlaces / kPlacesPerTile), carver.take<Match>(m_listSlots)};
}

u64 DeviceSearcher::placeOnDevice(const SearchJob& job, u8* memory, const Queue* queue)
{
    Carver carver(memory);
    const auto place = [&]<class T>(const std::vector<T>& array) {
        T* const copy = carver.take<T>(array.size());
        if (memory != nullptr)
            queue->copy(copy, array.data(), array.size() * sizeof(T));
        return copy;
    };
    m_partition.tables = job.patterns().placed(place);
    m_partition.sharedLookUp = place(m_sharedLookUp);
    m_onDevice = carveResults(carver);
    return carver.used();
}

u64 DeviceSearcher::placeOnHost(const SearchJob& job, u8* memory)
{
    Carver carver(memory);
    m_tilesToList = carver.take<TileToList>(job.listsMore() ? m_mostPlaces / kPlacesPerTile : 0);
    m_onHost = carveResults(carver);
    return carver.used();
}

void DeviceSearcher::searchPartition(SearchJob& job, const Queue& queue, const StreamView& stream, u64 end)
{
    const ProfiledRange range("search");
    const Tuning& tuning = job.options().tuning;
    provokeFailure(tuning, m_partitionNumber++, queue);
    const u64 mostBytes = m_mostPlaces / 8 * job.step();
    end =
        lesser(end, job.cursor() + (tuning.partitionBytes != 0 ? lesser(tuning.partitionBytes, mostBytes) : mostBytes));
    m_partition.data = stream.data;
    m_partition.firstPlace = job.placeAt(job.cursor());
    m_partition.endPlace = job.placeAt(end);
    *m_onHost.total = 0;
    if (m_partition.firstPlace < m_partition.endPlace) {
        queue.zero(m_onDevice.total, sizeof(u64));
        countMatches(m_partition, m_onDevice.tileCounts, m_onDevice.total, queue);
        queue.copy(m_onHost.total, m_onDevice.total, sizeof(u64));
        queue.finish();
    }
    if (!job.wanted(*m_onHost.total).empty())
        list(job, queue);
    if (!job.stopped())
        job.commit(end, *m_onHost.total);
}

void DeviceSearcher::list(SearchJob& job, const Queue& queue)
{
    const u64 tiles = divideUp(m_partition.endPlace - m_partition.firstPlace, kPlacesPerTile);
    const u64* const counts = m_onHost.tileCounts;
    queue.copy(m_onHost.tileCounts, m_onDevice.tileCounts, tiles * sizeof(u64));
    queue.finish();

    const SearchJob::Range wanted = job.wanted(*m_onHost.total);
    u32 firstTile = 0;
    u64 beforeFirstTile = 0;
    for (u64 first = wanted.first; first < wanted.end && !job.stopped(); first += m_listSlots) {
        const u64 end = lesser(first + m_listSlots, wanted.end);
        while (beforeFirstTile + counts[firstTile] <= first)
            beforeFirstTile += counts[firstTile++];
        u32 listed = 0;
        u64 before = beforeFirstTile;
        for (u32 tile = firstTile; before < end; before += counts[tile++]) {
            if (counts[tile] != 0)
                m_tilesToList[listed++] = {static_cast<i64>(before - first), tile};
        }
        listMatches(m_partition, m_tilesForKernel, listed, m_onDevice.list, static_cast<u32>(end - first), queue);
        queue.copy(m_onHost.list, m_onDevice.list, (end - first) * sizeof(Match));
        queue.finish();
        job.list(first, {m_onHost.list, end - first});
    }
}

} // namespace unspool
