#pragma once

#include <QStringList>

class QJsonObject;

namespace unspool {

struct CommandOption {
    QStringList names;
    QString valueName; ///< Empty for a flag.
    QString help;
    QStringList choices = {}; ///< The values that a shell offers.
};

/// How a program, or one of its commands, is called.
struct Usage {
    QString name;
    QStringList operands;
    QString summary;
    QList<CommandOption> options;
    QStringList examples; ///< Arguments after the name.
};

/// What `--describe` prints. The man pages, shell completion and the manual's test are made from it.
QJsonObject toJson(const Usage& usage);

/// The values of `--backend`.
QStringList backendNames();
QStringList tierNames();

} // namespace unspool
