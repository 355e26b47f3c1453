#include "decoder/search/SearchJob.h"

#include <algorithm>

namespace unspool {

SearchJob::SearchJob(std::shared_ptr<const Stream> stream, const SearchRequest& request, const DecodeOptions& options)
    : m_stream(std::move(stream)), m_request(request), m_options(options), m_memory(options.memoryLimit()),
      m_threads(options.threadCount()), m_step(request.anyBit ? 1 : 8 * request.stride),
      m_end(lesser(request.end, m_stream->size())),
      m_listedEnd(request.onMatches ? request.firstListed + lesser(request.mostListed, ~request.firstListed) : 0),
      m_nextListed(request.firstListed)
{
    if (request.stride == 0 || request.stride > SearchRequest::kLongestStride) {
        throw Error(Message(UNSPOOL_TEXT("Search", "A stride is from 1 to %1 bytes, not %2."),
                            SearchRequest::kLongestStride, request.stride));
    }
}

double SearchJob::now() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

u64 SearchJob::listCapacity(u64 bytes) const
{
    if (m_options.tuning.batchBytes != 0)
        return divideUp(m_options.tuning.batchBytes, sizeof(Match));
    return std::clamp(bytes, 4 * kKiB, 4 * kMiB) / sizeof(Match);
}

SearchJob::Range SearchJob::wanted(u64 count) const
{
    const auto inChunk = [&](u64 number) { return lesser(number - lesser(number, m_matches), count); };
    return {inChunk(m_nextListed), inChunk(m_listedEnd)};
}

void SearchJob::list(u64 first, std::span<const Match> matches)
{
    const Range range = wanted(first + matches.size());
    if (range.empty())
        return;
    // Bytes lost from the file read as zeros, and must not be reported as matches.
    m_stream->verify();
    m_request.onMatches(matches.subspan(range.first - first, range.end - range.first));
    m_nextListed = m_matches + range.end;
}

void SearchJob::commit(u64 end, u64 count)
{
    m_cursor = end;
    m_matches += count;
    if (!mayStayMapped() && (done() || end >= m_released + lesser(m_memory / 16, 64 * kMiB))) {
        m_stream->release(m_released, end - m_released);
        m_released = end;
    }
    if (const double time = now(); time >= m_nextProgress) {
        m_nextProgress = time + 0.05;
        m_stream->verify();
        if (m_request.onProgress)
            m_request.onProgress({m_cursor, m_matches});
    }
}

} // namespace unspool
