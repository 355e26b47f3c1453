#pragma once

// A plan's tables as the keys of caches.

#include "decoder/core/Evaluate.h"

#include <string>

namespace unspool {

/// Equal plans must give equal bytes, or the cache would not know them again.
template <class T>
void clearPadding([[maybe_unused]] T& value)
{
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&value);
    if constexpr (std::is_same_v<T, Step>) {
        // What pads one of a union's members is part of another.
        if (value.action == Action::TestLoop)
            clearPadding(value.testLoop);
        else if (value.action == Action::Branch)
            clearPadding(value.branch);
        else if (value.action == Action::Enter)
            clearPadding(value.enter);
        else if (value.action == Action::Seek)
            clearPadding(value.seek);
    } else if constexpr (std::is_same_v<T, Instruction>) {
        if (value.code == Instruction::Code::LoadLastNumber || value.code == Instruction::Code::LoadItem) {
            auto format = sameBits<NumberFormat>(lowOf(value.constant));
            clearPadding(format);
            value.constant = packPair(highOf(value.constant), sameBits<u32>(format));
        }
    }
#endif
}

template <class T>
std::string bytesOf(const T* first, std::size_t count)
{
    std::string bytes;
    for (std::size_t i = 0; i < count; ++i) {
        T value = first[i];
        clearPadding(value);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    return bytes;
}

} // namespace unspool
