#pragma once

#include "decoder/schema/mavlink/Enums.h"

namespace unspool::mavlink {

struct Payload {
    std::vector<XmlElement> elements; ///< In the order of the wire.
    u8 crcExtra = 0;                  ///< The byte that a frame's CRC ends with.
};

/// Of a <message>. Throws Refusal where its layout is not known, and warns of what costs only a label or a limit.
Payload payloadOf(const XmlElement& message, Enums& enums, Reporter& reporter);

} // namespace unspool::mavlink
