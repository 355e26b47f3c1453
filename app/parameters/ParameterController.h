#pragma once

#include "app/document/QueryRunner.h"
#include "widgets/elements/ParameterModel.h"

class QMenu;

namespace unspool {

class ElementPanel;
class ParameterView;
class Workspace;

/// Keeps the list of all parameters answered for the selected packet while it is open, and lets terms be dropped on the
/// packet list.
class ParameterController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::ParameterController)

public:
    ParameterController(Document& document, Inspection& inspection, Workspace& workspace, ElementPanel& panel,
                        QWidget& packetList, QMenu& menu, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followStore();
    void list();
    void count();
    void read();
    void show();

    const Document& m_document;
    Inspection& m_inspection;
    ElementPanel& m_panel;
    ParameterView& m_view;
    ParameterModel::Content m_content;
    Worker m_lister;
    QueryRunner m_counter;
    Worker m_reader;
};

} // namespace unspool
