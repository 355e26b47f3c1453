#pragma once

#include "widgets/statistics/StatisticsReport.h"

#include <QWidget>

class QCheckBox;
class QSplitter;
class QTextBrowser;
class QToolButton;

namespace unspool {

class Histogram;
class NoticeBar;
class TaskLine;
class TermEdit;

/// One term's figures, labels and histogram.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    StatisticsPanel();

    /// The one that was last entered.
    const QString& term() const { return m_term; }
    void setTerm(const QString& term);
    bool isRaw() const;
    /// Nothing is asked for figures that nobody sees.
    void setInSight(bool inSight);
    bool isInSight() const { return m_inSight; }

    /// Null shows none.
    void setReport(std::shared_ptr<const StatisticsReport> report);
    const std::shared_ptr<const StatisticsReport>& report() const { return m_report; }
    void setError(const QString& text);
    QString error() const;

    TermEdit& entry() const { return *m_entry; }
    TaskLine& taskLine() const { return *m_taskLine; }

signals:
    void questionChanged();
    void cameInSight();
    void packetChosen(quint64 packet);
    void conditionChosen(const QString& condition);
    void plotRequested(const QString& term);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    QString tableOf(const std::vector<StatisticsReport::Row>& rows);

    QString m_term;
    bool m_inSight = false;
    std::shared_ptr<const StatisticsReport> m_report;
    std::vector<StatisticsReport::Row> m_links; ///< A link's address is its position here.

    TermEdit* m_entry;
    QCheckBox* m_raw;
    QToolButton* m_plot;
    QToolButton* m_copy;
    NoticeBar* m_notices;
    QSplitter* m_splitter;
    QTextBrowser* m_figures;
    Histogram* m_histogram;
    TaskLine* m_taskLine;
};

} // namespace unspool
