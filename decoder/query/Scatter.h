#pragma once

#include "decoder/query/QueryEngine.h"

namespace unspool {

/// A point for each packet that has x and y, or for each such item where terms are of an array. That must be one array.
struct ScatterRequest {
    std::optional<Term> x; ///< The packet's number without one.
    Term y;
    std::optional<Term> shade;
    Axis xAxis;
    Axis yAxis;
};

/// Both are at xCell * yCells + yCell.
struct ScatterGrid {
    std::vector<u64> counts;
    /// With a shade: its greatest value, or NaN where no point has one.
    std::vector<double> shades;
};

ScatterGrid scatterOf(QueryEngine& engine, const QueryScope& scope, const ScatterRequest& request);
/// The first packet with a point in any cell; with a shade, among those that have its greatest value.
std::optional<PacketNumber> topmostOf(QueryEngine& engine, const QueryScope& scope, const ScatterRequest& request);

} // namespace unspool
