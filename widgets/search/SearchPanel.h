#pragma once

#include "widgets/search/MatchModels.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace unspool {

class ListView;
class SearchForm;
struct Inspection;

/// A search's form, its count, its matches and the commonest distances between them.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    struct Status {
        enum class State : u8 { None, Searching, Done, Cancelled };

        State state = State::None;
        u64 matches = 0;
        u64 bytesDone = 0;
        u64 matchesTallied = 0; ///< The distances are those between this many, from the first on.
        double seconds = 0;
        QString backend;
    };

    explicit SearchPanel(Inspection& inspection, QWidget* parent = nullptr);

    SearchForm& form() const { return *m_form; }
    MatchModel& matches() { return m_matches; }
    DistanceModel& distances() { return m_distances; }
    ListView& matchView() const { return *m_matchView; }
    ListView& distanceView() const { return *m_distanceView; }
    QAction* previousAction() const { return m_previous; }
    QAction* nextAction() const { return m_next; }
    QString summary() const;

    /// How many matches the list should hold at a time.
    u64 pageSize() const { return m_pageSize; }
    void setPageSize(u64 matches) { m_pageSize = matches; }

    const Status& status() const { return m_status; }
    void setStatus(const Status& status);

    /// Whether the list reaches the match that comes before, or after, the selection.
    bool listsNeighbour(bool backwards) const;
    /// Selects that match. False if the list has none.
    bool goToNeighbour(bool backwards);

signals:
    /// It has selected a match, or an example of a distance.
    void bitsChosen();

private:
    /// The row of the first match after the selection, or of the first that is not before it.
    int rowFromSelection(bool backwards) const;
    void choose(u64 bit, u64 count);
    void goToRow(int row);
    void goToExample(const Distance& distance);
    void updateSummary();

    Inspection& m_inspection;
    MatchModel m_matches;
    DistanceModel m_distances;
    u64 m_pageSize = 100'000;
    Status m_status;
    std::optional<Match> m_chosen;

    SearchForm* m_form;
    QLabel* m_summary;
    QProgressBar* m_progress;
    ListView* m_matchView;
    ListView* m_distanceView;
    QAction* m_previous;
    QAction* m_next;
};

} // namespace unspool
