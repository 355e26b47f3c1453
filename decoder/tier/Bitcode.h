#pragma once

#include <string_view>

namespace unspool {

// The rules as LLVM's bitcode; empty in a build without the generated tier.

/// From cpu/bitcode.
std::string_view cpuBitcode();
/// From cuda/bitcode.
std::string_view gpuBitcode();

} // namespace unspool
