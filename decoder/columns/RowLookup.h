#pragma once

// Finds a member's row from the packet or array item around it. `cursors` holds, for each run, the row that was looked
// at last, which makes stream order the fastest.

#include "decoder/columns/Batch.h"
#include "decoder/columns/RowRules.h"
#include "decoder/plan/Plan.h"

#include <vector>

namespace unspool {

/// The first row of a run that belongs to `owner` or a later one.
inline u32 firstRowFrom(const Batch& batch, std::vector<u32>& cursors, u32 run, u32 owner)
{
    const RunColumns& columns = batch.runs[run];
    u32& row = cursors[run];
    const bool isBehind = row > 0 && columns.owners[row - 1] >= owner;
    return row = isBehind ? firstAtLeast(columns.owners, row, owner) : firstRowOf(columns, owner, row);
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
    const bool present =
        row < columns.rows && (direct || columns.owners[row] == owner) && rowReaches(columns, row, member.ordinal);
    return present ? row : kNone;
}

} // namespace unspool
