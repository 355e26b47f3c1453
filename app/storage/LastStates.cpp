#include "app/storage/LastStates.h"

#include "app/document/Failure.h"
#include "app/document/StreamSource.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace unspool {
namespace {

QString pathOf(const QString& stream, const QString& schema)
{
    const QByteArray key = QFile::encodeName(isPiped(stream) ? "-" : stream) + '\0' + QFile::encodeName(schema);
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

QJsonObject LastStates::read(const QString& stream, const QString& schema) const
{
    const QString path = pathOf(stream, schema);
    QJsonObject state = m_written.value(path);
    if (!m_written.contains(path))
        failureOf([&] { state = readProject(path).json; });
    return state;
}

void LastStates::write(const QString& stream, const QString& schema, const QJsonObject& state)
{
    if (stream.isEmpty() || schema.isEmpty())
        return;
    const QString path = pathOf(stream, schema);
    m_written[path] = state;
    m_writer.start([this, path, project = Project{.schema = schema, .stream = stream, .json = state}] {
        if (project.json.isEmpty())
            QFile::remove(path);
        else if (const Message failure = failureOf([&] { writeAndPrune(project, path); }); !failure.empty())
            emit failed(project.stream, failure);
    });
}

} // namespace unspool
