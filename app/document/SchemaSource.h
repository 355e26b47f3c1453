#pragma once

#include "app/document/Worker.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/TextFile.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace unspool {

struct Plan;

/// The open schema: its file, its text as it is being edited, and the last plan that compiled.
///
/// Unsaved text is also kept as a draft in the application's data folder, and comes back after a crash.
class SchemaSource : public QObject {
    Q_OBJECT

public:
    SchemaSource();

    /// Starts afresh, and discards unsaved edits. An empty path closes it; one that starts with `:` is built in.
    void open(const QString& path, ReaderOptions options = {});
    const QString& path() const { return m_path; }
    bool isBuiltIn() const { return m_path.startsWith(':'); }
    /// While the file is being read, or the text is yet to be compiled.
    bool isBusy() const;

    const ReaderOptions& options() const { return m_options; }
    void setOptions(ReaderOptions options);

    /// Of the newest text. Its layout is null while that is broken.
    const LoadedSchema& loaded() const { return m_loaded; }
    /// The last good ones. Null until the schema has been right once.
    const std::shared_ptr<const Layout>& layout() const { return m_layout; }
    const std::shared_ptr<const Plan>& plan() const { return m_plan; }

    bool hasText() const { return m_bytes.has_value(); }
    const QString& text() const { return m_text; }
    void edit(const QString& text);
    bool isModified() const { return m_text != m_savedText; }
    /// Whether the unsaved edits are a draft from an earlier run.
    bool isRecovered() const { return m_recovered; }
    /// Whether another program changed the file while there were unsaved edits.
    bool isInConflict() const { return m_conflict; }
    void keepEdits();
    void discardEdits();
    /// Atomically, and never over the file `stream`. The text's declaration changes if its encoding must. Throws Error.
    void save(const QString& path, const QString& stream);

signals:
    /// Another file, whose text is there if it could be read.
    void opened();
    /// The text changed, but not through edit().
    void textReplaced();
    void planChanged();
    /// loaded() is new.
    void compiled();
    /// Anything else, and after each of the above.
    void changed();

private:
    struct File {
        std::optional<QByteArray> bytes;
        TextFormat format;
        QString text;
        std::optional<QString> draft;
    };

    void read();
    void take(File file);
    void compile();
    void updateDraft();
    void watch();

    QString m_path;
    ReaderOptions m_options;
    std::optional<QByteArray> m_bytes; ///< As the file has them.
    TextFormat m_format;
    QString m_savedText;
    QString m_text;
    bool m_recovered = false;
    bool m_conflict = false;
    bool m_hasDraft = false;
    LoadedSchema m_loaded;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Plan> m_plan;

    QFileSystemWatcher m_watcher;
    QTimer m_typingPause;
    QTimer m_writingPause;
    Worker m_reader;
    Worker m_compiler;
    Worker m_drafter;
};

/// The first error among a schema's diagnostics, or null.
const Diagnostic* firstError(const LoadedSchema& loaded);

} // namespace unspool
