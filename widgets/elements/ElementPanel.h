#pragma once

#include "widgets/elements/ElementModel.h"
#include "widgets/model/Inspection.h"

#include <QHash>
#include <QWidget>

class QLabel;

namespace unspool {

class ElementSearchBar;
class ListView;
class ParameterView;
class TaskLine;

/// All about each element of the selected packet, or in its place all parameters as they were at that packet.
class ElementPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::ElementPanel)

public:
    explicit ElementPanel(Inspection& inspection, QWidget* parent = nullptr);

    ListView& view() const { return *m_view; }
    ParameterView& parameterView() const { return *m_parameters; }
    /// The foot of the parameters.
    TaskLine& taskLine() const { return *m_taskLine; }
    void openSearch(bool allParameters);

protected:
    void changeEvent(QEvent* event) override;

private:
    void followSelection(Selection::Move move);
    void followSearch();
    void updateOutcome();
    bool isFound(const Element& element) const;
    void showPacket();
    void fitColumns(bool mayShrink);
    void restoreBranches(const QModelIndex& parent);
    void rememberBranch(const QModelIndex& index, bool open);
    void updateNote();

    Inspection& m_inspection;
    ElementModel m_model;
    QLabel* m_note;
    ListView* m_view;
    ElementSearchBar* m_searchBar;
    ParameterView* m_parameters;
    TaskLine* m_taskLine;
    std::vector<bool> m_found; ///< By node of m_searched. Empty without a search.
    std::shared_ptr<const Layout> m_searched;
    QHash<QString, bool> m_branches; ///< What the user opened or closed, by path. It holds for every packet.
    bool m_following = false;
};

} // namespace unspool
