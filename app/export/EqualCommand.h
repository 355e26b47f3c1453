#pragma once

#include "decoder/export/ExportRequest.h"

#include <QString>

namespace unspool {

class SchemaSource;

/// The command that makes the same export, for a POSIX shell. A built-in schema is first copied to the cache folder,
/// since unspool-cli reads only files.
QString equalCommand(const SchemaSource& schema, const QString& stream, const ExportRequest& request);

} // namespace unspool
