#include "decoder/generate/Generator.h"

#include "decoder/generate/PacketWriter.h"
#include "decoder/platform/OrderedPipeline.h"
#include "decoder/platform/ThreadPool.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <optional>
#include <tuple>

// The stream is cut into batches of a fixed number of packets. A packet depends only on the seed and its number, so
// threads make batches in any order, and write them in turn.

namespace unspool {
namespace {

using generate::PacketWriter;
using generate::PreparedLayout;
using generate::Random;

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

Trial runTrial(const PreparedLayout& prepared, const GenerateOptions& options, u64 index, u32 attempts)
{
    Trial trial{randomFor(options.seed, Purpose::Preamble, index)};
    PacketWriter writer(prepared);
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
Trial bestTrial(const PreparedLayout& prepared, const GenerateOptions& options)
{
    if (prepared.layout.preamble == kNone)
        return runTrial(prepared, options, 0, kFirstAttempts);
    std::optional<Trial> best;
    for (u64 index = 0; index < kTrialPreambles && !(best && options.stop.stop_requested()); ++index) {
        const bool isLastHope = !best && (index + 1 == kTrialPreambles || options.stop.stop_requested());
        try {
            Trial trial = runTrial(prepared, options, index, isLastHope ? kFirstAttempts : kAttempts / 4);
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

/// On a cache line of its own, since a worker writes to it for each packet.
struct alignas(64) Batch {
    std::vector<u8> bytes;
    std::vector<std::size_t> ends;
    std::vector<std::size_t> damaged; ///< Indices into `ends`.

    void clear()
    {
        bytes.clear();
        ends.clear();
        damaged.clear();
    }

    void add(std::span<const u8> packet, Random random, double damage)
    {
        const std::size_t start = bytes.size();
        bytes.insert(bytes.end(), packet.begin(), packet.end());
        if (random.chance(damage)) {
            spoil(bytes, start, random);
            damaged.push_back(ends.size());
        }
        ends.push_back(bytes.size());
    }
};

} // namespace

Generated generateStream(const Layout& layout, const GenerateOptions& options,
                         const std::function<void(std::span<const u8>)>& write)
{
    if (layout.needsUnits()) {
        throw Error(Message(UNSPOOL_TEXT("Generator", "This schema reads a carrier's units, and only plain streams can "
                                                      "be generated.")));
    }
    const PreparedLayout prepared(layout, options.seed, options.noise);
    const Trial trial = bestTrial(prepared, options);
    Generated total;
    if (trial.preamble.size() > options.size)
        return total;
    if (!trial.preamble.empty())
        write(trial.preamble);
    total.bytes = trial.preamble.size();

    const u32 threads = threadsToUse(options.threads);
    const u64 batchPackets = std::max<u64>(kBatchBytes / trial.meanBytes, 1);
    std::vector<Batch> slots(std::min(2 * u64{threads}, options.size / (batchPackets * trial.meanBytes) + 1));
    std::vector<std::unique_ptr<PacketWriter>> writers(threads);
    std::atomic<bool> isFull = false;
    const auto make = [&](u64 index, u32 worker) {
        std::unique_ptr<PacketWriter>& writer = writers[worker];
        if (!writer) {
            writer = std::make_unique<PacketWriter>(prepared);
            writer->writePreamble(trial.preambleRandom);
        }
        writer->setTouring(index == 0);
        Batch& batch = slots[index % slots.size()];
        batch.clear();
        for (u64 number = index * batchPackets; number < (index + 1) * batchPackets; ++number) {
            if (batch.bytes.size() > options.size || isFull || options.stop.stop_requested())
                return;
            batch.add(writer->writePacket(number, randomFor(options.seed, Purpose::Packet, number), kAttempts)
                          .value_or(trial.sparePacket),
                      randomFor(options.seed, Purpose::Damage, number), options.damage);
        }
    };
    const auto commit = [&](u64 index) {
        if (options.stop.stop_requested())
            return false;
        const Batch& batch = slots[index % slots.size()];
        const auto fitting = static_cast<std::size_t>(
            std::upper_bound(batch.ends.begin(), batch.ends.end(), options.size - total.bytes) - batch.ends.begin());
        if (fitting > 0) {
            write({batch.bytes.data(), batch.ends[fitting - 1]});
            total.packets += fitting;
            total.bytes += batch.ends[fitting - 1];
            total.damaged +=
                std::lower_bound(batch.damaged.begin(), batch.damaged.end(), fitting) - batch.damaged.begin();
        }
        isFull = fitting < batch.ends.size();
        return !isFull;
    };
    runInOrder(~u64{0}, threads, slots.size(), make, commit);
    return total;
}

} // namespace unspool
