#include "app/shell/InspectionState.h"

#include "widgets/model/BookmarkModel.h"
#include "widgets/model/Presentation.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

/// In the order of Encoding.
constexpr std::array kEncodings{"dec", "hex", "bin"};
/// In the order of Presentation::TimeColumn.
constexpr std::array kTimeColumns{"time", "since-start", "since-previous", "hidden"};

std::optional<Encoding> encodingNamed(const QJsonValue& name)
{
    const auto* found = std::find(kEncodings.begin(), kEncodings.end(), name.toString());
    return found == kEncodings.end() ? std::nullopt : std::optional(static_cast<Encoding>(found - kEncodings.begin()));
}

QStringList textsIn(const QJsonValue& array)
{
    QStringList texts;
    for (const QJsonValue text : array.toArray())
        texts << text.toString();
    texts.removeAll(QString());
    return texts;
}

void saveChoices(const Presentation::Choices& choices, QJsonObject& json)
{
    QJsonObject encodings;
    for (auto it = choices.encodings.begin(); it != choices.encodings.end(); ++it)
        encodings[it.key()] = kEncodings.at(valueOf(it.value()));
    json["columns"] = QJsonArray::fromStringList(choices.columns);
    json["encoding"] = choices.allEncoding ? kEncodings.at(valueOf(*choices.allEncoding)) : "schema";
    json["encodings"] = encodings;
    const auto setOptional = [&json](const char* key, bool present, const QJsonValue& value) {
        json.insert(key, present ? value : QJsonValue(QJsonValue::Undefined));
    };
    setOptional("terms", !choices.terms.isEmpty(), QJsonArray::fromStringList(choices.terms));
    setOptional("time-column", choices.timeColumn != Presentation::TimeColumn::Absolute,
                kTimeColumns.at(valueOf(choices.timeColumn)));
    setOptional("filter", !choices.filter.isEmpty(), choices.filter);
    setOptional("each", !choices.rows.isEmpty(), choices.rows);
    setOptional("sort", !choices.sort.term.isEmpty(),
                QJsonObject{{"term", choices.sort.term}, {"descending", choices.sort.descending}});
}

Presentation::Choices choicesIn(const QJsonObject& json)
{
    Presentation::Choices choices;
    choices.columns = textsIn(json["columns"]);
    choices.terms = textsIn(json["terms"]);
    choices.filter = json["filter"].toString();
    choices.rows = json["each"].toString();
    choices.sort = {json["sort"]["term"].toString(), json["sort"]["descending"].toBool()};
    if (const auto* mode = std::find(kTimeColumns.begin(), kTimeColumns.end(), json["time-column"].toString());
        mode != kTimeColumns.end())
        choices.timeColumn = static_cast<Presentation::TimeColumn>(mode - kTimeColumns.begin());
    choices.allEncoding = encodingNamed(json["encoding"]);
    const QJsonObject encodings = json["encodings"].toObject();
    for (auto it = encodings.begin(); it != encodings.end(); ++it) {
        if (const auto encoding = encodingNamed(it.value()))
            choices.encodings.insert(it.key(), *encoding);
    }
    return choices;
}

} // namespace

Workspace::State stateOf(Presentation& presentation)
{
    return {Workspace::Subject::Schema,
            [&presentation](QJsonObject& json) { saveChoices(presentation.choices(), json); },
            [&presentation](const QJsonObject& json) { presentation.setChoices(choicesIn(json)); }};
}

Workspace::State stateOf(BookmarkModel& bookmarks)
{
    const auto save = [&bookmarks](QJsonObject& json) {
        QJsonArray saved;
        for (const Bookmark& bookmark : bookmarks.bookmarks())
            saved << QJsonObject{{"offset", static_cast<qint64>(valueOf(bookmark.offset))}, {"note", bookmark.note}};
        json["bookmarks"] = saved;
    };
    const auto restore = [&bookmarks](const QJsonObject& json) {
        std::vector<Bookmark> read;
        for (const QJsonValue saved : json["bookmarks"].toArray())
            read.push_back({ByteOffset{static_cast<u64>(saved["offset"].toInteger())}, saved["note"].toString()});
        bookmarks.setBookmarks(std::move(read));
    };
    return {Workspace::Subject::Stream, save, restore};
}

} // namespace unspool
