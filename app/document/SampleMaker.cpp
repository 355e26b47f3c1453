#include "app/document/SampleMaker.h"

#include "app/document/Failure.h"
#include "app/document/SchemaSource.h"
#include "decoder/generate/Generator.h"
#include "decoder/platform/OutputFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace unspool {
namespace {

/// Returns the stream's path. Throws Error.
QString makeSample(const QString& schema, u64 bytes, const std::stop_token& stop)
{
    QFile source(schema);
    const QByteArray text = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    const QByteArray key =
        QCryptographicHash::hash(text + QByteArray::number(qulonglong{bytes}), QCryptographicHash::Sha1);
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/samples/" + key.toHex().left(8);
    const QString path = folder + '/' + QFileInfo(schema).completeBaseName() + "-sample.bin";
    if (QFileInfo::exists(path))
        return path;

    const LoadedSchema loaded = parseSchema(text.toStdString(), schema.toStdString());
    if (const Diagnostic* error = firstError(loaded))
        throw Error(error->message);
    QDir().mkpath(folder);
    OutputFile file(path.toStdString());
    generateStream(*loaded.layout, {.size = bytes, .stop = stop},
                   [&file](std::span<const u8> piece) { file.write(piece); });
    if (!stop.stop_requested())
        file.commit();
    return path;
}

} // namespace

void SampleMaker::make(const QString& schema, u64 bytes)
{
    m_busy = true;
    m_worker.start([this, schema, bytes](const Worker::Job& job) {
        QString path;
        const Message failure = failureOf([&] { path = makeSample(schema, bytes, job.stop()); });
        job.post([this, path, failure] {
            m_busy = false;
            if (failure.empty())
                emit made(path);
            else
                emit failed(failure);
        });
    });
}

void SampleMaker::cancel()
{
    m_worker.drop();
    m_busy = false;
}

} // namespace unspool
