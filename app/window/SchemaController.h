#pragma once

#include "decoder/schema/SchemaLoader.h"

#include <QCoreApplication>
#include <QObject>

#include <optional>

class QAction;

namespace unspool {

class MainWindow;
class SchemaPanel;
class SchemaSource;

/// Keeps the editor and the document's schema in step, saves it, and asks for its reader's options.
class SchemaController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::SchemaController)

public:
    SchemaController(MainWindow& window, SchemaPanel& panel, QObject* parent);

    /// Without options it takes those remembered for the file, or asks for them if its reader has any.
    void open(const QString& path, const std::optional<ReaderOptions>& options);
    /// Writes a first schema and opens it in the editor. Returns false, and says why, if it cannot.
    bool create(const QString& path);
    QString askForPath(const QString& title);
    /// Asks about unsaved edits. Returns false if the user wants to go on with them.
    bool mayDiscard();

    void showLine(Location location);
    void askForOptions();
    /// For a run with no user, in which options keep their defaults.
    void setAsksQuestions(bool asks) { m_asksQuestions = asks; }

    QList<QAction*> fileActions() const { return {m_save, m_saveAs, m_options}; }
    QAction* editAction() const { return m_edit; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillEditor();
    void update();
    bool save(bool askForName);

    MainWindow& m_window;
    SchemaSource& m_source;
    SchemaPanel& m_panel;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_options;
    QAction* m_edit;
    bool m_editorIsFilled = false; ///< A text of megabytes is only put there for a user who looks at it.
    bool m_knowsOptions = true;
    bool m_asksQuestions = true;
};

} // namespace unspool
