#pragma once

#include "decoder/query/QueryEngine.h"
#include "widgets/plots/PlotData.h"
#include "widgets/plots/PlotSetup.h"

namespace unspool {

/// All that a background task needs to answer for one plot.
struct PlotQuestion {
    PlotSetup::Plot plot;
    std::vector<std::optional<Term>> series; ///< Empty where a term does not compile.
    std::optional<Term> x;                   ///< Without it, the packet's number; for a waveform, the item's.
    Scale xScale;
    PlotSight sight;
    std::optional<PacketNumber> packet; ///< Of a waveform.
    /// An answer about the same values in another sight, which knows how far they reach.
    std::shared_ptr<const PlotData> earlier;

    /// These throw what the engine throws.
    PlotData answer(QueryEngine& engine, QueryScope scope) const;
    /// The packet that has the value nearest to a spot.
    std::optional<PacketNumber> packetAt(QueryEngine& engine, const QueryScope& scope, const PlotSpot& spot) const;
    /// The item of a waveform that is nearest to a spot.
    std::optional<u32> itemAt(QueryEngine& engine, const QueryScope& scope, const PlotSpot& spot) const;
};

/// The finite value of a term in one packet, from the columns that the engine keeps. Throws what the engine throws.
std::optional<double> keptValueIn(QueryEngine& engine, const QueryScope& scope, const Term& term, PacketNumber packet);

} // namespace unspool
