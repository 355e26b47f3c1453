#include "decoder/schema/SchemaFile.h"

#include "decoder/base/Message.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/TextFile.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace unspool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHeadBytes = 64 * kKiB;

/// Appends up to `most` bytes.
void append(std::ifstream& file, std::string& bytes, std::size_t most)
{
    const std::size_t had = bytes.size();
    bytes.resize(had + most);
    file.read(bytes.data() + had, static_cast<std::streamsize>(most));
    bytes.resize(had + static_cast<std::size_t>(file.gcount()));
    if (!file.is_open() || file.bad())
        throw Error(
            Message(UNSPOOL_TEXT("Schema", "The file cannot be read: %1."), std::generic_category().message(errno)));
}

} // namespace

std::string readSchemaFile(const std::string& path, bool (*isWanted)(std::string_view head))
{
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    append(file, bytes, kHeadBytes);
    if (!file || !isWanted(bytes))
        return bytes;
    std::error_code noSize;
    const std::uintmax_t size = std::filesystem::file_size(path, noSize);
    checkSchemaSize(noSize ? 0 : size);
    while (file) {
        append(file, bytes, noSize ? kMiB : size + 1);
        checkSchemaSize(bytes.size());
    }
    return bytes;
}

std::string readFurtherFile(const std::string& path)
{
    return readSchemaFile(path, [](std::string_view head) { return !isBinary(head); });
}

std::string readPartOfSchema(const std::string& path, const FileReader& readFile, u64& bytesOfAll)
{
    // Opening a pipe or a device may never end.
    if (std::error_code error; fs::exists(path, error) && !fs::is_regular_file(path, error))
        throw Error(Message(UNSPOOL_TEXT("Schema", "It is not a plain file.")));
    std::string bytes = bytesOfAll > kMostSchemaBytes ? std::string() : readFile(path);
    bytesOfAll += bytes.size();
    if (bytesOfAll > kMostSchemaBytes)
        throw Error(Message(UNSPOOL_TEXT("Schema", "Together the files have more than 256 MiB, which is the limit.")));
    return bytes;
}

fs::path identityOf(const fs::path& path)
{
    std::error_code error;
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : canonical;
}

fs::path pathBeside(const fs::path& including, std::string name)
{
    std::replace(name.begin(), name.end(), '\\', '/');
    const fs::path path = including.parent_path() / name;
    // After a link to a folder, `..` does not lead back to where the link is.
    return identityOf(path.lexically_normal()) == identityOf(path) ? path.lexically_normal() : path;
}

void checkSchemaSize(std::size_t bytes)
{
    if (bytes > kMostSchemaBytes)
        throw Error(
            Message(UNSPOOL_TEXT("Schema", "The file has more than 256 MiB, which is the limit for a schema.")));
}

} // namespace unspool
