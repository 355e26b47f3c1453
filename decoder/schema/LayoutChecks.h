#pragma once

namespace unspool {

class Reporter;
struct Layout;

/// Applies the native language's rules that depend on where a structure is used: what may stand inside arrays and
/// sized elements, and where in a byte an element starts.
void checkLayout(Layout& layout, Reporter& reporter);

} // namespace unspool
