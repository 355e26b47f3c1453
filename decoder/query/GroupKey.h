#pragma once

#include "decoder/query/Term.h"

#include <variant>

namespace unspool {

namespace query {
struct ColumnSpec;
}

/// A number, which for `@time` is in ticks; or a text, bytes in hex, or the name of a kind or a channel.
using KeyValue = std::variant<Quantity, std::string>;

/// What values are grouped by: any term, or a field of texts or bytes.
class GroupKey {
public:
    /// Elements of texts or bytes that one column serves.
    struct Texts {
        NodeId node = kNone; ///< The first.
        std::shared_ptr<const query::ColumnSpec> presence;
        std::shared_ptr<const query::ColumnSpec> offsets;
        std::shared_ptr<const query::ColumnSpec> bytes;
    };

    /// Throws QueryError.
    GroupKey(QuerySource source, const std::string& text);

    /// For texts, it has the columns of their presence.
    const Term& term() const { return m_term; }
    /// Empty for numbers.
    const std::vector<Texts>& texts() const { return m_texts; }
    /// Whether its numbers only stand for their labels, as those of `kind` do.
    bool isNamed() const { return m_isNamed; }

    /// For people to read: a label, a time, a text, or a number without its unit.
    std::string nameOf(const KeyValue& key) const;
    /// The filter for the rows that have a key.
    std::string conditionFor(const KeyValue& key) const;

private:
    QuerySource m_source;
    Term m_term;
    std::vector<Texts> m_texts;
    bool m_isNamed = false;
};

} // namespace unspool
