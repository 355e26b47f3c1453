#pragma once

#include "decoder/schema/xml/XmlElement.h"

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace unspool {

class Reporter;

/// What a language asks of the XML that it is written in.
struct XmlDialect {
    /// Whether prefixes must be declared. If so, `xmlns` and `xsi:` attributes are left out.
    bool resolvesNamespaces = false;
    /// Text is an error in this many levels of tags, from the root down.
    std::size_t levelsWithoutText = 0;
    std::size_t mostLevels = 256;
    /// Chooses tags to leave out, with all that they hold.
    bool (*isPassedOver)(std::string_view parent, std::string_view tag) = nullptr;
};

/// Decodes a file, with a warning where its encoding is a guess. `file` is for Location::file.
QString xmlText(std::string_view bytes, u32 file, Reporter& reporter);

/// The root, with all below it. Nothing, and a report, where the XML is broken. Entities are never expanded.
std::optional<XmlElement> readXmlTree(const QString& text, const XmlDialect& dialect, u32 file, Reporter& reporter);

/// Whether the first few kilobytes of a file are text that starts with a tag.
bool startsLikeXml(std::string_view bytes);

struct XmlRoot {
    std::string tag; ///< Empty where the file is no XML, or breaks before it.
    std::string namespaceUri;

    bool isXsd() const { return namespaceUri == "http://www.w3.org/2001/XMLSchema"; }
};

/// Reads no further than the first tag, by which languages are known.
XmlRoot xmlRootOf(std::string_view bytes);

} // namespace unspool
