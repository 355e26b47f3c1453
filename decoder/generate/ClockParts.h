#pragma once

#include "decoder/expression/TimeExpression.h"
#include "decoder/schema/Layout.h"

#include <map>

namespace unspool::generate {

constexpr u64 kPacketsPerSecond = 1000;
constexpr u64 kFirstSecond = 1'700'000'000;

/// An element's share of a clock that runs with the packets.
struct ClockPart {
    TimePart::Role role = TimePart::Role::Count;
    i64 firstSecond = 0;
    Fraction unit;  ///< The seconds of one count.
    Fraction carry; ///< The seconds at which it starts again; 0 for the coarsest part.

    i64 rawAt(u64 packet) const;
};

/// The elements that a schema's times are made of. They are known by their names, as all signals are.
class ClockParts {
public:
    explicit ClockParts(const Layout& layout);

    std::optional<ClockPart> of(const Member& member) const;

private:
    void add(std::vector<TimePart> parts, const std::optional<Epoch>& epoch);

    std::map<std::string, ClockPart> m_parts;
};

} // namespace unspool::generate
