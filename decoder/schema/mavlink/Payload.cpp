#include "decoder/schema/mavlink/Payload.h"

#include "decoder/base/Suggestion.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/native/Attributes.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>

namespace unspool::mavlink {
namespace {

constexpr u32 kMostPayloadBytes = 255;

struct FieldType {
    std::string_view name;
    std::string_view native;
    u32 bytes = 0;

    bool isText() const { return native == "string"; }
    bool isReal() const { return native[0] == 'f'; }
    long double least() const { return native[0] == 'i' ? -std::ldexp(1.0L, 8 * static_cast<int>(bytes) - 1) : 0; }
    long double most() const { return least() + (std::ldexp(1.0L, 8 * static_cast<int>(bytes)) - 1); }
};

constexpr FieldType kTypes[] = {
    {"char", "string", 1},  {"uint8_t", "u8", 1},   {"int8_t", "i8", 1},   {"uint16_t", "u16", 2},
    {"int16_t", "i16", 2},  {"uint32_t", "u32", 4}, {"int32_t", "i32", 4}, {"float", "f32", 4},
    {"uint64_t", "u64", 8}, {"int64_t", "i64", 8},  {"double", "f64", 8},
};

/// The `_t` may be left out.
const FieldType* typeNamed(std::string_view name)
{
    name = name == "uint8_t_mavlink_version" ? "uint8_t" : name == "array" ? "int8_t" : name;
    const auto* const found = std::find_if(std::begin(kTypes), std::end(kTypes), [&](const FieldType& type) {
        return type.name.starts_with(name) && (type.name == name || type.name.substr(name.size()) == "_t");
    });
    return found == std::end(kTypes) ? nullptr : found;
}

struct Field {
    const XmlElement* xml = nullptr;
    std::string_view name;
    const FieldType* type = nullptr;
    u32 count = 0; ///< 0 unless it is an array.

