#pragma once

#include "decoder/platform/Descriptor.h"

#include <filesystem>
#include <mutex>
#include <unordered_map>

namespace unspool {

/// Which entries of an existing folder an output replaces. It leaves all others alone.
struct FolderClaim {
    /// The names that it may write. What it does not write this time is an earlier output's, and is removed,
    std::function<bool(const std::string&)> covers;
    /// provided that it starts with these bytes.
    std::string signature;
    /// The files that may be in a folder which it covers.
    std::function<bool(const std::string&)> isPart;
};

/// Files that appear together or not at all: they are written in a temporary folder, and renamed by a commit. Every
/// function throws Error.
class OutputFolder {
public:
    /// Refuses where the path, or an entry that is claimed in it, is one of the files `inputs` under whatever name.
    OutputFolder(const std::string& path, const std::vector<std::string>& inputs, FolderClaim claim);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    /// Without a commit, all under the path stays as it was.
    ~OutputFolder();

    // These two serve any thread. However many files there are, only a few descriptors stay open.

    /// Makes an empty file, and gives its path for now.
    std::string create(const std::string& name);
    /// Makes the file if need be.
    void writeAt(const std::string& name, u64 offset, std::string_view bytes);

    u64 sizeOf(const std::string& name) const;
    /// The new name may lie in a folder, which is then made.
    void rename(const std::string& name, const std::string& newName);

    /// The path becomes a folder of all the files.
    void commit();
    /// The path becomes this one file.
    void commitFile(const std::string& name);

private:
    using Path = std::filesystem::path;

    void checkClaimed(const std::vector<std::string>& inputs) const;
    Path makeTemporary(const Path& parent, const char* prefix) const;
    bool holdsOnlyEarlierOutput() const;
    bool isEarlierOutput(const Path& entry) const;
    void replace(const Path& from, const Path& to) const;
    void removeOutput(const Path& entry) const;
    std::vector<Path> entriesOf(const Path& folder) const;
    Error failure(int code) const;

    Message m_name;
    FolderClaim m_claim;
    Path m_target;
    Path m_temporary;
    std::mutex m_mutex;
    std::unordered_map<std::string, Descriptor> m_open;
};

} // namespace unspool
