#pragma once

#include "decoder/schema/xtce/Entries.h"
#include "decoder/schema/xtce/XtceOptions.h"

namespace unspool::xtce {

/// Where the root container starts under a framing.
EntryPosition rootCursor(const XtceOptions& options);

/// Fills in Schema::packet around the root container, and how a stream is found again after a gap.
void frame(Lowering& lowering, Structure root, const XtceOptions& options);

} // namespace unspool::xtce
