#pragma once

#include "decoder/platform/Descriptor.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// Whoever read a pipe has stopped, as `head` does.
class OutputClosed : public Error {
public:
    using Error::Error;
};

class SharedWriter;

/// A file that appears whole or not at all: it is written under a temporary name, and renamed by commit(). Devices,
/// pipes and standard output are written directly. Every function throws Error.
class OutputFile {
public:
    /// `-` is standard output. Refuses to be one of the files `inputs`, under whatever name; there `-` is standard
    /// input.
    explicit OutputFile(const std::string& path, const std::vector<std::string>& inputs = {});
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    /// Without a commit, an earlier file of this name stays as it was.
    ~OutputFile();

    bool isTerminal() const;

    /// Unbuffered. Throws OutputClosed for a pipe without a reader, where the program ignores SIGPIPE.
    void write(std::span<const u8> bytes);
    void write(std::string_view text) { write({reinterpret_cast<const u8*>(text.data()), text.size()}); }
    /// Whether it is a file of its own, which writeAt() needs.
    bool hasOffsets() const { return !m_temporary.empty(); }
    /// From any thread.
    void writeAt(u64 offset, std::string_view bytes) const;
    /// Returns once the bytes and the name are on the disk, so that a power cut leaves the old file or the new one.
    void commit();

private:
    void openTemporary(const std::string& path);
    Error failure(int code) const;

    Message m_name;
    Descriptor m_descriptor;
    u64 m_written = 0;       ///< By write().
    std::string m_temporary; ///< Empty when writing directly.
    std::string m_target;
    std::unique_ptr<SharedWriter> m_writer; ///< Of the temporary file.
};

} // namespace unspool
