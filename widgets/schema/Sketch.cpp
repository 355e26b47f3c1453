#include "widgets/schema/Sketch.h"

#include <algorithm>

namespace unspool {
namespace {

using Sort = Sketch::Place::Sort;

/// Far more than the language has. It bounds the search for what an end tag closes.
constexpr size_t kMostLevels = 16;

QStringView withoutPrefix(QStringView name)
{
    return name.sliced(name.indexOf(u':') + 1);
}

} // namespace

QStringView Sketch::Tag::attribute(QStringView key) const
{
    const auto found =
        std::find_if(attributes.begin(), attributes.end(), [&](auto& each) { return each.first == key; });
    return found == attributes.end() ? QStringView() : found->second;
}

Sketch::Sketch(QStringView text, qsizetype cursor) : m_text(text), m_cursor(cursor)
{
    for (qsizetype at = text.indexOf(u'<'); at >= 0; at = at < 0 ? at : text.indexOf(u'<', at)) {
        const QStringView rest = text.sliced(++at);
        if (rest.startsWith(u'!') || rest.startsWith(u'?'))
            at = text.indexOf(QStringView(rest.startsWith(u"!--") ? u"-->" : u">"), at);
        else
            at = rest.startsWith(u'/') ? readEndTag(at + 1) : readStartTag(at);
    }
}

QStringList Sketch::pathOf(int tag) const
{
    QStringList path;
    for (; tag > 0; tag = m_tags[tag].parent)
        path.prepend(m_tags[tag].name.toString());
    return path;
}

qsizetype Sketch::readEndTag(qsizetype at)
{
    const qsizetype end = endOfName(at);
    note({Sort::EndTagName, m_open.back(), {}, at, end});
    const QStringView name = withoutPrefix(m_text.sliced(at, end - at));
    const auto closed =
        std::find_if(m_open.rbegin(), m_open.rend() - 1, [&](int tag) { return m_tags[tag].name == name; });
    if (closed != m_open.rend() - 1)
        m_open.erase(closed.base() - 1, m_open.end());
    return end;
}

/// A tag that is not finished ends where the next begins, and holds none.
qsizetype Sketch::readStartTag(qsizetype at)
{
    const int tag = static_cast<int>(m_tags.size());
    const qsizetype end = endOfName(at);
    m_tags.push_back({withoutPrefix(m_text.sliced(at, end - at)), {}, m_open.back()});
    m_tags[m_open.back()].children.push_back(tag);
    note({Sort::TagName, tag, {}, at, end});
    for (at = end; at < m_text.size() && m_text[at] != u'<' && m_text[at] != u'>';)
        at = m_text[at].isSpace() ? readAttribute(at + 1, tag) : at + 1;
    if (m_text.sliced(at).startsWith(u'>') && m_text[at - 1] != u'/' && m_open.size() < kMostLevels)
        m_open.push_back(tag);
    return at;
}

qsizetype Sketch::readAttribute(qsizetype at, int tag)
{
    const qsizetype nameEnd = endOfName(at);
    const QStringView name = m_text.sliced(at, nameEnd - at);
    note({Sort::AttributeName, tag, name, at, nameEnd});
    if (name.isEmpty() || !m_text.sliced(endOfSpace(nameEnd)).startsWith(u'='))
        return nameEnd;
    const qsizetype quote = endOfSpace(endOfSpace(nameEnd) + 1);
    if (quote == m_text.size() || (m_text[quote] != u'"' && m_text[quote] != u'\''))
        return quote;
    const auto* last = std::find_if(m_text.begin() + quote + 1, m_text.end(),
                                    [&](QChar c) { return c == m_text[quote] || c == u'<'; });
    const qsizetype end = last - m_text.begin();
    m_tags[tag].attributes.emplace_back(name, m_text.sliced(quote + 1, end - quote - 1).trimmed());
    note({Sort::Value, tag, name, quote + 1, end});
    return end;
}

qsizetype Sketch::endOfName(qsizetype at) const
{
    while (at < m_text.size() && (m_text[at].isLetterOrNumber() || QStringView(u"_-:").contains(m_text[at])))
        ++at;
    return at;
}

qsizetype Sketch::endOfSpace(qsizetype at) const
{
    while (at < m_text.size() && m_text[at].isSpace())
        ++at;
    return at;
}

void Sketch::note(const Place& place)
{
    if (place.begin <= m_cursor && m_cursor <= place.end)
        m_place = place;
}

} // namespace unspool
