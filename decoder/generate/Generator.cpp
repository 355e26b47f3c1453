#include "decoder/generate/Generator.h"

#include "decoder/generate/PacketWriter.h"
#include "decoder/platform/System.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <tuple>

// The stream is cut into batches of a fixed number of packets. A packet depends only on the seed and its number, so
// threads make batches in any order, and the caller's thread writes them in turn.

namespace unspool {
namespace {

using generate::PacketWriter;
using generate::Random;
using generate::Recipe;

constexpr u64 kBatchBytes = 512 * kKiB;
constexpr u32 kFirstAttempts = 2000;
constexpr u32 kAttempts = 200;
constexpr u64 kTrialPackets = 32;
constexpr u64 kTrialPreambles = 32;

/// Independent random numbers for each purpose.
enum class Purpose : u64 { Preamble, Packet, Damage };

Random randomFor(u64 seed, Purpose purpose, u64 number)
{
    return Random(seed, 4 * number + valueOf(purpose));
}

/// What a few packets made beforehand show.
struct Trial {
    Random preambleRandom;
    std::vector<u8> preamble;
    /// Stands in for a packet that is not found in kAttempts, so that a hard schema cannot fail halfway.
    std::vector<u8> sparePacket;
    u64 meanBytes = 1;
    u64 switchesReached = 0;
    u64 deadEnds = 0;

    /// The lower the better. Huge packets come from a huge count in the preamble.
    auto cost() const { return std::tuple(meanBytes / (16 * kKiB), ~switchesReached, deadEnds); }
};

Trial runTrial(const Recipe& recipe, const GenerateOptions& options, u64 index, u32 attempts)
{
    Trial trial{randomFor(options.seed, Purpose::Preamble, index)};
    PacketWriter writer(recipe);
    const PacketWriter::Bytes preamble = writer.writePreamble(trial.preambleRandom);
    if (!preamble)
        throw Error(writer.explainFailure());
    trial.preamble.assign(preamble->begin(), preamble->end());
    writer.setTouring(true);
    u64 bytes = 0;
    u64 packets = 0;
    for (; packets < kTrialPackets && bytes < 4 * kBatchBytes; ++packets) {
        const PacketWriter::Bytes packet = writer.writePacket(
            packets, randomFor(options.seed, Purpose::Packet, packets), packets == 0 ? attempts : kAttempts);
        if (packets == 0 && !packet)
            throw Error(writer.explainFailure());
        if (packets == 0)
            trial.sparePacket.assign(packet->begin(), packet->end());
        bytes += packet ? packet->size() : trial.sparePacket.size();
    }
    trial.meanBytes = bytes / packets;
    trial.switchesReached = writer.switchesReached();
    trial.deadEnds = writer.deadEnds();
    return trial;
}

/// Packets cannot change the preamble, so of several the one is taken that suits them best.
Trial bestTrial(const Recipe& recipe, const GenerateOptions& options)
{
    if (recipe.layout.preamble == kNone)
        return runTrial(recipe, options, 0, kFirstAttempts);
    std::optional<Trial> best;
    for (u64 index = 0; index < kTrialPreambles && !(best && options.stop.stop_requested()); ++index) {
        const bool isLastHope = !best && (index + 1 == kTrialPreambles || options.stop.stop_requested());
        try {
            Trial trial = runTrial(recipe, options, index, isLastHope ? kFirstAttempts : kAttempts / 4);
            if (!best || trial.cost() < best->cost())
                best = std::move(trial);
        } catch (const Error&) {
            if (isLastHope)
                throw;
        }
    }
    return std::move(*best);
}

/// Spoils the packet that runs from `start` to the end of `bytes`.
void spoil(std::vector<u8>& bytes, std::size_t start, Random& random)
{
    const std::size_t length = bytes.size() - start;
    const auto at = bytes.begin() + static_cast<std::ptrdiff_t>(start + random.below(length));
    const i64 count = random.between(1, 8);
    switch (random.below(length > 1 ? 3 : 2)) {
    case 0:
        *at ^= static_cast<u8>(1U << random.below(8));
        break;
    case 1:
        std::generate_n(bytes.insert(at, count, 0), count, [&] { return static_cast<u8>(random.next()); });
        break;
    default:
        bytes.erase(at, at + std::min({count, static_cast<i64>(bytes.end() - at), static_cast<i64>(length - 1)}));
    }
}

struct Batch {
    std::vector<u8> bytes;
    std::vector<std::size_t> ends;
    std::vector<std::size_t> damaged; ///< Indices into `ends`.
    std::exception_ptr failure;
    bool isReady = false;
};

/// Makes batches on its own threads, a few ahead of the one that is taken.
class BatchMakers {
public:
    BatchMakers(const Recipe& recipe, const Trial& trial, const GenerateOptions& options)
        : m_recipe(recipe), m_trial(trial), m_options(options),
          m_batchPackets(std::max<u64>(kBatchBytes / trial.meanBytes, 1))
    {
        const u64 threads = options.threads != 0 ? options.threads : usableCores();
        m_ring.resize(std::min(2 * threads, options.size / (m_batchPackets * trial.meanBytes) + 1));
        while (m_threads.size() < std::min<u64>(threads, m_ring.size()))
            m_threads.emplace_back([this](const std::stop_token& done) { work(done); });
    }

