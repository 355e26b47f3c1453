#include "app/export/EqualCommand.h"

#include "app/document/SchemaSource.h"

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

QStringList xtceArguments(const XtceOptions& options)
{
    QStringList words;
    if (!options.root.empty())
        words << "--root" << QString::fromStdString(options.root);
    if (options.prefix != 0)
        words << "--prefix" << QString::number(options.prefix);
    if (options.framing != XtceOptions::Framing::Ccsds) {
        const bool isFixed = options.framing == XtceOptions::Framing::Fixed;
        words << "--framing" << (isFixed ? QString::number(options.fixedLength) : "layout");
    }
    for (const std::string& file : options.with)
        words << "--with" << QString::fromStdString(file);
    return words;
}

} // namespace

QString equalCommand(const SchemaSource& schema, const QString& stream, const ExportRequest& request)
{
    QStringList words{programName(), "export", schema.isBuiltIn() ? copyOfBuiltIn(schema.path()) : schema.path(),
                      stream};
    if (schema.layout() && schema.layout()->schema->language == Schema::Language::Xtce)
        words << xtceArguments(schema.xtceOptions());
    for (const std::string& word : exportArguments(request))
        words << QString::fromStdString(word);
    for (QString& word : words)
        word = shellWord(word);
    return words.join(' ');
}

} // namespace unspool
