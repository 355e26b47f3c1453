#include "app/document/ReaderOptionsJson.h"

#include <QJsonArray>

#include <algorithm>

namespace unspool {
namespace {

using Kind = ReaderOption::Kind;

std::string sizeFrom(const ReaderOption& option, const QJsonObject& json)
{
    const auto number = [&](const char* key) { return std::to_string(std::max(0, json[key].toInt())); };
    if (option.words.empty())
        return number(option.name);
    const std::string word = json[option.name].toString().toStdString();
    if (word == option.numberChoice.word)
        return number(option.number.word);
    return option.hasWord(word) ? word : option.defaultValue();
}

ReaderOptions::Values textsFrom(const ReaderOption& option, const QJsonValue& json, const QDir& folder)
{
    ReaderOptions::Values values;
    for (const QJsonValue each : json.isArray() ? json.toArray() : QJsonArray{json}) {
        const QString text = each.toString();
        const bool isFile = option.kind == Kind::File && !text.isEmpty();
        values.push_back((isFile ? QDir::cleanPath(folder.absoluteFilePath(text)) : text).toStdString());
    }
    return values;
}

QJsonValue textsToJson(const ReaderOption& option, const ReaderOptions::Values& values, const QDir& folder)
{
    QJsonArray texts;
    for (const std::string& value : values) {
        const QString text = QString::fromStdString(value);
        texts << (option.kind == Kind::File ? folder.relativeFilePath(text) : text);
    }
    if (texts.size() > 1 || (option.kind == Kind::File && option.repeatable))
        return texts;
    return texts.at(0).toString();
}

} // namespace

QJsonObject toJson(const SchemaReader& reader, const ReaderOptions& options, const QDir& folder)
{
    QJsonObject json;
    for (const ReaderOption* option : reader.options) {
        if (option->kind != Kind::Size) {
            json[option->name] = textsToJson(*option, options.values(*option), folder);
        } else if (option->words.empty()) {
            json[option->name] = qint64{options.size(*option)};
        } else {
            const std::string value = options.value(*option);
            json[option->name] = option->hasWord(value) ? value.c_str() : option->numberChoice.word;
            json[option->number.word] = qint64{options.size(*option)};
        }
    }
    return json;
}

ReaderOptions readerOptionsFrom(const SchemaReader& reader, const QJsonObject& json, const QDir& folder)
{
    ReaderOptions options;
    options.reader = reader.key;
    for (const ReaderOption* option : reader.options) {
        if (option->kind != Kind::Size)
            options.set(*option, textsFrom(*option, json[option->name], folder));
        else if (const std::string size = sizeFrom(*option, json); size != option->defaultValue())
            options.set(*option, {size});
    }
    return options;
}

} // namespace unspool
