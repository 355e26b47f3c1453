#pragma once

#include "decoder/schema/xml/XmlElement.h"

namespace unspool {

/// A whole file in UTF-8, laid out for a person to edit. An element's text becomes a comment above it, and characters
/// that XML cannot hold become U+FFFD.
std::string printXml(const XmlElement& root);

} // namespace unspool
