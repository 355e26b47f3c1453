#pragma once

#include "decoder/base/Units.h"

namespace unspool {

/// Touching a mapped page that the file no longer has, or cannot deliver, raises SIGBUS. While a guard exists, such a
/// page of its range turns into zeros instead. Every other SIGBUS goes to the handler that was there before.
class FaultGuard {
public:
    struct Slot;

    /// `begin` is where the start of the file `descriptor` is mapped.
    FaultGuard(const u8* begin, u64 size, int descriptor);
    FaultGuard(const FaultGuard&) = delete;
    FaultGuard& operator=(const FaultGuard&) = delete;
    ~FaultGuard();

    /// The lowest offset that was replaced, or a number past any file.
    u64 firstLostOffset() const;

private:
    Slot* m_slot;
};

} // namespace unspool
