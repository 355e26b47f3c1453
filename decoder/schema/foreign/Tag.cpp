#include "decoder/schema/foreign/Tag.h"

#include "decoder/base/Suggestion.h"
#include "decoder/schema/native/Keywords.h"

#include <QString>

#include <algorithm>
#include <charconv>

namespace unspool {
namespace {

/// Only letters, digits and `_`.
std::string wordFor(std::string_view spelling)
{
    const auto isPlain = [](char c) {
        return c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    };
    if (std::all_of(spelling.begin(), spelling.end(), isPlain))
        return std::string(spelling);
    std::u32string word;
    bool isAfterOthers = false;
    for (const char32_t c : QString::fromUtf8(spelling.data(), std::ssize(spelling)).toStdU32String()) {
        const bool belongs = c == U'_' || QChar::isLetterOrNumber(c) || QChar::isMark(c);
        if (belongs && isAfterOthers && !word.empty())
            word += U'_';
        if (belongs)
            word += c;
        isAfterOthers = !belongs;
    }
    return QString::fromStdU32String(word).toStdString();
}

bool startsWithDigit(const std::string& word)
{
    if (static_cast<u8>(word.front()) < 0x80)
        return word.front() >= '0' && word.front() <= '9';
    return QChar::isDigit(QString::fromStdString(word).toStdU32String().front());
}

} // namespace

std::string realText(double number)
{
    char digits[32];
    return {digits, std::to_chars(std::begin(digits), std::end(digits), number).ptr};
}

Tag::Tag(std::string tagName, Location where, std::string_view name)
    : XmlElement{.tag = std::move(tagName), .location = where}
{
    set("name", name);
}

void Tag::setText(const char* name, std::string value)
{
    if (value.empty())
        return;
    attributes.reserve(4);
    attributes.push_back({name, std::move(value), location});
}

Tag& Tag::add(XmlElement child) &
{
    children.push_back(std::move(child));
    return *this;
}

Tag& Tag::comment(std::string words) &
{
    text = std::move(words);
    return *this;
}

Tag enumItem(Location where, std::string_view values, std::string_view label)
{
    Tag item = Tag("item", where).set("value", values);
    item.attributes.push_back(
        {!label.empty() && wordFor(label) == label ? "name" : "label", std::string(label), where});
    return item;
}

std::string Names::add(std::string_view spelling)
{
    std::string name = wordFor(spelling);
    if (name.empty() || startsWithDigit(name))
        name.insert(0, "_");
    const bool isReserved = m_what == Of::Structures
                                ? name == lowerCase(name) && primitiveNamed(name)
                                : name == "and" || name == "or" || name == "not" || name == "true" || name == "false";
    if (isReserved)
        name += '_';
    const auto [entry, isNew] = m_lastSuffixes.try_emplace(name, 1);
    if (isNew)
        return name;
    for (u32& suffix = entry->second;;) {
        std::string numbered = name + '_' + std::to_string(++suffix);
        if (m_lastSuffixes.try_emplace(numbered, 1).second)
            return numbered;
    }
}

} // namespace unspool
