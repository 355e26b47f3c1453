#pragma once

#include "decoder/platform/FileStamp.h"
#include "decoder/query/ApidReport.h"

namespace unspool {

/// What lasts of the decode of a whole stream.
struct KeptDecode {
    DecodeResult result; ///< Only its index and its runs are kept.
    std::vector<ApidTally> apids;
};

/// The place in the user's cache for the index of one stream under one plan. An entry is found only by the same version
/// of Unspool, for the same tables and carriers, and for files that nothing has written to since.
class IndexCache {
public:
    /// A shorter stream is decoded at once anyway.
    static constexpr u64 kShortestStream = 16 * kMiB;
    static constexpr u64 kMostBytes = 1024 * kMiB;

    struct Source {
        std::shared_ptr<const Plan> plan;
        std::shared_ptr<const Stream> stream; ///< Without one, nothing is kept.
        std::vector<std::string> files;
        std::vector<FileStamp> stamps; ///< From when the files were opened.
        std::string carriers;
    };

    /// Make it before the decode: it notes what the files are like.
    explicit IndexCache(Source source);

    /// Both throw Error where the stream cannot be read.
    std::optional<KeptDecode> find() const;
    void store(const KeptDecode& kept) const;

private:
    std::string versionOfFiles() const;
    /// Empty where the stream has no place.
    std::string key() const;

    Source m_source;
    std::string m_version; ///< Of the files; empty if they have none.
};

} // namespace unspool
