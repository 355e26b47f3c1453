#pragma once

#include "app/document/Worker.h"

#include <QPointer>

class QAction;
class QMenu;

namespace unspool {

class Document;
class GuessDialog;
class SchemaController;
class Settings;
class Workspace;
struct SchemaGuess;

/// Guess a Schema: searches in the background, and opens the schema that the user takes.
class GuessController : public QObject {
    Q_OBJECT

public:
    GuessController(Document& document, Workspace& workspace, Settings& settings, SchemaController& schema,
                    QMenu& fileMenu, QObject* parent);

    void start();

signals:
    /// A schema of the library is to be opened.
    void schemaChosen(const QString& path);

private:
    std::vector<std::string> library() const;
    void search();
    void use(const SchemaGuess& guess);

    Document& m_document;
    Settings& m_settings;
    SchemaController& m_schema;
    QWidget* m_window;
    QPointer<GuessDialog> m_dialog;
    Worker m_worker;
};

} // namespace unspool
