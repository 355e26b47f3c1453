#pragma once

#include "decoder/query/ApidReport.h"
#include "decoder/query/Continuity.h"

#include <QHash>
#include <QWidget>

class QLabel;
class QStandardItemModel;
class QToolButton;

namespace unspool {

class ErrorLine;
class ListView;
class TaskLine;
class TermEdit;

/// Each source's rate, dropouts and counter jumps, which lead to their packets.
class DropoutPanel : public QWidget {
    Q_OBJECT

public:
    enum Column : u8 { KeyColumn, PacketsColumn, RateColumn, DropoutsColumn, JumpsColumn, SkippedColumn, NoteColumn };

    explicit DropoutPanel(QWidget* parent = nullptr);

    /// As they were entered. Empty for what a ContinuityRequest has by itself.
    const QString& key() const { return m_key; }
    const QString& counter() const { return m_counter; }
    void setTerms(const QString& key, const QString& counter);

    /// Shows what it has in place of terms, and whether it lacks a time.
    void setDefaults(const ContinuityRequest& request);
    void setReport(const ContinuityRequest& request, const std::vector<Continuity>& report);
    void clearReport();
    /// For CCSDS space packets. `packets` are those of the whole stream, which may have grown since the tallies were
    /// made.
    void setFraming(const std::vector<ApidTally>& tallies, const std::optional<Occurrences>& unusedBytes, u64 packets);
    QString summary() const;

    TermEdit& keyEdit() const { return *m_keyEdit; }
    TermEdit& counterEdit() const { return *m_counterEdit; }
    ErrorLine& errorLine() const { return *m_error; }
    ListView& view() const { return *m_view; }
    TaskLine& taskLine() const { return *m_taskLine; }

signals:
    void termsChanged();
    void timeRequested();
    void packetChosen(quint64 packet);

private:
    void fitColumns();

    QHash<u32, ApidTally::Status> m_statuses; ///< By APID.
    QString m_key;
    QString m_counter;
    TermEdit* m_keyEdit;
    TermEdit* m_counterEdit;
    QToolButton* m_setTime;
    ErrorLine* m_error;
    QLabel* m_summary;
    QStandardItemModel* m_model;
    ListView* m_view;
    TaskLine* m_taskLine;
};

} // namespace unspool
