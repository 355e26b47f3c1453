#pragma once

#include "decoder/schema/Diagnostic.h"

#include <optional>
#include <string_view>
#include <vector>

namespace unspool::table {

struct Cell {
    std::string text; ///< Without the spaces around it.
    Location location;
};

using Row = std::vector<Cell>;

/// The cells of a CSV file.
struct Sheet {
    std::vector<Row> rows; ///< Without empty ones, and without the empty cells at their ends.
    std::optional<Location> openQuote;
};

/// Takes UTF-8. Throws Error past the limits.
Sheet readSheet(std::string_view text, char separator, u32 file);

} // namespace unspool::table
