#pragma once

#include "decoder/schema/Diagnostic.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace unspool {

class SchemaEditor;

/// The schema editor, with a search field above and the errors and warnings below.
class SchemaPanel : public QWidget {
    Q_OBJECT

public:
    struct File {
        QString path;
        bool isModified = false;
        bool operator==(const File&) const = default;
    };

    explicit SchemaPanel(QWidget* parent = nullptr);

    SchemaEditor& editor() const { return *m_editor; }
    void setSaveAction(QAction* save);
    /// `shown` is the one in the editor. An empty path stands for no schema.
    void setFiles(const QList<File>& files, const QString& shown);
    /// Of all files.
    void setDiagnostics(const std::vector<Diagnostic>& diagnostics);

signals:
    /// A line of 0 stands for the file as a whole.
    void placeChosen(const QString& path, unspool::Location place);

private:
    void findNext();

    QList<File> m_files;
    QString m_path;
    SchemaEditor* m_editor;
    QLabel* m_name;
    QComboBox* m_chooser; ///< In the place of the name, where there are several files.
    QLineEdit* m_search;
    QToolButton* m_save;
    QListWidget* m_messages;
};

} // namespace unspool
