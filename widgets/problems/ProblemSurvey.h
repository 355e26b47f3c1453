#pragma once

#include "decoder/index/StreamBrowser.h"

namespace unspool {

/// A stream's gaps and marked packets, grouped by cause. Its size and its cost are bounded.
struct ProblemSurvey {
    struct Limits {
        u64 rows = 200'000;
        size_t causes = 200;
        size_t examples = 250; ///< Of each cause.
    };

    struct Example {
        StreamRow row;
        Reason reason;
    };

    /// One problem of one member, in gaps or in marked packets.
    struct Cause {
        u64 rows = 0;
        u64 bytes = 0;
        std::vector<Example> examples; ///< The first ones; never none.
    };

    std::shared_ptr<const Layout> layout;
    std::vector<Cause> causes; ///< The commonest first.
    u64 rowsGrouped = 0;       ///< The first so many of `rows`.
    u64 rows = 0;
};

/// For a background thread.
ProblemSurvey surveyProblems(const std::shared_ptr<const StreamIndex>& index, const std::stop_token& stop,
                             const ProblemSurvey::Limits& limits);

} // namespace unspool
