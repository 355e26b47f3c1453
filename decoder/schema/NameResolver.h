#pragma once

namespace unspool {

class Reporter;
struct Layout;

/// Gives expanded nodes their expressions, and the layout its variables. An expression with an error is left out.
void resolveNames(Layout& layout, Reporter& reporter);

} // namespace unspool
