// A stage works in rounds. For a file, scouts first run through the round's chunks side by side, each from a guessed
// start. Then one thread takes the chunks in order, and is quick about each whose scout proves right. Last, threads
// copy the units side by side. So the result is always that of one unwrapper that reads it all.

#include "decoder/source/Stage.h"

#include "decoder/platform/ThreadPool.h"

#include <algorithm>

namespace unspool {
namespace {

constexpr LossCause kEndless{"too-long", UNSPOOL_TEXT("Carrier", "a record is longer than the limit of 64 MiB")};

bool isFile(const Stream& stream)
{
    return stream.provenance() == nullptr || !stream.provenance()->file;
}

/// Such a carrier passes units on as they are, whether or not they are joined already.
bool onlyJoins(const Carrier& carrier)
{
    return carrier.givesStreams && carrier.describe == nullptr;
}

Input inputOf(const Stream& file, u64 begin, u64 end, u64 ahead)
{
    Input in{.data = file.data(), .begin = begin, .end = end, .ahead = ahead, .seams = {}};
    if (file.provenance() != nullptr)
        in.seams = file.provenance()->seams;
    return in;
}

} // namespace

Stage::Stage(const Carrier& carrier, Starter start, const Stream& input, std::shared_ptr<Allowance> allowance)
    : m_carrier(carrier), m_start(std::move(start)), m_allowance(std::move(allowance)), m_readsFile(isFile(input)),
      m_joins(!m_readsFile && (carrier.joinsInput || (input.provenance()->isJoined && !onlyJoins(carrier)))),
      m_keepsTimes(carrier.givesTime || (!m_readsFile && input.provenance()->times != nullptr)),
      m_gatherer(carrier, m_keepsTimes, m_allowance, input.size())
{
    if (input.provenance() != nullptr)
        m_holes = input.provenance()->holes(input.size());
}

bool Stage::canGoOn(const Stream& input) const
{
    return !m_isFinished && !m_joins && (m_keepsTimes || m_readsFile || input.provenance()->times == nullptr);
}

Stage::Pace Stage::paceFor(const Stream& input, const UnwrapOptions& options) const
{
    const u32 threads = threadsToUse(options.threads);
    if (options.chunkBytes != 0)
        return {threads, options.chunkBytes};
    // One thread keeps its chunk in the cache from the carrier to the copy. Several each fill whole huge pages.
    const u64 most = threads == 1 ? 256 * kKiB : 4 * kMiB;
    return {threads, std::clamp(lesser(options.memory / 64, input.size() / 2) / threads, 64 * kKiB, most)};
}

Unwrapper& Stage::unwrapperOf(u32 channel, const Stream& input)
{
    if (channel >= m_unwrappers.size())
        m_unwrappers.resize(channel + 1);
    if (!m_unwrappers[channel])
        m_unwrappers[channel] = m_start(m_readsFile ? nullptr : &input.provenance()->channels[channel]);
    return *m_unwrappers[channel];
}

std::shared_ptr<const Stream> Stage::advance(const std::shared_ptr<const Stream>& input, const UnwrapOptions& options)
{
    if (m_joins && (!m_joined || !m_joined->bytes()))
        m_joined.emplace(input, m_allowance, options);
    if (m_joins && !m_joined->bytes())
        return nullptr;
    const Stream& bytes = m_joins ? *m_joined->bytes() : *input;
    const Pace pace = paceFor(*input, options);
    m_chunks.resize(pace.threads == 1 ? 1 : 2 * pace.threads);

    const u64 total = m_readsFile ? input->size() : input->units().count;
    const auto offsetShown = [&] { return m_readsFile ? m_shown : input->units().beginOf(m_shown); };
    for (u64 released = 0; m_shown < total;) {
        if (options.stop.stop_requested())
            return nullptr;
        const std::size_t chunks = m_readsFile ? takeFromFile(*input, pace) : takeUnits(*input, pace);
        m_gatherer.append({m_chunks.data(), chunks}, bytes, *input, pace.threads);
        if (bytes.size() > options.memory / 4 && offsetShown() >= released + lesser(options.memory / 16, 64 * kMiB)) {
            bytes.release(m_joins ? 0 : released, m_joins ? bytes.size() : offsetShown() - released);
            released = offsetShown();
        }
        if (options.onProgress)
            options.onProgress(static_cast<double>(m_shown) / static_cast<double>(total));
    }
    // Joined channels are sorted anew when the file has grown, so nothing in them can be awaited.
    if ((!options.growing || m_joins) && !std::exchange(m_isFinished, true))
        finish(*input, bytes);
    // Bytes lost from the file read as zeros, and must not become units.
    input->verify();
    m_chunks.clear();
    m_joined.reset();
    const bool knowsDate = std::all_of(m_unwrappers.begin(), m_unwrappers.end(),
                                       [](const auto& unwrapper) { return !unwrapper || unwrapper->knowsDate(); });
    return m_gatherer.snapshot(input, knowsDate);
}

std::size_t Stage::takeFromFile(const Stream& input, const Pace& pace)
{
    Unwrapper& unwrapper = unwrapperOf(0, input);
    const auto hole = std::upper_bound(m_holes.begin(), m_holes.end(), m_shown);
    const u64 size = hole != m_holes.end() ? *hole : input.size();
    const bool followsHole = hole != m_holes.begin() && hole[-1] == m_shown;
    // Scouts need to know the file's header.
    const bool isFirst = m_shown == 0 || followsHole;
    const u64 count = isFirst ? 1 : lesser<u64>(m_chunks.size(), divideUp(size - m_shown, pace.chunkBytes));
    const u64 chunkBytes = isFirst ? lesser(pace.chunkBytes, 256 * kKiB) : pace.chunkBytes;
    const auto beginOf = [&](u64 chunk) { return lesser(m_shown + chunk * chunkBytes, size); };
    inParallel(count, pace.threads, [&](u64 i) {
        m_chunks[i].start(m_carrier, m_keepsTimes);
        if (chunkBytes >= 64 * kKiB)
            input.prefetch(beginOf(i), chunkBytes);
        if (count > 1)
            m_chunks[i].scout(unwrapper, inputOf(input, beginOf(i), beginOf(i + 1), size));
    });
    for (u64 i = 0; i < count; ++i) {
        const u64 end = beginOf(i + 1);
        Input in = inputOf(input, m_taken, end, size);
        in.afterLoss = followsHole;
        m_taken = m_chunks[i].takeScouted(unwrapper, in);
        if (end - m_taken > 2 * kLongestUnit) {
            m_chunks[i].writerFor(kNone, kNoTime).passOver(kEndless, {m_taken, end - m_taken});
            m_taken = end;
        }
    }
    m_shown = beginOf(count);
    if (m_shown == size && size != input.size())
        endFile(m_chunks[count - 1], input, size);
    return count;
}

std::size_t Stage::takeUnits(const Stream& input, const Pace& pace)
{
    constexpr u64 kWeightOfUnit = 32;
    const UnitList units = input.units();
    const i64* const times = input.provenance()->times;
    std::size_t count = 0;
    for (; count < m_chunks.size() && m_shown < units.count; ++count) {
        Chunk& chunk = m_chunks[count];
        chunk.start(m_carrier, m_keepsTimes);
        for (u64 weight = 0; weight < pace.chunkBytes && m_shown < units.count; ++m_shown) {
            const UnitMark mark = units.marks[m_shown];
            const u64 begin = units.beginOf(m_shown);
            const u64 end = mark.kind() != UnitKind::Empty ? mark.end() : begin;
            const Input in =
                m_joins ? m_joined->arrive(mark.channel())
                        : Input{input.data(), begin, end, true, true, mark.kind() == UnitKind::AfterLoss, end, {}};
            const u64 taken = chunk.take(unwrapperOf(mark.channel(), input), in, mark.channel(),
                                         times != nullptr ? times[m_shown] : kNoTime);
            if (m_joins)
                m_joined->took(mark.channel(), taken);
            weight += end - begin + kWeightOfUnit;
        }
    }
    return count;
}

void Stage::endFile(Chunk& chunk, const Stream& input, u64 end)
{
    Input rest = inputOf(input, m_taken, end, end);
    rest.ends = true;
    m_taken = chunk.take(unwrapperOf(0, input), rest);
}

void Stage::finish(const Stream& input, const Stream& bytes)
{
    Chunk& chunk = m_chunks.front();
    chunk.start(m_carrier, m_keepsTimes);
    if (m_readsFile)
        endFile(chunk, input, input.size());
    for (u32 channel = 0; channel < m_unwrappers.size(); ++channel) {
        if (m_unwrappers[channel]) {
            chunk.finish(*m_unwrappers[channel], bytes.data(), m_readsFile ? kNone : channel,
                         m_readsFile ? kNoTime : input.provenance()->channels[channel].lastTime);
        }
    }
    m_gatherer.append({&chunk, 1}, bytes, input, 1);
}

} // namespace unspool
