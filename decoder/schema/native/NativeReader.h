#pragma once

#include "decoder/schema/SchemaReader.h"

namespace unspool {

class Reporter;

/// Reads Unspool's own schema language. Unless the XML itself is broken it gives a schema even after errors, with the
/// faulty parts left out.
extern const SchemaReader kNativeReader;

/// Reads the <schema> of a main file, and those of the files that it includes.
std::shared_ptr<const Schema> readNativeTree(std::span<const XmlElement> roots, bool unitFraming, Reporter& reporter);

} // namespace unspool
