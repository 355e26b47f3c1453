#include "app/export/EqualCommand.h"

#include "app/document/Document.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace unspool {
namespace {

constexpr const char* kProgram = "unspool-cli";

QString shellWord(QString word)
{
    static const QRegularExpression kPlain(R"(\A[A-Za-z0-9_./:,=+@%-]+\z)");
    return kPlain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// The one beside this program, by its bare name if that leads to it.
QString programName()
{
    const QFileInfo beside(QCoreApplication::applicationDirPath() + '/' + kProgram);
    return !beside.exists() || beside == QFileInfo(QStandardPaths::findExecutable(kProgram)) ? kProgram
                                                                                             : beside.filePath();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString copyOfBuiltIn(const QString& schema)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/schemas");
    const QString path = folder.filePath(QFileInfo(schema).fileName());
    if (const QByteArray text = contentsOf(schema); text != contentsOf(path)) {
        QSaveFile copy(path);
        if (folder.mkpath(".") && copy.open(QIODevice::WriteOnly) && copy.write(text) == text.size())
            copy.commit();
    }
    return path;
}

QStringList readerArguments(const SchemaReader& reader, const ReaderOptions& options)
{
    QStringList words;
    if (!options.areFor(reader.key))
        return words;
    for (const ReaderOption* option : reader.options) {
        for (const std::string& value : options.values(*option))
            words << QString("--") + option->name << QString::fromStdString(value);
    }
    return words;
}

/// Recognised carriers are named too: the window keeps them through edits after which they would not be.
QStringList carrierArguments(const CarrierSource& carriers)
{
    QStringList words;
    for (const Via& via : carriers.found().chain)
        words << "--via" << QString::fromStdString(via.text());
    if (words.isEmpty() && carriers.choice().chain)
        words << "--via"
              << "none";
    return words;
}

} // namespace

QString equalCommand(Document& document, const ExportRequest& request)
{
    const SchemaSource& schema = document.schemaSource();
    QStringList words{programName(), "export", schema.isBuiltIn() ? copyOfBuiltIn(schema.path()) : schema.path()};
    words << document.streamSource().paths() << carrierArguments(document.carrierSource());
    if (const SchemaReader* reader = schema.loaded().reader)
        words << readerArguments(*reader, schema.options());
    // It comes last, since it replaces a reader's own --framing.
    if (document.carrierSource().choice().unitFraming)
        words << "--framing"
              << "unit";
    for (const std::string& word : exportArguments(request))
        words << QString::fromStdString(word);
    for (QString& word : words)
        word = shellWord(word);
    return words.join(' ');
}

} // namespace unspool
