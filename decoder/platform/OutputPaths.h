#pragma once

// What output files and folders share.

#include "decoder/base/Message.h"

#include <filesystem>
#include <vector>

namespace unspool {

/// Renaming onto a link would replace the link, and not the file that it names. That file need not exist yet.
std::filesystem::path followLinks(std::filesystem::path path);

/// `-`, or another name of the same file.
bool isStandardOutput(const std::string& path);
/// That, a pipe or a device.
bool isStreamingOutput(const std::string& path);
/// Standard output, where that is a terminal.
bool isTerminalOutput(const std::string& path);

/// Throws Error if a path is one of the files `inputs`, under whatever name. As the path `-` is standard output, and as
/// an input it is standard input.
void refuseToOverwrite(const std::string& path, const Message& shownName, const std::vector<std::string>& inputs);

/// Returns once the names in a folder are on the disk. After a failure, errno says why. A folder that may be written
/// but not read cannot be synced, which is no failure.
bool syncFolder(const std::filesystem::path& folder);

/// For an errno value.
Error writeError(const Message& shownName, int code);

/// A name that says whose unfinished output it is.
std::string temporaryName(unsigned attempt);

} // namespace unspool
