#pragma once

#include <string>
#include <string_view>

namespace unspool {

/// The first 64 KiB of a file, and the rest only if `isWanted` says so of those: it may be a stream of any size. Throws
/// Error if it cannot be read or is past the limit.
std::string readSchemaFile(const std::string& path, bool (*isWanted)(std::string_view head));

/// Throws Error if a schema of this many bytes is past the limit.
void checkSchemaSize(std::size_t bytes);

} // namespace unspool
