#pragma once

#include "decoder/base/Message.h"

#include <string>
#include <string_view>

class QString;

namespace unspool {

/// How a file spells its text, so that saving it changes only what was edited.
struct TextFormat {
    std::string encoding = "UTF-8";
    bool hasByteOrderMark = false;
    std::string lineEnd = "\n";
    std::string declared = {}; ///< The encoding that an XML declaration names, if any.
    Message warning = {};      ///< Why the encoding is a guess, if it is one.
};

/// The text of a file, with every line ending as '\n'. A byte-order mark decides the encoding, else an XML declaration,
/// else it is UTF-8. Where that name is unknown or cannot be true of the bytes, they are UTF-8 if they are valid as
/// that, else Windows-1252.
QString decodeText(std::string_view bytes, TextFormat& format);
QString decodeText(std::string_view bytes);
/// decodeText() for code without Qt.
std::string decodeTextToUtf8(std::string_view bytes, TextFormat& format);

/// Bytes that decodeText() reads as `text`: in the encoding that it declares if that was edited, else in the file's.
/// Where these lack a character, the bytes are UTF-8 and their declaration says so.
std::string encodeText(const QString& text, const TextFormat& format);

/// Whether the first few kilobytes of a file hold characters that no text has.
bool isBinary(std::string_view bytes);

} // namespace unspool
