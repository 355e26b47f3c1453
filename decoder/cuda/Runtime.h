#pragma once

// Owning wrappers for what the CUDA runtime hands out.

#include "decoder/job/Gpu.h"
#include "decoder/platform/System.h"

#include <cuda_runtime_api.h>
#include <nvtx3/nvToolsExt.h>

namespace unspool {

/// Throws GpuError for anything but success.
void check(cudaError_t status);
/// Throws the sticky error that this process has had, if any.
void throwIfLost();

/// CUDA's number for the device that this process uses. It is 0 unless one is chosen.
int chosenDevice();
void chooseDevice(int device);
/// CUDA keeps a current device for each thread. This makes it the chosen one, and all in this file calls it, also a
/// Queue that is passed to CUDA.
cudaError_t bindThread();

u64 freeDeviceBytes();

/// The memory limit leaves too little for `what`.
[[noreturn]] void throwTooLittleMemory(const Message& what, u64 needed);

class DeviceBuffer {
public:
    DeviceBuffer() = default;
    DeviceBuffer(const DeviceBuffer&) = delete;
    DeviceBuffer& operator=(const DeviceBuffer&) = delete;
    ~DeviceBuffer() { clear(); }

    u8* data() const { return m_data; }
    u64 size() const { return m_size; }

    /// Grows to at least `bytes`, and then loses its contents. It takes some more than asked, but not past `most`.
    void reserve(u64 bytes, u64 most = 0);
    void clear();

private:
    u8* m_data = nullptr;
    u64 m_size = 0;
};

/// Host memory that the device can copy from and to while the host goes on.
class PinnedBuffer {
public:
    PinnedBuffer() = default;
    PinnedBuffer(const PinnedBuffer&) = delete;
    PinnedBuffer& operator=(const PinnedBuffer&) = delete;
    ~PinnedBuffer() { clear(); }

    u8* data() { return m_pages.data(); }
    const u8* data() const { return m_pages.data(); }
    u64 size() const { return m_pages.size(); }
    /// Its address for kernels.
    const void* onDevice();
    void reserve(u64 bytes);
    void clear();

private:
    PageBuffer m_pages;
};

/// Cuts arrays out of one buffer. Without a buffer it only measures them.
class Carver {
public:
    explicit Carver(u8* buffer = nullptr) : m_buffer(buffer) {}

    template <class T>
    T* take(u64 count)
    {
        T* const array = m_buffer != nullptr ? reinterpret_cast<T*>(m_buffer + m_used) : nullptr;
        m_used += roundUp(count * sizeof(T), 128);
        return array;
    }

    u64 used() const { return m_used; }

private:
    u8* m_buffer;
    u64 m_used = 0;
};

class Queue {
public:
    Queue();
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;
    ~Queue() { cudaStreamDestroy(*this); }

    operator cudaStream_t() const;
    void copy(void* to, const void* from, u64 bytes) const;
    void zero(void* to, u64 bytes) const { check(cudaMemsetAsync(to, 0, bytes, *this)); }
    /// Waits for all that was queued, and reports a launch or a kernel that failed.
    void finish() const;

private:
    cudaStream_t m_stream = nullptr;
};

class Event {
public:
    Event();
    Event(const Event&) = delete;
    Event& operator=(const Event&) = delete;
    ~Event();

    void record(const Queue& queue) { check(cudaEventRecord(m_event, queue)); }
    void wait() const;
    /// Makes a queue wait instead of the host.
    void holdBack(const Queue& queue) const { check(cudaStreamWaitEvent(queue, m_event)); }
    double secondsSince(const Event& earlier) const;

private:
    cudaEvent_t m_event = nullptr;
};

/// Fails for real where the tuning asks for that at this batch.
void provokeFailure(const Tuning& tuning, u32 batch, const Queue& queue);

/// Names a stretch of host time in Nsight's profilers.
class ProfiledRange {
public:
    explicit ProfiledRange(const char* name) { nvtxRangePushA(name); }
    ProfiledRange(const ProfiledRange&) = delete;
    ProfiledRange& operator=(const ProfiledRange&) = delete;
    ~ProfiledRange() { nvtxRangePop(); }
};

} // namespace unspool
