#pragma once

#include "decoder/platform/SharedWriter.h"

namespace unspool {

/// An empty file that several threads write and read back at once. After a failure, errno says why.
class SharedFile {
public:
    explicit SharedFile(const std::string& path);

    bool isOpen() const { return m_descriptor.isOpen(); }
    /// What was not written reads as zeros.
    bool readAt(u64 offset, std::span<u8> into) const;
    bool writeAt(u64 offset, std::span<const u8> bytes) { return m_writer.writeAt(offset, bytes); }
    /// After the last write: it is cut or extended to this size.
    bool close(u64 size);

private:
    Descriptor m_descriptor;
    SharedWriter m_writer;
};

} // namespace unspool
