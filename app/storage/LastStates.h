#pragma once

#include "app/storage/Project.h"

#include <QHash>
#include <QThreadPool>

namespace unspool {

/// How each stream was last looked at with each schema, as project files in the application's data folder. They are
/// written in the background, and the destructor waits for that.
class LastStates : public QObject {
    Q_OBJECT

public:
    /// Beyond so many, those that were left the longest ago are dropped.
    static constexpr qsizetype kMostKept = 200;

    LastStates() { m_writer.setMaxThreadCount(1); }

    /// Only its `json` and its `carriers` count. They are empty if there is none, or if it is damaged or of a newer
    /// version.
    Project read(const QStringList& streams, const QString& schema) const;
    /// An empty state is removed. All pipes count as one stream.
    void write(const Project& state);

signals:
    /// From the background.
    void failed(const QString& stream, const unspool::Message& why);

private:
    QHash<QString, Project> m_written; ///< By their files, which may not be on the disk yet.
    QThreadPool m_writer;
};

} // namespace unspool
