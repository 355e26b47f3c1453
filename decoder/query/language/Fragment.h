#pragma once

// Pieces of programs, and how they join. What cannot be done throws Error.

#include "decoder/query/ColumnSpec.h"
#include "decoder/values/Quantity.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace unspool::query {

/// Commands that leave one value on the stack.
struct Fragment {
    /// A command before its references are numbered.
    struct Step {
        Command command;
        Level level = 0;
        std::vector<SpecPointer> columns;
        std::vector<Range> ranges;
        std::string text;
    };

    /// Which of a field's alternatives it reads.
    struct Choice {
        NodeId node = kNone;  ///< Its first element.
        bool isAlone = false; ///< It has no other.
    };

    /// A field's alternatives share its list, since a switch may have thousands of cases.
    using FieldNodes = std::shared_ptr<const std::vector<NodeId>>;
    struct ByNodes {
        bool operator()(const FieldNodes& a, const FieldNodes& b) const { return a != b && *a < *b; }
    };

    std::vector<Step> steps;
    ValueType type = ValueType::Integer;
    bool isTruth = false;
    bool isSingle = false; ///< An unchanged float of 16 or 32 bits.
    /// A packet may have a value here and in another alternative too.
    bool hasCompany = false;
    std::map<FieldNodes, Choice, ByNodes> choices;
    /// The levels() of the first `countedSteps` steps, so that a fragment that keeps growing is not read again.
    std::vector<Level> countedLevels;
    std::size_t countedSteps = 0;

    static Fragment constant(const Quantity& value);
    static Fragment load(const SpecPointer& column);

    /// Appends a command that works on the top, and gives a value of `result`.
    Fragment& then(Command command, ValueType result = ValueType::Integer);
    /// Pushes another's value above its own.
    Fragment& push(const Fragment& other);

    /// Without the packets', ascending.
    std::vector<Level> levels() const;
    /// The column, if it does nothing but load one.
    SpecPointer column() const;
    std::optional<Quantity> constantValue() const;
};

/// An expression has a fragment for each way that it can come about: a field that names elements of different types or
/// in different arrays has several. Its values are those of them all.
using Alternatives = std::vector<Fragment>;

Alternatives transformed(const Alternatives& values, const std::function<Fragment(const Fragment&)>& change);
/// A constant, if it reads nothing.
Fragment folded(Fragment fragment);
Fragment converted(Fragment value, ValueType type);
ValueType commonType(const Alternatives& alternatives);

/// Negate, Invert or PopCount.
Fragment arithmetic(Op op, Fragment value);
Fragment arithmetic(Op op, Fragment a, Fragment b);
Fragment selection(const Fragment& truth, Fragment yes, Fragment no);
/// An integer as a wide value, absent unless it lies between the limit and its opposite.
Fragment absentBeyond(Fragment value, i128 limit);

// These give truths.
Fragment within(Fragment value, std::vector<Range> ranges, bool opposite = false);
Fragment isPresent(Fragment value);
Fragment truthOf(Fragment value);
Fragment negation(Fragment truth);
Fragment joined(Verb bothOrEither, Fragment a, const Fragment& b);

/// Joins each alternative of `a` with each of `b` that can go with it. What gathers a long list belongs in `a`, which
/// is moved on and not copied.
Alternatives combinations(const Layout& layout, Alternatives a, const Alternatives& b,
                          const std::function<Fragment(Fragment, const Fragment&)>& join);

Program link(const Plan& plan, const Fragment& fragment);
/// A column that holds the values of `parts` in their common type. For Each they all end in the same level.
SpecPointer derived(const Plan& plan, Reduction reduction, const Alternatives& parts);

} // namespace unspool::query
