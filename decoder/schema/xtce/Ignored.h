#pragma once

#include "decoder/schema/xtce/Lowering.h"

namespace unspool::xtce {

/// Warns of the tags and attributes that lowering passed by in the definitions that it used, unless they are known to
/// change no value. Each gets one warning for each tag that it stands in.
void reportIgnored(Lowering& lowering);

} // namespace unspool::xtce
