#pragma once

#include "decoder/schema/xml/XmlElement.h"

namespace unspool {

class Reporter;
struct Layout;

/// The native <schema> for a layout that was read from XTCE. What the language cannot say is an error where raw values
/// depend on it, and else a warning and a comment.
XmlElement nativeTreeOf(const Layout& layout, Reporter& reporter);

} // namespace unspool
