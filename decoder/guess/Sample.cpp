#include "decoder/guess/Sample.h"

#include "decoder/platform/ThreadPool.h"

#include <array>
#include <cmath>
#include <numeric>

namespace unspool::guess {
namespace {

constexpr u32 kContexts = 4;

/// Lowers each cost to what a model needs that counts `symbolAt()`: a byte, plus 256 times its context.
template <class Symbol>
void lowerCosts(const u8* data, std::span<u8> costs, Symbol symbolAt)
{
    std::array<u32, std::size_t{kContexts} * 256> counts{};
    for (std::size_t i = 0; i < costs.size(); ++i)
        ++counts[symbolAt(data + i)];
    std::array<u8, counts.size()> prices{};
    for (std::size_t first = 0; first < counts.size(); first += 256) {
        const double total = std::accumulate(&counts[first], &counts[first] + 256, 128.0);
        for (std::size_t i = first; i < first + 256; ++i)
            prices[i] = static_cast<u8>(lesser(255.0, Sample::kCostsInBit * std::log2(total / (counts[i] + 0.5))));
    }
    for (std::size_t i = 0; i < costs.size(); ++i)
        costs[i] = lesser(costs[i], prices[symbolAt(data + i)]);
}

} // namespace

Sample::Sample(std::shared_ptr<const Stream> stream, u64 mostBytes, bool isWholeStream)
    : m_stream(std::move(stream)), m_size(static_cast<u32>(lesser(mostBytes, m_stream->size()))),
      m_knowsEnd(isWholeStream), m_costs(m_size + 2 * kMargin)
{
    const std::span<u8> costs(m_costs.data() + kMargin, m_size);
    std::fill(costs.begin(), costs.end(), 8 * kCostsInBit);
    lowerCosts(data(), costs, [](const u8* at) { return *at; });
    std::array<u32, 256> contextOfStep{};
    for (u32 step = 1; step < 256; ++step) {
        const u32 size = lesser(step, 256 - step);
        contextOfStep[step] = 256 * (1 + (size > 2 ? 1 : 0) + (size > 16 ? 1 : 0));
    }
    for (const std::ptrdiff_t stride : {1, 2, 4}) {
        lowerCosts(data(), costs, [&](const u8* at) {
            return contextOfStep[static_cast<u8>(at[-stride] - at[-2 * stride])] + static_cast<u8>(*at - at[-stride]);
        });
    }
    m_bitsPerByte = std::accumulate(costs.begin(), costs.end(), 0.0) / kCostsInBit / greater(m_size, 1U);
}

void Effort::forEach(u64 count, const std::function<void(u64)>& work) const
{
    inParallel(count, threads, [&](u64 index) {
        if (!stop.stop_requested())
            work(index);
    });
}

} // namespace unspool::guess
