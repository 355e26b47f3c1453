#pragma once

#include "decoder/values/Calibration.h"

#include <optional>

namespace unspool {

/// Nothing for any other calibration.
inline std::optional<Scaling> scalingOf(const Expression& sum)
{
    const auto isWithConstant = [](const Expression& e, Op op) { return e.op == op && e.operands[1].isConstant(); };
    if (!isWithConstant(sum, Op::RealAdd) || !isWithConstant(sum.operands[0], Op::RealMultiply))
        return std::nullopt;
    const std::vector<Expression>& factors = sum.operands[0].operands;
    if (factors[0].op != Op::ToReal || factors[0].operands[0].op != Op::Self)
        return std::nullopt;
    return Scaling{sameBits<double>(factors[1].value), sameBits<double>(sum.operands[1].value)};
}

} // namespace unspool
