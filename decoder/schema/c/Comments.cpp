#include "decoder/schema/c/Comments.h"

#include <QRegularExpression>

namespace unspool::c {

std::string Comments::at(Location where, bool followsBrace)
{
    constexpr qsizetype kLongestLine = 500;
    constexpr qsizetype kMostLines = 12;
    const auto file = m_files.find(where.file);
    if (file == m_files.end())
        return {};
    const auto [entry, isNew] = m_lines.try_emplace(where.file);
    if (isNew)
        entry->second = QString::fromStdString(file->second->text()).split(u'\n');
    const QStringList& lines = entry->second;
    const qsizetype line = qsizetype{where.line} - 1;
    if (line < 0 || line >= lines.size())
        return {};

    static const QRegularExpression after(R"(^[^{}/]*[;,]\s*(?://[/!]?<?(.*)|/\*[*!]?<?(.*?)(?:\*/|$)))");
    static const QRegularExpression opening(R"(^[^{}/;]*\{)");
    QString own = lines[line].left(kLongestLine);
    QRegularExpressionMatch match = after.match(followsBrace ? own.remove(opening) : own);
    if (!match.hasMatch() && !followsBrace) {
        static const QRegularExpression before(
            R"(\n\h*(?:((?://[/!](?!<).*\n\h*)+)|/\*[*!](?!<)((?:[^*]|\*(?!/))*)\*/\h*\n)\z)");
        QString above = "\n";
        for (qsizetype i = std::max<qsizetype>(line - kMostLines, 0); i < line; ++i)
            above += lines[i].left(kLongestLine) + u'\n';
        match = before.match(above);
    }
    static const QRegularExpression marks(R"(^\h*(//[/!]|\*+)|[@\\]brief)", QRegularExpression::MultilineOption);
    return QString(match.captured(1) + match.captured(2)).remove(marks).simplified().toStdString();
}

} // namespace unspool::c
