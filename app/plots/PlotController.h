#pragma once

#include "app/document/QueryRunner.h"
#include "app/plots/PlotQuestion.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace unspool {

class PlotFrame;
class PlotPanel;
class TermEdit;
struct Inspection;

/// Keeps the plots answered for what they show, under the filter, and turns a click into a selection.
class PlotController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::PlotController)

public:
    PlotController(Document& document, Inspection& inspection, PlotPanel& panel, QObject* parent);

    const PlotSetup& setup() const;
    void setSetup(const PlotSetup& setup);
    /// Adds a series to a plot, or a new plot. Returns false, and says why, if it cannot.
    bool add(const QString& term, std::optional<size_t> plot = {});
    /// As PNG or PDF, by its suffix. Returns false, and says why, if it cannot.
    bool save(const QString& path);
    bool isBusy() const { return m_soon.isActive() || m_runner.isBusy() || m_marker.isBusy() || m_hugeMarker.isBusy(); }

private:
    /// One for each plot of the panel.
    struct State {
        QPointer<PlotFrame> frame;
        PlotQuestion question;
        bool isAskable = false;
        bool isMarked = false; ///< Its chart marks the selection as it is.
        QString termErrors;
        std::optional<PlotSight> answered;
    };

    std::optional<Term> compile(const QString& text, QString& error) const;
    void markError(TermEdit& entry) const;
    void setX(const QString& text);
    QString defaultX() const;
    /// The term along the shared axis; empty for the packet's number.
    QString xText() const;
    State compileState(PlotFrame& frame, const std::optional<Term>& x, const QString& xError) const;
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
    void updateStatus();
    QString caption() const;
    void askToSave();

    Document& m_document;
    Inspection& m_inspection;
    PlotPanel& m_panel;
    std::vector<State> m_states;
    QString m_filter; ///< The one that the pictures are under.
    QString m_x;      ///< The axis that the zoom is of, like the next.
    TimeSetting m_time;
    const Clock* m_clock = nullptr;
    bool m_lacksTimes = false; ///< None of some plot's values has a time.
    bool m_cancelled = false;
    bool m_marksAreStale = false;
    QTimer m_soon;
    QElapsedTimer m_sinceAsked;
    QueryRunner m_runner;
    QueryRunner m_picker;
    Worker m_marker;          ///< Works out the selected packet's values.
    QueryRunner m_hugeMarker; ///< The same for a huge packet.
};

} // namespace unspool
