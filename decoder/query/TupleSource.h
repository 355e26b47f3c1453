#pragma once

#include "decoder/query/ColumnCache.h"

namespace unspool::query {

Ruler rulerOf(const Axis& axis);
/// Throws Error where a plot would have too many.
u64 cellsOf(u64 across, u64 up);
/// Throws Error unless both were compiled for the same.
void requireSameRows(const std::optional<Term>& term, const Term& other);
/// It is not given where `spec` is null.
Coordinate coordinateOf(const ColumnCache::Visit& visit, const SpecPointer& spec);

/// Some terms' columns in one partition.
struct BoundTuples {
    Tuples tuples;
    u64 rows = 0;
    Buffer memory;
};

/// The tuples of up to three terms, partition by partition.
class TupleSource {
public:
    /// Throws Error unless those that are lists have an array in common.
    TupleSource(const std::optional<Term>& x, const Term& y, const std::optional<Term>& z);

    const std::vector<SpecPointer>& specs() const { return m_specs; }
    BoundTuples bind(const ColumnCache::Visit& visit, Processor& processor) const;

private:
    struct Columns {
        SpecPointer rows;
        SpecPointer x;
        SpecPointer y;
        SpecPointer z;
    };

    std::vector<SpecPointer> m_specs;
    std::vector<Columns> m_strands;
};

} // namespace unspool::query
