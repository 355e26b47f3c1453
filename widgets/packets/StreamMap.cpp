#include "widgets/packets/StreamMap.h"

#include "decoder/index/StreamBrowser.h"
#include "decoder/platform/Stream.h"

#include <algorithm>
#include <map>
#include <utility>

namespace unspool {
namespace {

/// Up to this many rows, checkpoints would be coarser than the map.
constexpr u64 kRowsFramed = u64{StreamMap::kStretches} * kCheckpointPackets / 4;
constexpr u64 kBlocksSampled = 4;
constexpr u64 kPacketsBlended = 32;

/// Bytes by kind. Of more kinds than a stretch can show, it keeps those that lie at equal steps through the bytes.
template <class KindBytes>
std::map<u32, double> thinned(const KindBytes& kindBytes)
{
    if (kindBytes.size() <= StreamMap::kMostKinds)
        return {kindBytes.begin(), kindBytes.end()};
    double total = 0;
    for (const auto& [kind, bytes] : kindBytes)
        total += bytes;
    const double step = total / StreamMap::kMostKinds;
    std::map<u32, double> kept;
    double untilNext = step / 2;
    for (const auto& [kind, bytes] : kindBytes) {
        for (untilNext -= bytes; untilNext < 0; untilNext += step)
            kept[kind] += step;
    }
    return kept;
}

class Mapper {
public:
    explicit Mapper(const std::shared_ptr<const StreamIndex>& index)
        : m_index(*index), m_browser(index), m_size(index->stream->size()), m_kindBytes(StreamMap::kStretches),
          m_gapBytes(StreamMap::kStretches), m_marked(StreamMap::kStretches)
    {
    }

    StreamMap run()
    {
        if (m_size == 0)
            return {};
        if (m_browser.rowCount() <= kRowsFramed) {
            addRows();
            blendKinds();
        } else {
            addCheckpoints();
            addBlocks();
        }
        StreamMap map{m_size, std::vector<StreamMap::Stretch>(StreamMap::kStretches)};
        for (u32 i = 0; i < StreamMap::kStretches; ++i) {
            StreamMap::Stretch& stretch = map.stretches[i];
            stretch.marked = m_marked[i];
            stretch.gapShare = static_cast<float>(std::min(1.0, m_gapBytes[i] / stretchBytes()));
            m_kindBytes[i] = thinned(m_kindBytes[i]);
            double total = 0;
            for (const auto& [kind, bytes] : m_kindBytes[i])
                total += bytes;
            for (const auto& [kind, bytes] : m_kindBytes[i])
                stretch.kinds.push_back({kind, static_cast<float>(bytes / total) * (1 - stretch.gapShare)});
        }
        return map;
    }

private:
    double stretchBytes() const { return static_cast<double>(m_size) / StreamMap::kStretches; }

    /// Calls `add` with each stretch that some bytes touch, and how many of them lie in it.
    template <class Add>
    void spread(u64 offset, u64 length, Add add) const
    {
        const auto begin = static_cast<double>(offset);
        const auto end = static_cast<double>(offset + length);
        for (auto i = static_cast<u32>(begin / stretchBytes()); i < StreamMap::kStretches; ++i) {
            if (i * stretchBytes() >= end)
                break;
            const double inside = std::min(end, (i + 1) * stretchBytes()) - std::max(begin, i * stretchBytes());
            if (inside > 0)
                add(i, inside);
        }
    }

    void addRows()
    {
        for (u64 number = 0; number < m_browser.rowCount(); ++number) {
            const StreamRow row = m_browser.row(number);
            spread(valueOf(row.offset), row.length, [&](u32 i, double bytes) {
                (row.isGap ? m_gapBytes[i] : m_kindBytes[i][row.kind]) += bytes;
                m_marked[i] = m_marked[i] || (!row.isGap && row.problems != 0);
            });
        }
    }

