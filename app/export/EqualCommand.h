#pragma once

#include "decoder/export/ExportRequest.h"

#include <QString>

namespace unspool {

class Document;

/// The command that makes the same export, for a POSIX shell. A built-in schema is first copied to the cache folder,
/// since unspool-cli reads only files.
QString equalCommand(Document& document, const ExportRequest& request);

} // namespace unspool
