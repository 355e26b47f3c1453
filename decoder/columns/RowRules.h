#pragma once

// From the packet or array item that owns rows of a run to those rows, on host and device. Queries, tables and the
// reader of packets all regroup a batch by these.

#include "decoder/core/Columns.h"

#include <type_traits>

namespace unspool {

/// The index of the first of some ascending numbers that is at least `value`.
template <class T>
UNSPOOL_RULE u32 firstAtLeast(const T* numbers, u32 count, std::type_identity_t<T> value)
{
    u32 low = 0;
    while (low < count) {
        const u32 middle = low + (count - low) / 2;
        if (numbers[middle] < value)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/// The first row that belongs to `owner` or a later one, where no row before `from` does. It is soonest found near
/// there.
UNSPOOL_RULE u32 firstRowOf(const RunColumns& columns, u32 owner, u32 from = 0)
{
    constexpr u32 kStepsBeforeSearch = 8;
    if (from + kStepsBeforeSearch < columns.rows && columns.owners[from + kStepsBeforeSearch] < owner)
        return from + firstAtLeast(columns.owners + from, columns.rows - from, owner);
    while (from < columns.rows && columns.owners[from] < owner)
        ++from;
    return from;
}

/// False where a failure cut the row short of that member.
UNSPOOL_RULE bool rowReaches(const RunColumns& columns, u64 row, u32 ordinal)
{
    return columns.present == nullptr || ordinal < columns.present[row];
}

} // namespace unspool
