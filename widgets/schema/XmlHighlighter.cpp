#include "widgets/schema/XmlHighlighter.h"

#include "widgets/common/Theme.h"

#include <algorithm>

namespace unspool {
namespace {

/// Where a line ends.
enum State : u8 { InText, InTag, InComment, InDoubleQuotes, InSingleQuotes };

struct Token {
    qsizetype end;
    State next;
    QColor color;
};

Token upTo(QStringView text, qsizetype from, QStringView closing, State inside, State after, const QColor& color)
{
    const qsizetype found = text.indexOf(closing, from);
    return found < 0 ? Token{text.size(), inside, color} : Token{found + closing.size(), after, color};
}

qsizetype endOfName(QStringView text, qsizetype at)
{
    while (at < text.size() && (text[at].isLetterOrNumber() || QStringView(u"_-:.?!/").contains(text[at])))
        ++at;
    return at;
}

Token nextToken(QStringView text, qsizetype at, State state, const Colors& colors)
{
    const QStringView rest = text.mid(at);
    if (state == InComment || (state == InText && rest.startsWith(u"<!--")))
        return upTo(text, at, u"-->", InComment, InText, colors.dim);
    if (state == InDoubleQuotes || (state == InTag && rest.front() == '"'))
        return upTo(text, state == InTag ? at + 1 : at, u"\"", InDoubleQuotes, InTag, colors.literal);
    if (state == InSingleQuotes || (state == InTag && rest.front() == '\''))
        return upTo(text, state == InTag ? at + 1 : at, u"'", InSingleQuotes, InTag, colors.literal);
    if (rest.front() == '<')
        return {endOfName(text, at + 1), InTag, colors.accent};
    if (state == InText)
        return {rest.contains('<') ? text.indexOf('<', at) : text.size(), InText, {}};
    if (rest.front() == '>' || rest.startsWith(u"/>") || rest.startsWith(u"?>"))
        return {text.indexOf('>', at) + 1, InText, colors.accent};
    return {std::max(endOfName(text, at), at + 1), InTag, rest.front() == '=' ? colors.dim : colors.changed};
}

} // namespace

void XmlHighlighter::highlightBlock(const QString& text)
{
    const Colors& themeColors = colors();
    auto state = static_cast<State>(std::max(previousBlockState(), 0));
    for (qsizetype at = 0; at < text.size();) {
        const Token token = nextToken(text, at, state, themeColors);
        if (token.color.isValid())
            setFormat(static_cast<int>(at), static_cast<int>(token.end - at), token.color);
        at = token.end;
        state = token.next;
    }
    setCurrentBlockState(state);
}

} // namespace unspool
