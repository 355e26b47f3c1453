#pragma once

#include <QColor>

#include <vector>

namespace unspool {

struct StreamIndex;

/// A colour for each kind. Where a schema has many kinds, the clearest colours go to those that occur.
std::vector<QColor> kindColors(const StreamIndex& index);

} // namespace unspool
