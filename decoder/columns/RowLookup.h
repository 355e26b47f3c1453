#pragma once

// Finds a member's row from the packet or array item around it. `cursors` holds, for each run, the row that was looked
// at last, which makes stream order the fastest.

#include "decoder/columns/Batch.h"
#include "decoder/plan/Plan.h"

#include <algorithm>

namespace unspool {

/// The first row of a run that belongs to `owner` or a later one.
inline u32 firstRowFrom(const Batch& batch, std::vector<u32>& cursors, u32 run, u32 owner)
{
    constexpr u32 kStepsBeforeSearch = 8;
    const RunColumns& columns = batch.runs[run];
    const u32* const owners = columns.owners;
    u32 row = cursors[run];
    if (row > 0 && owners[row - 1] >= owner)
        row = static_cast<u32>(std::lower_bound(owners, owners + row, owner) - owners);
    if (row + kStepsBeforeSearch < columns.rows && owners[row + kStepsBeforeSearch] < owner)
        row = static_cast<u32>(std::lower_bound(owners + row, owners + columns.rows, owner) - owners);
    while (row < columns.rows && owners[row] < owner)
        ++row;
    return cursors[run] = row;
}

/// The row in which a member is present for `owner`; else kNone.
inline u32 rowWith(const Batch& batch, std::vector<u32>& cursors, const RunMember& member, u32 owner)
{
    if (member.run == kNone)
        return kNone;
    const Run& run = batch.plan->runs[member.run];
    const RunColumns& columns = batch.runs[member.run];
    const bool direct = run.total || run.startsItem;
    const u32 row = direct ? owner : firstRowFrom(batch, cursors, member.run, owner);
    const bool present = row < columns.rows && (direct || columns.owners[row] == owner) &&
                         (columns.present == nullptr || member.ordinal < columns.present[row]);
    return present ? row : kNone;
}

} // namespace unspool
