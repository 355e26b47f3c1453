#pragma once

#include "app/common/Usage.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace unspool::cli {

class Arguments;

/// The translation context of all that unspool-cli says.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(unspool::cli::Cli)
};

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Damaged = 3 };

/// Thrown where the command line itself is wrong.
struct UsageError {
    QString text;
};

/// Thrown where an input is wrong. The text is empty if the cause has been told already.
struct Failure {
    QString text;
};

/// Thrown where Ctrl-C stopped the work.
struct Cancelled {};

using Option = CommandOption;
using Options = QList<Option>;

struct Command {
    QString name;
    QStringList operands;
    QString summary;
    Options options;
    QStringList examples; ///< Arguments after the command's name.
    ExitStatus (*run)(const Arguments&) = nullptr;
    QString (*appendix)() = nullptr; ///< Ends its help.
};

Command checkCommand();
Command importCommand();
Command decodeCommand();
Command exportCommand();
Command statsCommand();
Command latestCommand();
Command spectrumCommand();
Command limitsCommand();
Command dropoutsCommand();
Command unitsCommand();
Command findCommand();
Command guessCommand();
Command generateCommand();
Command benchCommand();

} // namespace unspool::cli
