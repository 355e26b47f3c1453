#pragma once

#include "decoder/base/Units.h"

#include <optional>
#include <string>

namespace unspool {

/// The limits that Linux control groups of either version, and so containers, put on this process.
class ControlGroup {
public:
    explicit ControlGroup(std::string membershipFile = "/proc/self/cgroup", std::string mount = "/sys/fs/cgroup")
        : m_membershipFile(std::move(membershipFile)), m_mount(std::move(mount))
    {
    }

    /// The processor quota, rounded up to whole cores.
    std::optional<u64> cores() const;
    /// What is left under the memory limits. Cached files count as free, since the kernel drops them on demand.
    std::optional<u64> freeMemory() const;

private:
    std::string m_membershipFile;
    std::string m_mount;
};

/// The number after `key` in a file of lines such as `MemAvailable: 12 kB`.
std::optional<u64> numberAfter(const std::string& file, const std::string& key);

} // namespace unspool
