#pragma once

#include "decoder/query/Term.h"
#include "decoder/tables/NamedTerm.h"
#include "decoder/tables/Table.h"
#include "decoder/values/Value.h"

namespace unspool {

namespace query {
class Partition;
}

/// A NamedTerm, compiled.
struct TermColumn {
    /// Throws QueryError for a place in the term's text, and Error.
    TermColumn(const QuerySource& source, const NamedTerm& named, bool raw);

    /// Integers take 64 bits, but as text they have all their digits.
    ColumnType typeIn(bool isText) const;
    /// Empty where it is absent. The partition has the column of `term`.
    std::optional<Quantity> at(const query::Partition& partition, u64 row) const;
    /// As a column of that type holds it. Throws Error where it cannot.
    Value fitted(const Quantity& value, ColumnType type, u64 packet) const;

    std::string name;
    bool isNamed;
    std::string text;
    Term term;                            ///< For `@time`, its ticks.
    std::shared_ptr<const Clock> clock;   ///< Set for `@time`.
    std::shared_ptr<const Labels> labels; ///< Where its values are shown by them.
};

} // namespace unspool
