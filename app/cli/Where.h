#pragma once

#include "app/cli/Inputs.h"
#include "decoder/query/MixedItems.h"
#include "decoder/query/QueryEngine.h"
#include "decoder/query/StructureRows.h"

namespace unspool::cli {

Option whereOption();
Option eachOption();
/// --time, --epoch and --wrap.
Options timeOptions();
/// Throws UsageError.
TimeSetting timeSetting(const Arguments& arguments);

/// Runs `compile` on an option's text. A QueryError becomes a UsageError that shows the text with its place marked.
Term compileOption(const QString& option, const QString& text, const std::function<Term(const std::string&)>& compile);

/// Runs a query on a scope with progress on a terminal, after the words `doing`. Throws Cancelled after a stop.
void runQuery(QueryScope scope, const QString& doing, const std::function<void(const QueryScope&)>& query,
              bool showProgress = true);

/// The options --where and --each, and those of time. Make it before decoding, so that a wrong filter is told at once.
class Where {
public:
    /// Throws UsageError.
    Where(const Arguments& arguments, const Inputs& inputs);

    /// With the clock of --time, and the rows of --each.
    const QuerySource& source() const { return m_source; }
    /// That of --time, else the schema's or the carrier's. Null where the packets have no time.
    std::shared_ptr<const Clock> clock() const;
    /// Empty without the option.
    const std::optional<Term>& filter() const { return m_filter; }

    /// The rows that match, or null without the option. `decoded` is from Inputs::decode() with those options.
    std::shared_ptr<const PacketSet> run(QueryEngine& engine, const DecodeResult& decoded, const DecodeOptions& options,
                                         bool showProgress = true) const;

    /// The rows of --each, counted; null without the option.
    std::shared_ptr<const StructureRows> count(QueryEngine& engine, const DecodeResult& decoded,
                                               const DecodeOptions& options) const;

    /// Says so where the filter mixes the items of an array: always if it has several tests of them, and with one if
    /// `showsItems` holds.
    void tellOfMixing(const std::function<bool(const MixedItems&)>& showsItems = {}) const;

private:
    QuerySource m_source;
    std::optional<Term> m_filter;
};

/// For queries of what was decoded, with the same resources. After a GPU's failure they stay on the CPU.
QueryScope scopeOf(const DecodeResult& decoded, DecodeOptions options);

} // namespace unspool::cli
