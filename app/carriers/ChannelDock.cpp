#include "app/carriers/ChannelDock.h"

#include "app/shell/Desk.h"
#include "widgets/carriers/ChannelPanel.h"
#include "widgets/model/Inspection.h"

#include <QDockWidget>

#include <utility>

namespace unspool {

void addChannelDock(Inspection& inspection, Desk& desk)
{
    auto* panel = new ChannelPanel(inspection);
    QDockWidget* dock = desk.addPanel("channels", ChannelPanel::tr("Channels"), panel, Desk::Place::BottomLeft);
    // Whoever tries keys, with this panel in front, must not lose it between two results.
    const auto follow = [&store = inspection.store, dock, shown = false]() mutable {
        const bool wanted = store.hasChannels();
        if (store.stream() && std::exchange(shown, wanted) != wanted)
            dock->setVisible(wanted);
        else if (!shown)
            dock->hide();
    };
    QObject::connect(&inspection.store, &PacketStore::changed, panel, follow, Qt::QueuedConnection);
}

} // namespace unspool
