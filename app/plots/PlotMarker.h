#pragma once

#include "app/document/QueryRunner.h"
#include "app/plots/PlotQuestion.h"

#include <QPointer>

namespace unspool {

class PlotChart;
struct Inspection;

/// Marks the selection in plots. Its values are worked out in the background.
class PlotMarker : public QObject {
    Q_OBJECT

public:
    struct Target {
        PlotChart* chart = nullptr;
        PlotQuestion question;
    };

    PlotMarker(Document& document, const Inspection& inspection);

    /// Passes over the charts that are marked already. They must last until the next stop().
    void mark(const std::vector<Target>& targets);
    void stop();
    /// Stops, and takes no chart to be marked.
    void forget();
    bool isBusy() const { return m_worker.isBusy() || m_runner.isBusy(); }

signals:
    /// As of a QueryRunner.
    void outdated();

private:
    void markItem(const Target& target) const;

    const Inspection& m_inspection;
    QList<QPointer<QObject>> m_marked;
    Worker m_worker;
    QueryRunner m_runner; ///< For a huge packet, and for items.
};

} // namespace unspool
