#pragma once

#include "widgets/statistics/GroupModel.h"

#include <QTableView>

namespace unspool {

/// Keys with their figures. A click on a title sorts, and one on a row chooses its key.
class GroupTable : public QTableView {
    Q_OBJECT

public:
    GroupTable();

    /// Null shows none.
    void setReport(std::shared_ptr<const GroupReport> report);
    const std::shared_ptr<const GroupReport>& report() const { return m_model.report(); }
    QString text() const { return m_model.text(); }

signals:
    void changed();
    void keyChosen(const QString& condition);
    void packetChosen(quint64 packet);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    GroupModel m_model;
};

} // namespace unspool
