#pragma once

// Each query against a plain loop. A check throws Fault where they differ.

#include "decoder/query/QueryEngine.h"
#include "tests/decoder/query/Phrase.h"

namespace unspool::oracle {

struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The packets that a query is about, in stream order.
using Packets = std::vector<PacketInfo>;

void checkSet(const PacketSet& found, const Packets& expected, u64 streamPackets);
/// From the count to the deviation. The values are in stream order.
void checkFigures(const Statistics& found, std::vector<Finding> values, bool isInteger);
/// `field` is set where the term is just that field.
void checkStatistics(const Statistics& found, const Term& term, u32 bins, const Phrase& phrase, const Field* field,
                     const Packets& packets);
void checkOrder(const PacketOrder& found, bool descending, const Phrase& phrase, const Packets& packets,
                u64 streamPackets);
void checkValues(const std::vector<Result>& found, const Phrase& phrase, const Packets& packets);
void checkArray(QueryEngine& engine, const QueryScope& scope, const Term& term, const Phrase& phrase,
                const Packets& packets);

Extent extentOf(const Phrase& phrase, const Packets& packets);
u64 mostItemsOf(const Phrase& phrase, const Packets& packets);

/// A value that lies in a plot.
struct Point {
    u64 cell = 0;
    Quantity y;
    PacketNumber packet{};
};

std::optional<u64> cellOf(const Axis& axis, double value);
std::vector<Point> pointsOf(const PlotRequest& request, const Phrase& x, const Phrase& y, const Packets& packets);
void checkPlot(const std::vector<Extent>& found, const PlotRequest& request, const std::vector<Point>& points);
void checkNearest(const std::optional<Finding>& found, double y, const std::vector<Point>& points);

void expectEqual(const std::string& what, const Result& found, const Result& expected);

} // namespace unspool::oracle
