#pragma once

#include "widgets/plots/PlotSetup.h"

#include <QJsonObject>

namespace unspool {

/// As a project file holds it.
QJsonObject toJson(const PlotSetup& setup);
/// What is missing or unknown takes its default.
PlotSetup plotSetupFrom(const QJsonObject& json);

} // namespace unspool
