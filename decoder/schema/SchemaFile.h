#pragma once

#include "decoder/base/Units.h"

#include <filesystem>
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

/// Reads a plain file, and adds its size to that of all the schema's files. Throws Error.
std::string readPartOfSchema(const std::string& path, const FileReader& readFile, u64& bytesOfAll);

/// The same for all paths that lead to one file.
std::filesystem::path identityOf(const std::filesystem::path& path);
/// The path of the file that another one names.
std::filesystem::path pathBeside(const std::filesystem::path& including, std::string name);

/// Throws Error if a schema of this many bytes is past the limit.
void checkSchemaSize(std::size_t bytes);

} // namespace unspool
