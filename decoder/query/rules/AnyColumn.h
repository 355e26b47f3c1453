#pragma once

#include "decoder/query/rules/ColumnView.h"

namespace unspool::query {

/// A column of any type, read as 128 bits. Those of a real are its double's.
struct AnyColumn {
    ColumnView view;
    ValueType type = ValueType::Integer;

    UNSPOOL_RULE i128 at(u64 row) const { return type == ValueType::Wide ? view.get<i128>(row) : view.get<i64>(row); }

    /// NaN is no key.
    UNSPOOL_RULE bool hasKey(u64 row) const
    {
        return view.has(row) && (type != ValueType::Real || !isNan(view.get<double>(row)));
    }

    /// In the order of the values. Without a column, all rows have the key 0.
    UNSPOOL_RULE i128 keyAt(u64 row) const
    {
        return view.values == nullptr ? 0 : type == ValueType::Real ? orderedKey(view.get<double>(row) + 0.0) : at(row);
    }
};

} // namespace unspool::query
