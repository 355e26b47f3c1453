#pragma once

#include <llvm/Support/Error.h>

#include <stdexcept>

namespace unspool {

/// Makes LLVM ready, once. From then on its fatal errors are exceptions.
void startLlvm();

inline void orThrow(llvm::Error error)
{
    if (error)
        throw std::runtime_error(llvm::toString(std::move(error)));
}

template <class T>
T orThrow(llvm::Expected<T> expected)
{
    orThrow(expected.takeError());
    return std::move(*expected);
}

} // namespace unspool
