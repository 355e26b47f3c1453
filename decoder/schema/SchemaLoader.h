#pragma once

#include "decoder/schema/Layout.h"

#include <string>
#include <string_view>
#include <vector>

namespace unspool {

/// What XTCE leaves unsaid. Native schemas take none of it.
struct XtceOptions {
    enum class Framing : u8 { Ccsds, Layout, Fixed };

    std::string root; ///< Empty for the container without a base that has the most descendants.
    Framing framing = Framing::Ccsds;
    u32 fixedLength = 0; ///< Bytes after the prefix.
    u32 prefix = 0;      ///< Bytes before each packet.
    std::vector<std::string> with;

    bool operator==(const XtceOptions&) const = default;
};

struct LoadedSchema {
    std::shared_ptr<const Layout> layout; ///< Null where a diagnostic is an error.
    std::vector<Diagnostic> diagnostics;  ///< In the order of their places.
    Schema::Language language = Schema::Language::Native;
    std::vector<std::string> rootCandidates; ///< For XTCE: the containers that can be the root, the likeliest first.
};

/// Reads a schema in any language. A file that cannot be read is a diagnostic like any other.
LoadedSchema loadSchema(const std::string& path, const XtceOptions& options = {});

/// The same for bytes in memory, such as an editor's. `path` only names them in diagnostics.
LoadedSchema parseSchema(std::string_view bytes, const std::string& path, const XtceOptions& options = {});

/// Whether a file starts like XML. This tells a schema from a stream.
bool looksLikeSchema(const std::string& path);

} // namespace unspool
