#include "decoder/platform/FaultGuard.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>

#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace unspool {

/// The handler may take no lock, so slots form a list that only grows, and are used again rather than freed.
struct FaultGuard::Slot {
    std::atomic<u64> version = 0; ///< Odd while it guards a range.
    std::atomic<const u8*> begin = nullptr;
    std::atomic<u64> size = 0;
    std::atomic<int> descriptor = -1;
    std::atomic<u64> firstLost = 0;
    Slot* next = nullptr;
};

namespace {

std::atomic<FaultGuard::Slot*> slots = nullptr;
struct sigaction previousAction;
u64 pageSize = 0;

bool replaceWithZeros(FaultGuard::Slot& slot, std::uintptr_t address)
{
    const u64 version = slot.version;
    const u8* begin = slot.begin;
    const u64 size = slot.size;
    const u64 distance = address - reinterpret_cast<std::uintptr_t>(begin);
    if (version % 2 == 0 || distance >= size || slot.version != version)
        return false;

    const u64 offset = distance / pageSize * pageSize;
    u64 lowest = slot.firstLost;
    while (offset < lowest && !slot.firstLost.compare_exchange_weak(lowest, offset)) {
    }
    // All that follows a cut is gone, and one signal for it is much cheaper than one for each page.
    struct stat status {};
    const bool cut =
        fstat(slot.descriptor, &status) == 0 && S_ISREG(status.st_mode) && static_cast<u64>(status.st_size) <= offset;
    // The bare system call, since ThreadSanitizer takes mmap() for a write that races with the page's other readers.
    return syscall(SYS_mmap, begin + offset, cut ? size - offset : pageSize, long{PROT_READ},
                   long{MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED | MAP_NORESERVE}, -1L, 0L) != -1;
}

void onBusError(int signal, siginfo_t* info, void* context)
{
    const int savedErrno = errno;
    const bool isFault = info->si_code > 0;
    bool handled = false;
    for (FaultGuard::Slot* slot = slots; isFault && slot != nullptr && !handled; slot = slot->next)
        handled = replaceWithZeros(*slot, reinterpret_cast<std::uintptr_t>(info->si_addr));
    errno = savedErrno;
    if (handled)
        return;

    if (previousAction.sa_handler == SIG_DFL || (previousAction.sa_handler == SIG_IGN && isFault)) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    } else if ((previousAction.sa_flags & SA_SIGINFO) != 0) {
        previousAction.sa_sigaction(signal, info, context);
    } else if (previousAction.sa_handler != SIG_IGN) {
        previousAction.sa_handler(signal);
    }
}

/// Checked for each guard, since libraries such as Qt Test set handlers of their own.
void installHandler()
{
    struct sigaction action {};
    sigaction(SIGBUS, nullptr, &action);
    if (action.sa_sigaction == onBusError)
        return;
    pageSize = sysconf(_SC_PAGESIZE);
    previousAction = action;
    action = {};
    action.sa_sigaction = onBusError;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGBUS, &action, nullptr);
}

} // namespace

FaultGuard::FaultGuard(const u8* begin, u64 size, int descriptor)
{
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    installHandler();
    m_slot = slots;
    while (m_slot != nullptr && m_slot->version % 2 != 0)
        m_slot = m_slot->next;
    if (m_slot == nullptr) {
        m_slot = new Slot;
        m_slot->next = slots;
        slots = m_slot;
    }
    m_slot->begin = begin;
    m_slot->size = size;
    m_slot->descriptor = descriptor;
    m_slot->firstLost = ~u64{0};
    ++m_slot->version;
}

FaultGuard::~FaultGuard()
{
    ++m_slot->version;
}

u64 FaultGuard::firstLostOffset() const
{
    return m_slot->firstLost;
}

} // namespace unspool
