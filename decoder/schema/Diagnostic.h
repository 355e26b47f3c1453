#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <string>

namespace unspool {

/// A place in a schema. Lines and columns count from 1; 0 means the file as a whole.
struct Location {
    u32 line = 0;
    u32 column = 0;
    u32 file = 0; ///< Index into Schema::files.
};

enum class Severity : u8 { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    u32 line = 0;
    u32 column = 0;
    Message message;
};

} // namespace unspool
