#pragma once

#include "decoder/query/QueryEngine.h"
#include "decoder/query/StructureRows.h"
#include "tests/decoder/query/Recording.h"

namespace unspool::oracle {

/// Turns a recording's packets into the occurrences of a structure, which without a name the seed picks, each with what
/// it sees. It stays as it is where no structure occurs. Its `index` is still that of the packets.
void reroot(Recording& recording, u64 seed, const std::string& name = {});

/// The numbering of the rows, and those of them in exports, against a plain loop. Throws Fault.
void checkRows(const Recording& recording, QueryEngine& engine, const QueryScope& scope);

} // namespace unspool::oracle
