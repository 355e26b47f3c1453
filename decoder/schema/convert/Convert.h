#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

struct ConvertedSchema {
    std::optional<std::string> text; ///< In UTF-8. Nothing where a diagnostic is an error.
    std::vector<Diagnostic> diagnostics;
};

/// Whether it has a layout, and is in another language than the native one.
bool canConvert(const LoadedSchema& loaded);

/// The native schema that decodes as `loaded` does, with no options. It names the carriers `via`, if those are given.
ConvertedSchema convertToNative(const LoadedSchema& loaded, const std::optional<std::string>& via = {});

} // namespace unspool
