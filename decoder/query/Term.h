#pragma once

// The filter language, compiled against a plan. docs/filters.md describes it.

#include "decoder/base/Message.h"
#include "decoder/values/Format.h"

#include <memory>
#include <string>
#include <vector>

namespace unspool {

class Clock;
class StructureRows;
class Stream;
struct Plan;
struct StreamIndex;
struct TermColumns;

/// What is wrong with a filter's or a term's text, and where.
class QueryError : public Error {
public:
    QueryError(Message message, u32 begin, u32 end) : Error(std::move(message)), m_begin(begin), m_end(end) {}

    /// In bytes of UTF-8. They are equal where something is missing.
    u32 begin() const { return m_begin; }
    u32 end() const { return m_end; }

private:
    u32 m_begin;
    u32 m_end;
};

/// What a text is compiled for. `@channel`, a carrier's time and the preamble's elements need the stream.
struct QuerySource {
    // NOLINTBEGIN(google-explicit-constructor): a plan or an index is given where this is wanted.
    QuerySource(std::shared_ptr<const Plan> compiled, std::shared_ptr<const Stream> bytes = nullptr,
                std::shared_ptr<const Clock> time = nullptr);
    QuerySource(const StreamIndex& index);
    // NOLINTEND(google-explicit-constructor)

    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Stream> stream;
    std::shared_ptr<const Clock> clock;        ///< Null for the schema's or the carrier's.
    std::shared_ptr<const StructureRows> each; ///< The rows; null for the packets.
};

/// A compiled expression. Immutable and cheap to copy. It serves only indexes of the plan that it was compiled for.
struct Term {
    std::string text;
    std::shared_ptr<const Plan> plan;

    bool isInteger = false;
    bool isList = false; ///< A packet may have several values of it.
    /// Set where it is one field, or keeps that field's meaning as raw(), min(), max() and sum() do.
    std::vector<NodeId> nodes;
    /// With the unit, the epoch and the labels that those nodes have in common, or the names of `kind`.
    Format format;
    /// Set for a field of unsigned raw values of one width: it may be a counter that wraps after so many bits.
    u32 counterBits = 0;
    /// Set where it is `@time`, whose seconds are rounded to a double.
    std::shared_ptr<const Clock> clock;

    std::shared_ptr<const TermColumns> columns;
    /// The rows that it has values for, and that its queries count in; null for the packets.
    std::shared_ptr<const StructureRows> each;
};

/// For `@time`: the same in the clock's ticks. Any other term stays as it is.
Term inTicks(const Term& term);

/// A term that is true or false for each packet. Throws QueryError.
Term compileFilter(const QuerySource& source, const std::string& text);

/// Any numeric expression of the filter language: a field, `length`, `max(samples)`, `a - b`. A comparison gives 0 or
/// 1. With `raw`, fields have their raw values. Throws QueryError.
Term compileTerm(const QuerySource& source, const std::string& text, bool raw = false);

} // namespace unspool
