#include "decoder/schema/native/XmlTree.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/XmlText.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace unspool {
namespace {

/// <schema>, <structure>, <switch>, <case>, and whatever stands wrongly inside that.
constexpr std::size_t kKeptLevels = 5;
constexpr std::size_t kMostLevels = 256;

std::string utf8(QStringView text)
{
    const bool isAscii = std::all_of(text.begin(), text.end(), [](QChar c) { return c.unicode() < 0x80; });
    return isAscii ? std::string(text.utf16(), text.utf16() + text.size()) : text.toUtf8().toStdString();
}

/// Whether the '&' at the start of `text` begins something like `&amp;` or `&#10;`.
bool startsReference(QStringView text)
{
    const auto* end =
        std::find_if(text.begin() + 1, text.end(), [](QChar c) { return !c.isLetterOrNumber() && c != u'#'; });
    return end != text.begin() + 1 && end != text.end() && *end == u';';
}

/// QXmlStreamReader knows only where a token ends, so the places of tags and attributes are found in the text.
class TreeReader {
public:
    TreeReader(QString text, Reporter& reporter) : m_text(std::move(text)), m_reporter(reporter)
    {
        // XML forbids blank lines before its declaration, but they do no harm.
        while (m_skipped < m_text.size() && m_text.at(m_skipped).isSpace())
            ++m_skipped;
    }

