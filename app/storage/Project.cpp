#include "app/storage/Project.h"

#include "app/document/ReaderOptionsJson.h"
#include "decoder/platform/OutputFile.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace unspool {
namespace {

constexpr const char* kFormat = "unspool-project";
constexpr qint64 kLargestFile = 64 * kMiB;

bool isFile(const QString& path)
{
    return !path.isEmpty() && !path.startsWith(':') && path != "-";
}

QString stored(const QString& path, const QDir& folder)
{
    return isFile(path) ? folder.relativeFilePath(path) : path;
}

QString resolved(const QJsonValue& value, const QDir& folder)
{
    return isFile(value.toString()) ? QDir::cleanPath(folder.absoluteFilePath(value.toString())) : value.toString();
}

/// Passes the paths of the reference, if there is one, through stored() or resolved().
template <class Convert>
void convertReference(QJsonObject& json, Convert convert, const QDir& folder)
{
    QJsonObject reference = json.value("reference").toObject();
    if (!reference.value("streams").isArray())
        return;
    QJsonArray streams;
    for (const QJsonValue stream : reference.value("streams").toArray())
        streams << convert(stream.toString(), folder);
    reference["streams"] = streams;
    json["reference"] = reference;
}

QJsonObject readJson(const QString& path)
{
    const std::string name = path.toStdString();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message(UNSPOOL_TEXT("Project", "%1 cannot be read: %2."), name, file.errorString().toStdString()));
    const QByteArray bytes = file.read(std::min(file.size(), kLargestFile));
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Error(Message(UNSPOOL_TEXT("Project", "%1 is damaged at line %2: %3."), name,
                            bytes.left(error.offset).count('\n') + 1, error.errorString().toStdString()));
    }
    if (json["format"] != kFormat || json["version"].toInt() < 1)
        throw Error(Message(UNSPOOL_TEXT("Project", "%1 is not an Unspool project."), name));
    if (json["version"].toInt() > Project::kVersion) {
        throw Error(Message(UNSPOOL_TEXT("Project", "%1 is a project of version %2, and needs a newer Unspool."), name,
                            json["version"].toInt()));
    }
    return json;
}

CarrierChoice carriersIn(const QJsonObject& json, const QString& path)
try {
    return {json["via"].isString() ? std::optional(parseChain(json["via"].toString().toStdString())) : std::nullopt,
            json["framing"] == "unit"};
} catch (const Error& error) {
    throw Error(
        Message(UNSPOOL_TEXT("Project", "The carriers in %1 cannot be read. %2"), path.toStdString(), error.message()));
}

/// Projects come from other people, so they have no say in what is run.
QJsonObject withoutPrograms(QJsonObject options, const SchemaReader& reader)
{
    for (const ReaderOption* option : reader.options) {
        if (option->choosesProgram)
            options.remove(option->name);
    }
    return options;
}

} // namespace

std::optional<Backend> backendNamed(const QString& name)
{
    for (u8 i = 0; i <= valueOf(Backend::Cuda); ++i) {
        if (name == backendName(static_cast<Backend>(i)))
            return static_cast<Backend>(i);
    }
    return std::nullopt;
}

QJsonObject toJson(const Project& project, const QDir& folder)
{
    QJsonObject json = project.json;
    json["format"] = kFormat;
    json["version"] = project.streams.size() > 1 || project.carriers != CarrierChoice() ? Project::kVersion : 1;
    json["schema"] = stored(project.schema, folder);
    QJsonArray streams;
    for (const QString& stream : project.streams)
        streams << stored(stream, folder);
    json["stream"] = streams.size() > 1 ? QJsonValue(streams) : streams.at(0).toString("");
    convertReference(json, stored, folder);
    json.remove("via");
    json.remove("framing");
    if (const std::optional<Chain>& chain = project.carriers.chain)
        json["via"] = chain->empty() ? "none" : QString::fromStdString(textOf(*chain));
    if (project.carriers.unitFraming)
        json["framing"] = "unit";
    json["backend"] = backendName(project.backend);
    json["follow"] = project.follow;
    for (const SchemaReader* reader : schemaReaders()) {
        if (project.options.reader == reader->key)
            json[reader->key] = withoutPrograms(toJson(*reader, project.options, folder), *reader);
        else
            json.remove(reader->key);
    }
    return json;
}

Project readProject(const QString& path)
{
    const QJsonObject json = readJson(path);
    const QDir folder = QFileInfo(path).absoluteDir();
    Project project;
    project.json = json;
    convertReference(project.json, resolved, folder);
    project.schema = resolved(json["schema"], folder);
    for (const QJsonValue stream : json["stream"].isArray() ? json["stream"].toArray() : QJsonArray{json["stream"]})
        project.streams << resolved(stream, folder);
    project.streams.removeAll(QString());
    project.carriers = carriersIn(json, path);
    project.backend = backendNamed(json["backend"].toString()).value_or(Backend::Auto);
    project.follow = json["follow"].toBool();
    for (const SchemaReader* reader : schemaReaders()) {
        if (json[reader->key].isObject())
            project.options =
                readerOptionsFrom(*reader, withoutPrograms(json[reader->key].toObject(), *reader), folder);
    }
    for (const QJsonValue bookmark : json["bookmarks"].toArray()) {
        if (bookmark["offset"].toInteger(-1) < 0)
            throw Error(Message(UNSPOOL_TEXT("Project", "%1 has a bookmark without an offset."), path.toStdString()));
    }
    return project;
}

void writeProject(const Project& project, const QString& path, std::vector<std::string> inputs)
{
    for (const QString& input : project.streams + QStringList(project.schema)) {
        if (isFile(input))
            inputs.push_back(input.toStdString());
    }
    OutputFile file(path.toStdString(), inputs);
    file.write(QJsonDocument(toJson(project, QFileInfo(path).absoluteDir())).toJson().toStdString());
    file.commit();
}

} // namespace unspool
