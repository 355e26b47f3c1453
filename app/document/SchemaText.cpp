#include "app/document/SchemaText.h"

#include "app/document/Failure.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/xml/XmlTree.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include <tuple>

namespace unspool {
namespace {

QString draftPath(const QString& schema)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts/" +
           QCryptographicHash::hash(schema.toUtf8(), QCryptographicHash::Sha1).toHex() + ".xml";
}

std::optional<QByteArray> contentsOf(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > qint64{kMostSchemaBytes} || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll();
}

} // namespace

SchemaText SchemaText::read(const QString& path, bool recovers)
{
    SchemaText file{path, contentsOf(path)};
    if (!file.bytes)
        return file;
    const std::string_view bytes(file.bytes->constData(), static_cast<size_t>(file.bytes->size()));
    file.isBinary = !startsLikeXml(bytes) && unspool::isBinary(bytes);
    if (file.isBinary)
        return file;
    file.saved = decodeText(bytes, file.format);
    const std::optional<QByteArray> draft = recovers ? contentsOf(draftPath(path)) : std::nullopt;
    file.text = draft ? QString::fromUtf8(*draft) : file.saved;
    file.isRecovered = file.isModified();
    if (draft && !file.isRecovered)
        file.updateDraft();
    return file;
}

std::string SchemaText::currentBytes() const
{
    return isModified() ? encodeText(text, format) : bytes->toStdString();
}

void SchemaText::discardEdits()
{
    text = saved;
    isRecovered = isInConflict = false;
}

void SchemaText::updateDraft() const
{
    const QString draft = draftPath(path);
    if (!isModified()) {
        QFile::remove(draft);
        return;
    }
    QDir().mkpath(QFileInfo(draft).path());
    // A draft is a second copy, so editing goes on without one.
    std::ignore = failureOf([&] {
        OutputFile file(draft.toStdString());
        file.write(text.toStdString());
        file.commit();
    });
}

} // namespace unspool
