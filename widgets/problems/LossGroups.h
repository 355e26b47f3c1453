#pragma once

#include "decoder/platform/Provenance.h"

namespace unspool {

/// What one carrier dropped, or only counted, for one cause.
struct LossGroup {
    std::string carrier;
    CarrierReport::Count total;
    std::vector<Loss> examples; ///< The first ones. None of what is only counted.
};

/// Outermost carrier first.
std::vector<LossGroup> groupLosses(const Provenance& provenance, std::size_t mostExamples);

u64 lossesIn(const Provenance& provenance);

} // namespace unspool
