// A new folder is one rename. In one that exists, each entry is replaced by a rename of its own.

#include "decoder/platform/OutputFolder.h"

#include "decoder/platform/OutputPaths.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace unspool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kOpenFiles = 16;
/// Each sync waits for the disk once. For more entries than this, one sync of the whole file system is sooner done.
constexpr std::size_t kMostSingleSyncs = 256;
constexpr std::size_t kShownNames = 5;

/// A link to a folder is none.
bool isFolder(const fs::path& path)
{
    std::error_code error;
    return fs::is_directory(fs::symlink_status(path, error));
}

bool exchange(const fs::path& a, const fs::path& b)
{
    return renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
}

void copyMode(const fs::path& from, const fs::path& to)
{
    struct stat status {};
    if (lstat(from.c_str(), &status) == 0 && (isFolder(to) ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode)))
        chmod(to.c_str(), status.st_mode & (isFolder(to) ? 07777 : 0777));
}

std::string listOf(const std::set<std::string>& names)
{
    std::string list;
    std::size_t shown = 0;
    for (const std::string& name : names) {
        if (shown++ == kShownNames)
            return list + " (+" + std::to_string(names.size() - kShownNames) + ')';
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

} // namespace

OutputFolder::OutputFolder(const std::string& path, const std::vector<std::string>& inputs, FolderClaim claim)
    : m_name(Message::verbatim(path)), m_inputs(inputs), m_claim(std::move(claim))
{
    struct stat status {};
    const bool exists = stat(path.c_str(), &status) == 0;
    if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT || path.empty())
        throw failure(errno);
    refuseToOverwrite(path, m_name, inputs);
    std::error_code error;
    m_target = exists ? fs::canonical(path, error)
                      : fs::absolute(followLinks(path.substr(0, path.find_last_not_of('/') + 1)), error);
    if (error)
        throw failure(error.value());
    if (m_claim.isWhole || !isFolder(m_target)) {
        checkReplaceable(m_target);
        m_temporary = makeTemporary(m_target.parent_path(), "");
        return;
    }
    for (const Path& entry : entriesOf(m_target)) {
        if (m_claim.covers(entry.filename()))
            checkReplaceable(entry);
    }
    m_temporary = makeTemporary(m_target, ".");
}

OutputFolder::~OutputFolder()
{
    m_open.clear();
    std::error_code ignored;
    if (!m_temporary.empty())
        fs::remove_all(m_temporary, ignored);
}

void OutputFolder::checkReplaceable(const Path& entry) const
{
    refuseToOverwrite(entry, Message::verbatim(entry), m_inputs);
    for (const Path& part : isFolder(entry) ? entriesOf(entry) : std::vector<Path>()) {
        refuseToOverwrite(part, Message::verbatim(part), m_inputs);
        if (isFolder(part) || !m_claim.isPart(part.filename())) {
            throw Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot replace the folder %1: it holds %2, which no "
                                                           "export wrote."),
                                entry.string(), part.filename().string()));
        }
    }
}

fs::path OutputFolder::makeTemporary(const Path& parent, const char* prefix) const
{
    for (u32 attempt = 0;; ++attempt) {
        Path folder = parent / (prefix + temporaryName(attempt));
        if (mkdir(folder.c_str(), 0777) == 0)
            return folder;
        if (errno != EEXIST)
            throw failure(errno);
    }
}

std::string OutputFolder::create(const std::string& name)
{
    const Path path = m_temporary / name;
    if (!Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)).isOpen())
        throw failure(errno);
    return path;
}

void OutputFolder::writeAt(const std::string& name, u64 offset, std::string_view bytes)
{
    const auto opened = [&] {
        Descriptor descriptor(open((m_temporary / name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
        if (!descriptor.isOpen())
            throw failure(errno);
        return descriptor;
    };
    const Descriptor* kept = nullptr;
    {
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_open.find(name); found != m_open.end())
            kept = &found->second;
        else if (m_open.size() < kOpenFiles)
            kept = &m_open.emplace(name, opened()).first->second;
    }
    Descriptor brief = kept != nullptr ? Descriptor() : opened();
    const Descriptor& file = kept != nullptr ? *kept : brief;
    if (!file.writeAllAt(offset, {reinterpret_cast<const u8*>(bytes.data()), bytes.size()}))
        throw failure(errno);
    file.paceWriteBack(offset, bytes.size());
    if (!brief.close())
        throw failure(errno);
}

void OutputFolder::startWriteBack(const std::string& path)
{
    Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)).startWriteBack();
}

u64 OutputFolder::sizeOf(const std::string& name) const
{
    struct stat status {};
    if (stat((m_temporary / name).c_str(), &status) != 0)
        throw failure(errno);
    return status.st_size;
}

