#pragma once

#include "decoder/cuda/DeviceClock.h"
#include "decoder/cuda/Kernels.h"

namespace unspool {

/// How a decode's device memory is shared out.
struct DeviceBudget {
    u64 total = 0;

    u64 stream() const { return total / 2; }
    u64 framing() const { return total / 8; }
    u64 counting() const { return total / 8; }
    u64 columns() const { return total / 6; }
    u64 registers() const { return total / 32; }
    u64 searching() const { return total / 32; }
};

struct DeviceShape {
    u32 multiprocessors = 0;
    u64 sharedBytes = 0;      ///< Of each.
    u32 capability = 0;       ///< Such as 90 for 9.0.
    bool hasWatchdog = false; ///< Then no kernel may run for more than about a second.
};

/// A decode as the stages on the device see it.
struct DeviceJob {
    DecodeJob& job;
    const Queue& queue;
    DeviceClock& clock;
    DeviceBudget budget;
    DeviceShape shape;

    WalkMemory framing;
    WalkMemory decoding;
    const FieldGroupCuts* fieldGroups = nullptr;
    const Cut* cuts = nullptr;
    const Slot* slots = nullptr;
    u32 entriesEach = 0; ///< See RowsJob::entries.

    StreamView stream; ///< Its `data` points to device memory.
};

/// Where a packet's counts and rows wait for their places.
struct SlotPlan {
    std::vector<Slot> slots;
    u32 entriesEach = 0;
};
SlotPlan slotsOf(const Plan& plan);

/// Copies a job's plan to the device, and fills in the members from `framing` to `entriesEach`.
void placePlan(DeviceJob& device, DeviceBuffer& memory);

} // namespace unspool
