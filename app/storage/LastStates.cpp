#include "app/storage/LastStates.h"

#include "app/document/Failure.h"
#include "app/document/StreamSource.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace unspool {
namespace {

QString pathOf(const QStringList& streams, const QString& schema)
{
    QByteArray key;
    for (const QString& stream : streams)
        key += QFile::encodeName(isPiped(stream) ? "-" : stream) + '\0';
    key += QFile::encodeName(schema);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/streams/" +
           QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex() + '.' + Project::kSuffix;
}

void writeAndPrune(const Project& project, const QString& path)
{
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(folder.path());
    writeProject(project, path);
    QStringList others = folder.entryList({QString("*.") + Project::kSuffix}, QDir::Files, QDir::Time);
    others.removeAll(QFileInfo(path).fileName());
    for (const QString& oldest : others.mid(LastStates::kMostKept - 1))
        QFile::remove(folder.filePath(oldest));
}

} // namespace

Project LastStates::read(const QStringList& streams, const QString& schema) const
{
    const QString path = pathOf(streams, schema);
    Project state = m_written.value(path);
    if (!m_written.contains(path))
        failureOf([&] { state = readProject(path); });
    return state;
}

void LastStates::write(const Project& state)
{
    if (state.streams.isEmpty())
        return;
    const QString path = pathOf(state.streams, state.schema);
    m_written[path] = state;
    m_writer.start([this, path, state] {
        if (state.json.isEmpty() && state.carriers == CarrierChoice())
            QFile::remove(path);
        else if (const Message failure = failureOf([&] { writeAndPrune(state, path); }); !failure.empty())
            emit failed(state.streams.front(), failure);
    });
}

} // namespace unspool
