#pragma once

#include "decoder/schema/xml/XmlElement.h"

#include <exception>
#include <optional>
#include <string_view>
#include <utility>

namespace unspool {
class Reporter;
}

namespace unspool::xtce {

/// XTCE refers forwards and across files, so all elements are read before any is understood. Catalog numbers the
/// SpaceSystems that they stand in.
using Element = XmlElement;

/// The whole schema cannot be used.
struct SchemaError : std::exception {
    SchemaError(Location where, Message why) : location(where), message(std::move(why)) {}

    Location location;
    Message message;
};

[[noreturn]] void refuseTag(const Element& element);
[[noreturn]] void refuseValue(const Element& element, std::string_view attribute, std::string_view value);

/// Reads a SpaceSystem, less the parts that say nothing about telemetry. Nothing, and a report, if the file is none.
std::optional<Element> readDocument(std::string_view bytes, u32 file, Reporter& reporter);

} // namespace unspool::xtce
