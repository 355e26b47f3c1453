#pragma once

#include "widgets/common/ListView.h"
#include "widgets/elements/ParameterModel.h"

namespace unspool {

/// The tree of all parameters, from which they are plotted and made columns.
class ParameterView : public ListView {
    Q_OBJECT

public:
    explicit ParameterView(Inspection& inspection);

    const ParameterModel& parameters() const { return m_model; }
    void setContent(ParameterModel::Content content);
    void setSearch(const QString& typed);
    /// Makes the parameter of that name a column of the packet list. Any other name is taken as a term.
    void showAsColumn(const QString& name);

signals:
    void visibilityChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addCommands();
    void openBranches();
    void fitColumns();
    std::vector<const Parameter*> selectedParameters() const;

    Inspection& m_inspection;
    ParameterModel m_model;
    bool m_isSearching = false;
    QSet<QString> m_opened; ///< What the user opened outside a search, by name.
};

} // namespace unspool
