#pragma once

#include "app/document/QueryRunner.h"
#include "app/plots/PlotCompiler.h"
#include "app/plots/PlotJson.h"
#include "app/plots/PlotMarker.h"
#include "app/plots/StyleChooser.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace unspool {

class PlotFrame;
class PlotPanel;
class ReferenceController;
class TermEdit;
struct Inspection;

/// Keeps the plots answered for what they show, under the filter, and turns a click into a selection.
class PlotController : public QObject {
    Q_OBJECT

public:
    PlotController(Document& document, Inspection& inspection, ReferenceController& reference, PlotPanel& panel,
                   QObject* parent);

    const PlotSetup& setup() const;
    void setSetup(const PlotSetup& setup);
    PlotZooms zooms() const;
    /// They wait for their axis, which is known only once there is an index.
    void setZooms(const PlotZooms& zooms);
    /// Adds a series to a plot, or a new plot, which a key splits if it is a number. Returns false, and says why, if it
    /// cannot.
    bool add(const QString& term, std::optional<size_t> plot = {}, const QString& key = {});
    /// As PNG or PDF, by its suffix. Returns false, and says why, if it cannot.
    bool save(const QString& path);
    bool isBusy() const { return m_soon.isActive() || m_runner.isBusy() || m_marker.isBusy() || m_chooser.isBusy(); }

signals:
    /// For the packets under the filter.
    void exportRequested();

private:
    /// One for each plot of the panel.
    struct State : CompiledPlot {
        QPointer<PlotFrame> frame;
        std::optional<PlotSight> answered;
    };

    PlotCompiler compiler() const;
    /// Null without one.
    std::shared_ptr<const PlotReference> reference() const;
    void applyZooms();
    void markError(TermEdit& entry) const;
    void setX(const QString& text);
    QString defaultX() const;
    /// The term along the shared axis; empty for the packet's number.
    QString xText() const;
    State stateOf(PlotFrame& frame, const PlotCompiler& compiler) const;
    void followSetup();
    void followStore();
    void startOver();
    void renewTerms();
    void followFilter();
    void followSelection();
    void markSelection();

    void forgetMarks();
    void forgetAnswers();
    void askSoon();
    void ask();
    void take(size_t plot, const PlotQuestion& question, std::shared_ptr<const PlotData> data, const QString& error);
    void pick(size_t plot, const PlotSpot& spot);
    void filterToSight(size_t plot, bool exports);
    void exportIfFiltered();
    void updateStatus();
    QString caption() const;

    Document& m_document;
    Inspection& m_inspection;
    const ReferenceController& m_reference;
    PlotPanel& m_panel;
    std::vector<State> m_states;
    QString m_filter; ///< The one that the pictures are under.
    QString m_x;      ///< The axis that the zoom is of, like the next.
    TimeSetting m_time;
    QString m_structure;
    const Clock* m_clock = nullptr; ///< That the terms were compiled for, like the next.
    std::shared_ptr<const StructureRows> m_rows;
    std::optional<PlotZooms> m_awaitedZooms; ///< Until the first answer.
    QString m_awaitedFilter;                 ///< An export follows it.
    bool m_lacksTimes = false;               ///< None of some plot's values has a time.
    bool m_cancelled = false;
    bool m_marksAreStale = false;
    QTimer m_soon;
    QElapsedTimer m_sinceAsked;
    QueryRunner m_runner;
    QueryRunner m_picker;
    PlotMarker m_marker;
    StyleChooser m_chooser;
};

} // namespace unspool
