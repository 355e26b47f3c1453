#include "decoder/cuda/Runtime.h"

#include "decoder/cuda/Kernels.h"

#include <atomic>

namespace unspool {
namespace {

constexpr int kNoChoice = -1;

std::atomic<int> choice = kNoChoice;
std::atomic<cudaError_t> stickyError = cudaSuccess;

} // namespace

void throwIfLost()
{
    if (const cudaError_t status = stickyError; status != cudaSuccess)
        throw GpuError::sticky(std::string(cudaGetErrorString(status)) + " (" + cudaGetErrorName(status) + ')');
}

int chosenDevice()
{
    return greater(choice.load(), 0);
}

void chooseDevice(int device)
{
    choice = device;
}

cudaError_t bindThread()
{
    const int device = choice;
    return device == kNoChoice ? cudaSuccess : cudaSetDevice(device);
}

u64 freeDeviceBytes()
{
    std::size_t free = 0;
    std::size_t total = 0;
    check(bindThread());
    check(cudaMemGetInfo(&free, &total));
    return free;
}

void check(cudaError_t status)
{
    if (status == cudaSuccess)
        return;
    cudaGetLastError(); // Forgets the error, so that a later decode can try again.
    if (status == cudaErrorMemoryAllocation) {
        throw GpuError(Message(UNSPOOL_TEXT("Gpu", "The GPU is out of memory. Close other programs that use it, set a "
                                                   "lower GPU memory limit, or decode on the CPU.")));
    }
    // An error is sticky if the device reports one again once it has been forgotten.
    if (const cudaError_t again = cudaDeviceSynchronize(); again != cudaSuccess)
        stickyError = again;
    throwIfLost();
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
    check(bindThread());
    check(cudaMalloc(&data, size));
    m_data = static_cast<u8*>(data);
    m_size = size;
}

void DeviceBuffer::clear()
{
    if (m_data != nullptr) {
        bindThread();
        cudaFree(m_data);
    }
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
    check(bindThread());
    check(cudaHostRegister(pages.data(), pages.size(), cudaHostRegisterMapped));
    m_pages = std::move(pages);
}

const void* PinnedBuffer::onDevice()
{
    void* address = nullptr;
    check(bindThread());
    check(cudaHostGetDevicePointer(&address, data(), 0));
    return address;
}

void PinnedBuffer::clear()
{
    if (data() != nullptr) {
        bindThread();
        cudaHostUnregister(data());
    }
    m_pages.clear();
}

Queue::Queue()
{
    check(bindThread());
    check(cudaStreamCreateWithFlags(&m_stream, cudaStreamNonBlocking));
}

Queue::operator cudaStream_t() const
{
    bindThread(); // If that fails, so does the call that takes the stream.
    return m_stream;
}

void Queue::copy(void* to, const void* from, u64 bytes) const
{
    if (bytes != 0)
        check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, *this));
}

void Queue::finish() const
{
    check(cudaGetLastError());
    check(cudaStreamSynchronize(*this));
}

Event::Event()
{
    check(bindThread());
    check(cudaEventCreate(&m_event));
}

Event::~Event()
{
    bindThread();
    cudaEventDestroy(m_event);
}

void Event::wait() const
{
    check(bindThread());
    check(cudaEventSynchronize(m_event));
}

double Event::secondsSince(const Event& earlier) const
{
    float milliseconds = 0;
    check(bindThread());
    check(cudaEventElapsedTime(&milliseconds, earlier.m_event, m_event));
    return milliseconds / 1e3;
}

void provokeFailure(const Tuning& tuning, u32 batch, const Queue& queue)
{
    if (batch == tuning.failGpuAtBatch)
        DeviceBuffer().reserve(u64{1} << 50);
    if (batch == tuning.crashGpuAtBatch)
        crashDevice(queue);
}

} // namespace unspool
