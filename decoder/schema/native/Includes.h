#pragma once

#include "decoder/schema/SchemaFile.h"
#include "decoder/schema/xml/XmlElement.h"

#include <string_view>
#include <vector>

namespace unspool {

class Reporter;

/// The <schema> of a main file, and then that of each file that it includes, directly or not, once. They are in the
/// order of the reporter's files, to which the included ones are added. Empty, with a report, if any cannot be read.
std::vector<XmlElement> readWithIncludes(std::string_view bytes, const FileReader& readFile, Reporter& reporter);

/// See LoadedSchema::fingerprint. Structures that the packet and the preamble cannot reach do not count.
u64 fingerprintOf(const std::vector<XmlElement>& roots);

} // namespace unspool
