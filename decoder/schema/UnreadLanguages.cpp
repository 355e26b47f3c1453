#include "decoder/schema/UnreadLanguages.h"

#include "decoder/schema/TextFile.h"
#include "decoder/schema/xml/XmlTree.h"

#include <QRegularExpression>

namespace unspool {

Message aboutUnreadLanguage(std::string_view head)
{
    constexpr SourceText kRewrite = UNSPOOL_TEXT(
        "Schema",
        "This is a %1 schema. Write its types as the structures of an Unspool schema, which the manual describes.");
    constexpr SourceText kToDbc = UNSPOOL_TEXT(
        "Schema", "This is an %1 file. Convert it to DBC, such as with canmatrix's canconvert, and open that.");
    const XmlRoot root = xmlRootOf(head);
    const QString text = isBinary(head) ? QString() : decodeText(head.substr(0, 64 * kKiB));
    const auto hasLine = [&](const char* start) {
        return text.contains(QRegularExpression(u'^' + QString(start), QRegularExpression::MultilineOption));
    };
    if (root.isXsd())
        return Message(kRewrite, text.contains(u"dfdl") ? "DFDL" : "W3C XML");
    if (root.tag == "AUTOSAR")
        return Message(kToDbc, "AUTOSAR ARXML");
    if (!root.tag.empty())
        return {};
    if (hasLine("(meta|seq):"))
        return Message(kRewrite, "Kaitai Struct");
    if (hasLine(R"(\h*+LIN_description_file\b)"))
        return Message(kToDbc, "LDF (LIN)");
    if (hasLine(R"(\h*+(TELEMETRY|COMMAND)\h.*\h(BIG|LITTLE)_ENDIAN\b)")) {
        return Message(UNSPOOL_TEXT("Schema", "This is a COSMOS definition. Export it as XTCE, with COSMOS's "
                                              "xtce_converter, and open that."));
    }
    return {};
}

} // namespace unspool
