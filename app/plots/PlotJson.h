#pragma once

#include "widgets/plots/PlotData.h"
#include "widgets/plots/PlotSetup.h"

#include <QJsonObject>

namespace unspool {

/// As a project file holds it.
QJsonObject toJson(const PlotSetup& setup);
/// What is missing or unknown takes its default.
PlotSetup plotSetupFrom(const QJsonObject& json);

struct PlotZooms {
    QString x; ///< The term along the shared axis; empty for the packet's number.
    std::vector<PlotZoom> plots;
};

/// Empty where nothing is zoomed.
QJsonObject toJson(const PlotZooms& zooms);
PlotZooms plotZoomsFrom(const QJsonObject& json);

} // namespace unspool
