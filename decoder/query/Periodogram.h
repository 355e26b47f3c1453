#pragma once

#include "decoder/query/Spectrum.h"

#include <kissfft/kissfft.hh>

#include <span>

namespace unspool::query {

/// The power in each bin of one segment after another. One thread uses it; several share nothing.
class Periodogram {
public:
    /// `samples` is the method's length, or less for a signal that is shorter.
    Periodogram(const Signal& signal, u32 samples);

    /// Of `samples` numbers, or pairs of them. Empty where a power is not finite. It lasts until the next call.
    std::span<const double> of(std::span<const double> segment);

private:
    bool m_isComplex;
    kissfft<double> m_transform;
    std::vector<double> m_weights; ///< For each number. Those of the samples add up to 1.
    std::vector<std::complex<double>> m_input;
    std::vector<std::complex<double>> m_output;
    std::vector<double> m_powers;
};

} // namespace unspool::query
