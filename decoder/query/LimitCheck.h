#pragma once

#include "decoder/values/Conversion.h"

#include <functional>
#include <map>
#include <mutex>

namespace unspool {

class Batch;
struct Plan;

/// As `alert()` and `@alarm` count.
enum class Alert : u8 { None, Warning, Alarm };

/// Finds the values that are out of the schema's limits. It goes down a batch's own columns, so its cost follows the
/// values that there are, however many elements have limits. Any thread may use it.
class LimitCheck {
public:
    /// Is told an index into nodes(), the packet's index in the batch, and the engineering value.
    using Sink = std::function<void(u32 element, u32 packet, Alert alert, const Quantity& value)>;

    explicit LimitCheck(const Plan& plan);

    /// The elements that have limits, in reading order.
    const std::vector<NodeId>& nodes() const { return m_nodes; }
    /// The batch is in host memory.
    void check(const Batch& batch, const Sink& sink) const;

private:
    /// One conversion's ranges, with ends that need no rounding of the values. They are found at the first use.
    struct Judge {
        enum Sort : u8 { Integer, Single, Double };

        struct Bounds {
            ExpectedRange range;
            long double low[3];
            long double high[3];
        };

        std::once_flag once;
        std::vector<Bounds> bounds;
    };

    class Element;
    class Reader;

    std::vector<NodeId> m_nodes;
    mutable std::map<const Conversion*, Judge> m_judges;
};

} // namespace unspool
