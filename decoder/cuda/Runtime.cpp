#include "decoder/cuda/Runtime.h"

namespace unspool {

void check(cudaError_t status)
{
    if (status == cudaSuccess)
        return;
    cudaGetLastError(); // Forgets the error, so that a later decode can try again.
    if (status == cudaErrorMemoryAllocation) {
        throw GpuError(Message(UNSPOOL_TEXT("Gpu", "The GPU is out of memory. Close other programs that use it, set a "
                                                   "lower GPU memory limit, or decode on the CPU.")));
    }
    throw GpuError(Message(UNSPOOL_TEXT("Gpu", "The GPU failed: %1 (%2). The CPU backends do not need it."),
                           cudaGetErrorString(status), cudaGetErrorName(status)));
}

void throwTooLittleMemory(const Message& what, u64 needed)
{
    throw GpuError(Message(UNSPOOL_TEXT("Gpu", "There is too little GPU memory for %1, which needs a limit of about %2 "
                                               "MiB. Allow more, or decode on the CPU."),
                           what, divideUp(needed, kMiB)));
}

void DeviceBuffer::reserve(u64 bytes, u64 most)
{
    if (bytes <= m_size)
        return;
    clear();
    const u64 size = greater(bytes, lesser(bytes + bytes / 4, most));
    void* data = nullptr;
    check(cudaMalloc(&data, size));
    m_data = static_cast<u8*>(data);
    m_size = size;
}

void DeviceBuffer::clear()
{
    if (m_data != nullptr)
        cudaFree(m_data);
    m_data = nullptr;
    m_size = 0;
}

void PinnedBuffer::reserve(u64 bytes)
{
    if (bytes <= size())
        return;
    clear();
    // Pinning huge pages that exist already is several times quicker than cudaHostAlloc, and leaves the driver's lock
    // free while they are made.
    PageBuffer pages;
    pages.reserve(bytes);
    for (u64 at = 0; at < pages.size(); at += 4 * kKiB)
        pages.data()[at] = 0;
    check(cudaHostRegister(pages.data(), pages.size(), cudaHostRegisterMapped));
    m_pages = std::move(pages);
}

const void* PinnedBuffer::onDevice()
{
    void* address = nullptr;
    check(cudaHostGetDevicePointer(&address, data(), 0));
    return address;
}

void PinnedBuffer::clear()
{
    if (data() != nullptr)
        cudaHostUnregister(data());
    m_pages.clear();
}

void Queue::copy(void* to, const void* from, u64 bytes) const
{
    if (bytes != 0)
        check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, m_stream));
}

void Queue::finish() const
{
    check(cudaGetLastError());
    check(cudaStreamSynchronize(m_stream));
}

double Event::secondsSince(const Event& earlier) const
{
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, earlier.m_event, m_event));
    return milliseconds / 1e3;
}

} // namespace unspool
