#pragma once

#include "decoder/columns/RowLists.h"

namespace unspool {

// The functions of the CPU's generated code, from bitcode/Walk.cpp.
extern "C" {
/// The walk that reports every row and verifies checksums. It gives up, and returns false, at a list that is full and
/// at a step that was not compiled. The packet is then to be dropped, and walked from the tables.
bool unspoolWalk(const i64* preamble, const u8* packet, const Room& room, RowLists::Writer& writer, Walked& walked);
}

} // namespace unspool
