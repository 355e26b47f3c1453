#pragma once

#include "widgets/elements/ElementModel.h"
#include "widgets/model/Inspection.h"

#include <QHash>
#include <QWidget>

class QLabel;

namespace unspool {

class ListView;

/// All about each element of the selected packet.
class ElementPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::ElementPanel)

public:
    explicit ElementPanel(Inspection& inspection, QWidget* parent = nullptr);

    ListView& view() const { return *m_view; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void followSelection(Selection::Move move);
    void showPacket();
    void fitColumns(bool mayShrink);
    void restoreBranches(const QModelIndex& parent);
    void rememberBranch(const QModelIndex& index, bool open);
    void updateNote();

    Inspection& m_inspection;
    ElementModel m_model;
    QLabel* m_note;
    ListView* m_view;
    QHash<QString, bool> m_branches; ///< What the user opened or closed, by path. It holds for every packet.
    bool m_following = false;
};

} // namespace unspool
