#pragma once

#include "decoder/base/Units.h"

#include <array>

namespace unspool {

/// How a signal is read and cut for a spectrum.
struct SpectrumMethod {
    enum class Window : u8 { Hann, Hamming, Blackman, Rectangular };
    /// In commands and projects.
    static constexpr std::array kWindowNames{"hann", "hamming", "blackman", "rectangular"};
    static constexpr u32 kLeastLength = 16;
    static constexpr u32 kGreatestLength = 1 << 16;

    static constexpr bool isLength(u64 length)
    {
        return length >= kLeastLength && length <= kGreatestLength && (length & (length - 1)) == 0;
    }

    u32 length = 1024; ///< The samples of a segment.
    Window window = Window::Hann;
    bool isInterleaved = false; ///< The values are I, Q, I, Q and so on.

    bool operator==(const SpectrumMethod&) const = default;
};

} // namespace unspool
