#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/query/Answers.h"

#include <QString>

namespace unspool::cli {

/// What `stats` prints.
struct StatsReport {
    QString text() const;
    QString json() const;

    Term term;
    Statistics statistics;
    u64 packets = 0;
    std::optional<u64> matched; ///< Under a filter.
    Backend backend = Backend::Single;
};

} // namespace unspool::cli
