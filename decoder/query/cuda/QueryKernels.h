#pragma once

// What DeviceProcessor launches. All of it only queues work.

#include "decoder/query/Processor.h"

#include <cuda_runtime_api.h>

namespace unspool::query {

/// How a task's indices are dealt out: each thread takes so many in a row.
struct Deal {
    static constexpr u32 kThreads = 128;

    u64 count = 0;
    u64 rows = 0;
    u32 perThread = 1;

    u32 blocks() const { return static_cast<u32>(divideUp(count, u64{perThread} * kThreads)); }
};

/// A task with a result leaves one for each block in `results`.
void launchTask(const Task& task, const Deal& deal, void* results, cudaStream_t stream);

struct SortJob {
    const u64* keys = nullptr;
    u32 count = 0;
    u32 bits = 0;
    u64* sortedKeys = nullptr;
    u32* indices = nullptr;
    u32* sortedIndices = nullptr;
};

/// With null scratch it only sets how many bytes that needs.
cudaError_t sortIndices(const SortJob& job, void* scratch, std::size_t& scratchBytes, cudaStream_t stream);

} // namespace unspool::query
