#pragma once

#include "decoder/platform/Descriptor.h"

#include <memory>
#include <mutex>

namespace unspool {

/// Lets several threads write one new file at once, each at its own offset. After a failure, errno says why.
class SharedWriter {
public:
    /// The descriptor is open for reading too, and outlives this.
    explicit SharedWriter(const Descriptor& file);

    bool writeAt(u64 offset, std::span<const u8> bytes);
    /// After the last write: the file ends with its last byte.
    bool finish();

private:
    /// The mapping that holds a stretch, once the file reaches that far; null where there can be none.
    std::shared_ptr<u8> mappingFor(u64 offset, u64 end);

    const Descriptor& m_file;

    std::mutex m_mutex; ///< Guards all below.
    bool m_mayMap;
    u32 m_writing = 0;
    u64 m_end = 0;  ///< Of all writes that have begun.
    u64 m_size = 0; ///< To which the file was extended for a mapping.
    u64 m_mappingStart = 0;
    std::shared_ptr<u8> m_mapping;
};

} // namespace unspool
