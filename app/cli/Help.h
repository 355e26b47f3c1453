#pragma once

#include "app/cli/Command.h"

namespace unspool::cli {

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);
/// All that the help says, as JSON.
QString programDescription(const std::vector<Command>& commands);

} // namespace unspool::cli
