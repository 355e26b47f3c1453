#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <span>
#include <utility>

namespace unspool {

/// Owns a file descriptor. Only the platform layer uses it.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor() { close(); }

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

    // These wait through interruptions and full or empty pipes. After a failure, errno says why.

    /// The bytes read: 0 at the end, negative on failure.
    i64 readSome(std::span<u8> into) const;
    /// The bytes read: fewer than asked at the end of the file, negative on failure.
    i64 readAt(u64 offset, std::span<u8> into) const;
    bool writeAll(std::span<const u8> bytes) const;
    bool writeAllAt(u64 offset, std::span<const u8> bytes) const;
    /// Returns once a file's bytes, or a folder's names, are on the disk. True also where there is no such thing.
    bool sync() const;
    bool close();

    /// Has the disk begin on what is written so far, which leaves less for sync() to wait for.
    void startWriteBack() const;
    /// Calls startWriteBack() after some writes only: those that pass a multiple of a few megabytes in the file.
    void paceWriteBack(u64 offset, u64 bytes) const;

private:
    int m_number = -1;
};

/// The system's words for an errno value.
Message systemError(int code);

} // namespace unspool
