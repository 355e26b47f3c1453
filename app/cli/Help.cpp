#include "app/cli/Help.h"

#include "app/cli/Terminal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace unspool::cli {
namespace {

QString exampleLine(const Command& command, const QString& arguments)
{
    return QString("  unspool-cli %1 %2\n").arg(command.name, arguments);
}

} // namespace

QString programHelp(const std::vector<Command>& commands)
{
    QList<QStringList> rows;
    QString examples;
    for (const Command& command : commands) {
        rows.append({command.name + ' ' + command.operands.join(' '), command.summary});
        examples += exampleLine(command, command.examples.front());
    }
    return Cli::tr("Unspool decodes binary packet streams by an XML schema.\n\n"
                   "Usage: unspool-cli COMMAND ARGUMENTS [OPTIONS]\n"
                   "       unspool-cli COMMAND --help\n"
                   "       unspool-cli --version\n\n"
                   "Commands:\n%1\n"
                   "Examples:\n%2\n"
                   "Exit status: 0 done; 1 an input, the GPU or the output failed; 2 wrong usage;\n"
                   "3 with --strict, there were marked packets or gaps.\n")
        .arg(table(rows), examples);
}

QString commandHelp(const Command& command)
{
    QList<QStringList> rows;
    for (const Option& option : command.options) {
        QStringList names;
        for (const QString& name : option.names)
            names.append((name.size() == 1 ? "-" : "--") + name);
        rows.append({(names.join(", ") + ' ' + option.valueName).trimmed(), option.help});
    }
    QString examples;
    for (const QString& arguments : command.examples)
        examples += exampleLine(command, arguments);
    QString summary = command.summary;
    if (command.operands.contains("STREAM"))
        summary += '\n' + Cli::tr("A STREAM of - is standard input. Sizes take K, M and G, for powers of 1024.") +
                   '\n' + Cli::tr("Several streams are the parts of one recording, in their order.");
    return Cli::tr("Usage: unspool-cli %1 %2 [OPTIONS]\n\n%3\n\nOptions:\n%4\nExamples:\n%5")
               .arg(command.name, command.operands.join(' '), summary, table(rows), examples) +
           (command.appendix != nullptr ? '\n' + command.appendix() : QString());
}

QString programDescription(const std::vector<Command>& commands)
{
    QJsonArray usages;
    for (const Command& each : commands)
        usages.append(toJson(Usage{each.name, each.operands, each.summary, each.options, each.examples}));
    return QJsonDocument(usages).toJson();
}

} // namespace unspool::cli
