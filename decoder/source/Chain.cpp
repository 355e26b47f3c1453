#include "decoder/source/Chain.h"

#include "decoder/base/Suggestion.h"
#include "decoder/source/Carrier.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace unspool {
namespace {

using Kind = CarrierKey::Kind;

constexpr std::size_t kLongestChain = 16;
constexpr std::string_view kSpaces = " \t\r\n";

/// Without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) < text.size(); at += parts.back().size())
        parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    return parts;
}

/// White space beside a colon, a comma or an equals sign separates nothing.
std::string tightened(std::string_view text)
{
    std::string tight;
    for (const std::string_view word : split(text, kSpaces)) {
        const bool joins = tight.empty() || std::strchr(":,=", tight.back()) != nullptr ||
                           (std::strchr(":,=", word.front()) != nullptr && !word.starts_with("::"));
        tight.append(joins ? "" : " ").append(word);
    }
    return tight;
}

bool hasHexPrefix(std::string_view text)
{
    return text.starts_with("0x") || text.starts_with("0X");
}

std::optional<u64> numberIn(std::string_view text, Kind kind)
{
    const int base = kind == Kind::Hex || hasHexPrefix(text) ? 16 : 10;
    text.remove_prefix(hasHexPrefix(text) ? 2 : 0);
    u64 number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

const CarrierKey* findKey(const Carrier& carrier, std::string_view name)
{
    const auto key = std::find_if(carrier.keys.begin(), carrier.keys.end(),
                                  [&](const CarrierKey& each) { return each.name == name; });
    return key != carrier.keys.end() ? &*key : nullptr;
}

const Carrier& carrierNamed(const std::string& name)
{
    Suggestion suggestion(name);
    std::string names;
    for (const Carrier* carrier : carriers()) {
        if (carrier->name == name)
            return *carrier;
        suggestion.consider(carrier->name);
        names.append(names.empty() ? "" : ", ").append(carrier->name);
    }
    throw Error(
        suggestion.after(Message(UNSPOOL_TEXT("Carrier", "There is no carrier '%1'. There are: %2."), name, names)));
}

const CarrierKey& keyNamed(const Carrier& carrier, const std::string& name)
{
    if (const CarrierKey* const key = findKey(carrier, name))
        return *key;
    if (carrier.keys.empty())
        throw Error(Message(UNSPOOL_TEXT("Carrier", "The carrier %1 takes no keys."), carrier.name));
    std::string names;
    for (const CarrierKey& key : carrier.keys)
        names.append(names.empty() ? "" : ", ").append(key.name);
    throw Error(
        Message(UNSPOOL_TEXT("Carrier", "The carrier %1 has no key '%2'. It has: %3."), carrier.name, name, names));
}

std::string checkedValue(const Carrier& carrier, const CarrierKey& key, std::string_view value)
{
    const auto refusal = [&](const Message& wanted) {
        return Error(Message(UNSPOOL_TEXT("Carrier", "The key '%1' of the carrier %2 takes %3, not '%4'."), key.name,
                             carrier.name, wanted, value));
    };
    const std::optional<u64> number = numberIn(value, key.kind);
    const bool isInRange = number && key.least <= *number && *number <= key.most;
    const std::vector<std::string_view> words = split(key.words, "|");
    if (key.kind == Kind::Flag && !value.empty())
        throw refusal(Message(UNSPOOL_TEXT("Carrier", "no value")));
    if (key.kind == Kind::Number && !isInRange)
        throw refusal(Message(UNSPOOL_TEXT("Carrier", "a whole number from %1 to %2"), key.least, key.most));
    if (key.kind == Kind::Hex && (!isInRange || value.size() > (hasHexPrefix(value) ? 18 : 16))) {
        char most[17] = {};
        std::to_chars(most, most + 16, key.most, 16);
        throw refusal(Message(UNSPOOL_TEXT("Carrier", "hex digits, up to %1"), most));
    }
    if (key.kind == Kind::Word && std::find(words.begin(), words.end(), lowerCase(value)) == words.end())
        throw refusal(Message::verbatim(key.words));
    if (key.kind == Kind::Text && value.empty())
        throw refusal(Message(UNSPOOL_TEXT("Carrier", "a value")));
    return std::string(key.kind == Kind::Hex && hasHexPrefix(value) ? value.substr(2) : value);
}

Via parseVia(std::string_view text)
{
    const std::size_t colon = std::min(text.find(':'), text.size());
    const Carrier& carrier = carrierNamed(lowerCase(text.substr(0, colon)));
    Via via{&carrier, {}};
    for (const std::string_view pair : split(text.substr(std::min(colon + 1, text.size())), ",")) {
        const std::size_t equals = std::min(pair.find('='), pair.size());
        const CarrierKey& key = keyNamed(carrier, lowerCase(pair.substr(0, equals)));
        if (!key.repeatable && via.has(key.name))
            throw Error(
                Message(UNSPOOL_TEXT("Carrier", "The carrier %1 takes '%2' only once."), carrier.name, key.name));
        via.values.emplace_back(key.name, checkedValue(carrier, key, pair.substr(std::min(equals + 1, pair.size()))));
    }
    for (const CarrierKey& key : carrier.keys) {
        if (key.required && !via.has(key.name)) {
            throw Error(Message(UNSPOOL_TEXT("Carrier", "The carrier %1 needs the key '%2': %3"), carrier.name,
                                key.name, Message(key.help)));
        }
    }
    if (carrier.start != nullptr)
        carrier.start(via);
    return via;
}

} // namespace

