#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/query/Answers.h"
#include "decoder/query/PacketSet.h"

#include <QString>

namespace unspool::cli {

/// What `stats` prints.
struct StatsReport {
    QString text() const;
    QString json() const;

    Term term;
    Statistics statistics;
    std::shared_ptr<const PacketSet> backward; ///< For `@time`, the packets at which it steps back.
    u64 packets = 0;
    std::optional<u64> matched; ///< Under a filter.
    Backend backend = Backend::Single;
};

} // namespace unspool::cli
