#pragma once

#include "decoder/schema/SchemaLoader.h"
#include "widgets/common/Theme.h"

#include <QSettings>

#include <optional>

namespace unspool {

/// What is remembered between runs. Settings of another version are dropped.
class Settings {
public:
    Settings();

    Theme theme() const;
    void setTheme(Theme theme);

    /// Empty for that of the locale.
    QString language() const;
    void setLanguage(const QString& language);

    /// By its number in gpuNames(). Nothing for the fastest.
    std::optional<u32> gpu() const;
    void setGpu(std::optional<u32> number);

    QByteArray geometry() const;
    QByteArray panels() const;
    void setLayout(const QByteArray& geometry, const QByteArray& panels);

    /// Where the file dialogs start.
    QString folder() const;
    void setFolder(const QString& folder);

    /// The user's own schemas, which a guess tries. Empty if none was chosen.
    QString schemaFolder() const;
    void setSchemaFolder(const QString& folder);

    /// The newest first. Each is a project, or a stream, a schema or both.
    QList<QStringList> recent() const;
    void addRecent(const QStringList& files);
    void clearRecent();

    /// The newest first.
    QStringList filters() const;
    void addFilter(const QString& filter);

    std::optional<ReaderOptions> readerOptions(const QString& schema) const;
    void setReaderOptions(const QString& schema, const ReaderOptions& options);

private:
    QSettings m_store;
};

} // namespace unspool
