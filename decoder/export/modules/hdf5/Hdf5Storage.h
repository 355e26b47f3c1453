#pragma once

#include "decoder/platform/SharedFile.h"

#include <hdf5.h>

#include <atomic>
#include <optional>

namespace unspool {

/// The file under libhdf5, as a driver that never tells it of a failure. The library cannot close a file that it has
/// failed to write: it keeps the descriptor, and with it the disk's space, and may crash later.
class Hdf5Storage {
public:
    /// `path` is an empty file.
    explicit Hdf5Storage(const std::string& path);
    Hdf5Storage(const Hdf5Storage&) = delete;
    Hdf5Storage& operator=(const Hdf5Storage&) = delete;

    /// Makes these file access properties lead here.
    herr_t attachTo(hid_t access);

    /// The library's next write of just these bytes only notes their address.
    void holdBack(std::span<const u8> bytes);
    /// That address, at which the caller now has to write them; nothing if the library wrote a copy.
    std::optional<u64> takeAddress();
    /// From any thread, also while another is in the library.
    void writeAt(u64 offset, std::span<const u8> bytes);

    /// Throws std::runtime_error with the system's reason, if anything has failed so far.
    void check() const;
    /// Drops all that is still to be written.
    void abandon();
    /// After the library has closed the file.
    void close();

private:
    struct Driver;

    void read(u64 offset, void* into, u64 bytes);
    void write(u64 offset, const void* from, u64 bytes);
    void fail(int code);

    SharedFile m_file;
    std::span<const u8> m_heldBack;
    std::optional<u64> m_address;
    u64 m_allotted = 0; ///< How far the library has handed out addresses.
    u64 m_size = 0;
    std::atomic<int> m_error = 0; ///< The first.
};

} // namespace unspool
