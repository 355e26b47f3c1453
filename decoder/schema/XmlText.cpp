#include "decoder/schema/XmlText.h"

#include "decoder/schema/Reporter.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

#include <algorithm>
#include <optional>

namespace unspool {
namespace {

constexpr std::size_t kHeadBytes = 4096;

/// What Windows-1252 has at 0x80 to 0x9F, where Latin-1 has control codes that nobody writes.
constexpr std::u16string_view kWindowsExtras = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

QString decodeLatin1(QByteArrayView data)
{
    QString text = QString::fromLatin1(data);
    for (QChar& c : text) {
        if (c.unicode() >= 0x80 && c.unicode() <= 0x9F)
            c = kWindowsExtras[c.unicode() - 0x80];
    }
    return text;
}

bool declaresLatin1(std::string_view bytes)
{
    const std::string head = lowerCase(bytes.substr(0, 200));
    const std::string declaration = head.substr(0, head.find('>'));
    const auto has = [&](const char* word) { return declaration.find(word) != std::string::npos; };
    return has("<?xml") && (has("8859-1") || has("latin") || has("1252"));
}

QString decodeAsSaved(std::string_view bytes)
{
    const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(data, u'<');
    if (marked)
        return QStringDecoder(*marked)(data);
    if (declaresLatin1(bytes))
        return decodeLatin1(data);
    QStringDecoder utf8(QStringConverter::Utf8);
    QString text = utf8(data);
    return utf8.hasError() ? decodeLatin1(data) : text;
}

} // namespace

QString decodeXml(std::string_view bytes)
{
    QString text = decodeAsSaved(bytes);
    if (text.contains(u'\r'))
        text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    return text;
}

bool startsLikeXml(std::string_view bytes)
{
    const QString head = decodeXml(bytes.substr(0, kHeadBytes)).trimmed();
    return head.size() >= 2 && head[0] == u'<' && (head[1] == u'?' || head[1] == u'!' || head[1].isLetter()) &&
           (head.startsWith(u"<?xml") || !isBinary(bytes));
}

bool isBinary(std::string_view bytes)
{
    const QString head = decodeXml(bytes.substr(0, kHeadBytes));
    return std::any_of(head.begin(), head.end(), [](QChar c) { return c.unicode() < u' ' && !c.isSpace(); });
}

RootTag rootTagOf(std::string_view bytes)
{
    for (const std::size_t length : {kHeadBytes, bytes.size()}) {
        QXmlStreamReader xml(decodeXml(bytes.substr(0, length)).trimmed());
        if (xml.readNextStartElement())
            return {xml.name().toString().toStdString(), xml.namespaceUri() == u"http://www.w3.org/2001/XMLSchema"};
        if (xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)
            break;
    }
    return {};
}

} // namespace unspool
