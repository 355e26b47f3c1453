#pragma once

#include "widgets/statistics/StatisticsReport.h"

#include <QWidget>

class QCheckBox;
class QSplitter;
class QTextBrowser;
class QToolButton;

namespace unspool {

class GroupTable;
class Histogram;
class NoticeBar;
class TaskLine;
class TermEdit;

/// One term's figures, labels and histogram; or with a key, a table of its figures for each.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    StatisticsPanel();

    /// The one that was last entered.
    const QString& term() const { return m_term; }
    void setTerm(const QString& term);
    /// What it is grouped by, or nothing.
    const QString& key() const { return m_key; }
    void setKey(const QString& key);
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
    TermEdit& keyEntry() const { return *m_keyEntry; }
    GroupTable& groups() const { return *m_groups; }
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
    QString m_key;
    bool m_inSight = false;
    std::shared_ptr<const StatisticsReport> m_report;
    std::vector<StatisticsReport::Row> m_links; ///< A link's address is its position here.

    TermEdit* m_entry;
    TermEdit* m_keyEntry;
    QCheckBox* m_raw;
    QCheckBox* m_logarithmic;
    QToolButton* m_plot;
    QToolButton* m_copy;
    NoticeBar* m_notices;
    QSplitter* m_splitter;
    QTextBrowser* m_figures;
    Histogram* m_histogram;
    GroupTable* m_groups;
    TaskLine* m_taskLine;
};

} // namespace unspool
