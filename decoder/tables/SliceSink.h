#pragma once

#include "decoder/base/Units.h"

#include <functional>
#include <span>

namespace unspool {

class Batch;

/// Where chosen packets go, a *slice* at a time: consecutive packets of one batch.
class SliceSink {
public:
    using Work = std::function<void()>;
    /// Takes work that may be done later, on any thread.
    using Defer = std::function<void(Work)>;

    struct Prepared {
        u64 bytes = 0; ///< That it holds.
        /// Called in stream order, one at a time. The batch may be gone by then.
        std::function<void(const Defer&)> append;
    };

    virtual ~SliceSink() = default;

    /// Called from several threads at once. A slice that outgrows SliceBudget::threadBytes calls `awaitTurn`, which
    /// throws or returns once all before it are appended, and from then on appends as it goes.
    virtual Prepared prepare(const Batch& batch, std::span<const u32> packets,
                             const std::function<const Defer&()>& awaitTurn) = 0;
};

} // namespace unspool
