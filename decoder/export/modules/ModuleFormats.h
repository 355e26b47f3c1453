#pragma once

// The formats whose writers are modules. They are loaded for an export, so that a program starts without them.

#include "decoder/export/ExportFormat.h"

namespace unspool {

ExportFormat parquetFormat();
ExportFormat hdf5Format();

} // namespace unspool
