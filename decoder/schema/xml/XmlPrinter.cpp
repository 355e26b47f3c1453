#include "decoder/schema/xml/XmlPrinter.h"

#include <QStringList>

#include <algorithm>

namespace unspool {
namespace {

constexpr qsizetype kLineLength = 120;
constexpr std::string_view kBreakable[] = {"append", "calibration", "if", "on", "resume", "valid", "value"};

QString legal(const std::string& utf8)
{
    QString text = QString::fromStdString(utf8);
    const auto isIllegal = [](QChar c) {
        return c.unicode() >= 0xFFFE || (c < u' ' && c != u'\n' && c != u'\t' && c != u'\r');
    };
    std::replace_if(text.begin(), text.end(), isIllegal, QChar(QChar::ReplacementCharacter));
    return text;
}

/// QXmlStreamWriter can neither wrap between attributes nor leave `>` as it is.
QString attributeText(const XmlAttribute& attribute)
{
    QString value = legal(attribute.value);
    value.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'"', "&quot;");
    value.replace(u'\n', "&#10;").replace(u'\r', "&#13;").replace(u'\t', "&#9;");
    return QString::fromStdString(attribute.name) + "=\"" + value + u'"';
}

void print(const XmlElement& element, qsizetype depth, QString& out)
{
    const QString indent(2 * depth, u' ');
    if (!element.text.empty()) {
        QString words = legal(element.text).replace("--", "- -").replace("--", "- -");
        out += indent + "<!-- " + words.replace(u'\n', u'\n' + indent + "     ") + " -->\n";
    }
    const QString tag = QString::fromStdString(element.tag);
    qsizetype lineStart = out.size();
    out += indent + u'<' + tag;
    bool isFirst = true;
    for (const bool isLast : {false, true}) {
        for (const XmlAttribute& attribute : element.attributes) {
            if ((attribute.name == "description") != isLast)
                continue;
            const QString text = attributeText(attribute);
            if (!std::exchange(isFirst, false) && out.size() - lineStart + text.size() + 3 > kLineLength) {
                lineStart = out.size() + 1;
                out += u'\n' + indent + QString(tag.size() + 1, u' ');
            }
            // A line end in a value reads as a space, which changes a text but no expression or list.
            const bool mayBreak = std::ranges::count(kBreakable, attribute.name) != 0 && !text.contains(u'\'') &&
                                  !text.contains("&quot;");
            for (const QString& word : mayBreak ? text.split(u' ') : QStringList{text}) {
                if (mayBreak && !text.startsWith(word) && out.size() - lineStart + word.size() + 3 > kLineLength) {
                    lineStart = out.size() + 1;
                    out += u'\n' + indent + QString(tag.size() + 5, u' ');
                }
                out += u' ' + word;
            }
        }
    }
    out += element.children.empty() ? "/>\n" : ">\n";
    for (const XmlElement& child : element.children) {
        if (depth == 0 && &child != &element.children.front())
            out += u'\n';
        print(child, depth + 1, out);
    }
    if (!element.children.empty())
        out += indent + "</" + tag + ">\n";
}

} // namespace

std::string printXml(const XmlElement& root)
{
    QString out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    print(root, 0, out);
    return out.toStdString();
}

} // namespace unspool
