#include "app/problems/ApidDock.h"

#include "app/document/Document.h"
#include "app/shell/Desk.h"
#include "widgets/apids/ApidPanel.h"

#include <QDockWidget>

#include <utility>

namespace unspool {

void addApidDock(Document& document, Desk& desk)
{
    auto* panel = new ApidPanel;
    QDockWidget* dock = desk.addPanel("apids", ApidPanel::tr("APIDs"), panel, Desk::Place::BottomLeft);
    QObject::connect(&document, &Document::stateChanged, panel, [&document, panel, dock, shown = false]() mutable {
        const Document::FramingReport& report = document.framingReport();
        panel->setReport(report.apids, report.unusedBytes, document.progress().packets);
        const bool wanted = !panel->summary().isEmpty();
        if (std::exchange(shown, wanted) != wanted || !wanted)
            dock->setVisible(wanted);
    });
}

} // namespace unspool
