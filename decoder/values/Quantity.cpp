#include "decoder/values/Quantity.h"

#include "decoder/values/Digits.h"

#include <algorithm>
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
    char room[kNumberRoom];
    const std::string_view text(room, writeReal(room, value));
    return std::string(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
}

} // namespace

double toDouble(const Quantity& quantity)
{
    return std::visit([](auto value) { return static_cast<double>(value); }, quantity);
}

double withSameDigits(float single)
{
    char text[kNumberRoom];
    double value = single;
    std::from_chars(text, writeReal(text, single), value);
    return value;
}

std::string toText(const Quantity& quantity)
{
    return std::visit([](auto value) { return spell(value); }, quantity);
}

} // namespace unspool
