#include "decoder/schema/native/MeaningAttributes.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/SchemaExpression.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace unspool {
namespace {

/// A decimal number, or any integer of the language exactly. Also NaN and the infinities.
std::optional<long double> numberIn(std::string_view text)
{
    text = Attributes::trimmed(text);
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
    if (text.starts_with('-'))
        return std::nullopt;
    long double size = 0;
    double real = 0;
    if (const std::optional<Expression> integer = parseExpression(text).expression;
        integer && integer->isConstant() && (text.starts_with("0x") || text.find_first_of(".eE") == text.npos))
        size = static_cast<long double>(static_cast<u64>(integer->value));
    else if (std::from_chars(text.begin(), text.end(), real) == std::from_chars_result{text.end(), {}})
        size = real;
    else
        return std::nullopt;
    return isNegative ? -size : size;
}

/// So that 0.1 means the float that is shown as 0.1.
double nearestOfFormat(long double number, NumberType type, u32 bits)
{
    const auto real = static_cast<double>(number);
    if (bits == 64 || real == 0 || !std::isfinite(real))
        return real;
    const int digits = type == NumberType::Mil1750 ? static_cast<int>(bits) - 9 : bits == 32 ? 24 : 11;
    const int lowestBit = type == NumberType::Mil1750 ? -128 - digits : bits == 32 ? -149 : -24;
    const int lastBit = std::max(std::ilogb(real) + 1 - digits, lowestBit);
    return std::ldexp(std::nearbyint(std::ldexp(real, -lastBit)), lastBit);
}

void readMissingReals(const Attributes& attributes, NumberType type, u32 bits, Meaning& meaning)
{
    for (const std::string_view item : attributes.list("missing")) {
        if (const std::optional<long double> number = numberIn(item)) {
            meaning.missingReals.push_back(nearestOfFormat(*number, type, bits));
        } else {
            attributes.error("missing", Message(UNSPOOL_TEXT("Schema", "'%1' takes a decimal number such as 0.25 or "
                                                                       "1e-7, not '%2'."),
                                                "missing", abridged(item)));
        }
    }
}

} // namespace

void readMissing(const Attributes& attributes, NumberType type, u32 bits, ValueRange domain, Meaning& meaning)
{
    if (isReal(type))
        return readMissingReals(attributes, type, bits, meaning);
    meaning.missing = attributes.ranges("missing");
    for (const ValueRange& range : meaning.missing) {
        if (range.last < domain.first || range.first > domain.last) {
            attributes.error("missing", Message(UNSPOOL_TEXT("Schema", "'%1' holds %2 to %3, so it can never be %4."),
                                                attributes.text("name"), domain.first, domain.last, range.first));
        }
    }
}

void readLimits(const Attributes& attributes, Meaning& meaning)
{
    using Level = ExpectedRange::Level;
    constexpr std::pair<std::string_view, Level> kLimits[] = {
        {"range", Level::Valid}, {"warn-outside", Level::Warning}, {"alarm-outside", Level::Critical}};
    for (const auto& [name, level] : kLimits) {
        if (!attributes.has(name))
            continue;
        const std::string text = attributes.text(name);
        const std::size_t dots = text.find("..");
        const auto endIn = [](std::string_view part, long double open) {
            return part.empty() ? open : numberIn(part).value_or(std::numeric_limits<long double>::quiet_NaN());
        };
        const bool hasEnds = dots != std::string::npos && text != "..";
        const ExpectedRange range{level, hasEnds ? endIn(text.substr(0, dots), -HUGE_VALL) : 1,
                                  hasEnds ? endIn(text.substr(dots + 2), HUGE_VALL) : 0};
        if (range.low <= range.high) {
            meaning.ranges.push_back(range);
        } else {
            attributes.error(name, Message(UNSPOOL_TEXT("Schema", "'%1' takes a range from a lower to a higher number, "
                                                                  "such as -10..60.5 or ..60.5, not '%2'."),
                                           name, abridged(text)));
        }
    }
}

} // namespace unspool
