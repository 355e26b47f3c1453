#pragma once

#include "app/document/Reference.h"
#include "app/plots/PlotQuestion.h"

namespace unspool {

/// Asks the reference what a trace asks of the stream. Where that fails the trace goes without it, and the reference's
/// own panel says why.
struct PlotReference {
    /// Both throw QueryStopped.
    Extent widened(Extent reachOfX, const PlotQuestion& question, const QueryScope& scope) const;
    void addCells(PlotData& data, const PlotQuestion& question, const QueryScope& scope) const;

    std::shared_ptr<const Reference> reference;
    QString name;
    bool alignsStarts = true;
    Reference::Rows rows;
    PlotSetup setup;
    QString x;
};

} // namespace unspool
