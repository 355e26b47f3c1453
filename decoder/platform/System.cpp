#include "decoder/platform/System.h"

#include "decoder/base/HostDevice.h"
#include "decoder/platform/ControlGroup.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <new>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

namespace unspool {
namespace {

std::string processorFact(std::string_view name)
{
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);) {
        if (const auto colon = line.find(": "); line.starts_with(name) && colon != std::string::npos)
            return line.substr(colon + 2);
    }
    return {};
}

} // namespace

u32 usableCores()
{
    static const std::optional<u64> quota = ControlGroup().cores();
    std::array<cpu_set_t, 8> set{}; // One set holds only 1,024 processors.
    const u64 cores = sched_getaffinity(0, sizeof set, set.data()) == 0 ? CPU_COUNT_S(sizeof set, set.data())
                                                                        : sysconf(_SC_NPROCESSORS_ONLN);
    return std::max<u64>(1, std::min(cores, quota.value_or(cores)));
}

u64 freeMemory()
{
    const auto kibibytes = numberAfter("/proc/meminfo", "MemAvailable:");
    const u64 available = kibibytes ? *kibibytes * kKiB : sysconf(_SC_AVPHYS_PAGES) * sysconf(_SC_PAGESIZE);
    return std::min(available, ControlGroup().freeMemory().value_or(available));
}

u64 coreCacheBytes()
{
    const long bytes = sysconf(_SC_LEVEL2_CACHE_SIZE);
    return bytes > 0 ? static_cast<u64>(bytes) : kMiB;
}

void reserveStandardStreams()
{
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

void giveLargeBlocksBack()
{
    constexpr int kLargeBlock = 8 << 20;
    mallopt(M_MMAP_THRESHOLD, kLargeBlock);
    mallopt(M_TRIM_THRESHOLD, 2 * kLargeBlock);
}

std::string processorName()
{
    return processorFact("model name");
}

std::string processorFeatures()
{
    // As x86 and Arm call them.
    const std::string flags = processorFact("flags");
    return flags.empty() ? processorFact("Features") : flags;
}

std::string nvidiaDriverRelease()
{
    std::string release;
    std::ifstream("/sys/module/nvidia/version") >> release;
    return release;
}

PageBuffer& PageBuffer::operator=(PageBuffer&& other) noexcept
{
    if (this != &other) {
        clear();
        m_data = std::exchange(other.m_data, nullptr);
        m_size = std::exchange(other.m_size, 0);
    }
    return *this;
}

void PageBuffer::reserve(u64 bytes)
{
    if (bytes <= m_size)
        return;
    clear();
    if (bytes > ~u64{0} / 2)
        throw std::bad_alloc();

    // The kernel uses a huge page only for an aligned stretch of its size, so take more and trim both ends.
    constexpr u64 kHugePage = 2 * kMiB;
    const bool huge = bytes >= kHugePage;
    const u64 unit = huge ? kHugePage : sysconf(_SC_PAGESIZE);
    const u64 size = roundUp(bytes, unit);
    const u64 slack = huge ? unit : 0;
    void* mapping = mmap(nullptr, size + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        throw std::bad_alloc();
    const auto address = reinterpret_cast<u64>(mapping);
    const u64 before = roundUp(address, unit) - address;
    m_data = static_cast<u8*>(mapping) + before;
    m_size = size;
    if (huge) {
        if (before > 0)
            munmap(mapping, before);
        munmap(m_data + size, slack - before);
        madvise(m_data, size, MADV_HUGEPAGE);
    }
}

void PageBuffer::clear()
{
    if (m_data != nullptr)
        munmap(std::exchange(m_data, nullptr), std::exchange(m_size, 0));
}

} // namespace unspool
