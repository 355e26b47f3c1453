#pragma once

#include "decoder/base/Units.h"

#include <optional>
#include <string>

namespace unspool {

/// Which file a path names, and how far that has been written.
struct FileStamp {
    u64 device = 0;
    u64 inode = 0; ///< No other file gets it while this one is open.
    u64 size = 0;
    i64 modifiedSeconds = 0;
    i64 modifiedNanoseconds = 0;

    bool isSameFile(const FileStamp& other) const { return device == other.device && inode == other.inode; }
    bool operator==(const FileStamp&) const = default;
};

/// Nothing unless the path leads to a plain file.
std::optional<FileStamp> stampOf(const std::string& path);

/// A text that is another after any write to a file, also one that puts the time of modification back. Nothing unless
/// the path leads to the file of that stamp, as it was; or if it was written so lately that a write now might not show.
std::optional<std::string> versionOf(const std::string& path, const FileStamp& stamp);

} // namespace unspool
