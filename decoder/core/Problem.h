#pragma once

#include "decoder/base/Units.h"

namespace unspool {

/// Why a packet is marked, or why none frames at an offset.
enum class Problem : u8 { Const, Invalid, NoCase, TooShort, BadSize, Checksum };
constexpr u32 kProblemCount = 6;

/// A bit for each Problem.
using Problems = u8;

constexpr Problems bitOf(Problem problem)
{
    return static_cast<Problems>(1U << valueOf(problem));
}

/// The name in JSON and in the schema language's manual.
constexpr const char* problemName(Problem problem)
{
    constexpr const char* names[kProblemCount] = {"const", "invalid", "no-case", "too-short", "bad-size", "checksum"};
    return names[valueOf(problem)];
}

} // namespace unspool
