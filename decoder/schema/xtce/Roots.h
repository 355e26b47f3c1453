#pragma once

#include "decoder/schema/xtce/Lowering.h"
#include "decoder/schema/xtce/XtceOptions.h"

namespace unspool::xtce {

/// Lowers the containers that packets start with, and all that derives from them. `offer` gets those that could be.
Structure lowerRoots(Lowering& lowering, const XtceOptions& options, OptionOffer& offer);

} // namespace unspool::xtce
