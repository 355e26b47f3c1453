#pragma once

#include "decoder/query/rules/AnyColumn.h"
#include "decoder/query/rules/Machine.h"

namespace unspool::query {

/// Which ways the values of the scope's rows go. Each of those has one.
struct FindTrend {
    struct Result {
        i128 first = 0;
        i128 last = 0;
        bool isEmpty = true;
        /// Each Order in which a value stands to the next. Once it has both Below and Above, the rest is not known.
        u8 steps = 0;

        UNSPOOL_RULE void append(const Result& next)
        {
            if (next.isEmpty)
                return;
            steps |= next.steps | (isEmpty ? 0 : orderOf(last, next.first));
            first = isEmpty ? next.first : first;
            last = next.last;
            isEmpty = false;
        }
    };

    AnyColumn values;
    PacketMask scope;

    UNSPOOL_RULE Result run(u64 first, u64 end) const
    {
        Result result;
        for (u64 row = first; row < end && (result.steps & (Below | Above)) != (Below | Above); ++row) {
            if (scope.has(row))
                result.append({values.keyAt(row), values.keyAt(row), false});
        }
        return result;
    }
};

} // namespace unspool::query