    std::string_view attribute(std::string_view key) const { return withoutXmlSpace(xml->attribute(key).value_or("")); }
};

Field fieldOf(const XmlElement& xml)
{
    const std::string_view spelling = withoutXmlSpace(xml.requiredAttribute("type"));
    const std::size_t bracket = spelling.ends_with(']') ? spelling.find('[') : std::string_view::npos;
    Field field{&xml, withoutXmlSpace(xml.requiredAttribute("name")), typeNamed(spelling.substr(0, bracket))};
    if (field.type == nullptr) {
        Suggestion suggestion(spelling.substr(0, bracket));
        for (const FieldType& type : kTypes)
            suggestion.consider(type.name);
        throw Refusal(
            xml, suggestion.after(Message(UNSPOOL_TEXT("Mavlink", "MAVLink has no type '%1'."), abridged(spelling))));
    }
    if (bracket != std::string_view::npos) {
        const i64 count = integerIn(spelling.substr(bracket + 1, spelling.size() - bracket - 2)).value_or(0);
        if (count < 1 || count > kMostPayloadBytes)
            throw Refusal(xml,
                          Message(UNSPOOL_TEXT("Mavlink", "An array has 1 to 255 items, so the type cannot be '%1'."),
                                  abridged(spelling)));
        field.count = static_cast<u32>(count);
    }
    return field;
}

u8 crcExtraOf(std::string_view messageName, std::span<const Field> fields)
{
    std::string words = std::string(messageName) + ' ';
    for (const Field& field : fields) {
        words.append(field.type->name).append(" ").append(field.name).append(" ");
        if (field.count != 0)
            words += static_cast<char>(field.count);
    }
    // MAVLink's CRC is that of X.25 without its last inversion, which cancels out here.
    const u16 crc = qChecksum(QByteArrayView(words.data(), std::ssize(words)), Qt::ChecksumIso3309);
    return static_cast<u8>(crc ^ crc >> 8);
}

/// A number, NaN, or a limit of C's such as `UINT16_MAX`.
std::optional<long double> numberIn(std::string_view text)
{
    const std::string word = lowerCase(withoutXmlSpace(text));
    if (word.ends_with("_max") || word.ends_with("_min")) {
        const FieldType* const type = typeNamed(std::string_view(word).substr(0, word.size() - 4));
        if (type == nullptr || type->isText() || type->isReal())
            return std::nullopt;
        return word.ends_with("_max") ? type->most() : type->least();
    }
    if (const std::optional<i64> integer = integerIn(word))
        return word.starts_with('-') ? static_cast<long double>(*integer)
                                     : static_cast<long double>(static_cast<u64>(*integer));
    double real = 0;
    const char* const end = word.data() + word.size();
    if (std::from_chars(word.data(), end, real) != std::from_chars_result{end, {}} || std::isinf(real))
        return std::nullopt;
    return real;
}

/// The raw value that stands for "not available", as a schema spells it.
std::string missingOf(const Field& field, const Enums& enums)
{
    std::string_view marker = field.attribute("invalid");
    if (marker.starts_with('[') && marker.ends_with(']'))
        marker = marker.substr(1, marker.size() - 2);
    std::optional<long double> value = numberIn(marker);
    if (const std::optional<i64> entry = enums.valueOf(field.attribute("enum"), marker))
        value = *entry;
    // Dialects mark a vector with [0] where all of it is 0. One item that is 0 is a value like any other.
    if (!value || (field.count != 0 && *value == 0))
        return {};
    if (field.type->isReal())
        return std::isnan(*value) ? "NaN" : realText(static_cast<double>(*value));
    if (*value != std::floor(*value) || *value < field.type->least() || *value > field.type->most())
        return {};
    return *value < 0 ? std::to_string(static_cast<i64>(*value)) : std::to_string(static_cast<u64>(*value));
}

/// A number, or a fraction such as 360/255.
double multiplierOf(const Field& field, Reporter& reporter)
{
    const std::string_view text = field.attribute("multiplier");
    if (text.empty())
        return 1;
    const std::size_t slash = text.find('/');
    const auto above = static_cast<double>(numberIn(text.substr(0, slash)).value_or(0));
    const auto below =
        static_cast<double>(slash == std::string_view::npos ? 1 : numberIn(text.substr(slash + 1)).value_or(0));
    if (below != 0 && std::isnormal(above / below))
        return above / below;
    reporter.warning(
        field.xml->location,
        Message(UNSPOOL_TEXT("Mavlink", "The multiplier '%1' is no number, and is not applied."), abridged(text)));
    return 1;
}

/// The limits are those of the value as it is sent.
std::string rangeOf(const Field& field, double scale)
{
    const auto end = [&](std::string_view key, double open) {
        return scale * static_cast<double>(numberIn(field.attribute(key)).value_or(open));
    };
    constexpr double kOpen = std::numeric_limits<double>::infinity();
    const double low = end(scale > 0 ? "minValue" : "maxValue", scale > 0 ? -kOpen : kOpen);
    const double high = end(scale > 0 ? "maxValue" : "minValue", scale > 0 ? kOpen : -kOpen);
    const auto spelt = [](double value) { return std::isfinite(value) ? realText(value) : ""; };
    return low <= high && (std::isfinite(low) || std::isfinite(high)) ? spelt(low) + ".." + spelt(high) : "";
}

void addMeaning(Tag& element, const Field& field, Enums& enums, Reporter& reporter)
{
    const bool isMask = field.attribute("display") == "bitmask";
    const std::string_view enumName = field.attribute("enum");
    const std::string enumeration = enumName.empty() ? "" : enums.use(enumName, isMask);
    if (enumeration.empty() && !enumName.empty()) {
        reporter.warning(field.xml->location,
                         Message(UNSPOOL_TEXT("Mavlink", "There is no enum '%1', so '%2' has no labels."),
                                 abridged(enumName), field.name));
    }
    element.set("enum", enumeration);
    if (!field.type->isReal() && (isMask || field.attribute("print_format").starts_with("0x")))
        element.set("encoding", "hex");
    const double scale = multiplierOf(field, reporter);
    if (scale != 1)
        element.set("scale", scale);
    element.set("unit", field.attribute("units"))
        .set("missing", missingOf(field, enums))
        .set("range", rangeOf(field, scale));
}

} // namespace

Payload payloadOf(const XmlElement& message, Enums& enums, Reporter& reporter)
{
    std::vector<Field> fields;
    std::optional<std::size_t> firstExtension;
    std::optional<Refusal> refusal;
    u64 bytes = 0;
    for (const XmlElement& child : message.children) {
        if (child.tag == "extensions" && !firstExtension)
            firstExtension = fields.size();
        if (child.tag != "field")
            continue;
        try {
            const Field& field = fields.emplace_back(fieldOf(child));
            bytes += u64{field.type->bytes} * std::max(field.count, 1U);
        } catch (const Refusal& next) {
            if (refusal)
                reporter.warning(refusal->location, refusal->message);
            refusal = next;
        }
    }
    if (refusal)
        throw Refusal(*refusal);
    if (bytes > kMostPayloadBytes)
        throw Refusal(
            message,
            Message(UNSPOOL_TEXT("Mavlink", "The fields take %1 bytes, but a payload has at most 255."), bytes));

    const std::span base = std::span(fields).first(firstExtension.value_or(fields.size()));
    std::stable_sort(base.begin(), base.end(),
                     [](const Field& a, const Field& b) { return a.type->bytes > b.type->bytes; });
    Payload payload{.crcExtra = crcExtraOf(withoutXmlSpace(message.name()), base)};
    Names names;
    for (const Field& field : fields) {
        Tag element = Tag("element", field.xml->location, names.add(field.name)).set("type", field.type->native);
        if (field.type->isText()) {
            element.set("size", std::max(field.count, 1U));
        } else {
            if (field.count != 0)
                element.set("count", field.count);
            addMeaning(element, field, enums, reporter);
        }
        payload.elements.push_back(std::move(element.set("description", textOf(field.xml))));
    }
    return payload;
}

} // namespace unspool::mavlink
