#pragma once

#include "decoder/platform/Provenance.h"

namespace unspool {

struct Inspection;

/// What is known about a byte that the hex view shows.
struct ShownByte {
    enum class Shade : u8 { Plain, Elsewhere, Selected, Gap };

    Shade shade = Shade::Plain;
    u8 described = 0;       ///< Its bits that an element of the selected packet holds.
    u8 marked = 0;          ///< Its bits that are selected, unless a whole row is.
    bool startsRow = false; ///< Or without a schema, a unit.
    bool isFiller = false;  ///< It only stands in for a unit without bytes.
};

std::vector<ShownByte> readStreamPage(const Inspection& inspection, ByteRange bytes);
/// For bytes of the file around a carried stream. Those that no unit holds are Elsewhere.
std::vector<ShownByte> readFilePage(const Inspection& inspection, ByteRange bytes);

} // namespace unspool
