#pragma once

#include "decoder/query/QueryEngine.h"

namespace unspool {

/// Numbers one after another, in memory of their own that another library may write to and keep.
struct ValueArray {
    std::shared_ptr<u8> cells;
    u64 count = 0;
    u32 cellBytes = 8;
    bool isReal = false;
    bool isSigned = true;
    bool isOnDevice = false;
};

/// All the values that a term has in the scope, in stream order, where the engine works. An element keeps its own
/// width. Throws Error for integers that 64 bits do not hold.
ValueArray collectValues(QueryEngine& engine, const QueryScope& scope, const Term& term);

} // namespace unspool
