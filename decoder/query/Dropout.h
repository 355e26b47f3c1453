#pragma once

namespace unspool {

/// A *dropout* is a step in time of more than so many usual steps. The usual step of a series is the median of those
/// that go forwards.
constexpr int kDropoutFactor = 3;

} // namespace unspool
