#pragma once

// The preamble's elements, which are constants for all packets of a stream.

#include "decoder/query/Term.h"
#include "decoder/query/language/Fragment.h"

namespace unspool::query {

/// Whether a path starts with a member of the preamble.
bool leadsIntoPreamble(const Layout& layout, const std::vector<std::string>& path);
/// Absent where the source has no stream. Throws Error unless the path names one number.
Fragment preambleValueOf(const QuerySource& source, const std::vector<std::string>& path, bool raw);

} // namespace unspool::query
