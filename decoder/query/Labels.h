#pragma once

#include "decoder/schema/Schema.h"

namespace unspool::query {

struct LabelledRange {
    ValueRange values;
    u32 item = 0;
};

/// Disjoint and ascending. Where an enum's items overlap, the first has the value.
std::vector<LabelledRange> labelledRanges(const std::vector<EnumItem>& items);

} // namespace unspool::query
