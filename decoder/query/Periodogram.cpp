#include "decoder/query/Periodogram.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace unspool::query {
namespace {

/// Each window is a - b cos(x) + c cos(2x) over one period. In the order of SpectrumMethod::Window.
constexpr std::array<std::array<double, 3>, 4> kCosines{{{0.5, 0.5, 0}, {0.54, 0.46, 0}, {0.42, 0.5, 0.08}, {1, 0, 0}}};

} // namespace

Periodogram::Periodogram(const Signal& signal, u32 samples)
    : m_isComplex(signal.isComplex()), m_transform(signal.method.length / (m_isComplex ? 1 : 2), false),
      m_input(signal.method.length / (m_isComplex ? 1 : 2)), m_output(m_input.size()), m_powers(signal.bins())
{
    const auto [a, b, c] = kCosines.at(valueOf(signal.method.window));
    double sum = 0;
    for (u32 i = 0; i < samples; ++i) {
        const double x = 2 * std::numbers::pi * i / samples;
        m_weights.insert(m_weights.end(), m_isComplex ? 2 : 1, a - b * std::cos(x) + c * std::cos(2 * x));
        sum += m_weights.back();
    }
    for (double& weight : m_weights)
        weight /= sum;
}

std::span<const double> Periodogram::of(std::span<const double> segment)
{
    auto* const numbers = reinterpret_cast<double*>(m_input.data());
    std::transform(segment.begin(), segment.end(), m_weights.begin(), numbers, std::multiplies());
    const auto powerOf = [](std::complex<double> value) {
        return value.real() * value.real() + value.imag() * value.imag();
    };
    if (m_isComplex) {
        m_transform.transform(m_input.data(), m_output.data());
        // The negative frequencies come out last.
        const auto middle = m_output.begin() + std::ssize(m_output) / 2;
        std::transform(m_output.begin(), middle, std::transform(middle, m_output.end(), m_powers.begin(), powerOf),
                       powerOf);
    } else {
        m_transform.transform_real(numbers, m_output.data());
        // A bin stands for its negative frequency too. The two without one are real, and share the first output.
        std::transform(m_output.begin(), m_output.end(), m_powers.begin(),
                       [&](std::complex<double> value) { return 2 * powerOf(value); });
        m_powers.front() = powerOf(m_output.front().real());
        m_powers.back() = powerOf(m_output.front().imag());
    }
    if (!std::all_of(m_powers.begin(), m_powers.end(), [](double power) { return std::isfinite(power); }))
        return {};
    return m_powers;
}

} // namespace unspool::query
