#pragma once

#include "decoder/schema/native/Attributes.h"

namespace unspool {

/// `time`, `epoch` and `wrap` of the packet.
void readPacketTime(const Attributes& attributes, Schema& schema);

/// `epoch`, which makes a time of the number that the meaning gives so far.
void readEpoch(const Attributes& attributes, NumberType type, u32 bits, Meaning& meaning);

/// An element of the type `time`: the nanoseconds after its `epoch` that its `value` gives.
void readTimeElement(const Attributes& attributes, Member& member);

} // namespace unspool
