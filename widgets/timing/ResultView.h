#pragma once

#include "widgets/timing/Findings.h"

#include <QWidget>

class QBoxLayout;

namespace unspool {

/// A benchmark result, and how the user chose to look at it.
struct ShownResult {
    QString title;
    BenchResult result;
    int timelineRun = -1; ///< An index into Findings::runs(), or -1 for the last backend's repeat.
};

/// All that the timing panel shows of one result: in two columns where there is room, else in one.
class ResultView : public QWidget {
    Q_OBJECT

public:
    /// Keeps the user's choices in `shown`. A view for a picture has no controls.
    ResultView(std::shared_ptr<ShownResult> shown, bool forPicture);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* timelineSection(bool forPicture);
    void addPair(QBoxLayout* first, QBoxLayout* second);

    std::shared_ptr<ShownResult> m_shown;
    std::vector<TimedRun> m_runs;
    QList<QBoxLayout*> m_pairs;
};

} // namespace unspool
