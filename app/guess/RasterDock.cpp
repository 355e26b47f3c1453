#include "app/guess/RasterDock.h"

#include "app/shell/Desk.h"
#include "app/shell/Workspace.h"
#include "widgets/bytes/RasterPanel.h"
#include "widgets/bytes/RasterView.h"

namespace unspool {

QDockWidget* addRasterDock(RasterPanel* panel, Workspace& workspace, Desk& desk)
{
    const auto save = [panel](QJsonObject& json) {
        const RasterSetup& setup = panel->view().setup();
        json.remove("raster");
        if (setup != RasterSetup{}) {
            json["raster"] = QJsonObject{{"bits", setup.showsBits},
                                         {"by_packet", setup.byPacket},
                                         {"row_bits", setup.rowBits},
                                         {"skipped_bits", setup.skippedBits},
                                         {"zoom", setup.zoom}};
        }
    };
    const auto restore = [panel](const QJsonObject& json) {
        const QJsonValue kept = json["raster"];
        const RasterSetup usual;
        panel->setSetup({kept["bits"].toBool(usual.showsBits), kept["by_packet"].toBool(usual.byPacket),
                         kept["row_bits"].toInt(usual.rowBits), kept["skipped_bits"].toInt(usual.skippedBits),
                         kept["zoom"].toInt(usual.zoom)});
    };
    workspace.addState({Workspace::Subject::Stream, save, restore});
    return desk.addPanel("raster", RasterPanel::tr("Raster"), panel, Desk::Place::BottomRight, Desk::Start::Closed);
}

} // namespace unspool
