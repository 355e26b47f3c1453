#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/UnitList.h"

#include <memory>
#include <span>
#include <string>

namespace unspool {

class Store;
struct Provenance;

/// A recording's bytes as they were when it was opened, read-only. Any thread may use it.
class Stream {
public:
    /// This many bytes before and after the stream may be read, so that wide loads need no bounds check.
    static constexpr u64 kPadding = 16 * kKiB;

    /// Maps a file. `-`, pipes and the like are first copied to a nameless temporary file. Throws Error.
    static std::shared_ptr<const Stream> open(const std::string& path);
    static std::shared_ptr<const Stream> fromBytes(std::span<const u8> bytes);
    /// The bytes that a store has so far.
    static std::shared_ptr<const Stream> fromStore(const Store& store, std::shared_ptr<const Provenance> provenance);

    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    /// Where the file was cut or cannot be read, these bytes read as 0 and verify() throws.
    const u8* data() const { return m_data; }
    u64 size() const { return m_size; }
    const std::string& path() const { return m_path; }

    /// Null for a file that is read as it is.
    const Provenance* provenance() const { return m_provenance.get(); }
    /// None without a carrier.
    UnitList units() const;
    /// The offset that users are shown: that in the file, once it is decompressed and its parts are joined.
    u64 fileOffsetOf(u64 offset) const;

    /// The first `size` bytes as a stream of their own. With units it ends with a whole one, and so may be longer.
    std::shared_ptr<const Stream> head(u64 size) const;

    /// Copies bytes without mapping their pages. Throws Error.
    void read(u64 offset, std::span<u8> into) const;

    /// About twice as fast as read(), for bytes that this processor will not look at, but it maps their pages. `into`
    /// is aligned to 16 bytes.
    void readPastCache(u64 offset, std::span<u8> into) const;

    /// Maps a range's pages in one go, which is cheaper than a fault for each.
    void prefetch(u64 offset, u64 size) const;
    /// Takes a range's pages out of this process's memory. They stay readable.
    void release(u64 offset, u64 size) const;

    /// Throws Error if the file was cut or written anew since it was opened, or a read failed. It may have grown.
    void verify() const;

private:
    struct File;
    Stream(std::shared_ptr<const File> file, u64 size, std::string path,
           std::shared_ptr<const Provenance> provenance = {});

    std::shared_ptr<const File> m_file;
    const u8* m_data;
    u64 m_size;
    std::string m_path;
    std::shared_ptr<const Provenance> m_provenance;
};

} // namespace unspool
