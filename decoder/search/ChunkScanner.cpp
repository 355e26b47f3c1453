#include "decoder/search/ChunkScanner.h"

#include "decoder/search/Sift.h"

#include <array>
#include <bit>

namespace unspool {
namespace {

/// All probes sift a block while it is in the nearest cache.
constexpr u64 kBlockBytes = 4 * kKiB;
/// Sifting looks at every byte, which no longer pays at a longer stride.
constexpr u64 kLongestSiftedStep = 8 * 8;

} // namespace

ChunkScanner::ChunkScanner(const SearchJob& job, std::vector<Match>& kept, u64 capacity, std::function<bool()> onFull)
    : m_job(job), m_tables(job.patterns().tables()), m_data(job.stream()->data()), m_size(job.stream()->size()),
      m_kept(kept), m_capacity(capacity), m_onFull(std::move(onFull)), m_keeps(capacity != 0)
{
    m_kept.clear();
}

u64 ChunkScanner::scan(u64 begin, u64 end)
{
    const bool sifts = m_job.step() <= kLongestSiftedStep && !m_job.options().tuning.portableCode && canSift();
    // A stop is looked for between blocks, so they shrink where one place can take long.
    const u64 blockBytes = m_job.patterns().worstWork() > 4096 ? 64 : kBlockBytes;
    for (u64 at = begin; at < end && !m_job.stopped(); at += blockBytes) {
        if (sifts)
            scanSifted(at, lesser(at + blockBytes, end));
        else
            scanEachPlace(at, lesser(at + blockBytes, end));
    }
    return m_count;
}

void ChunkScanner::scanEachPlace(u64 begin, u64 end)
{
    for (u64 bit = m_job.placeAt(begin) * m_job.step(); bit < 8 * end; bit += m_job.step())
        tryPlace(bit);
}

void ChunkScanner::scanSifted(u64 begin, u64 end)
{
    const u64 step = m_job.step();
    const u32 phases = step == 1 ? 8 : 1;
    std::array<u64, kBlockBytes / 64> bytesPassed{};
    const auto words = std::span(bytesPassed).first(divideUp(end - begin, 64));
    const u64 passed = sift(m_tables, m_data + begin, phases, words);
    if (passed == 0)
        return;
    if (!m_keeps && m_tables.siftingDecides && step <= 8 && (end - begin) % 64 == 0 && end + 4 <= m_size) {
        m_count += passed;
        return;
    }
    for (u64 i = 0; i < words.size(); ++i) {
        for (u64 word = words[i]; word != 0; word &= word - 1) {
            const u64 offset = begin + 64 * i + std::countr_zero(word);
            if (offset >= end || (step > 8 && 8 * offset % step != 0))
                continue;
            for (u32 phase = 0; phase < phases; ++phase)
                tryPlace(8 * offset + phase);
        }
    }
}

void ChunkScanner::tryPlace(u64 bit)
{
    KnownFill* const fill = m_tables.hasFill ? &m_fill : nullptr;
    MatchesAt found = matchesAt(m_tables, m_data, m_size, bit, fill);
    m_count += found.count;
    while (m_keeps && found.count != 0) {
        if (m_kept.size() == m_capacity) {
            m_keeps = m_onFull && m_onFull();
            if (!m_keeps)
                return;
            m_kept.clear();
        }
        m_kept.push_back({bit, found.first});
        found = found.count > 1 ? matchesAt(m_tables, m_data, m_size, bit, fill, found.first + 1) : MatchesAt();
    }
}

} // namespace unspool
