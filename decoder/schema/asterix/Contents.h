#pragma once

#include "decoder/schema/asterix/Json.h"
#include "decoder/schema/foreign/Tag.h"

namespace unspool::asterix {

/// What all categories of a definition declare.
struct Declarations {
    std::vector<Tag> enums;
    std::vector<Tag> structures;
    Names enumNames;
    Names structureNames{Names::Of::Structures};
};

/// Gives an element the type and the meaning of a `Content`. A table becomes an enum, named after `typeName`. Throws
/// Refusal.
void setContent(Tag& element, const Json& content, i64 bits, const std::string& typeName, Declarations& declarations);

} // namespace unspool::asterix
