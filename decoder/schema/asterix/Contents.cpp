#include "decoder/schema/asterix/Contents.h"

#include <cmath>

namespace unspool::asterix {
namespace {

constexpr i64 kMostExact = i64{1} << 53;

double valueOf(const Json& number)
{
    const Json& contents = number.contents();
    const auto whole = [](const Json& json) { return static_cast<double>(json.integer(-kMostExact, kMostExact)); };
    double value = 0;
    if (number.tag() == "NumInt")
        value = whole(contents);
    else if (number.tag() == "NumDiv")
        value = valueOf(contents.at("numerator")) / valueOf(contents.at("denominator"));
    else if (number.tag() == "NumPow")
        value = std::pow(whole(contents.at("base")), whole(contents.at("exponent")));
    else
        number.refuseTag();
    if (!std::isfinite(value))
        number.refuse(Message(UNSPOOL_TEXT("Asterix", "This number is not finite.")));
    return value;
}

/// The upper end of a range that includes its ends, such that exactly the allowed raw values lie inside.
double upperEnd(double bound, bool isIncluded, double scale)
{
    const double raw = std::round(bound / scale);
    if (std::abs(bound / scale - raw) > 1e-6)
        return bound;
    return isIncluded ? std::max(bound, raw * scale) : (raw - 1) * scale;
}

std::string rangeOf(const Json& constraints, double scale)
{
    std::optional<double> least;
    std::optional<double> most;
    for (const Json& constraint : constraints.items()) {
        const std::string& tag = constraint.tag();
        const double bound = valueOf(constraint.contents());
        if (tag.starts_with("LessThan") || tag == "EqualTo")
            most = upperEnd(bound, tag != "LessThan", scale);
        if (tag.starts_with("GreaterThan") || tag == "EqualTo")
            least = 0 - upperEnd(-bound, tag != "GreaterThan", scale);
    }
    if ((!least && !most) || (least && most && *least > *most))
        return {};
    return (least ? realText(*least) : "") + ".." + (most ? realText(*most) : "");
}

void setString(Tag& element, const Json& type)
{
    element.set("type", "string");
    if (type.tag() == "StringICAO")
        element.set("charset", "icao");
    else if (type.tag() == "StringOctal")
        element.set("charset", "octal");
    else if (type.tag() == "StringAscii")
        element.set("charset", "latin1");
    else
        type.refuseTag();
}

void setNumber(Tag& element, const Json& number, i64 bits)
{
    const Json& signedness = number.at("signedness");
    if (signedness.tag() != "Signed" && signedness.tag() != "Unsigned")
        signedness.refuseTag();
    element.set("type", (signedness.tag() == "Signed" ? "i" : "u") + std::to_string(bits));
    const Json* lsb = number.find("lsb");
    const double scale = lsb != nullptr ? valueOf(*lsb) : 1;
    if (scale != 1)
        element.set("scale", scale);
    if (const Json* unit = number.find("unit"))
        element.set("unit", unit->text());
    if (scale != 0)
        element.set("range", rangeOf(number.at("constraints"), std::abs(scale)));
}

std::string enumOf(const Json& table, const std::string& typeName, Declarations& declarations)
{
    if (table.items().empty())
        return {};
    std::string name = declarations.enumNames.add(typeName);
    Tag enumeration("enum", table.location, name);
    for (const Json& row : table.items())
        enumeration.add(enumItem(row.location, std::to_string(row.item(0).integer(0, kMostExact)), row.item(1).text()));
    declarations.enums.push_back(std::move(enumeration));
    return name;
}

} // namespace

void setContent(Tag& element, const Json& content, i64 bits, const std::string& typeName, Declarations& declarations)
{
    const std::string& tag = content.tag();
    const auto require = [&](bool fits) {
        if (!fits)
            content.refuse(Message(UNSPOOL_TEXT("Asterix", "This content cannot have %1 bits."), bits));
    };
    if (tag == "ContentString") {
        setString(element, content.contents());
        const std::optional<std::string_view> charset = element.attribute("charset");
        require(bits % (charset == "icao" ? 6 : charset == "octal" ? 3 : 8) == 0);
        element.set("bits", bits);
    } else if (bits > 64) {
        require(tag == "ContentRaw" && bits % 8 == 0);
        element.set("type", "bytes").set("size", bits / 8);
    } else if (tag == "ContentInteger" || tag == "ContentQuantity") {
        setNumber(element, content.contents(), bits);
    } else {
        element.set("type", 'u' + std::to_string(bits));
        if (tag == "ContentTable")
            element.set("enum", enumOf(content.contents(), typeName, declarations));
        else if (tag == "ContentBds")
            element.set("encoding", "hex");
        else if (tag != "ContentRaw")
            content.refuseTag();
    }
}

} // namespace unspool::asterix
