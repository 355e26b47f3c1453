#pragma once

#include "app/document/SchemaText.h"
#include "app/document/Worker.h"
#include "decoder/schema/SchemaLoader.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <optional>

namespace unspool {

struct Plan;

/// The open schema: its files, their texts as they are being edited, and the last plan that compiled.
class SchemaSource : public QObject {
    Q_OBJECT

public:
    SchemaSource();

    /// Starts afresh, and discards unsaved edits. An empty path closes it; one that starts with `:` is built in.
    void open(const QString& path, ReaderOptions options = {});
    const QString& path() const { return m_files.front().path; }
    bool isBuiltIn() const { return path().startsWith(':'); }
    /// While a file is being read, or the text is yet to be compiled.
    bool isBusy() const;

    const ReaderOptions& options() const { return m_options; }
    void setOptions(ReaderOptions options);
    /// As ReaderOptions::unitFraming. It goes with the recording, so it is not among options() and outlasts open().
    void setUnitFraming(bool unitFraming);

    /// Of the newest text. Its layout is null while that is broken.
    const LoadedSchema& loaded() const { return m_loaded; }
    /// The last good ones. Null until the schema has been right once. They outlast an edit that changes no meaning.
    const std::shared_ptr<const Layout>& layout() const { return m_layout; }
    const std::shared_ptr<const Plan>& plan() const { return m_plan; }
    /// The same as plan(), node for node, but with the newest descriptions and line numbers.
    const std::shared_ptr<const Plan>& wordedPlan() const { return m_wordedPlan; }

    /// The main file, and then those that it includes or its options add, and any other with unsaved edits.
    const std::vector<SchemaText>& files() const { return m_files; }
    /// Null if it is not among them.
    const SchemaText* file(const QString& path) const;
    /// Their paths, which no output may replace.
    std::vector<std::string> inputs() const;

    /// These two are about the main file.
    bool hasText() const { return m_files.front().bytes.has_value(); }
    const QString& text() const { return m_files.front().text; }
    /// Without a `path`, of the main file.
    void edit(const QString& text, const QString& path = {});
    /// Whether any file is.
    bool isModified() const;
    void keepEdits(const QString& path);
    /// Without a `path`, of all files.
    void discardEdits(const QString& path = {});
    /// The main file under `path`, and each other that has edits where it is. Atomically, and never over one of
    /// `streams`. A text's declaration changes if its encoding must. Throws Error.
    void save(const QString& path, const QStringList& streams);

signals:
    /// Another main file, whose text is there if it could be read.
    void opened();
    /// A file's text changed, but not through edit().
    void textReplaced(const QString& path);
    void planChanged();
    /// Only wordedPlan() is new.
    void reworded();
    /// loaded() is new.
    void compiled();
    /// Anything else, and after each of the above.
    void changed();

private:
    struct Compilation {
        LoadedSchema loaded;
        std::shared_ptr<const Plan> plan;
        std::optional<u64> fingerprint; ///< Of the text that gave the plan.
        std::vector<SchemaText> files;  ///< The further ones that the reader asked for.
    };

    static Compilation compileTexts(const std::vector<SchemaText>& files, const ReaderOptions& options, bool recovers);

    SchemaText* find(const QString& path);
    void write(SchemaText& file, QString path, const QStringList& streams);
    void read();
    void take(SchemaText fresh);
    void compile();
    void take(Compilation compilation);
    void takeFurtherFiles(std::vector<SchemaText> files);
    void updateDrafts();
    void watch();

    std::vector<SchemaText> m_files{1};
    QSet<QString> m_drafted; ///< The paths of the files that may have drafts.
    ReaderOptions m_options;
    bool m_unitFraming = false;
    LoadedSchema m_loaded;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<const Plan> m_wordedPlan;
    std::optional<u64> m_fingerprint; ///< Of the plan, if it was made under the present options.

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
