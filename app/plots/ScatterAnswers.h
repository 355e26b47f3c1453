#pragma once

#include "app/plots/PlotQuestion.h"

namespace unspool {

/// Fills in the axes and the cells; without an earlier answer, also how far the values reach.
void answerScatter(const PlotQuestion& question, QueryEngine& engine, const QueryScope& scope, PlotData& data);
std::optional<PacketNumber> packetInScatter(const PlotQuestion& question, QueryEngine& engine, const QueryScope& scope,
                                            const PlotSpot& spot);

} // namespace unspool
