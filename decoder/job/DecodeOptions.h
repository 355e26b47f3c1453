#pragma once

#include "decoder/index/StreamIndex.h"
#include "decoder/schema/Layout.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace unspool {

class Batch;

enum class Backend : u8 { Auto, Dictionary, Single, Threads, Cuda };

/// The name on the command line and in JSON.
constexpr const char* backendName(Backend backend)
{
    constexpr const char* names[] = {"auto", "dictionary", "single", "threads", "cuda"};
    return names[valueOf(backend)];
}

/// What walks the packets: the plan's tables, or code that was generated from them.
enum class Tier : u8 { Auto, Tables, Generated };

/// The name on the command line and in JSON.
constexpr const char* tierName(Tier tier)
{
    constexpr const char* names[] = {"auto", "tables", "generated"};
    return names[valueOf(tier)];
}

/// Receives the columns that the backend produced, in host memory.
class BatchConsumer {
public:
    virtual ~BatchConsumer() = default;

    /// Called before a backend's first batch, and again if another takes over. `cuda` brings all on one thread.
    virtual void begin(Backend /*backend*/) {}

    /// Called for each batch, from several threads at once. What it returns, if anything, is then called in stream
    /// order, one at a time, while the batch still exists. Either may throw Error to end the decode.
    virtual std::function<void()> consume(const Batch& batch) = 0;

    /// The elements that it reads through Batch::valuesOf(), if those are all. A GPU then copies back no others.
    virtual std::optional<std::vector<NodeId>> onlyElements() const { return std::nullopt; }

    /// If so, a GPU copies nothing back: the batch points to the device, for work that is queued behind the decode.
    virtual bool staysOnDevice() const { return false; }
};

/// Consecutive packets, as an index of the stream knows them.
struct PacketRange {
    PacketNumber first{};
    ByteOffset begin{}; ///< Of the first packet.
    ByteOffset end{};   ///< Anywhere after the last packet's first byte, up to the next one's.
};

/// Sizes and paths that are chosen by measurement when left alone. Tests set them to reach every seam.
struct Tuning {
    u32 chunkBytes = 0;          ///< What one thread frames from one guess.
    u64 partitionBytes = 0;      ///< What a GPU frames or searches at once, and what a query caches as one.
    u64 batchBytes = 0;          ///< What a GPU turns into columns at once.
    bool portableCode = false;   ///< No vector instructions on the CPU; as little shared memory as any GPU has.
    u32 failGpuAtBatch = kNone;  ///< Provokes a real CUDA allocation failure there.
    u32 crashGpuAtBatch = kNone; ///< Provokes a real sticky CUDA error there, which lasts until the process ends.
    bool assumeWatchdog = false; ///< Bounds each kernel's work as for a GPU that drives a display.
};

struct DecodeOptions {
    Backend backend = Backend::Auto;
    /// `generated` waits for the compiler, and is an Error where there is none. `dictionary` has only the tables.
    Tier tier = Tier::Auto;
    u32 threads = 0;   ///< 0 for every core.
    u64 memory = 0;    ///< Bytes of host memory to work in; 0 for a share of what is free.
    u64 gpuMemory = 0; ///< The same on the device.
    bool digest = false;
    BatchConsumer* consumer = nullptr;
    std::stop_token stop;
    /// Called with all that is decoded so far: after the first batch, then about 20 times a second, on any thread but
    /// never on two at once.
    std::function<void(std::shared_ptr<const StreamIndex>)> onProgress;
    /// The index of the same stream when it was shorter, under the same plan. Only its end is decoded again.
    std::shared_ptr<const StreamIndex> earlier;
    /// Decodes just these packets, for the consumer. Rows count from their start, and the result's index is empty.
    std::optional<PacketRange> range;
    /// With `cuda`: once the GPU needs a restart, the CPU does its work as under `auto`. Otherwise that is an Error.
    bool survivesGpuLoss = false;
    Tuning tuning;

    /// `threads` with its default filled in, and 1 for the backends of one thread.
    u32 threadCount() const;
    /// `memory` with its default filled in.
    u64 memoryLimit() const;
};

} // namespace unspool
