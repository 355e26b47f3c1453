#pragma once

#include "app/document/SharedDecoder.h"
#include "decoder/base/Time.h"
#include "decoder/source/Chain.h"

namespace unspool {

/// A second recording, decoded for comparison. It has a decoder and an engine of its own, so that it pushes none of the
/// document's columns out. Any thread may use it.
class Reference {
public:
    struct Source {
        std::vector<std::string> files;
        std::shared_ptr<const Plan> plan;
        std::optional<Chain> chain; ///< Without one the carriers are recognised.
        TimeSetting time;

        bool operator==(const Source&) const = default;
    };

    /// What the document's views are about.
    struct Rows {
        std::string filter;                        ///< Empty for all.
        std::shared_ptr<const StructureRows> each; ///< Those of the document; null for the packets.
    };

    /// Unwraps and decodes. What `earlier` has unwrapped of the same files is kept. Throws Error and QueryStopped.
    Reference(const Source& source, const DecodeOptions& options, const Reference* earlier);

    const std::shared_ptr<const StreamIndex>& index() const { return m_index; }

    /// Calls `work` with a scope of those rows, and with what its terms are to be compiled for. `like` gives the
    /// options. Throws what queries throw.
    void ask(const QueryScope& like, const Rows& rows,
             const std::function<void(QueryEngine&, const QueryScope&, const QuerySource&)>& work) const;

private:
    struct Files;

    std::shared_ptr<Files> m_files;
    std::shared_ptr<const StreamIndex> m_index;
    // Those of the last question, for whoever has the decoder's turn.
    mutable std::string m_filter;
    mutable std::shared_ptr<const StructureRows> m_each;
    mutable std::shared_ptr<const PacketSet> m_matches;
};

} // namespace unspool
