#pragma once

#include <QJsonObject>
#include <QObject>

namespace unspool {

class Workspace;
struct Inspection;

/// Keeps the selected packet and element in projects, and selects them again once the decode has come that far.
class SelectionKeeper : public QObject {
public:
    SelectionKeeper(Inspection& inspection, Workspace& workspace, QObject* parent);

private:
    void save(QJsonObject& json) const;
    void selectAwaited();

    Inspection& m_inspection;
    QJsonObject m_awaited; ///< Until it is selected, or the user selects something else.
};

} // namespace unspool
