#include "decoder/schema/xml/XmlTree.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/TextFile.h"
#include "decoder/schema/xml/LineCounter.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr std::size_t kHeadBytes = 4096;

std::string utf8(QStringView text)
{
    std::string ascii(static_cast<std::size_t>(text.size()), '\0');
    char* next = ascii.data();
    for (const QChar c : text) {
        if (c.unicode() >= 0x80)
            return text.toUtf8().toStdString();
        *next++ = static_cast<char>(c.unicode());
    }
    return ascii;
}

/// Whether the '&' at the start of `text` begins something like `&amp;` or `&#10;`.
bool startsReference(QStringView text)
{
    const auto* end =
        std::find_if(text.begin() + 1, text.end(), [](QChar c) { return !c.isLetterOrNumber() && c != u'#'; });
    return end != text.begin() + 1 && end != text.end() && *end == u';';
}

/// Where the comment, CDATA section or instruction that starts at `at` ends. Just `at` if none starts there.
qsizetype endOfVerbatim(QStringView text, qsizetype at)
{
    constexpr std::pair<QStringView, QStringView> kBrackets[] = {
        {u"<!--", u"-->"}, {u"<![CDATA[", u"]]>"}, {u"<?", u"?>"}};
    for (const auto& [opening, closing] : kBrackets) {
        if (text.sliced(at).startsWith(opening))
            return text.indexOf(closing, at) < 0 ? text.size() : text.indexOf(closing, at);
    }
    return at;
}

/// QXmlStreamReader knows only where a token ends, so the places of tags and attributes are found in the text.
class TreeReader {
public:
    TreeReader(const QString& text, const XmlDialect& dialect, u32 file, Reporter& reporter)
        : m_text(text), m_dialect(dialect), m_lines(text, file), m_reporter(reporter)
    {
        // XML forbids blank lines before its declaration, but they do no harm.
        while (m_skipped < m_text.size() && m_text.at(m_skipped).isSpace())
            ++m_skipped;
    }

    std::optional<XmlElement> read()
    {
        QXmlStreamReader xml(m_text.mid(m_skipped));
        xml.setNamespaceProcessing(m_dialect.resolvesNamespaces);
        XmlElement document;
        m_open = {&document};
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::Invalid) {
            const qsizetype end = m_skipped + xml.characterOffset();
            if (!take(xml, end))
                return std::nullopt;
            // To tell that there is no XML declaration, the reader looks into the first tag.
            if (!xml.isStartDocument() || !xml.documentVersion().isEmpty())
                m_tokenEnd = end;
        }
        if (xml.hasError() || document.children.empty()) {
            reportBrokenXml(xml);
            return std::nullopt;
        }
        return std::move(document.children.front());
    }

