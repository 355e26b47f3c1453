#pragma once

#include "app/document/QueryRunner.h"

class QDockWidget;

namespace unspool {

class Desk;
class DropoutPanel;
class Workspace;
struct Inspection;

/// Adds the Dropouts panel, and asks for its report while it is in sight. It opens by itself for XTCE's framings.
class DropoutDock : public QObject {
public:
    DropoutDock(Document& document, Inspection& inspection, Workspace& workspace, Desk& desk, QObject* parent);

private:
    void followFraming();
    void startOver();
    void renew();
    void ask();

    Document& m_document;
    Inspection& m_inspection;
    DropoutPanel* m_panel;
    QDockWidget* m_dock;
    QueryRunner m_runner;
    bool m_hasFraming = false;
    bool m_isInSight = false;
    bool m_isOwed = true;
};

} // namespace unspool
