#pragma once

class QToolBar;

namespace unspool {

class Desk;
class Document;
class Workspace;

/// Adds the timing panel, which times the document.
void addTimingDock(const Document& document, Workspace& workspace, Desk& desk, QToolBar& toolBar);

} // namespace unspool
