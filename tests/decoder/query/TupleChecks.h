#pragma once

// The queries of several terms against plain loops.

#include "decoder/query/Scatter.h"
#include "decoder/query/Spectrum.h"
#include "tests/decoder/query/Checks.h"

namespace unspool::oracle {

struct Tuple {
    double x = 0;
    double y = 0;
    double z = 0; ///< NaN where it is absent.
    PacketNumber packet{};
};

/// One for each value of y that has an x.
std::vector<Tuple> tuplesOf(const Phrase& x, const Phrase& y, const Phrase& z, const Packets& packets);

void checkScatter(const ScatterGrid& found, std::optional<PacketNumber> topmost, const ScatterRequest& request,
                  const std::vector<Tuple>& tuples);
void checkSplitPlot(const std::vector<Extent>& found, const PlotRequest& request, const std::vector<Tuple>& tuples);
/// The spectrum and the spectrogram under a Hann window, against the sums that define the Fourier transform.
void checkSpectra(QueryEngine& engine, const QueryScope& scope, const Signal& signal, const std::vector<Tuple>& tuples);

} // namespace unspool::oracle
