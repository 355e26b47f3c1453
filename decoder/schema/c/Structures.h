#pragma once

#include "decoder/schema/c/Comments.h"
#include "decoder/schema/c/Type.h"
#include "decoder/schema/foreign/Tag.h"

#include <tuple>

namespace unspool::c {

/// Declares the native structures and enums for C types, each once.
class Structures {
public:
    /// `mayBeReordered` asks for a warning where a struct's byte order matters and is not known.
    Structures(bool isTargetBigEndian, bool mayBeReordered, Comments comments, Reporter& reporter);

    /// Returns the structure's name. With `reachesEnd`, a flexible array runs to the end of the sized element around
    /// it; without, it is left out.
    std::string declare(const Type& type, const std::string& name, bool reachesEnd);
    std::string declare(const std::string& name, Location where, std::vector<XmlElement> members);
    bool isBigEndian(const Type& type) const { return type.isBigEndian.value_or(m_isTargetBigEndian); }
    /// A <schema> with all that was declared.
    Tag takeSchema(Location where, const std::string& name);

private:
    Tag elementFor(const Field& field, const std::string& name, const std::string& owner, bool reachesEnd);
    std::string enumOf(const Type& type, const std::string& name);

    bool m_isTargetBigEndian;
    bool m_mayBeReordered;
    u32 m_depth = 0; ///< Inside another, a struct without a name is declared once, whatever member names it.
    Comments m_comments;
    Reporter& m_reporter;
    std::vector<Tag> m_enums;
    std::vector<Tag> m_structures;
    Names m_enumNames;
    Names m_structureNames{Names::Of::Structures};
    std::map<const Type*, std::string> m_declaredEnums;
    std::map<std::tuple<const Type*, std::string, bool>, std::string> m_declared;
};

/// The native type of an integer field.
std::string integerType(const Field& field);

} // namespace unspool::c
