#include "decoder/platform/ControlGroup.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <vector>

namespace unspool {
namespace {

struct Group {
    std::string folder;
    bool unified = false; ///< Version 2.
};

/// This process's group and all above it, since each of them may set a limit.
std::vector<Group> groupsOf(const std::string& membershipFile, const std::string& mount, const std::string& controller)
{
    std::vector<Group> groups;
    std::ifstream file(membershipFile);
    std::string id;
    std::string controllers;
    std::string path;
    while (std::getline(file, id, ':') && std::getline(file, controllers, ':') && std::getline(file, path)) {
        const bool unified = controllers.empty();
        if (!unified && (',' + controllers + ',').find(',' + controller + ',') == std::string::npos)
            continue;
        const std::string root = mount + (unified ? "" : '/' + controller);
        for (; path.size() > 1 && path.front() == '/'; path.resize(path.rfind('/')))
            groups.push_back({root + path, unified});
        groups.push_back({root, unified});
    }
    return groups;
}

/// Empty for `max` and -1, which mean no limit.
std::optional<u64> numberIn(const std::string& path, int position = 0)
{
    std::ifstream file(path);
    i64 number = -1;
    for (int i = 0; i <= position; ++i)
        file >> number;
    return file && number >= 0 ? std::optional<u64>(number) : std::nullopt;
}

void lower(std::optional<u64>& least, u64 value)
{
    least = std::min(least.value_or(value), value);
}

} // namespace

std::optional<u64> ControlGroup::cores() const
{
    std::optional<u64> least;
    for (const auto& [folder, unified] : groupsOf(m_membershipFile, m_mount, "cpu")) {
        const auto quota = numberIn(folder + (unified ? "/cpu.max" : "/cpu.cfs_quota_us"));
        const auto period = unified ? numberIn(folder + "/cpu.max", 1) : numberIn(folder + "/cpu.cfs_period_us");
        if (quota && period.value_or(0) > 0)
            lower(least, (*quota + *period - 1) / *period);
    }
    return least;
}

std::optional<u64> ControlGroup::freeMemory() const
{
    std::optional<u64> least;
    for (const auto& [folder, unified] : groupsOf(m_membershipFile, m_mount, "memory")) {
        auto limit = numberIn(folder + (unified ? "/memory.max" : "/memory.limit_in_bytes"));
        // Above `memory.high` the process lives, but is throttled almost to a halt.
        if (const auto high = unified ? numberIn(folder + "/memory.high") : std::nullopt)
            lower(limit, *high);
        if (!limit)
            continue;
        u64 used = numberIn(folder + (unified ? "/memory.current" : "/memory.usage_in_bytes")).value_or(0);
        const std::string prefix = unified ? "" : "total_";
        for (const char* cache : {"active_file", "inactive_file"})
            used -= std::min(used, numberAfter(folder + "/memory.stat", prefix + cache).value_or(0));
        lower(least, *limit - std::min(*limit, used));
    }
    return least;
}

std::optional<u64> numberAfter(const std::string& file, const std::string& key)
{
    std::ifstream lines(file);
    std::string word;
    u64 number = 0;
    while (lines >> word) {
        if (word == key && lines >> number)
            return number;
        lines.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return std::nullopt;
}

} // namespace unspool
