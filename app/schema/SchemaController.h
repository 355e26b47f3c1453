#pragma once

#include "decoder/schema/SchemaLoader.h"

#include <QObject>
#include <QStringList>

#include <optional>

class QAction;
class QStatusBar;

namespace unspool {

class Document;
class NoticeBar;
class SchemaPanel;
class SchemaSource;
class Settings;
class Workspace;
struct Menus;
struct SchemaText;

/// Keeps the editor and the document's schema in step, saves it, and asks for its reader's options.
class SchemaController : public QObject {
    Q_OBJECT

public:
    SchemaController(Document& document, Workspace& workspace, Settings& settings, SchemaPanel& panel,
                     NoticeBar& notices, QStatusBar& status, const Menus& menus, QObject* parent);

    /// Without options it takes those remembered for the file, or asks for them if its reader has any.
    void open(const QString& path, const std::optional<ReaderOptions>& options);
    /// Asks for a name, and starts a schema there that the user goes on to edit.
    void create();
    /// The same from a text. Returns false if the user gives up, or if it cannot be written.
    bool create(std::string_view text);
    /// Gives one of the schema's files another text, as if the user had typed it, and shows the change.
    void rewrite(const QString& path, const QString& text);
    /// Asks for a name, writes the open definition there as a native schema, and opens that.
    void convert();
    /// For the next open(), in place of those that are remembered.
    void setFurtherFiles(const QStringList& paths) { m_furtherFiles = paths; }

    /// In the schema that the packets in sight come from.
    void showLine(Location location);
    /// Whatever its Location::file says.
    void showPlace(const QString& path, Location place);
    void askForOptions();
    /// For a run with no user, in which options keep their defaults.
    void setAsksQuestions(bool asks) { m_asksQuestions = asks; }

signals:
    /// A new schema is there to be opened.
    void created(const QString& path);
    /// The editor was closed while it had the focus.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const SchemaText& shown() const;
    /// Suggests a name after the file `model`.
    QString askForPath(const QString& title, const QString& model);
    bool createFrom(std::string_view text, const QString& path, std::vector<std::string> inputs);
    bool mayDiscard();
    QStringList otherTexts() const;
    void showFile(const QString& path);
    void fillEditor();
    void update();
    bool save(bool askForName);

    Document& m_document;
    SchemaSource& m_source;
    Settings& m_settings;
    SchemaPanel& m_panel;
    NoticeBar& m_notices;
    QStatusBar& m_status;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_options;
    QAction* m_convert;
    QAction* m_edit;
    QStringList m_furtherFiles;
    QString m_included;            ///< The file in the editor, unless that is the main one.
    bool m_editorIsFilled = false; ///< A text of megabytes is only put there for a user who looks at it.
    bool m_knowsOptions = true;
    bool m_asksQuestions = true;
};

} // namespace unspool
