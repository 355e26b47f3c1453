#pragma once

#include "decoder/query/GroupKey.h"
#include "decoder/query/QueryEngine.h"
#include "widgets/plots/PlotData.h"
#include "widgets/plots/PlotSetup.h"

#include <QCoreApplication>
#include <QPointF>

namespace unspool {

struct PlotReference;

struct PlotScales {
    Scale x;
    std::vector<Scale> series; ///< For a grid, of its colours.
    Scale rows;                ///< Up a grid.
};

/// All that a background task needs to answer for one plot.
struct PlotQuestion {
    Q_DECLARE_TR_FUNCTIONS(unspool::PlotController)

public:
    PlotSetup::Plot plot;
    std::vector<std::optional<Term>> series;   ///< Empty where a term does not compile.
    std::optional<Term> x;                     ///< Without it, the row's number; for a waveform, the item's.
    std::shared_ptr<const StructureRows> each; ///< The rows, unless they are the packets.
    std::optional<GroupKey> key;
    std::optional<Term> shade;      ///< Of a scatter. It may be the key.
    std::optional<Term> range;      ///< Of a polar view, whose x and series are east and north.
    std::optional<Term> quadrature; ///< Of spectra, like the next.
    std::optional<Term> time;
    /// Of a scatter of items: x and y, each with values only where the other has one too.
    std::optional<Term> pairedX;
    std::optional<Term> pairedY;
    PlotScales scales;
    PlotSight sight;
    std::optional<PacketNumber> packet; ///< Of a waveform.
    /// An answer about the same values in another sight, which knows how far they reach.
    std::shared_ptr<const PlotData> earlier;
    std::shared_ptr<const PlotReference> reference; ///< Only for a trace without a key.

    /// With what only an answer tells, where there is one.
    PlotScales scalesFor(const PlotData* data) const;
    /// What an answer leaves out.
    QString remarkOn(const PlotData& data) const;
    const std::optional<Term>& termAt(const PlotSpot& spot) const { return series.at(key ? 0 : spot.series); }

    /// These throw what the engine throws.
    PlotData answer(QueryEngine& engine, const QueryScope& scope) const;
    Extent reachOfX(QueryEngine& engine, const QueryScope& scope) const;
    /// The row that has the value nearest to a spot of the answer that is shown.
    std::optional<PacketNumber> packetAt(QueryEngine& engine, const QueryScope& scope, const PlotData& shown,
                                         const PlotSpot& spot) const;
    /// The item of a waveform that is nearest to a spot.
    std::optional<u32> itemAt(QueryEngine& engine, const QueryScope& scope, const PlotSpot& spot) const;
    /// Those that a row gives a scatter of items; none where they are too many to mark.
    std::vector<QPointF> pointsOf(QueryEngine& engine, const QueryScope& scope, PacketNumber row) const;

private:
    void answerAlongX(QueryEngine& engine, const QueryScope& scope, PlotData& data) const;
};

/// The finite value of a term in one packet, from the columns that the engine keeps. Throws what the engine throws.
std::optional<double> keptValueIn(QueryEngine& engine, const QueryScope& scope, const Term& term, PacketNumber packet);

} // namespace unspool
