#include "decoder/tables/Names.h"

#include "decoder/base/Units.h"
#include "decoder/schema/Layout.h"

#include <algorithm>
#include <bit>
#include <locale>

namespace unspool {
namespace {

/// Leaves room for a number and an extension within the 255 bytes of most file systems.
constexpr std::size_t kLongestFileName = 200;

bool isControl(char letter)
{
    return static_cast<u8>(letter) < 0x20 || letter == 0x7F;
}

bool continuesLetter(char byte)
{
    return (static_cast<u8>(byte) & 0xC0) == 0x80;
}

const std::locale& unicodeLocale()
{
    static const std::locale locale = [] {
        try {
            return std::locale("C.UTF-8");
        } catch (const std::runtime_error&) {
            return std::locale::classic();
        }
    }();
    return locale;
}

/// Windows opens a device for these, whatever follows a dot.
bool namesDevice(std::string_view name)
{
    const std::string stem = foldCase(name.substr(0, name.find('.')));
    const bool isPort =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

} // namespace

std::string foldCase(std::string_view text)
{
    std::string folded;
    for (std::size_t at = 0; at < text.size();) {
        const auto first = static_cast<u8>(text[at++]);
        if (first < 0x80) {
            folded += static_cast<char>(first >= 'A' && first <= 'Z' ? first + ('a' - 'A') : first);
            continue;
        }
        u32 letter = first & 0xFFU >> std::countl_one(first);
        for (; at < text.size() && continuesLetter(text[at]); ++at)
            letter = letter << 6 | (text[at] & 0x3F);
        const std::locale& locale = unicodeLocale();
        const wchar_t lower = std::tolower(std::toupper(static_cast<wchar_t>(letter), locale), locale);
        folded += lower < 0x80 ? std::string(1, static_cast<char>(lower)) : '\x80' + std::to_string(lower) + '\x80';
    }
    return folded;
}

std::string safeFileName(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("/.")));
    std::size_t length = std::min(text.size(), kLongestFileName);
    while (length > 0 && length < text.size() && continuesLetter(text[length]))
        --length;
    std::string name(text.substr(0, length));
    for (char& letter : name) {
        if (isControl(letter) || std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos)
            letter = '_';
    }
    if (name.empty())
        return "unnamed";
    if (name.front() == '-' || name.front() == ' ')
        name.front() = '_';
    if (namesDevice(name))
        name.insert(std::min(name.size(), name.find('.')), "_");
    return name;
}

std::string plainCaseType(const Node& node)
{
    if (node.choice == nullptr)
        return {};
    return node.shape == Node::Shape::Bytes ? "bytes" : node.shape == Node::Shape::String ? "string" : "";
}

std::string UniqueNames::fileName(std::string_view text)
{
    const std::string safe = safeFileName(text);
    std::string name = safe;
    // Thousands of texts may come to the same safe name, so after a few tries the count of all names is used.
    for (std::size_t number = 2; !take(name); number = number < 9 ? number + 1 : std::max(number + 1, m_taken.size()))
        name = safe + '-' + std::to_string(number);
    return name;
}

std::string UniqueNames::columnName(std::string_view path, std::string_view qualifier)
{
    const auto cleaned = [](std::string name) {
        std::replace_if(
            name.begin(), name.end(), [](char letter) { return letter == '/' || isControl(letter); }, '_');
        return name.empty() || name == "." ? '_' + name : name;
    };
    const std::string plain = cleaned(std::string(path));
    if (take(plain))
        return plain;
    std::string name = cleaned(std::string(qualifier)) + '.' + plain;
    for (u32 number = 2; !take(name); ++number)
        name = std::to_string(number) + '.' + plain;
    return name;
}

} // namespace unspool