    std::optional<XmlTag> read()
    {
        if (!hasFewEnoughTags())
            return std::nullopt;
        QXmlStreamReader xml(m_text.mid(m_skipped));
        XmlTag document;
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
    /// Counts without parsing, which would take seconds for a file this far past the limits.
    bool hasFewEnoughTags()
    {
        const QStringView text = m_text;
        u64 tags = 0;
        u64 elements = 0;
        for (qsizetype at = text.indexOf(u'<'); at >= 0; at = text.indexOf(u'<', at + 1)) {
            const QStringView tag = text.sliced(at + 1);
            if (tag.startsWith(u"!--")) {
                at = text.indexOf(u"-->", at);
                if (at < 0)
                    break;
            } else if ((tag.startsWith(u"element") || tag.startsWith(u"switch")) && ++elements > kMostElements) {
                m_reporter.error(
                    locate(at),
                    Message(UNSPOOL_TEXT("Schema", "There are more than 1,000,000 elements, which is the limit.")));
                return false;
            } else if (!tag.startsWith(u'/') && ++tags > kMostNodes) {
                m_reporter.error(locate(at), Message(UNSPOOL_TEXT(
                                                 "Schema", "There are more than 4,000,000 tags, which is the limit.")));
                return false;
            }
        }
        return true;
    }

    bool take(const QXmlStreamReader& xml, qsizetype end)
    {
        if (xml.isStartElement())
            return open(xml, startOfTag(end));
        if (xml.isEndElement()) {
            m_open.pop_back();
        } else if (xml.isEntityReference() || (xml.isDTD() && !xml.entityDeclarations().empty())) {
            m_reporter.error(locate(startOfToken()), Message(UNSPOOL_TEXT("Schema", "Entities are not expanded. Write "
                                                                                    "their text in their place.")));
            return false;
        } else if (xml.isCharacters() && !xml.isWhitespace() && m_open.size() < kKeptLevels) {
            m_reporter.error(locate(startOfToken()),
                             Message(UNSPOOL_TEXT("Schema", "<%1> holds no text. Put a remark in a 'description' "
                                                            "attribute or in a comment."),
                                     m_open.back()->name));
        }
        return true;
    }

    bool open(const QXmlStreamReader& xml, qsizetype start)
    {
        if (m_open.size() > kMostLevels) {
            m_reporter.error(
                locate(start),
                Message(UNSPOOL_TEXT("Schema", "Tags are nested more than %1 deep, which is the limit."), kMostLevels));
            return false;
        }
        if (m_open.size() > kKeptLevels) {
            m_open.push_back(nullptr);
            return true;
        }
        XmlTag& tag = m_open.back()->children.emplace_back();
        m_open.push_back(&tag);
        tag.name = utf8(xml.name());
        tag.location = locate(start);
        const QXmlStreamAttributes attributes = xml.attributes();
        tag.attributes.reserve(static_cast<std::size_t>(attributes.size()));
        qsizetype at = start;
        for (const QXmlStreamAttribute& attribute : attributes) {
            const Location location = locate(findAttribute(attribute.qualifiedName(), at));
            if (attribute.namespaceUri() != u"http://www.w3.org/2001/XMLSchema-instance")
                tag.attributes.push_back({utf8(attribute.qualifiedName()), utf8(attribute.value()), location});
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

    /// Looks from `at` to the end of the tag, and moves `at` past the attribute's value.
    qsizetype findAttribute(QStringView name, qsizetype& at) const
    {
        const QStringView text = m_text;
        for (; at < text.size() && text[at] != u'>'; ++at) {
            if (text[at] != u'"' && text[at] != u'\'')
                continue;
            qsizetype nameEnd = at;
            while (nameEnd > 0 && (text[nameEnd - 1].isSpace() || text[nameEnd - 1] == u'='))
                --nameEnd;
            at = std::max(at, text.indexOf(text[at], at + 1));
            if (text.first(nameEnd).endsWith(name)) {
                ++at;
                return nameEnd - name.size();
            }
        }
        return at;
    }

    /// Fast for places that come in order.
    Location locate(qsizetype place)
    {
        place = std::min(place, m_text.size());
        const QChar* text = m_text.constData();
        if (place < m_lineStart) {
            m_line = 1;
            m_counted = m_lineStart = 0;
        }
        for (; m_counted < place; ++m_counted) {
            if (text[m_counted] == u'\n') {
                ++m_line;
                m_lineStart = m_counted + 1;
            }
        }
        return {m_line, static_cast<u32>(place - m_lineStart + 1), 0};
    }

    void reportBrokenXml(const QXmlStreamReader& xml)
    {
        const qsizetype end = std::min(m_skipped + xml.characterOffset(), m_text.size());
        if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError && m_open.size() > 1 && m_open.back()) {
            m_reporter.error(
                m_open.back()->location,
                Message(UNSPOOL_TEXT("Schema", "The file ends before this <%1> is closed."), m_open.back()->name));
        } else if (!reportBareCharacters(startOfToken(), end) && !reportWrongEndTag(end)) {
            m_reporter.error(locate(end), Message(UNSPOOL_TEXT("Schema", "This is not well-formed XML: %1"),
                                                  utf8(xml.errorString())));
        }
    }

    bool reportWrongEndTag(qsizetype end)
    {
        const qsizetype start = startOfTag(end);
        if (m_open.size() < 2 || m_open.back() == nullptr || !QStringView(m_text).sliced(start).startsWith(u"</") ||
            start < startOfToken())
            return false;
        m_reporter.error(locate(start),
                         Message(UNSPOOL_TEXT("Schema", "This does not close the <%1> of line %2. If that holds no "
                                                        "other tags, end it with '/>'."),
                                 m_open.back()->name, m_open.back()->location.line));
        return true;
    }

    /// Reports each '&' and '<' inside quotes from `start` on, if the first of them is what broke the XML at `broken`.
    bool reportBareCharacters(qsizetype start, qsizetype broken)
    {
        const QStringView text = m_text;
        bool found = false;
        QChar quote;
        for (qsizetype at = start; at < text.size() && (found || at <= broken) && !m_reporter.isFull(); ++at) {
            const QChar c = text[at];
            if (quote.isNull()) {
                if (c == u'"' || c == u'\'')
                    quote = c;
                else if (text.sliced(at).startsWith(u"<!--"))
                    at = text.indexOf(u"-->", at) < 0 ? text.size() : text.indexOf(u"-->", at);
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

    const QString m_text;
    Reporter& m_reporter;
    std::vector<XmlTag*> m_open; ///< Null for tags too deep to keep.
    qsizetype m_skipped = 0;
    qsizetype m_tokenEnd = 0;
    qsizetype m_counted = 0;
    qsizetype m_lineStart = 0;
    u32 m_line = 1;
};

} // namespace

std::optional<XmlTag> readXmlTree(std::string_view bytes, Reporter& reporter)
{
    return TreeReader(decodeXml(bytes), reporter).read();
}

} // namespace unspool
