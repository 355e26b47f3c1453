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
};

/// A decode as the stages on the device see it.
struct DeviceJob {
    DecodeJob& job;
    const Queue& queue;
    DeviceClock& clock;
    DeviceBudget budget;
    u32 multiprocessors = 0;

    Tables tables;
    RegisterFiles frameRegisters;
    RegisterFiles decodeRegisters;
    const Slot* slots = nullptr;
    u32 tagRows = 0;

    StreamView stream; ///< Its `data` points to device memory.
};

/// Copies a job's plan to the device, and fills in the members from `tables` to `tagRows`.
void placePlan(DeviceJob& device, DeviceBuffer& memory);

} // namespace unspool
