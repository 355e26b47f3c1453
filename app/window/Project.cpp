#include "app/window/Project.h"

#include "app/document/ReaderOptionsJson.h"
#include "app/plots/PlotJson.h"
#include "decoder/platform/OutputFile.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

constexpr const char* kFormat = "unspool-project";
constexpr qint64 kLargestFile = 64 * kMiB;
/// In the order of its enum.
constexpr std::array kEncodings{"dec", "hex", "bin"};

template <class Enum, size_t Count>
std::optional<Enum> named(const std::array<const char*, Count>& names, const QJsonValue& value)
{
    const auto* found = std::find(names.begin(), names.end(), value.toString());
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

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
    QJsonObject encodings;
    for (auto it = project.choices.encodings.begin(); it != project.choices.encodings.end(); ++it)
        encodings[it.key()] = kEncodings.at(valueOf(it.value()));
    QJsonArray bookmarks;
    for (const Bookmark& bookmark : project.bookmarks)
        bookmarks << QJsonObject{{"offset", static_cast<qint64>(valueOf(bookmark.offset))}, {"note", bookmark.note}};

    QJsonObject json = project.original;
    json["format"] = kFormat;
    json["version"] = Project::kVersion;
    json["schema"] = stored(project.schema, folder);
    json["stream"] = stored(project.stream, folder);
    json["backend"] = backendName(project.backend);
    json["follow"] = project.follow;
    for (const SchemaReader* reader : schemaReaders()) {
        if (project.options.reader == reader->key)
            json[reader->key] = toJson(*reader, project.options, folder);
        else
            json.remove(reader->key);
    }
    json["columns"] = QJsonArray::fromStringList(project.choices.columns);
    json["encoding"] = project.choices.allEncoding ? kEncodings.at(valueOf(*project.choices.allEncoding)) : "schema";
    json["encodings"] = encodings;
    json["bookmarks"] = bookmarks;
    const auto setOptional = [&json](const char* key, bool present, const QJsonValue& value) {
        json.insert(key, present ? value : QJsonValue(QJsonValue::Undefined));
    };
    const Presentation::Choices& choices = project.choices;
    setOptional("terms", !choices.terms.isEmpty(), QJsonArray::fromStringList(choices.terms));
    setOptional("filter", !choices.filter.isEmpty(), choices.filter);
    setOptional("sort", !choices.sort.term.isEmpty(),
                QJsonObject{{"term", choices.sort.term}, {"descending", choices.sort.descending}});
    if (const bool hasPlots = project.plots != PlotSetup{}; hasPlots || json.value("plots").isObject())
        setOptional("plots", hasPlots, toJson(project.plots));
    return json;
}

Project readProject(const QString& path)
{
    const QJsonObject json = readJson(path);
    const QDir folder = QFileInfo(path).absoluteDir();
    Project project;
    project.original = json;
    project.schema = resolved(json["schema"], folder);
    project.stream = resolved(json["stream"], folder);
    project.backend = backendNamed(json["backend"].toString()).value_or(Backend::Auto);
    project.follow = json["follow"].toBool();
    for (const SchemaReader* reader : schemaReaders()) {
        if (json[reader->key].isObject())
            project.options = readerOptionsFrom(*reader, json[reader->key].toObject(), folder);
    }
    for (const QJsonValue column : json["columns"].toArray())
        project.choices.columns << column.toString();
    project.choices.columns.removeAll(QString());
    for (const QJsonValue term : json["terms"].toArray())
        project.choices.terms << term.toString();
    project.choices.terms.removeAll(QString());
    project.choices.filter = json["filter"].toString();
    project.choices.sort = {json["sort"]["term"].toString(), json["sort"]["descending"].toBool()};
    project.choices.allEncoding = named<Encoding>(kEncodings, json["encoding"]);
    const QJsonObject encodings = json["encodings"].toObject();
    for (auto it = encodings.begin(); it != encodings.end(); ++it) {
        if (const auto encoding = named<Encoding>(kEncodings, it.value()))
            project.choices.encodings.insert(it.key(), *encoding);
    }
    project.plots = plotSetupFrom(json["plots"].toObject());
    for (const QJsonValue bookmark : json["bookmarks"].toArray()) {
        const qint64 offset = bookmark["offset"].toInteger(-1);
        if (offset < 0)
            throw Error(Message(UNSPOOL_TEXT("Project", "%1 has a bookmark without an offset."), path.toStdString()));
        project.bookmarks.push_back({ByteOffset{static_cast<u64>(offset)}, bookmark["note"].toString()});
    }
    return project;
}

void writeProject(const Project& project, const QString& path)
{
    std::vector<std::string> inputs = filesAmong(project.options);
    for (const QString& input : {project.schema, project.stream}) {
        if (isFile(input))
            inputs.push_back(input.toStdString());
    }
    OutputFile file(path.toStdString(), inputs);
    file.write(QJsonDocument(toJson(project, QFileInfo(path).absoluteDir())).toJson().toStdString());
    file.commit();
}

} // namespace unspool
