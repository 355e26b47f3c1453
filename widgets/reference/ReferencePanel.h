#pragma once

#include "widgets/reference/Comparison.h"

#include <QSet>
#include <QStandardItemModel>
#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;

namespace unspool {

class ErrorLine;
class ListView;
class TaskLine;
class TermEdit;

/// Says which recording is the reference and how it is aligned, and compares the stream with it.
class ReferencePanel : public QWidget {
    Q_OBJECT

public:
    enum class Alignment : u8 { Start, Time };

    ReferencePanel();

    /// Empty for none.
    void setName(const QString& name, const QString& paths);
    void setError(const QString& text);
    void setSections(const std::vector<Comparison::Section>& sections);

    Alignment alignment() const;
    void setAlignment(Alignment alignment);
    /// The one to compare beside those that are plotted.
    const QString& term() const { return m_term; }
    void setTerm(const QString& term);

    TermEdit& entry() const { return *m_entry; }
    TaskLine& taskLine() const { return *m_taskLine; }
    const QAbstractItemModel& model() const { return m_model; }

signals:
    void openRequested();
    void closeRequested();
    void alignmentChanged();
    void termChanged();

private:
    QLayout* makeControls();

    QLabel* m_name;
    QComboBox* m_alignment;
    QAbstractButton* m_close;
    TermEdit* m_entry;
    ErrorLine* m_error;
    ListView* m_view;
    TaskLine* m_taskLine;
    QStandardItemModel m_model;
    QString m_term;
    QSet<QString> m_closed; ///< The titles of the sections that the user closed.
};

} // namespace unspool
