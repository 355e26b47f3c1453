#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace unspool {

/// The text of an XML file in whichever encoding it was saved, with every line ending as '\n' and no byte-order mark.
/// Bytes that are no UTF-8 although nothing declares another encoding are read as Latin-1.
QString decodeXml(std::string_view bytes);

/// Whether the first few kilobytes of a file are text that starts with a tag.
bool startsLikeXml(std::string_view bytes);

/// Whether the first few kilobytes of a file hold characters that no text has.
bool isBinary(std::string_view bytes);

struct RootTag {
    std::string name; ///< Empty where the XML breaks before it.
    bool isXsd = false;
};

RootTag rootTagOf(std::string_view bytes);

} // namespace unspool
