#include "decoder/query/Quantity.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace unspool {
namespace {

std::string spell(i128 value)
{
    std::string text;
    for (i128 left = value; left != 0 || text.empty(); left /= 10)
        text += static_cast<char>('0' + std::abs(static_cast<int>(left % 10)));
    if (value < 0)
        text += '-';
    std::reverse(text.begin(), text.end());
    return text;
}

template <std::floating_point Real>
std::string spell(Real value)
{
    if (std::isnan(value))
        return "NaN";
    if (std::isinf(value))
        return value < 0 ? "-Infinity" : "Infinity";
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

} // namespace

double toDouble(const Quantity& quantity)
{
    return std::visit([](auto value) { return static_cast<double>(value); }, quantity);
}

std::string toText(const Quantity& quantity)
{
    return std::visit([](auto value) { return spell(value); }, quantity);
}

} // namespace unspool
