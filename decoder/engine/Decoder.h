#pragma once

#include "decoder/engine/Timing.h"
#include "decoder/index/StreamIndex.h"
#include "decoder/platform/Stream.h"
#include "decoder/schema/Layout.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

namespace unspool {

class Batch;
class Gpu;
struct Plan;

enum class Backend : u8 { Auto, Dictionary, Single, Threads, Cuda };

/// The name on the command line and in JSON.
constexpr const char* backendName(Backend backend)
{
    constexpr const char* names[] = {"auto", "dictionary", "single", "threads", "cuda"};
    return names[valueOf(backend)];
}

/// Compiles a layout to the tables that every backend runs.
std::shared_ptr<const Plan> compilePlan(std::shared_ptr<const Layout> layout);

/// Receives the columns that the backend produced, in host memory.
class BatchConsumer {
public:
    virtual ~BatchConsumer() = default;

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
    u32 chunkBytes = 0;         ///< What one thread frames from one guess.
    u64 windowBytes = 0;        ///< What a GPU frames at once.
    u64 batchBytes = 0;         ///< What a GPU turns into columns at once.
    bool portableCode = false;  ///< No vector instructions on the CPU; as little shared memory as any GPU has.
    u32 failGpuAtBatch = kNone; ///< Provokes a real CUDA allocation failure there.
};

struct DecodeOptions {
    Backend backend = Backend::Auto;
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
    Tuning tuning;
};

/// How often an element occurred, and for arrays of numbers, bytes and strings how many items they held in all.
struct Occurrences {
    u64 count = 0;
    u64 items = 0;
};

struct DecodeResult {
    std::shared_ptr<const StreamIndex> index; ///< Incomplete after a cancel.
    Backend backend = Backend::Single;        ///< The one that finished the stream; never Auto.
    u32 threads = 1;
    Message fallback; ///< Why `auto` left the GPU, if that failed.
    bool cancelled = false;
    Timing timing;

    // These cover what this call decoded, which is less than the stream with DecodeOptions::earlier.
    u64 digest = 0; ///< With DecodeOptions::digest.
    u64 columnBytes = 0;
    /// Bytes whose packet boundaries the GPU could not guess, so that one host thread found them in sequence.
    u64 bytesFramedOnHost = 0;
    std::vector<Occurrences> runs; ///< By run; see Plan::places.
};

struct GpuInfo {
    bool usable = false;
    Message reason; ///< Why not.
    std::string name;
    u64 memory = 0;
    int computeCapability = 0; ///< 90 for 9.0.
    /// What starting CUDA took. A process pays for it once, so a later Decoder reports the first one's.
    double startSeconds = 0;
};

/// Bytes a second.
struct GpuRates {
    double link = 0; ///< A pinned copy to the device.
    double copy = 0; ///< A copy on the device, read plus written.
};

/// Decodes streams. It holds what is worth keeping between decodes: the CUDA context, pinned buffers, and the last
/// stream's bytes on the device, so that the same Stream object decodes under another schema without a copy.
/// One thread uses it at a time.
class Decoder {
public:
    Decoder();
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Writes every column of every packet. Throws Error, also where the preamble does not frame.
    DecodeResult decode(const std::shared_ptr<const Plan>& plan, const std::shared_ptr<const Stream>& stream,
                        const DecodeOptions& options = {});

    /// Starts CUDA if it has not been tried yet.
    const GpuInfo& gpu();
    /// The GPU for work other than a decode, or null for the CPU. `auto` takes one that has started already. `cuda`
    /// waits for one and throws Error if there is none; it gets null only after a stop.
    Gpu* gpuFor(const DecodeOptions& options);
    /// Throws Error without a usable GPU.
    GpuRates measureGpu();
    /// Whether all of a stream's bytes are on the device.
    bool isOnDevice(const Stream& stream) const;
    /// Makes the next decode copy its stream to the device again.
    void forgetDeviceBytes();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace unspool