private:
    bool take(const QXmlStreamReader& xml, qsizetype end)
    {
        const QXmlStreamReader::TokenType token = xml.tokenType();
        if (m_levelsPassedOver > 0) {
            m_levelsPassedOver += token == QXmlStreamReader::StartElement ? 1 : 0;
            m_levelsPassedOver -= token == QXmlStreamReader::EndElement ? 1 : 0;
        } else if (token == QXmlStreamReader::StartElement) {
            return open(xml, startOfTag(end));
        } else if (token == QXmlStreamReader::EndElement) {
            if (std::string& text = m_open.back()->text; !text.empty())
                text = std::string(withoutXmlSpace(text));
            m_open.pop_back();
        } else if (token == QXmlStreamReader::Characters && !xml.isWhitespace()) {
            addText(xml.text());
        } else if (token == QXmlStreamReader::EntityReference ||
                   (token == QXmlStreamReader::DTD && !xml.entityDeclarations().empty())) {
            m_reporter.error(locate(startOfToken()), Message(UNSPOOL_TEXT("Schema", "Entities are not expanded. Write "
                                                                                    "their text in their place.")));
            return false;
        }
        return true;
    }

    /// The level of the innermost open tag. The root's is 1.
    std::size_t level() const { return m_open.size() - 1; }

    void addText(QStringView text)
    {
        m_open.back()->text += utf8(text);
        if (level() <= m_dialect.levelsWithoutText) {
            m_reporter.error(locate(startOfToken()),
                             Message(UNSPOOL_TEXT("Schema", "<%1> holds no text. Put a remark in a 'description' "
                                                            "attribute or in a comment."),
                                     m_open.back()->tag));
        }
    }

    bool open(const QXmlStreamReader& xml, qsizetype start)
    {
        const QStringView name = xml.qualifiedName();
        std::string tag = utf8(name.sliced(name.indexOf(u':') + 1));
        if (level() > 0 && m_dialect.isPassedOver != nullptr && m_dialect.isPassedOver(m_open.back()->tag, tag)) {
            m_levelsPassedOver = 1;
            return true;
        }
        if (level() == m_dialect.mostLevels) {
            m_reporter.error(
                locate(start),
                Message(UNSPOOL_TEXT("Schema", "Tags are nested more than %1 deep, which is the limit."), level()));
            return false;
        }
        XmlElement& element = m_open.back()->children.emplace_back();
        m_open.push_back(&element);
        element.tag = std::move(tag);
        element.location = locate(start);
        const QXmlStreamAttributes attributes = xml.attributes();
        element.attributes.reserve(static_cast<std::size_t>(attributes.size()));
        qsizetype at = start;
        for (const QXmlStreamAttribute& attribute : attributes) {
            const Location location = locate(findAttribute(attribute.qualifiedName(), at));
            if (!m_dialect.resolvesNamespaces ||
                attribute.namespaceUri() != u"http://www.w3.org/2001/XMLSchema-instance")
                element.attributes.push_back({utf8(attribute.qualifiedName()), utf8(attribute.value()), location});
        }
        return true;
    }

    /// The reader may have looked one character past the token.
    qsizetype startOfTag(qsizetype end) const { return std::max<qsizetype>(m_text.lastIndexOf(u'<', end - 2), 0); }

    qsizetype startOfToken() const
    {
        qsizetype at = std::min(m_tokenEnd, m_text.size());
        if (at > 0 && m_text[at - 1] == u'<')
            --at;
        while (at < m_text.size() && m_text[at].isSpace())
            ++at;
        return at;
    }

    /// Looks from `at` to the end of a tag that is known to be well-formed, and moves `at` past the attribute's value.
    qsizetype findAttribute(QStringView name, qsizetype& at) const
    {
        const QStringView view = m_text;
        const char16_t* text = view.utf16();
        for (const qsizetype size = view.size(); at < size && text[at] != u'>'; ++at) {
            if (text[at] != u'"' && text[at] != u'\'')
                continue;
            qsizetype nameEnd = at;
            while (nameEnd > 0 && (text[nameEnd - 1] <= u' ' || text[nameEnd - 1] == u'='))
                --nameEnd;
            at = std::max(at, view.indexOf(text[at], at + 1));
            if (view.first(nameEnd).endsWith(name)) {
                ++at;
                return nameEnd - name.size();
            }
        }
        return at;
    }

    Location locate(qsizetype offset) { return m_lines.locate(offset); }

    void reportBrokenXml(const QXmlStreamReader& xml)
    {
        const qsizetype end = std::min(m_skipped + xml.characterOffset(), m_text.size());
        if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError && m_open.size() > 1) {
            m_reporter.error(
                m_open.back()->location,
                Message(UNSPOOL_TEXT("Schema", "The file ends before this <%1> is closed."), m_open.back()->tag));
        } else if (!reportBareCharacters(startOfToken(), end) && !reportWrongEndTag(end)) {
            m_reporter.error(locate(end), Message(UNSPOOL_TEXT("Schema", "This is not well-formed XML: %1"),
                                                  utf8(xml.errorString())));
        }
    }

    bool reportWrongEndTag(qsizetype end)
    {
        const qsizetype start = startOfTag(end);
        if (m_open.size() < 2 || m_levelsPassedOver > 0 || !QStringView(m_text).sliced(start).startsWith(u"</") ||
            start < startOfToken())
            return false;
        m_reporter.error(locate(start),
                         Message(UNSPOOL_TEXT("Schema", "This does not close the <%1> of line %2. If that holds no "
                                                        "other tags, end it with '/>'."),
                                 m_open.back()->tag, m_open.back()->location.line));
        return true;
    }

    /// Reports each '&' and '<' that wants escaping from `start` on, if the first of them is what broke the XML at
    /// `broken`.
    bool reportBareCharacters(qsizetype start, qsizetype broken)
    {
        const QStringView text = m_text;
        bool found = false;
        bool isInTag = false;
        QChar quote;
        for (qsizetype at = start; at < text.size() && (found || at <= broken) && !m_reporter.isFull(); ++at) {
            const QChar c = text[at];
            if (quote.isNull() && c != u'&') {
                if (isInTag && (c == u'"' || c == u'\''))
                    quote = c;
                else if (const qsizetype end = endOfVerbatim(text, at); end != at)
                    at = end;
                else if (c == u'<' || c == u'>')
                    isInTag = c == u'<';
            } else if (c == quote) {
                quote = QChar();
            } else if (c == u'<' && text.first(at).trimmed().endsWith(u'>')) {
                m_reporter.error(locate(text.lastIndexOf(quote, at)),
                                 Message(UNSPOOL_TEXT("Schema", "This quote is never closed.")));
                return true;
            } else if (c == u'<' || (c == u'&' && !startsReference(text.sliced(at)))) {
                found = true;
                m_reporter.error(locate(at), Message(UNSPOOL_TEXT("Schema", "XML wants '%1' written as '%2'."),
                                                     c == u'<' ? "<" : "&", c == u'<' ? "&lt;" : "&amp;"));
            }
        }
        return found;
    }

    const QString& m_text;
    const XmlDialect& m_dialect;
    LineCounter m_lines;
    Reporter& m_reporter;
    std::vector<XmlElement*> m_open; ///< The document, then the open tags that are kept.
    std::size_t m_levelsPassedOver = 0;
    qsizetype m_skipped = 0;
    qsizetype m_tokenEnd = 0;
};

} // namespace

QString xmlText(std::string_view bytes, u32 file, Reporter& reporter)
{
    TextFormat format;
    QString text = decodeText(bytes, format);
    if (!format.warning.empty())
        reporter.warning({1, 1, file}, format.warning);
    return text;
}

std::optional<XmlElement> readXmlTree(const QString& text, const XmlDialect& dialect, u32 file, Reporter& reporter)
{
    return TreeReader(text, dialect, file, reporter).read();
}

bool startsLikeXml(std::string_view bytes)
{
    const QString head = decodeText(bytes.substr(0, kHeadBytes)).trimmed();
    return head.size() >= 2 && head[0] == u'<' && (head[1] == u'?' || head[1] == u'!' || head[1].isLetter()) &&
           (head.startsWith(u"<?xml") || !isBinary(bytes));
}

XmlRoot xmlRootOf(std::string_view bytes)
{
    if (!startsLikeXml(bytes))
        return {};
    // A head that is cut inside a character may be misread, so any failure is tried again with all of the bytes.
    for (const std::size_t length : {kHeadBytes, bytes.size()}) {
        QXmlStreamReader xml(decodeText(bytes.substr(0, length)).trimmed());
        if (xml.readNextStartElement())
            return {utf8(xml.name()), utf8(xml.namespaceUri())};
    }
    return {};
}

} // namespace unspool
