#pragma once

#include "decoder/schema/dbc/Database.h"
#include "decoder/schema/foreign/Tag.h"

#include <map>

namespace unspool::dbc {

/// The enums and structures of the schema, as they are gathered.
struct Parts {
    Names structureNames{Names::Of::Structures};
    Names enumNames;
    /// Signals with the same labels share an enum.
    std::map<std::vector<std::pair<i64, std::string>>, std::string> enumsByLabels;
    std::map<const ValueTable*, std::string> enumsByTable;
    std::vector<XmlElement> enums;
    std::vector<XmlElement> structures;
};

/// Adds a message's structure under this name, with those of its multiplexed signals and their enums. Warns of each
/// signal that is left out.
void addStructureOf(const CanMessage& message, const std::string& name, Parts& parts, Reporter& reporter);

} // namespace unspool::dbc
