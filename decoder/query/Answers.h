#pragma once

// What queries ask and answer.

#include "decoder/query/Term.h"
#include "decoder/values/Quantity.h"

#include <optional>

namespace unspool {

/// A value, and the first packet that has it.
struct Finding {
    Quantity value;
    PacketNumber packet{};
};

struct Statistics {
    /// From `low` to `high`: both inclusive for integers; for floats only the last bin includes its `high`.
    struct Bin {
        Quantity low;
        Quantity high;
        u64 count = 0;
    };

    struct LabelCount {
        std::string label;
        u64 count = 0;
    };

    /// The steps from each value to the next, modulo 2^Term::counterBits.
    struct Counter {
        u64 repeats = 0;                         ///< Steps of 0.
        u64 jumps = 0;                           ///< Steps of more than 1.
        u64 wraps = 0;                           ///< Steps of 1 from the highest value to 0.
        std::optional<PacketNumber> firstRepeat; ///< The packet after the step, like the next.
        std::optional<PacketNumber> firstJump;
    };

    u64 count = 0; ///< Without NaN, like all that follows `nans`.
    u64 nans = 0;
    std::optional<Finding> min;
    std::optional<Finding> max;
    Quantity sum;         ///< Exact for integers.
    double mean = 0;      ///< NaN without values, like the next.
    double deviation = 0; ///< Of the population.
    /// Bins of one width over the finite values, empty ones too. For integers the width is a power of two.
    std::vector<Bin> histogram;
    std::vector<LabelCount> labels; ///< Each distinct label, in the schema's order.
    u64 unlabelled = 0;             ///< Only where there are labels.
    std::optional<Counter> counter; ///< With Term::counterBits, where the term is one series.
    /// For `@time` with values: the earliest and the latest, exactly.
    std::optional<std::pair<i64, i64>> ticks;
};

/// The least and greatest of some values. It is empty where `low` is above `high`.
struct Extent {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    bool empty() const { return low > high; }
};

/// A stretch of an axis, cut into equal cells: x lies in cell floor((x - begin) * (cells / (end - begin))).
struct Axis {
    double begin = 0;
    double end = 1; ///< Exclusive.
    u32 cells = 1;
};

struct PlotRequest {
    Term y;
    /// The packet's number without one. It has one value in a packet, or one for each item of the array that y is in.
    std::optional<Term> x;
    Axis xAxis;
    /// For a waterfall or a waveform: a second axis, of each value's index among those of its packet.
    std::optional<Axis> itemAxis;
    /// In place of that: a cell for each of `keys`, which ascend, by the value of a term that is placed like x.
    std::optional<Term> key;
    std::vector<double> keys;
};

/// A packet list in the order of a term's values. Equal values keep their stream order, also when descending. Packets
/// without a value, or with NaN, come last. One thread uses it at a time, which may be any.
class PacketOrder {
public:
    virtual ~PacketOrder() = default;

    virtual u64 count() const = 0;
    virtual PacketNumber at(u64 position) const = 0;
    /// Empty for a packet that was not asked for.
    virtual std::optional<u64> positionOf(PacketNumber packet) const = 0;
    /// Whether it was found to have gone with a failed GPU. It then lists the same packets as if all values were equal.
    virtual bool isLost() const { return false; }
};

} // namespace unspool
