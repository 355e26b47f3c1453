#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace unspool {

/// The first 64 KiB of a file, and the rest only if `isWanted` says so of those: it may be a stream of any size. Throws
/// Error if it cannot be read or is past the limit.
std::string readSchemaFile(const std::string& path, bool (*isWanted)(std::string_view head));

/// Gives the bytes of a further file that a schema is made of, such as an included one. Throws Error.
using FileReader = std::function<std::string(const std::string& path)>;

/// The FileReader for files as they are on the disk.
std::string readFurtherFile(const std::string& path);

/// Throws Error if a schema of this many bytes is past the limit.
void checkSchemaSize(std::size_t bytes);

} // namespace unspool
