#pragma once

#include "decoder/query/Previous.h"
#include "decoder/query/Term.h"

#include <mutex>

namespace unspool::query {

/// Tells prev() what came before a packet where there is no cache to ask, as for an export or the rows in view. It
/// decodes the stream from its start, as far as it is asked, and remembers what had changed at each of some *marks*. An
/// answer then takes a decode from the nearest mark. Any thread may ask.
class History {
public:
    /// `column` has the inputs of a Previous or a Difference.
    History(QuerySource source, ColumnSpec column) : m_source(std::move(source)), m_column(std::move(column)) {}

    /// The last values of these keys before some packets. Throws QueryStopped.
    /// With an index it first looks a little way back, which mostly spares the decode.
    Ends before(const Stream& stream, const StreamIndex* index, const PacketRange& from, const Ends& keys,
                const std::stop_token& stop);

private:
    struct Change {
        std::size_t mark;
        i128 value;
    };

    /// Is given the start and the ends of each batch, in order.
    using Take = std::function<void(const PacketRange&, const Ends&)>;

    class Reader;

    std::optional<Ends> nearby(const StreamIndex& index, const PacketRange& from, const Ends& keys,
                               const std::stop_token& stop) const;
    void read(const std::shared_ptr<const Stream>& stream, const PacketRange& range, Backend backend, const Take& take,
              const std::stop_token& stop) const;
    /// The one that decodes.
    const std::shared_ptr<const Plan>& plan() const;
    void scanTo(u64 end, const std::stop_token& stop);

    const QuerySource m_source;
    const ColumnSpec m_column;

    std::mutex m_mutex;
    std::vector<PacketRange> m_marks; ///< Only their starts count.
    std::unordered_map<i128, std::vector<Change>, KeyHash> m_changes;
    u64 m_scanned = 0; ///< No mark is missing before this offset.
};

} // namespace unspool::query
