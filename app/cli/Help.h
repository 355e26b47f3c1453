#pragma once

#include "app/cli/Command.h"

namespace unspool::cli {

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);

} // namespace unspool::cli
