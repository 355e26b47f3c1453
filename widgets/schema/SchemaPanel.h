#pragma once

#include "decoder/schema/Diagnostic.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace unspool {

class SchemaEditor;

/// The schema editor, with a search field above and the errors and warnings below.
class SchemaPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::SchemaPanel)

public:
    explicit SchemaPanel(QWidget* parent = nullptr);

    SchemaEditor& editor() const { return *m_editor; }
    void setSaveAction(QAction* save);
    /// An empty path stands for no schema.
    void setFile(const QString& path, bool modified);
    void setDiagnostics(const std::vector<Diagnostic>& diagnostics);

private:
    void findNext();

    QString m_path;
    SchemaEditor* m_editor;
    QLabel* m_name;
    QLineEdit* m_search;
    QToolButton* m_save;
    QListWidget* m_messages;
};

} // namespace unspool
