#include "decoder/platform/InParallel.h"

#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace unspool {

u32 inParallel(u64 count, u32 threads, const std::function<void(u64)>& work)
{
    std::atomic<u64> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto loop = [&] {
        try {
            for (u64 index = next++; index < count && !failed; index = next++)
                work(index);
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    };
    std::vector<std::jthread> helpers;
    try {
        for (u64 i = 1; i < threads && i < count; ++i)
            helpers.emplace_back(loop);
    } catch (const std::system_error&) {
        // The system has no more threads to give. Those that started do the work.
    }
    const auto started = static_cast<u32>(helpers.size() + 1);
    loop();
    helpers.clear();
    if (failure)
        std::rethrow_exception(failure);
    return started;
}

} // namespace unspool
