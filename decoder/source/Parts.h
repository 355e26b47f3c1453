#pragma once

#include "decoder/platform/Store.h"
#include "decoder/platform/Stream.h"
#include "decoder/source/UnwrapOptions.h"

#include <span>

namespace unspool {

/// A recording's files as one stream, or at least its first `enough` bytes. With `decompresses`, those that are
/// compressed count with their content, and the provenance reports that carrier. A single file that needs nothing is
/// returned itself. Returns null if it is stopped. Throws Error.
std::shared_ptr<const Stream> joinParts(std::span<const std::shared_ptr<const Stream>> parts, bool decompresses,
                                        u64 enough, const std::shared_ptr<Allowance>& allowance,
                                        const UnwrapOptions& options);

} // namespace unspool
