#pragma once

#include "decoder/schema/Diagnostic.h"

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace unspool::xtce {

/// An XML element. XTCE refers forwards and across files, so all of them are read before any is understood.
struct Element {
    std::string tag; ///< Without a namespace prefix.
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text; ///< Without the space around it.
    std::vector<Element> children;
    Location location;
    u32 system = 0; ///< The SpaceSystem that it stands in, as Catalog numbers them.

    std::optional<std::string_view> attribute(std::string_view name) const;
    std::string_view name() const { return attribute("name").value_or(""); }
    bool flag(std::string_view name, bool fallback) const;
    const Element* child(std::string_view childTag) const;

    // These throw Refusal where it is missing.
    std::string_view requiredAttribute(std::string_view name) const;
    const Element& requiredChild(std::string_view childTag) const;
};

/// A definition cannot be used. Whoever catches this decides what that costs.
struct Refusal : std::exception {
    enum class Cause : u8 { Unusable, Undefined };

    Refusal(const Element& element, Message why, Cause refusalCause = Cause::Unusable)
        : location(element.location), message(std::move(why)), cause(refusalCause)
    {
    }

    Location location;
    Message message;
    Cause cause;
};

/// The whole schema cannot be used.
struct SchemaError : std::exception {
    SchemaError(Location where, Message why) : location(where), message(std::move(why)) {}

    Location location;
    Message message;
};

[[noreturn]] void refuseTag(const Element& element);
[[noreturn]] void refuseValue(const Element& element, std::string_view attribute, std::string_view value);

/// Reads a SpaceSystem, less the parts that say nothing about telemetry. Throws SchemaError.
Element readDocument(std::string_view bytes, u32 file);

} // namespace unspool::xtce
