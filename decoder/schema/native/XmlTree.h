#pragma once

#include "decoder/schema/Diagnostic.h"

#include <optional>
#include <string>
#include <vector>

namespace unspool {

class Reporter;

struct XmlAttribute {
    std::string name;
    std::string value; ///< UTF-8, with any spaces around it.
    Location location;
};

struct XmlTag {
    std::string name; ///< Without a namespace prefix.
    Location location;
    std::vector<XmlAttribute> attributes; ///< Without `xmlns` and `xsi:` attributes.
    std::vector<XmlTag> children;
};

/// Reads the tags of a native schema, down to one level below the deepest that the language has. Nothing where the
/// XML is broken.
std::optional<XmlTag> readXmlTree(std::string_view bytes, Reporter& reporter);

} // namespace unspool
