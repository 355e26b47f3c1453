#pragma once

// Spectra by Welch's method: the values of a term in stream order are cut into segments that overlap by half, and each
// is weighted by a window function and transformed.

#include "decoder/query/QueryEngine.h"
#include "decoder/query/SpectrumMethod.h"

namespace unspool {

struct Signal {
    Term values;
    /// With it, `values` are the in-phase parts. It is of the same array, if of any.
    std::optional<Term> quadrature;
    std::optional<Term> time; ///< Of the packets, in seconds.
    SpectrumMethod method;

    bool isComplex() const { return quadrature || method.isInterleaved; }
    /// From 0 to half the sample rate; for a complex signal, from minus half of it.
    u32 bins() const { return isComplex() ? method.length : method.length / 2 + 1; }
    /// In cycles per sample.
    double frequencyOf(double bin) const { return bin / method.length - (isComplex() ? 0.5 : 0); }
};

struct Sampling {
    u64 samples = 0;
    /// Samples in a second, where the packets' times give one: no step may be a quarter off the mean.
    std::optional<double> rate;
};

struct Spectrum {
    Sampling sampling;
    u64 segments = 0;
    u64 spoiltSegments = 0; ///< Left out, and not among the former, as they hold a NaN or an infinity.
    /// The mean in each bin, scaled so that a sine on a bin reads as its mean square. Empty without segments.
    std::vector<double> powers;
};

/// Both are over the same segments as a spectrum.
struct SpectrogramAxes {
    Axis segments;
    Axis bins;
};

struct Spectrogram {
    /// The greatest power at segmentCell * binCells + binCell, or NaN.
    std::vector<double> powers;
    /// For each cell of segments, the packet of its first one's middle.
    std::vector<std::optional<PacketNumber>> packets;
};

/// A signal that is shorter than a segment is one, padded with zeros.
u64 segmentsIn(u64 samples, u32 length);

// The transforms run on the CPU, wherever the columns are.

Sampling samplingOf(QueryEngine& engine, const QueryScope& scope, const Signal& signal);
Spectrum spectrumOf(QueryEngine& engine, const QueryScope& scope, const Signal& signal);
Spectrogram spectrogramOf(QueryEngine& engine, const QueryScope& scope, const Signal& signal,
                          const SpectrogramAxes& axes);

} // namespace unspool
