#pragma once

#include "decoder/schema/ReaderOptions.h"

#include <array>
#include <string>
#include <vector>

namespace unspool {

/// What XTCE leaves unsaid.
struct XtceOptions {
    enum class Framing : u8 { Ccsds, Layout, Fixed, Unit };

    std::vector<std::string> roots = {}; ///< The containers that packets start with. Empty to let the schema tell.
    Framing framing = Framing::Ccsds;
    u32 fixedLength = 0; ///< Bytes after the prefix.
    u32 prefix = 0;      ///< Bytes before each packet.
    std::vector<std::string> with = {};

    static XtceOptions from(const ReaderOptions& options);
    operator ReaderOptions() const;
};

extern const std::array<const ReaderOption*, 4> kXtceOptions;

} // namespace unspool
