#pragma once

namespace unspool {

/// Gives the QApplication its name, icon, language, fonts and theme. Call it before the first window is made.
void setUpApplication();

} // namespace unspool
