#include "decoder/schema/asterix/Json.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/xml/XmlElement.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cmath>
#include <utility>

namespace unspool::asterix {
namespace {

using Kind = Json::Kind;

constexpr std::size_t kMostLevels = 256;

/// The handler of RapidJSON's events. Qt's parser does not say where a value stands.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    TreeBuilder(std::string_view text, u32 file)
        : m_text(text), m_stream(text.data(), text.size()), m_location{1, 1, file}
    {
    }

    std::optional<Json> read(Reporter& reporter)
    {
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<rapidjson::kParseNoFlags>(m_stream, *this);
        if (!result.IsError())
            return std::move(m_top.children.front());
        moveTo(result.Offset());
        if (result.Code() == rapidjson::kParseErrorTermination) {
            reporter.error(m_location, Message(UNSPOOL_TEXT("Asterix", "JSON is limited to %1 levels and %2 values."),
                                               kMostLevels, kMostNodes));
        } else if (result.Offset() >= m_text.size()) {
            reporter.error(m_location, Message(UNSPOOL_TEXT("Asterix", "The JSON is cut off.")));
        } else {
            reporter.error(m_location, Message(UNSPOOL_TEXT("Asterix", "This is not valid JSON. Look for a missing or "
                                                                       "extra comma, quote or bracket.")));
        }
        return std::nullopt;
    }

    // NOLINTBEGIN(readability-identifier-naming)
    bool Null() { return add(Kind::Null); }
    bool Bool(bool /*value*/) { return add(Kind::Bool); }
    bool Int(int value) { return Double(value); }
    bool Uint(unsigned value) { return Double(value); }
    bool Int64(i64 value) { return Double(static_cast<double>(value)); }
    bool Uint64(u64 value) { return Double(static_cast<double>(value)); }
    bool Double(double value) { return add(Kind::Number, {}, value); }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) { return add(Kind::String, {text, size}); }
    bool StartObject() { return open(Kind::Object); }
    bool StartArray() { return open(Kind::Array); }
    bool EndObject(rapidjson::SizeType /*members*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*items*/) { return close(); }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/)
    {
        m_key.assign(text, size);
        moveTo(m_stream.Tell());
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    void moveTo(std::size_t offset)
    {
        for (; m_offset < std::min(offset, m_text.size()); ++m_offset) {
            if (m_text[m_offset] == '\n')
                m_location = {m_location.line + 1, 1, m_location.file};
            else if ((m_text[m_offset] & 0xC0) != 0x80)
                ++m_location.column;
        }
    }

    bool add(Kind kind, std::string string = {}, double number = 0)
    {
        // The stream stands after the value's first token, and m_offset after the token before that.
        moveTo(m_text.find_first_not_of(" \t\r\n,:", m_offset));
        m_open.back()->children.push_back({kind, m_location, std::exchange(m_key, {}), std::move(string), number});
        moveTo(m_stream.Tell());
        return ++m_values <= kMostNodes;
    }

    bool open(Kind kind)
    {
        if (!add(kind))
            return false;
        m_open.push_back(&m_open.back()->children.back());
        return m_open.size() <= kMostLevels;
    }

    bool close()
    {
        m_open.pop_back();
        moveTo(m_stream.Tell());
        return true;
    }

    std::string_view m_text;
    rapidjson::MemoryStream m_stream;
    std::size_t m_offset = 0;
    Location m_location; ///< Of m_offset.
    std::string m_key;
    Json m_top;
    std::vector<Json*> m_open{&m_top};
    u64 m_values = 0;
};

} // namespace

const std::string& Json::text() const
{
    if (kind != Kind::String)
        refuse(Message(UNSPOOL_TEXT("Asterix", "A text is expected here.")));
    return string;
}

i64 Json::integer(i64 least, i64 most) const
{
    if (kind != Kind::Number || number != std::floor(number) || number < static_cast<double>(least) ||
        number > static_cast<double>(most))
        refuse(Message(UNSPOOL_TEXT("Asterix", "A whole number from %1 to %2 is expected here."), least, most));
    return static_cast<i64>(number);
}

std::span<const Json> Json::items() const
{
    if (kind != Kind::Array)
        refuse(Message(UNSPOOL_TEXT("Asterix", "A list is expected here.")));
    return children;
}

const Json& Json::item(std::size_t index) const
{
    if (index >= items().size())
        refuse(Message(UNSPOOL_TEXT("Asterix", "This list is too short.")));
    return children[index];
}

const Json& Json::at(std::string_view name) const
{
    const Json* member = find(name);
    if (member == nullptr)
        refuse(Message(UNSPOOL_TEXT("Asterix", "An object with \"%1\" is expected here."), name));
    return *member;
}

const Json* Json::find(std::string_view name) const
{
    for (const Json& child : children) {
        if (child.key == name && !child.isNull())
            return &child;
    }
    return nullptr;
}

void Json::refuse(Message why) const
{
    throw Refusal(XmlElement{.location = location}, std::move(why));
}

void Json::refuseTag() const
{
    at("tag").refuse(Message(UNSPOOL_TEXT("Asterix", "The tag '%1' is not known here."), tag().substr(0, 64)));
}

std::optional<Json> readJson(std::string_view text, u32 file, Reporter& reporter)
{
    return TreeBuilder(text, file).read(reporter);
}

} // namespace unspool::asterix
