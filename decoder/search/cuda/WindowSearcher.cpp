#include "decoder/search/cuda/WindowSearcher.h"

#include <algorithm>
#include <bit>

namespace unspool {
namespace {

constexpr u64 kMostPlaces = u64{1} << 30;
/// Compared words in one kernel. On the worst bytes that is a fraction of a second, so that a stop is soon heeded.
constexpr u64 kMostWork = u64{1} << 34;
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

u64 WindowSearcher::plan(const SearchJob& job, const DeviceShape& shape, u64 room)
{
    // The system keeps a little of a multiprocessor's shared memory.
    const u64 shared = job.options().tuning.portableCode ? kLeastSharedBytes : std::bit_floor(shape.sharedBytes - kKiB);
    m_sharedLookUp = folded(job.patterns().lookUp(), shared / sizeof(u32));
    m_window = {.sharedWords = static_cast<u32>(m_sharedLookUp.size()),
                .sharedShift = m_sharedLookUp.empty() ? 0U : 32 - std::countr_zero(m_sharedLookUp.size()),
                .blocks = shape.multiprocessors,
                .size = job.stream()->size(),
                .step = job.step()};

    const u64 half = lesser(room, job.memory() / 4) / 2;
    const u64 affordable = half / (sizeof(u64) + sizeof(TileToList)) * kPlacesPerTile;
    const u64 wanted = std::min({kMostPlaces, kMostWork / job.patterns().worstWork(), job.placeAt(job.end())});
    m_mostPlaces = roundUp(greater<u64>(lesser(wanted, affordable), 1), kPlacesPerTile);
    m_listSlots = job.listsMore() ? job.listCapacity(half) : 0;
    m_windowNumber = 0;
    return placeOnDevice(job, nullptr, nullptr);
}

void WindowSearcher::begin(const SearchJob& job, const Queue& queue)
{
    m_device.reserve(placeOnDevice(job, nullptr, nullptr));
    placeOnDevice(job, m_device.data(), &queue);
    m_host.reserve(placeOnHost(job, nullptr));
    placeOnHost(job, m_host.data());
    m_tilesForKernel = static_cast<const TileToList*>(m_host.onDevice());
    allowSharedLookUp(m_window.sharedWords);
}

WindowSearcher::Results WindowSearcher::carveResults(Carver& carver) const
{
    return {carver.take<u64>(1), carver.take<u64>(m_mostPlaces / kPlacesPerTile), carver.take<Match>(m_listSlots)};
}

u64 WindowSearcher::placeOnDevice(const SearchJob& job, u8* memory, const Queue* queue)
{
    Carver carver(memory);
    const auto place = [&]<class T>(const std::vector<T>& array) {
        T* const copy = carver.take<T>(array.size());
        if (memory != nullptr)
            queue->copy(copy, array.data(), array.size() * sizeof(T));
        return copy;
    };
    m_window.tables = job.patterns().placed(place);
    m_window.sharedLookUp = place(m_sharedLookUp);
    m_onDevice = carveResults(carver);
    return carver.used();
}

u64 WindowSearcher::placeOnHost(const SearchJob& job, u8* memory)
{
    Carver carver(memory);
    m_tilesToList = carver.take<TileToList>(job.listsMore() ? m_mostPlaces / kPlacesPerTile : 0);
    m_onHost = carveResults(carver);
    return carver.used();
}

void WindowSearcher::search(SearchJob& job, const Queue& queue, const StreamView& stream, u64 end)
{
    const ProfiledRange range("search");
    const Tuning& tuning = job.options().tuning;
    if (m_windowNumber++ == tuning.failGpuAtBatch)
        DeviceBuffer().reserve(u64{1} << 50);
    const u64 mostBytes = m_mostPlaces / 8 * job.step();
    end =
        lesser(end, job.cursor() + (tuning.partitionBytes != 0 ? lesser(tuning.partitionBytes, mostBytes) : mostBytes));
    m_window.data = stream.data;
    m_window.firstPlace = job.placeAt(job.cursor());
    m_window.endPlace = job.placeAt(end);
    *m_onHost.total = 0;
    if (m_window.firstPlace < m_window.endPlace) {
        queue.zero(m_onDevice.total, sizeof(u64));
        countMatches(m_window, m_onDevice.tileCounts, m_onDevice.total, queue);
        queue.copy(m_onHost.total, m_onDevice.total, sizeof(u64));
        queue.finish();
    }
    if (!job.wanted(*m_onHost.total).empty())
        list(job, queue);
    if (!job.stopped())
        job.commit(end, *m_onHost.total);
}

void WindowSearcher::list(SearchJob& job, const Queue& queue)
{
    const u64 tiles = divideUp(m_window.endPlace - m_window.firstPlace, kPlacesPerTile);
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
        listMatches(m_window, m_tilesForKernel, listed, m_onDevice.list, static_cast<u32>(end - first), queue);
        queue.copy(m_onHost.list, m_onDevice.list, (end - first) * sizeof(Match));
        queue.finish();
        job.list(first, {m_onHost.list, end - first});
    }
}

} // namespace unspool
