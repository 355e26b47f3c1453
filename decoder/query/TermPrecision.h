#pragma once

#include "decoder/query/Recipe.h"
#include "decoder/values/Precision.h"

namespace unspool::query {

/// Of the real numbers in some columns, from the programs that compute them.
Precision precisionOf(const std::vector<RecipePointer>& columns);

} // namespace unspool::query
