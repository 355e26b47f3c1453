#include "decoder/schema/xml/XmlElement.h"

#include <algorithm>

namespace unspool {

std::optional<std::string_view> XmlElement::attribute(std::string_view name) const
{
    for (const XmlAttribute& each : attributes) {
        if (each.name == name)
            return each.value;
    }
    return std::nullopt;
}

bool XmlElement::flag(std::string_view name, bool fallback) const
{
    const std::optional<std::string_view> value = attribute(name);
    if (!value)
        return fallback;
    const std::string_view word = withoutXmlSpace(*value);
    return word == "true" || word == "True" || word == "TRUE" || word == "1";
}

const XmlElement* XmlElement::child(std::string_view childTag) const
{
    const auto found = std::find_if(children.begin(), children.end(), [&](auto& e) { return e.tag == childTag; });
    return found == children.end() ? nullptr : &*found;
}

std::string_view XmlElement::requiredAttribute(std::string_view name) const
{
    if (const std::optional<std::string_view> value = attribute(name))
        return *value;
    throw Refusal(*this, Message(UNSPOOL_TEXT("Schema", "<%1> needs the attribute '%2'."), tag, name));
}

const XmlElement& XmlElement::requiredChild(std::string_view childTag) const
{
    if (const XmlElement* found = child(childTag))
        return *found;
    throw Refusal(*this, Message(UNSPOOL_TEXT("Schema", "<%1> needs a <%2>."), tag, childTag));
}

std::string_view withoutXmlSpace(std::string_view text)
{
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    return first == text.npos ? std::string_view() : text.substr(first, text.find_last_not_of(kSpace) + 1 - first);
}

} // namespace unspool