bool Via::has(std::string_view key) const
{
    return std::any_of(values.begin(), values.end(), [&](const auto& pair) { return pair.first == key; });
}

std::vector<std::string> Via::texts(std::string_view key) const
{
    std::vector<std::string> found;
    for (const auto& [name, value] : values) {
        if (name == key)
            found.push_back(value);
    }
    return found;
}

std::vector<u64> Via::numbers(std::string_view key) const
{
    std::vector<u64> found;
    for (const std::string& value : texts(key))
        found.push_back(numberIn(value, findKey(*carrier, key)->kind).value_or(0));
    return found;
}

u64 Via::number(std::string_view key, u64 otherwise) const
{
    return has(key) ? numbers(key).front() : otherwise;
}

std::string Via::word(std::string_view key) const
{
    return has(key) ? lowerCase(texts(key).front()) : std::string(split(findKey(*carrier, key)->words, "|").front());
}

std::string Via::text() const
{
    std::string spelt = carrier->name;
    const char* separator = ":";
    for (const auto& [name, value] : values)
        spelt.append(std::exchange(separator, ",")).append(name).append(value.empty() ? "" : "=").append(value);
    return spelt;
}

Chain parseChain(std::string_view text)
{
    const std::string tight = tightened(text);
    Chain chain;
    if (lowerCase(tight) == "none")
        return chain;
    for (const std::string_view word : split(tight, " ")) {
        if (lowerCase(word) == "none")
            throw Error(Message(UNSPOOL_TEXT("Carrier", "'none' cannot stand with other carriers.")));
        if (chain.size() == kLongestChain)
            throw Error(Message(UNSPOOL_TEXT("Carrier", "There are more than %1 carriers, which is the limit."),
                                kLongestChain));
        chain.push_back(parseVia(word));
        if (chain.size() > 1 && chain.back().carrier->start == nullptr)
            throw Error(
                Message(UNSPOOL_TEXT("Carrier", "%1 can only be the outermost carrier."), chain.back().carrier->name));
    }
    return chain;
}

std::string textOf(const Chain& chain)
{
    std::string text;
    for (const Via& via : chain)
        text.append(text.empty() ? "" : " ").append(via.text());
    return chain.empty() ? "none" : text;
}

bool unitsArePackets(const Chain& chain)
{
    return !chain.empty() && chain.back().carrier->unitsArePackets;
}

} // namespace unspool
