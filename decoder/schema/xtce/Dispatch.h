#pragma once

#include "decoder/schema/xtce/Conditions.h"

#include <span>
#include <vector>

namespace unspool::xtce {

/// A switch's `on`, and the values of each of its cases.
struct Dispatch {
    Formula on;
    std::vector<Ranges> cases;
};

/// Picks the first of some lists of terms that all hold. Where the lists differ only in raw values, as they do in
/// their APIDs, those values are the cases', so that a packet costs one look-up however many lists there are.
Dispatch dispatchFor(std::vector<std::vector<Term>> alternatives);

/// Makes a switch dispatch so. Each alternative leads to the case with the index beside it.
void setCases(Member& choice, std::vector<std::vector<Term>> alternatives, std::span<const std::size_t> cases);

} // namespace unspool::xtce
