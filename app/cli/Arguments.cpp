#include "app/cli/Arguments.h"

#include <QRegularExpression>

#include <cmath>

namespace unspool::cli {

Arguments::Arguments(const Command& command, std::span<char* const> words) : m_words(words)
{
    for (const Option& option : command.options) {
        m_parser.addOption({option.names, option.help, option.valueName});
        m_options += option.names;
    }
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));

    QStringList texts{command.name};
    for (const char* word : words)
        texts.append(QString::fromLocal8Bit(word));
    const bool understood = m_parser.parse(texts);
    if (has("help"))
        return;
    if (!understood)
        throw UsageError{m_parser.errorText()};

    const QStringList operands = m_parser.positionalArguments();
    if (operands.size() < command.operands.size())
        throw UsageError{Cli::tr("%1 is missing.").arg(command.operands[operands.size()])};
    if (operands.size() > command.operands.size() && !command.operands.endsWith("STREAM"))
        throw UsageError{Cli::tr("'%1' is one argument too many.").arg(operands[command.operands.size()])};
}

std::vector<std::string> Arguments::operandsFrom(int index) const
{
    std::vector<std::string> paths;
    for (const QString& word : m_parser.positionalArguments().mid(index))
        paths.push_back(path(word));
    return paths;
}

void Arguments::require(const QString& option) const
{
    if (text(option).isEmpty())
        throw UsageError{Cli::tr("--%1 is missing.").arg(option)};
}

std::string Arguments::path(const QString& word) const
{
    for (const char* original : m_words) {
        if (QString::fromLocal8Bit(original) == word)
            return original;
    }
    return word.toLocal8Bit().toStdString();
}

u64 Arguments::number(const QString& option, u64 least, u64 most, u64 absent) const
{
    if (!has(option))
        return absent;
    bool isNumber = false;
    const u64 value = text(option).toULongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw UsageError{Cli::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                             .arg(option, QString::number(least), QString::number(most), text(option))};
    }
    return value;
}

u64 Arguments::size(const QString& option, u64 least, u64 most, u64 absent) const
{
    if (!has(option))
        return absent;
    static const QRegularExpression pattern(R"(^(\d+|\d*\.\d+(?= ?[KMGT])) ?(?:([KMGT])I?)?B?$)");
    const QRegularExpressionMatch match = pattern.match(text(option).toUpper());
    if (!match.hasMatch())
        throw UsageError{Cli::tr("--%1 takes a size such as 4096, 512K or 1.5G, not '%2'.").arg(option, text(option))};
    const int power = match.capturedLength(2) == 0 ? 0 : 1 + QString("KMGT").indexOf(match.captured(2));
    const double bytes = std::ldexp(match.captured(1).toDouble(), 10 * power);
    if (bytes < static_cast<double>(least))
        throw UsageError{Cli::tr("--%1 must be at least %2.").arg(option).arg(least)};
    if (bytes > static_cast<double>(most))
        throw UsageError{Cli::tr("--%1 must be at most %2.").arg(option).arg(most)};
    return static_cast<u64>(bytes);
}

int Arguments::choice(const QString& option, const QString& value, const QStringList& allowed)
{
    if (const int index = allowed.indexOf(value.toLower()); index >= 0)
        return index;
    throw notAmong(option, value, allowed);
}

UsageError Arguments::notAmong(const QString& option, const QString& value, const QStringList& allowed)
{
    return {Cli::tr("--%1 takes %2, not '%3'.").arg(option, allowed.join('|'), value)};
}

} // namespace unspool::cli
