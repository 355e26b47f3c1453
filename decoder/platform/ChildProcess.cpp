#include "decoder/platform/ChildProcess.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace unspool {

void confineThisChild(const ChildLimits& limits)
{
    const auto lower = [](auto resource, rlim_t most) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(limit.rlim_cur, most);
        setrlimit(resource, &limit);
    };
    setpgid(0, 0);
    lower(RLIMIT_CPU, limits.seconds);
    lower(RLIMIT_DATA, limits.memoryBytes);
    lower(RLIMIT_FSIZE, limits.fileBytes);
    lower(RLIMIT_CORE, 0);
}

void killConfinedChild(i64 processId)
{
    if (processId > 1)
        kill(-static_cast<pid_t>(processId), SIGKILL);
}

} // namespace unspool