void OutputFolder::rename(const std::string& name, const std::string& newName)
{
    const Path to = m_temporary / newName;
    if ((mkdir(to.parent_path().c_str(), 0777) != 0 && errno != EEXIST) ||
        std::rename((m_temporary / name).c_str(), to.c_str()) != 0)
        throw failure(errno);
}

std::vector<Message> OutputFolder::commit()
{
    // Network file systems report a full disk only on closing.
    for (auto& [name, descriptor] : m_open) {
        if (!descriptor.close())
            throw failure(errno);
    }
    syncTemporary();
    if (!isFolder(m_target)) {
        replace(m_temporary, m_target);
        m_temporary.clear();
        sync(m_target.parent_path());
        return {};
    }

    std::set<std::string> left;
    for (const Path& entry : entriesOf(m_target)) {
        if (m_claim.covers(entry.filename()))
            left.insert(entry.filename());
    }
    // Files may have arrived since the start.
    const std::vector<Path> written = entriesOf(m_temporary);
    for (const Path& entry : written)
        checkReplaceable(m_target / entry.filename());
    for (const Path& entry : written) {
        replace(entry, m_target / entry.filename());
        left.erase(entry.filename());
    }
    sync(m_target);
    if (left.empty())
        return {};
    return {Message(UNSPOOL_TEXT("OutputFile", "The folder %1 also holds files that this export did not write, perhaps "
                                               "from an earlier one: %2."),
                    m_name, listOf(left))};
}

void OutputFolder::commitAs(const std::string& name)
{
    syncTemporary();
    checkReplaceable(m_target);
    replace(m_temporary / name, m_target);
    sync(m_target.parent_path());
}

void OutputFolder::syncTemporary() const
{
    std::vector<Path> entries{m_temporary};
    for (std::size_t i = 0; i < entries.size() && entries.size() <= kMostSingleSyncs; ++i) {
        for (Path& inner : isFolder(entries[i]) ? entriesOf(entries[i]) : std::vector<Path>())
            entries.push_back(std::move(inner));
    }
    if (entries.size() > kMostSingleSyncs) {
        if (syncfs(Descriptor(open(m_temporary.c_str(), O_RDONLY | O_CLOEXEC)).number()) != 0)
            throw failure(errno);
        return;
    }
    for (const Path& entry : entries)
        startWriteBack(entry);
    for (const Path& entry : entries) {
        if (const Descriptor opened(open(entry.c_str(), O_RDONLY | O_CLOEXEC)); !opened.isOpen() || !opened.sync())
            throw failure(errno);
    }
}

void OutputFolder::sync(const Path& folder) const
{
    if (!syncFolder(folder))
        throw failure(errno);
}

void OutputFolder::replace(const Path& from, const Path& to) const
{
    copyMode(to, from);
    if (std::rename(from.c_str(), to.c_str()) == 0)
        return;
    if (errno != ENOTEMPTY && errno != EEXIST && errno != EISDIR && errno != ENOTDIR)
        throw failure(errno);
    if (exchange(from, to)) {
        sync(to.parent_path());
        return removeOutput(from);
    }

    // Some file systems cannot exchange. The earlier output then steps aside, and stays whole until the new one is in.
    const Path aside = makeTemporary(to.parent_path(), ".") / to.filename();
    const bool hasMoved = std::rename(to.c_str(), aside.c_str()) == 0;
    const int code = hasMoved && std::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno;
    if (code == 0) {
        sync(to.parent_path());
        removeOutput(aside);
    } else if (hasMoved) {
        std::rename(aside.c_str(), to.c_str());
    }
    rmdir(aside.parent_path().c_str());
    if (code != 0)
        throw failure(code);
}

/// A file, or a folder of parts.
void OutputFolder::removeOutput(const Path& entry) const
{
    for (const Path& part : isFolder(entry) ? entriesOf(entry) : std::vector<Path>()) {
        if (m_claim.isPart(part.filename()))
            unlink(part.c_str());
    }
    if (std::remove(entry.c_str()) != 0 && errno != ENOENT) {
        throw Error(Message(UNSPOOL_TEXT("OutputFile", "Cannot remove %1, which an earlier export wrote: %2."),
                            entry.string(), systemError(errno)));
    }
}

std::vector<fs::path> OutputFolder::entriesOf(const Path& folder) const
{
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator(); each.increment(error))
        entries.push_back(each->path());
    if (error)
        throw failure(error.value());
    return entries;
}

Error OutputFolder::failure(int code) const
{
    return writeError(m_name, code);
}

} // namespace unspool
