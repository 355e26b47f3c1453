#pragma once

namespace unspool {

class Desk;
struct Inspection;

/// Adds the panel of channels, which comes and goes with the streams that have any.
void addChannelDock(Inspection& inspection, Desk& desk);

} // namespace unspool
