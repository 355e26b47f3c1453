#include "decoder/schema/c/CaseValues.h"

#include "decoder/base/Suggestion.h"
#include "decoder/expression/SchemaExpression.h"
#include "decoder/schema/c/DebugInfo.h"

#include <QRegularExpression>
#include <QStringList>

#include <set>

namespace unspool::c {
namespace {

constexpr const char* kProbePrefix = "unspool_macro_";
constexpr int kMostSteps = 256;

/// A character, a name (1), a number without its suffix (2), or else one sign (3).
QRegularExpressionMatchIterator tokensOf(const QString& text)
{
    static const QRegularExpression token(
        R"('[^'\\]'|([A-Za-z_](?:\w|::)*)|(0[xX][[:xdigit:]]+|0[bB][01]+|\d+)[uUlL]*|(<<|\S))");
    return token.globalMatch(text);
}

} // namespace

std::string macroProbes(std::span<const GivenCase> cases)
{
    std::set<QString> names;
    for (const GivenCase& each : cases) {
        for (const QRegularExpressionMatch& token : tokensOf(QString::fromStdString(each.value))) {
            if (token.capturedLength(1) != 0 && !token.captured(1).contains(u':'))
                names.insert(token.captured(1));
        }
    }
    QString source;
    for (const QString& name : names)
        source += QString("#ifdef %1\nenum { %2%1 = (%1) };\n#endif\n").arg(name, kProbePrefix);
    return source.toStdString();
}

std::vector<CaseRange> CaseValues::rangesOf(const std::string& text)
{
    std::vector<CaseRange> ranges;
    for (const QString& part : QString::fromStdString(text).split(u',')) {
        const i64 first = valueOf(part.section("..", 0, 0));
        ranges.push_back({first, part.contains(u"..") ? valueOf(part.section("..", 1)) : first});
    }
    return ranges;
}

i64 CaseValues::valueOf(const QString& text)
{
    int steps = 0;
    std::optional<Expression> expression = parseExpression(expanded(text, false, steps).toStdString()).expression;
    if (expression)
        foldConstants(*expression);
    if (!expression || !expression->isConstant() || steps > kMostSteps)
        throw Error(Message(UNSPOOL_TEXT("C", "'%1' cannot be worked out. Give the case a number."),
                            text.trimmed().toStdString()));
    return expression->value;
}

/// Replaces names, and keeps only what means the same in C as in a schema. The macros of an ELF file come here as text.
QString CaseValues::expanded(const QString& text, bool isMacro, int& steps)
{
    QString result;
    for (const QRegularExpressionMatch& token : tokensOf(text)) {
        if (++steps > kMostSteps)
            break;
        const std::string name = token.captured(1).toStdString();
        const QString number = token.captured(2);
        result += u' ';
        if (name.empty()) {
            if (token.capturedLength(3) != 0 &&
                !QStringList{"(", ")", "+", "-", "*", "|", "<<"}.contains(token.captured(3)))
                steps = kMostSteps + 1;
            const bool isOctal = isMacro && number.size() > 1 && number[0] == u'0' && number[1].isDigit();
            result += isOctal            ? QString::number(number.toULongLong(nullptr, 8))
                      : number.isEmpty() ? token.captured()
                                         : number;
            continue;
        }
        const auto& enumerators = m_info.enumerators();
        auto found = enumerators.find(kProbePrefix + name);
        if (found != enumerators.end() || (found = enumerators.find(name)) != enumerators.end()) {
            result += QString("(%1)").arg(found->second);
            continue;
        }
        if (!m_macros)
            m_macros = m_info.macros();
        if (const auto macro = m_macros->find(name); macro != m_macros->end()) {
            result += expanded(QString::fromUtf8(macro->second.data(), std::ssize(macro->second)), true, steps);
        } else if (isMacro) {
            steps = kMostSteps + 1;
        } else {
            Suggestion suggestion(name);
            for (const auto& each : enumerators)
                suggestion.consider(each.first);
            throw Error(suggestion.after(Message(UNSPOOL_TEXT("C", "There is no enum constant or macro '%1'."), name)));
        }
    }
    return result;
}

} // namespace unspool::c
