#pragma once

#include "decoder/columns/Batch.h"
#include "decoder/tables/TermColumn.h"

#include <stop_token>

namespace unspool {

/// What rows and lines say of a packet that its batch does not hold: its place in the file, its channel, its time,
/// and computed terms.
struct PacketKeys {
    PacketKeys() = default;
    /// It has the time where a carrier gives one, or if that is wanted. Throws Error for a key that is wanted in vain.
    PacketKeys(const QuerySource& source, bool wantsChannel, bool wantsTime);

    /// Throws QueryError for a place in a term's text, and Error.
    void addTerms(const QuerySource& source, const std::vector<NamedTerm>& named, bool raw);

    /// The same batch with its `facts`; null where it needs none. Throws QueryStopped.
    std::shared_ptr<const Batch> withFacts(const Batch& batch, const std::stop_token& stop) const;
    /// The columns of the terms, if there are any, in a batch that withFacts() gave.
    static const query::Partition& termsIn(const Batch& batch);
    /// Where a packet's rows start there. It has one, unless the terms are of a structure's occurrences.
    u64 firstTermRow(const Batch& batch, u32 packet) const;

    std::shared_ptr<const Stream> stream;
    std::shared_ptr<const Labels> channels; ///< Null where there is no such key, like the next.
    std::shared_ptr<const Clock> clock;
    std::vector<TermColumn> terms;
    std::optional<Term> packetOfRow; ///< Beside terms of occurrences.
};

} // namespace unspool
