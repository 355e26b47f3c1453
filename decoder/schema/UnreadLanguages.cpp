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
        "Schema",
        "This file is in the format %1. Convert it to DBC, such as with canmatrix's canconvert, and open that.");
    const XmlRoot root = xmlRootOf(head);
    const QString text = isBinary(head) ? QString() : decodeText(head.substr(0, 64 * kKiB));
    const auto hasLine = [&](const char* start) {
        return text.contains(QRegularExpression(u'^' + QString(start), QRegularExpression::MultilineOption));
    };
    if (root.isXsd())
        return Message(kRewrite, text.contains(u"dfdl") ? "DFDL" : "W3C XML");
    if (root.tag == "AUTOSAR")
        return Message(kToDbc, "AUTOSAR ARXML");
    if (root.tag == "NetworkDefinition")
        return Message(kToDbc, "KCD (Kayak)");
    if (!root.tag.empty())
        return {};
    const auto holds = [&](std::string_view name) { return head.substr(0, 64 * kKiB).find(name) != head.npos; };
    if (head.starts_with("PK\3\4") &&
        (holds("xl/workbook.") || holds("xl/worksheets/") || holds("opendocument.spreadsheet")))
        return Message(UNSPOOL_TEXT("Schema", "This is a workbook. Save each sheet as a CSV file, and open those."));
    if (hasLine(R"((asterix|ref) \d{3} ")") && hasLine("edition "))
        return Message(UNSPOOL_TEXT(
            "Schema",
            "This is a source file of asterix-specs. Open the definition.json that the project publishes for it."));
    if (hasLine(R"(FormatVersion=\d)") && hasLine("Title="))
        return Message(kToDbc, "SYM (PCAN)");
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