    /// Where a stretch holds only a packet or two, kinds that take turns would look like noise.
    void blendKinds()
    {
        const u64 reach =
            m_index.packets < kPacketsBlended * 8 ? 0 : kPacketsBlended * StreamMap::kStretches / m_index.packets / 2;
        const auto alone = m_kindBytes;
        const auto firstKind = [&](u64 i) { return alone[i].empty() ? kNone : alone[i].begin()->first; };
        for (u64 i = 0; i < StreamMap::kStretches; ++i) {
            const u64 first = i - std::min(i, reach);
            const u64 end = std::min<u64>(i + reach + 1, StreamMap::kStretches);
            u32 turns = 0;
            for (u64 near = first + 1; near < end; ++near)
                turns += firstKind(near) != firstKind(near - 1) ? 1 : 0;
            for (u64 near = first; near < end && turns > 2 && !alone[i].empty(); ++near) {
                for (const auto& [kind, bytes] : alone[near])
                    m_kindBytes[i][kind] += bytes;
            }
        }
    }

    void addCheckpoints()
    {
        const auto addGap = [this](u64 offset, u64 length) {
            spread(offset, length, [this](u32 i, double bytes) { m_gapBytes[i] += bytes; });
        };
        for (u64 i = 0; i < m_index.longGaps.size(); ++i)
            addGap(valueOf(m_index.longGaps[i].offset), m_index.longGaps[i].length);
        if (m_index.complete && m_size - m_index.packetsEnd < kLongGapBytes)
            addGap(m_index.packetsEnd, m_size - m_index.packetsEnd);
        const u64 count = m_index.gaps + m_index.marked == 0 ? 0 : m_index.checkpoints.size();
        for (u64 number = 0; number < count; ++number) {
            const Checkpoint& checkpoint = m_index.checkpoints[number];
            if (checkpoint.gaps + checkpoint.marked == 0)
                continue;
            const u32 i = stretchOf(valueOf(checkpoint.offset));
            // Where in the checkpoint its gaps lie is unknown; the long ones have been added in their places.
            m_gapBytes[i] += checkpoint.gapBytes < kLongGapBytes ? static_cast<double>(checkpoint.gapBytes) : 1;
            m_marked[i] = m_marked[i] || checkpoint.marked != 0;
        }
    }

    void addBlocks()
    {
        const u64 blocks = m_index.blockKinds.size() / m_index.kinds.size();
        std::pair<u64, u64> blocksBefore;
        for (u32 i = 0; i < StreamMap::kStretches && blocks > 0; ++i) {
            if (i * stretchBytes() >= static_cast<double>(m_index.packetsEnd))
                break;
            const u64 first = blockAt(i * stretchBytes());
            const u64 last = std::min(blockAt((i + 1) * stretchBytes()), blocks - 1);
            const bool isAsBefore = std::exchange(blocksBefore, {first, last}) == std::pair(first, last) && i > 0;
            m_kindBytes[i] = isAsBefore ? m_kindBytes[i - 1] : kindBytesIn(first, last);
        }
    }

    std::map<u32, double> kindBytesIn(u64 firstBlock, u64 lastBlock) const
    {
        const u64 kinds = m_index.kinds.size();
        std::vector<std::pair<u32, double>> kindBytes;
        for (u32 kind = 0; kind < kinds; ++kind) {
            u64 bytes = 0;
            for (u64 block = firstBlock; block <= lastBlock; block += (lastBlock - firstBlock) / kBlocksSampled + 1)
                bytes += m_index.blockKinds[block * kinds + kind].bytes;
            if (bytes != 0)
                kindBytes.emplace_back(kind, static_cast<double>(bytes));
        }
        return thinned(kindBytes);
    }

    u32 stretchOf(u64 offset) const
    {
        return std::min(static_cast<u32>(static_cast<double>(offset) / stretchBytes()), StreamMap::kStretches - 1);
    }

    u64 blockAt(double offset) const
    {
        const u64 before = m_index.checkpoints.partitionPoint([offset](const Checkpoint& checkpoint, u64 /*number*/) {
            return static_cast<double>(valueOf(checkpoint.offset)) <= offset;
        });
        return (std::max<u64>(before, 1) - 1) * kCheckpointPackets / m_index.blockPackets;
    }

    const StreamIndex& m_index;
    StreamBrowser m_browser;
    u64 m_size;
    std::vector<std::map<u32, double>> m_kindBytes;
    std::vector<double> m_gapBytes;
    std::vector<bool> m_marked;
};

} // namespace

StreamMap mapStream(const std::shared_ptr<const StreamIndex>& index)
{
    return Mapper(index).run();
}

} // namespace unspool
