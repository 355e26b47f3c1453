#pragma once

#include "decoder/base/Units.h"

#include <hdf5.h>

#include <cstdio>
#include <string>

namespace unspool {

/// The file under libhdf5, as a driver that never tells it of a failure. The library cannot close a file that it has
/// failed to write: it keeps the descriptor, and with it the disk's space, and may crash later.
class Hdf5Storage {
public:
    /// `path` is an empty file.
    explicit Hdf5Storage(std::string path);
    Hdf5Storage(const Hdf5Storage&) = delete;
    Hdf5Storage& operator=(const Hdf5Storage&) = delete;
    ~Hdf5Storage();

    /// Makes these file access properties lead here.
    herr_t attachTo(hid_t access);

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

    std::string m_path;
    std::FILE* m_file;
    u64 m_allotted = 0; ///< How far the library has handed out addresses.
    u64 m_size = 0;
    int m_error = 0;
};

} // namespace unspool
