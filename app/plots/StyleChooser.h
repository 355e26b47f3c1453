#pragma once

#include "app/document/QueryRunner.h"
#include "widgets/plots/PlotSetup.h"

namespace unspool {

class PlotPanel;
struct Inspection;

/// Makes a scatter of a trace that the user has put against a term that is not in order.
class StyleChooser {
public:
    StyleChooser(Document& document, const Inspection& inspection, PlotPanel& panel);

    /// Looks in the background at the traces that have just one of these terms.
    void consider(const QStringList& terms);
    /// Makes traces again of the scatters that it has chosen, for a setup with another x.
    void undo(PlotSetup& setup);
    void forget();
    bool isBusy() const { return m_runner.isBusy(); }

private:
    void take(const QString& x, const QStringList& scattered);

    const Inspection& m_inspection;
    PlotPanel& m_panel;
    QStringList m_open;
    QStringList m_chosen;
    QueryRunner m_runner;
};

} // namespace unspool
