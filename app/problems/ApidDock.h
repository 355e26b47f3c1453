#pragma once

namespace unspool {

class Desk;
class Document;

/// Adds the APID panel, which comes and goes with the streams that have something for it.
void addApidDock(Document& document, Desk& desk);

} // namespace unspool
