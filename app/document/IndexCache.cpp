#include "app/document/IndexCache.h"

#include "decoder/index/DiskCache.h"
#include "decoder/index/IndexBuilder.h"
#include "decoder/plan/Plan.h"
#include "decoder/plan/TableBytes.h"
#include "decoder/platform/Stream.h"
#include "decoder/platform/UserCache.h"

#include <cstring>

namespace unspool {
namespace {

/// Raise the number when an index is laid out otherwise, or the same tables frame otherwise.
constexpr std::string_view kFormat = "index 1 of Unspool " UNSPOOL_VERSION "\n";
constexpr u64 kSamples = 8;
constexpr u64 kSampleBytes = 4 * kKiB;

DiskCache userIndexes()
{
    const std::filesystem::path caches = userCacheFolder();
    return DiskCache(caches.empty() ? caches : caches / "indexes", IndexCache::kMostBytes);
}

/// Calls `pass` for each part of an entry. The rest of an index follows from its plan and stream.
template <class Index, class Kept, class Pass>
void forEachPart(Index& index, Kept& kept, Pass& pass)
{
    const auto all = [&](auto&... parts) { (pass(parts), ...); };
    all(index.bytesDone, index.packetsEnd, index.packets, index.marked, index.gaps, index.gapBytes, index.problems,
        index.blockPackets, index.kinds, index.checkpoints, index.longGaps, index.longPackets, index.blockKinds,
        kept.result.runs, kept.apids);
}

struct Writer {
    template <class T>
    void operator()(const T& part)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes += bytesOf(&part, 1);
        } else {
            (*this)(u64{part.size()});
            for (u64 i = 0; i < part.size(); ++i)
                (*this)(part[i]);
        }
    }

    std::string bytes;
};

struct Reader {
    template <class T>
    void operator()(T& value)
    {
        isShort = isShort || bytes.size() < sizeof value;
        if (isShort)
            return;
        std::memcpy(&value, bytes.data(), sizeof value);
        bytes.remove_prefix(sizeof value);
    }

    template <class T>
    void operator()(std::vector<T>& list)
    {
        list.clear();
        forEachItem<T>([&](const T& item) { list.push_back(item); });
    }

    template <class T>
    void operator()(PagedArray<T>& list)
    {
        forEachItem<T>([&](const T& item) {
            list.append(item);
            list.seal(list.size());
        });
    }

    template <class T, class Take>
    void forEachItem(Take take)
    {
        u64 count = 0;
        for ((*this)(count); count > 0 && !isShort; --count) {
            T item;
            (*this)(item);
            take(item);
        }
    }

    std::string_view bytes;
    bool isShort = false;
};

} // namespace

IndexCache::IndexCache(Source source) : m_source(std::move(source)), m_version(versionOfFiles()) {}

std::string IndexCache::versionOfFiles() const
{
    if (!m_source.stream || m_source.stream->size() < kShortestStream)
        return {};
    std::string all;
    for (std::size_t i = 0; i < m_source.stamps.size(); ++i) {
        const std::optional<std::string> version = versionOf(m_source.files[i], m_source.stamps[i]);
        if (!version)
            return {};
        all += *version + '\n';
    }
    return all;
}

std::string IndexCache::key() const
{
    if (m_version.empty() || versionOfFiles() != m_version)
        return {};
    const Plan& plan = *m_source.plan;
    const Stream& stream = *m_source.stream;
    Writer key{std::string(kFormat)};
    key(m_version);
    key(m_source.carriers);
    key(std::array<u64, 5>{stream.size(), stream.units().count, plan.layout->kinds.size(), sizeof(Checkpoint),
                           kCheckpointPackets});
    Tables tables = plan.tables({}, [&](const auto* first, std::size_t count) {
        key(count);
        key.bytes += bytesOf(first, count);
        return first;
    });
    static_cast<TableArrays&>(tables) = {};
    key(tables);
    key(plan.preamble);
    // For file systems whose times say little.
    std::array<u8, kSampleBytes> sample{};
    for (u64 i = 0; i < kSamples; ++i) {
        stream.read((stream.size() - kSampleBytes) * i / (kSamples - 1), sample);
        key(sample);
    }
    return std::move(key.bytes);
}

std::optional<KeptDecode> IndexCache::find() const
{
    const std::string own = key();
    const std::optional<std::string> entry = own.empty() ? std::nullopt : userIndexes().find(own);
    if (!entry)
        return std::nullopt;
    const auto index = std::make_shared<StreamIndex>(IndexBuilder(m_source.plan, m_source.stream).index());
    KeptDecode kept{{index}};
    Reader reader{*entry};
    forEachPart(*index, kept, reader);
    index->complete = true;
    return reader.isShort || !reader.bytes.empty() ? std::nullopt : std::optional(kept);
}

void IndexCache::store(const KeptDecode& kept) const
{
    const std::string own = key();
    if (own.empty() || kept.result.index->memoryBytes() > kMostBytes)
        return;
    Writer writer;
    forEachPart(*kept.result.index, kept, writer);
    userIndexes().store(own, writer.bytes);
}

} // namespace unspool
