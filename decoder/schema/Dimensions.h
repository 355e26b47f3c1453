#pragma once

#include "decoder/schema/Schema.h"

namespace unspool {

/// Makes an array one of a further, outer dimension, whose `count` is still to be set. Its items are of a new structure
/// without a name, which holds the array as it was; `row` is that structure, and `index` its place in the schema's.
Member withOuterDimension(Member array, Structure& row, u32 index);

} // namespace unspool