    ~BatchMakers()
    {
        for (std::jthread& thread : m_threads)
            thread.request_stop();
    }

    /// Waits for the next batch, which stays the caller's until release().
    const Batch& take()
    {
        std::unique_lock lock(m_mutex);
        const Batch& batch = m_ring[m_released % m_ring.size()];
        m_made.wait(lock, [&] { return batch.isReady; });
        if (batch.failure)
            std::rethrow_exception(batch.failure);
        return batch;
    }

    void release()
    {
        const std::lock_guard lock(m_mutex);
        m_ring[m_released++ % m_ring.size()].isReady = false;
        m_freed.notify_one();
    }

private:
    void work(const std::stop_token& done)
    {
        std::optional<PacketWriter> writer;
        std::unique_lock lock(m_mutex);
        while (m_freed.wait(lock, done, [&] { return m_started < m_released + m_ring.size(); }) &&
               !done.stop_requested()) {
            const u64 index = m_started++;
            Batch& batch = m_ring[index % m_ring.size()];
            lock.unlock();
            try {
                if (!writer)
                    writer.emplace(m_recipe).writePreamble(m_trial.preambleRandom);
                fill(batch, index, *writer, done);
            } catch (...) {
                batch.failure = std::current_exception();
            }
            lock.lock();
            batch.isReady = true;
            m_made.notify_one();
        }
    }

    void fill(Batch& batch, u64 index, PacketWriter& writer, const std::stop_token& done) const
    {
        batch.bytes.clear();
        batch.ends.clear();
        batch.damaged.clear();
        writer.setTouring(index == 0);
        for (u64 number = index * m_batchPackets; number < (index + 1) * m_batchPackets; ++number) {
            if (batch.bytes.size() > m_options.size || done.stop_requested() || m_options.stop.stop_requested())
                return;
            const std::span<const u8> packet =
                writer.writePacket(number, randomFor(m_options.seed, Purpose::Packet, number), kAttempts)
                    .value_or(m_trial.sparePacket);
            const std::size_t start = batch.bytes.size();
            batch.bytes.insert(batch.bytes.end(), packet.begin(), packet.end());
            if (Random random = randomFor(m_options.seed, Purpose::Damage, number); random.chance(m_options.damage)) {
                spoil(batch.bytes, start, random);
                batch.damaged.push_back(batch.ends.size());
            }
            batch.ends.push_back(batch.bytes.size());
        }
    }

    const Recipe& m_recipe;
    const Trial& m_trial;
    const GenerateOptions& m_options;
    const u64 m_batchPackets;

    std::mutex m_mutex;
    std::condition_variable m_made;
    std::condition_variable_any m_freed;
    std::vector<Batch> m_ring;
    u64 m_started = 0;
    u64 m_released = 0;
    std::vector<std::jthread> m_threads; ///< Last, so that they end before what they use.
};

} // namespace

Generated generateStream(const Layout& layout, const GenerateOptions& options,
                         const std::function<void(std::span<const u8>)>& write)
{
    const Recipe recipe(layout, options.seed, options.noise);
    const Trial trial = bestTrial(recipe, options);
    Generated total;
    if (trial.preamble.size() > options.size)
        return total;
    if (!trial.preamble.empty())
        write(trial.preamble);
    total.bytes = trial.preamble.size();

    for (BatchMakers makers(recipe, trial, options);; makers.release()) {
        const Batch& batch = makers.take();
        if (options.stop.stop_requested())
            return total;
        const auto fitting = static_cast<std::size_t>(
            std::upper_bound(batch.ends.begin(), batch.ends.end(), options.size - total.bytes) - batch.ends.begin());
        if (fitting > 0) {
            write({batch.bytes.data(), batch.ends[fitting - 1]});
            total.packets += fitting;
            total.bytes += batch.ends[fitting - 1];
            total.damaged +=
                std::lower_bound(batch.damaged.begin(), batch.damaged.end(), fitting) - batch.damaged.begin();
        }
        if (fitting < batch.ends.size())
            return total;
    }
}

} // namespace unspool
