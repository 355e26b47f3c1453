#pragma once

#include "decoder/platform/Descriptor.h"

#include <memory>
#include <string>

namespace unspool {

/// Where data goes that may be larger than memory.
std::string scratchFolder();

/// A file without a name in that folder. If it is not open, errno says why.
Descriptor openScratchFile();

/// Zeros in such a file, mapped for reading and writing. Throws Error where the folder has no room.
std::shared_ptr<u8> mapScratchFile(u64 bytes);

} // namespace unspool
