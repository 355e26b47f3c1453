#pragma once

#include "decoder/schema/Diagnostic.h"

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace unspool {

struct XmlAttribute {
    std::string name;  ///< With its prefix.
    std::string value; ///< UTF-8, with any spaces around it.
    Location location;
};

struct XmlElement {
    std::string tag; ///< Without a namespace prefix.
    std::vector<XmlAttribute> attributes;
    std::string text; ///< Without the space around it.
    std::vector<XmlElement> children;
    Location location;
    u32 system = 0; ///< For a reader whose names have scopes: its number for the one that the element stands in.

    std::optional<std::string_view> attribute(std::string_view name) const;
    std::string_view name() const { return attribute("name").value_or(""); }
    bool flag(std::string_view name, bool fallback) const;
    const XmlElement* child(std::string_view childTag) const;

    // These throw Refusal where it is missing.
    std::string_view requiredAttribute(std::string_view name) const;
    const XmlElement& requiredChild(std::string_view childTag) const;
};

/// A definition cannot be used. Whoever catches this decides what that costs.
struct Refusal : std::exception {
    enum class Cause : u8 { Unusable, Undefined };

    Refusal(const XmlElement& element, Message why, Cause refusalCause = Cause::Unusable)
        : location(element.location), message(std::move(why)), cause(refusalCause)
    {
    }

    Location location;
    Message message;
    Cause cause;
};

/// Without what XML counts as space at its ends.
std::string_view withoutXmlSpace(std::string_view text);

} // namespace unspool
