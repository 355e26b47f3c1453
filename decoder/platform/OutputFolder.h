#pragma once

#include "decoder/platform/Descriptor.h"

#include <filesystem>
#include <mutex>
#include <unordered_map>

namespace unspool {

/// What an output may write. It replaces only what it does write.
struct FolderClaim {
    /// The names that it may write in its folder.
    std::function<bool(const std::string&)> covers;
    /// The files of a folder that is replaced as a whole. One that holds any other is refused.
    std::function<bool(const std::string&)> isPart;
    /// Whether the path itself is replaced, by a file or a folder of parts, rather than entries in it.
    bool isWhole = false;
};

/// Files that appear only when all are complete: they are written in a temporary folder, and a commit syncs and renames
/// them. Every function throws Error.
class OutputFolder {
public:
    /// Refuses where the path, or an entry that is claimed in it, is one of the files `inputs` under whatever name.
    OutputFolder(const std::string& path, const std::vector<std::string>& inputs, FolderClaim claim);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    /// Without a commit, all under the path stays as it was.
    ~OutputFolder();

    // These three serve any thread. However many files there are, only a few descriptors stay open.

    /// Makes an empty file, and gives its path for now.
    std::string create(const std::string& name);
    /// Makes the file if need be.
    void writeAt(const std::string& name, u64 offset, std::string_view bytes);
    /// Has the disk begin on a file from create() that is complete.
    static void startWriteBack(const std::string& path);

    u64 sizeOf(const std::string& name) const;
    /// The new name may lie in a folder, which is then made.
    void rename(const std::string& name, const std::string& newName);

    /// Moves all entries into the folder at the path. Warns of those that were claimed there and not written.
    std::vector<Message> commit();
    /// The path becomes this one entry.
    void commitAs(const std::string& name);

private:
    using Path = std::filesystem::path;

    void checkReplaceable(const Path& entry) const;
    Path makeTemporary(const Path& parent, const char* prefix) const;
    void syncTemporary() const;
    void sync(const Path& folder) const;
    void replace(const Path& from, const Path& to) const;
    void removeOutput(const Path& entry) const;
    std::vector<Path> entriesOf(const Path& folder) const;
    Error failure(int code) const;

    Message m_name;
    std::vector<std::string> m_inputs;
    FolderClaim m_claim;
    Path m_target;
    Path m_temporary;
    std::mutex m_mutex;
    std::unordered_map<std::string, Descriptor> m_open;
};

} // namespace unspool
