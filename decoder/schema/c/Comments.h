#pragma once

#include "decoder/schema/foreign/Definition.h"

#include <QStringList>

namespace unspool::c {

/// Finds what a header says about its declarations.
class Comments {
public:
    explicit Comments(std::map<u32, const DefinitionFile*> files = {}) : m_files(std::move(files)) {}

    /// The comment at the end of that line, or else a documentation comment that ends on the line before.
    /// Above a member on the line that opens its struct, `followsBrace`, stands the comment of that struct.
    std::string at(Location where, bool followsBrace);

private:
    std::map<u32, const DefinitionFile*> m_files;
    std::map<u32, QStringList> m_lines;
};

} // namespace unspool::c
