#pragma once

// What the compiler makes of a term: the columns that it needs, and how each comes about.

#include "decoder/query/rules/Derive.h"
#include "decoder/query/rules/Gather.h"
#include "decoder/schema/Layout.h"

#include <memory>
#include <string>
#include <vector>

namespace unspool {

class LimitCheck;
struct Plan;

namespace query {

/// Twice the run that starts an array's items, or twice a run plus 1 for the items of its tail. 0 is the packets'.
using Level = u32;

Level parentOf(const Plan& plan, Level level);
/// The level that has a row for each packet or item in which a run can occur.
Level levelOfRun(const Plan& plan, u32 run);
/// The width of a number that can occur; 0 where it varies.
u32 bitsOf(const Plan& plan, NodeId id);

class History;
class StepScan;
struct ColumnSpec;
using SpecPointer = std::shared_ptr<const ColumnSpec>;

/// Commands with all that they refer to.
struct Program {
    struct Loop {
        u8 parent = 0;
        Level level = 0;
        SpecPointer offsets;
    };

    std::vector<Command> commands;
    std::vector<Range> ranges;
    std::vector<u8> texts;
    std::vector<SpecPointer> columns;
    std::vector<Loop> loops{1};
    u32 depth = 0; ///< The most values on its stack.

    /// Whether it loops over arrays that are not nested in one another.
    bool pairsItems() const;
};

/// How a column is made. Those without programs or a scan are gathered from the decoder's batches.
struct ColumnSpec {
    enum class Source : u8 {
        Packets,
        Members,  ///< The values of `nodes`, of which at most one occurs in a row.
        Presence, ///< Whether one of `nodes` occurs.
        Arrays,   ///< The same for nodes that are arrays, whatever items they have.
        Items,    ///< The tail of `nodes[0]`.
        Offsets,  ///< Of `level`. Its cells follow the parent's rows, and one more.
        Steps,    ///< What `scan` finds.
        Around,   ///< For occurrences as rows: what `ofPacket` has for each one's packet.
        Derived,
        // The programs of these only load their inputs. See Previous.h.
        Order,      ///< The rows, sorted by a key.
        Previous,   ///< Of a value, and perhaps a key and its Order: the value in the nearest earlier row that has it.
        Difference, ///< The same, taken from the row's own.
    };

    Source source = Source::Derived;
    Level level = 0;
    ValueType type = ValueType::Integer;
    u32 bytes = 0; ///< Of a cell. 0 without values, and for items whose width varies.
    bool isSigned = false;
    bool alwaysPresent = false;

    GatherPackets::Property property{};
    std::vector<NodeId> nodes;
    Reduction reduction = Reduction::Each;
    std::vector<Program> programs;
    std::shared_ptr<StepScan> scan;
    SpecPointer ofPacket;
    std::shared_ptr<History> history;         ///< Of a Previous or a Difference.
    std::shared_ptr<const LimitCheck> limits; ///< For Property::Alarm.
    /// The offsets of each level from the packets' down to its own.
    std::vector<SpecPointer> path;

    /// Equal for the specs of one plan that give the same cells.
    std::string key;
    /// Made for one comparison, so that the next keystroke is likely to outdate it.
    bool fleeting = false;
};

/// Fills in a spec's path and key.
SpecPointer seal(const Plan& plan, ColumnSpec spec);
SpecPointer offsetsOf(const Plan& plan, Level level);
/// The specs whose columns a derived one reads.
std::vector<SpecPointer> inputsOf(const ColumnSpec& spec);

} // namespace query

struct TermColumns {
    query::ValueType type = query::ValueType::Integer;
    bool isSingle = false; ///< Its reals are floats of 16 or 32 bits.
    /// One, unless the term is a list.
    std::vector<query::SpecPointer> series;
    /// The series as doubles, for an x axis. Null unless there is one series.
    query::SpecPointer asReal;
    /// For a filter, whether it holds. For a term that is no list, whether it has a value other than NaN.
    query::Program test;
};

} // namespace unspool
