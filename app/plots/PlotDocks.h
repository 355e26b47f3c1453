#pragma once

#include <functional>

class QObject;

namespace unspool {

class Desk;
class Document;
class ReferenceController;
class Workspace;
struct Inspection;

/// Adds the plot and statistics panels. The controllers become children of `owner`.
void addPlotDocks(Document& document, Inspection& inspection, Workspace& workspace, Desk& desk,
                  ReferenceController& reference, const std::function<void()>& exportFiltered, QObject* owner);

} // namespace unspool
