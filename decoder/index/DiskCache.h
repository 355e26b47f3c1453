#pragma once

#include "decoder/base/Units.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace unspool {

/// What took long to make, in a folder that any number of programs use at once. An entry holds its whole key and a
/// checksum, so one that is damaged, or made for something else, is simply not found. Nothing here fails: it can be
/// made again.
class DiskCache {
public:
    static constexpr u64 kMostBytes = 256 * kMiB;

    /// With an empty path it keeps nothing. `mostBytes` is below 4 GiB.
    explicit DiskCache(std::filesystem::path folder, u64 mostBytes = kMostBytes);

    std::optional<std::string> find(std::string_view key) const;
    /// Makes room by removing the entries that were used longest ago.
    void store(std::string_view key, std::string_view content) const;

private:
    std::filesystem::path pathOf(std::string_view key) const;
    void prune() const;

    std::filesystem::path m_folder;
    u64 m_mostBytes;
};

} // namespace unspool
