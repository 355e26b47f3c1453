#include "decoder/schema/TextFile.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <optional>

namespace unspool {
namespace {

using Flag = QStringConverter::Flag;

constexpr std::size_t kHeadBytes = 4096;
constexpr const char* kUtf8 = "UTF-8";
constexpr const char* kWindows = "Windows-1252";
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

QByteArrayView viewOf(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

/// Its first group is the encoding's name.
QRegularExpressionMatch declarationIn(const QString& text)
{
    static const QRegularExpression kDeclaration(R"(\A\s*<\?xml\s[^>]*?\bencoding\s*=\s*["']([\w.-]+)["'])");
    return text.isEmpty() ? QRegularExpressionMatch() : kDeclaration.match(text.left(kHeadBytes));
}

std::string declaredIn(const QString& text)
{
    return declarationIn(text).captured(1).toStdString();
}

/// Decodes by the name in `format`, and says what speaks against it, if anything does.
Message decodeByName(std::string_view bytes, const TextFormat& format, QString& text)
{
    QStringDecoder decoder(format.encoding.c_str(), Flag::Stateless | Flag::ConvertInvalidToNull);
    if (!decoder.isValid())
        return Message(UNSPOOL_TEXT("Text", "The encoding '%1' is unknown."), format.encoding);
    text = decoder(viewOf(bytes));
    // Older encodings give control codes, which nobody writes, for the bytes that they lack.
    const bool isUtf8 = qstrcmp(decoder.name(), kUtf8) == 0;
    const auto isLacking = [&](QChar c) {
        return (c.isNull() && decoder.hasError()) || (!isUtf8 && c.unicode() >= 0x80 && c.unicode() < 0xA0);
    };
    const auto lacking =
        isUtf8 && !decoder.hasError() ? text.cend() : std::find_if(text.cbegin(), text.cend(), isLacking);
    if (!decoder.hasError() && lacking == text.cend() && declaredIn(text) == format.declared)
        return {};
    const QStringView good(text.cbegin(), declaredIn(text) == format.declared ? lacking : text.cbegin());
    return Message(UNSPOOL_TEXT("Text", "Line %1 is not valid %2."), std::max(good.count(u'\n'), good.count(u'\r')) + 1,
                   format.encoding);
}

QString decodeCharacters(std::string_view bytes, TextFormat& format)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(viewOf(bytes), u'<');
    format.hasByteOrderMark = QStringConverter::encodingForData(viewOf(bytes)).has_value();
    if (marked && *marked != QStringConverter::Utf8) {
        format.encoding = QStringConverter::nameForEncoding(*marked);
        QString text = QStringDecoder(*marked)(viewOf(bytes));
        format.declared = declaredIn(text);
        return text;
    }
    bytes.remove_prefix(marked ? kUtf8Mark.size() : 0);
    format.declared = declaredIn(QString::fromLatin1(viewOf(bytes.substr(0, kHeadBytes))));
    format.encoding = marked || format.declared.empty() ? kUtf8 : format.declared;
    QString text;
    const Message cause = decodeByName(bytes, format, text);
    if (cause.empty())
        return text;
    format.hasByteOrderMark = false;
    format.encoding = viewOf(bytes).isValidUtf8() ? kUtf8 : kWindows;
    format.warning = Message(UNSPOOL_TEXT("Text", "%1 The file is read as %2."), cause, format.encoding);
    return QStringDecoder(format.encoding.c_str())(viewOf(bytes));
}

std::string encoded(QString text, const std::string& encoding, bool withMark, const std::string& lineEnd)
{
    QStringEncoder encoder(encoding.c_str(), withMark ? Flag::WriteBom : Flag::Default);
    if (!encoder.isValid())
        return {};
    return QByteArray(encoder(text.replace(u'\n', QString::fromStdString(lineEnd)))).toStdString();
}

} // namespace

QString decodeText(std::string_view bytes, TextFormat& format)
{
    format = {};
    QString text = decodeCharacters(bytes, format);
    if (const qsizetype first = text.indexOf(u'\r'); first >= 0) {
        if (!QStringView(text).first(first).contains(u'\n'))
            format.lineEnd = QStringView(text).sliced(first).startsWith(u"\r\n") ? "\r\n" : "\r";
        text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    }
    return text;
}

QString decodeText(std::string_view bytes)
{
    TextFormat format;
    return decodeText(bytes, format);
}

std::string decodeTextToUtf8(std::string_view bytes, TextFormat& format)
{
    return decodeText(bytes, format).toStdString();
}

std::string encodeText(const QString& text, const TextFormat& format)
{
    const QRegularExpressionMatch declaration = declarationIn(text);
    const QString declared = declaration.captured(1);
    const bool isEdited = declaration.hasMatch() && declared.toStdString() != format.declared;
    const bool isWide =
        declared.startsWith(u"UTF-16", Qt::CaseInsensitive) || declared.startsWith(u"UTF-32", Qt::CaseInsensitive);
    std::string bytes = isEdited ? encoded(text, declared.toStdString(), isWide, format.lineEnd)
                                 : encoded(text, format.encoding, format.hasByteOrderMark, format.lineEnd);
    if (decodeText(bytes) == text)
        return bytes;
    QString truthful = text;
    if (declaration.hasMatch())
        truthful.replace(declaration.capturedStart(1), declared.size(), kUtf8);
    return encoded(truthful, kUtf8, false, format.lineEnd);
}

bool isBinary(std::string_view bytes)
{
    const QString head = decodeText(bytes.substr(0, kHeadBytes));
    return std::any_of(head.begin(), head.end(), [](QChar c) { return c.unicode() < u' ' && !c.isSpace(); });
}

} // namespace unspool
