#include "decoder/search/PatternList.h"

#include "decoder/platform/Descriptor.h"
#include "decoder/schema/TextFile.h"

#include <cerrno>
#include <cstdio>
#include <memory>

namespace unspool {
namespace {

constexpr u64 kLargestFile = 256 * kMiB;
constexpr std::string_view kBlanks = " \t";

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(kBlanks);
    return first == text.npos ? std::string_view() : text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
}

bool removePrefix(std::string_view& text, std::string_view prefix)
{
    const bool hasIt = text.starts_with(prefix);
    text.remove_prefix(hasIt ? prefix.size() : 0);
    return hasIt;
}

void appendPrintable(std::string& out, std::string_view text)
{
    constexpr const char* digits = "0123456789ABCDEF";
    for (const char each : text) {
        if (const auto byte = static_cast<u8>(each); byte < ' ' || byte == 0x7F)
            out += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        else
            out += each;
    }
}

/// The first few characters of UTF-8.
std::string_view headOf(std::string_view text, std::size_t bytes)
{
    for (int more = 0; more < 3 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80; ++more)
        ++bytes;
    return text.substr(0, bytes);
}

std::string excerpt(std::string_view text)
{
    const std::string_view head = headOf(text, 40);
    std::string shown;
    appendPrintable(shown, head);
    return head.size() < text.size() ? shown + "…" : shown;
}

/// 16 for what is no digit.
u32 digitValue(char character)
{
    const char lower = static_cast<char>(character | 0x20);
    return character >= '0' && character <= '9' ? character - '0'
           : lower >= 'a' && lower <= 'f'       ? lower - 'a' + 10
                                                : 16;
}

std::string readWhole(const std::string& path)
{
    const auto failure = [&] {
        return Error(Message(UNSPOOL_TEXT("Search", "Cannot read the patterns in %1: %2."), path, systemError(errno)));
    };
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
    if (!file)
        throw failure();
    std::string text;
    std::vector<char> block(64 * kKiB);
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        if (text.size() + count > kLargestFile) {
            throw Error(Message(UNSPOOL_TEXT("Search", "%1 is too large for a file of patterns. The limit is %2 MiB."),
                                path, kLargestFile / kMiB));
        }
        text.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        throw failure();
    return text;
}

} // namespace

void PatternList::add(Notation notation, std::string_view text)
{
    if (size() == kMostPatterns || m_labels.size() > 4 * kLargestFile)
        throw Error(Message(UNSPOOL_TEXT("Search", "One search takes at most %1 patterns."), size()));
    m_extents.push_back({static_cast<u32>(m_words.size()), 0});
    if (notation == Notation::Text)
        addText(text);
    else
        addDigits(text = trimmed(text), notation == Notation::Hex ? 4 : 1);

    const u32 length = m_extents.back().bits;
    if (length == 0)
        throw Error(Message(UNSPOOL_TEXT("Search", "The pattern '%1' is empty."), excerpt(text)));
    if (length > 8 * kLongestBytes) {
        throw Error(
            Message(UNSPOOL_TEXT("Search", "The pattern '%1' is longer than %2 bytes."), excerpt(text), kLongestBytes));
    }
    if (notation == Notation::Hex && length % 8 != 0 && !m_anyBit) {
        throw Error(Message(UNSPOOL_TEXT("Search", "The pattern '%1' has an odd number of hex digits. Put a 0 or a ? "
                                                   "before or after it, or search at any bit."),
                            excerpt(text)));
    }
    appendPrintable(m_labels, text);
    m_labelEnds.push_back(static_cast<u32>(m_labels.size()));
}

void PatternList::addDigits(std::string_view text, u32 bitsEach)
{
    const bool isHex = bitsEach == 4;
    bool startsGroup = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        const bool separates = character == ' ' || character == '\t' || character == '_' || character == ':';
        const bool isPrefix = character == '0' && at + 1 < text.size() && (text[at + 1] | 0x20) == (isHex ? 'x' : 'b');
        if (std::exchange(startsGroup, separates) && isPrefix) {
            ++at;
        } else if (character == '?' || (!isHex && (character == 'x' || character == 'X'))) {
            append(0, bitsEach, true);
        } else if (const u32 digit = digitValue(character); digit >> bitsEach == 0) {
            append(digit, bitsEach, false);
        } else if (!separates) {
            throw Error(Message(isHex ? UNSPOOL_TEXT("Search", "The pattern '%1' has '%2' as character %3. Hex takes 0 "
                                                               "to 9, A to F, and ? for any digit.")
                                      : UNSPOOL_TEXT("Search", "The pattern '%1' has '%2' as character %3. Binary "
                                                               "takes 0, 1, and ? for any bit."),
                                excerpt(text), excerpt(headOf(text.substr(at), 1)), at + 1));
        }
    }
}

void PatternList::addText(std::string_view text)
{
    while (!text.empty()) {
        if (removePrefix(text, "\\?")) {
            append(0, 8, true);
        } else {
            append(static_cast<u8>(text.front()), 8, false);
            text.remove_prefix(1);
        }
    }
}

/// `bits` is the same throughout a pattern and divides 32, so no value crosses into another word.
void PatternList::append(u32 value, u32 bits, bool isWildcard)
{
    u32& length = m_extents.back().bits;
    if (length > 8 * kLongestBytes)
        return;
    if (length % 32 == 0)
        m_words.emplace_back();
    const u32 shift = 32 - bits - length % 32;
    m_words.back().value |= value << shift;
    m_words.back().mask |= isWildcard ? 0 : ((1U << bits) - 1) << shift;
    length += bits;
}

void PatternList::addFile(const std::string& path)
{
    TextFormat format;
    const std::string whole = decodeTextToUtf8(readWhole(path), format);
    if (!format.warning.empty())
        m_warnings.emplace_back(UNSPOOL_TEXT("Search", "%1: %2"), path, format.warning);
    std::string_view text = whole;
    const u32 before = size();
    for (u64 number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        try {
            addLine(line);
        } catch (const Error& error) {
            throw Error(Message(UNSPOOL_TEXT("Search", "%1:%2: %3"), path, number, error.message()));
        }
    }
    if (size() == before)
        throw Error(Message(UNSPOOL_TEXT("Search", "%1 holds no patterns. Write one on each line."), path));
}

void PatternList::addLine(std::string_view line)
{
    line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
    if (removePrefix(line, "text:")) {
        add(Notation::Text, line);
        return;
    }
    line = line.substr(0, line.find('#'));
    if (removePrefix(line, "bin:"))
        add(Notation::Binary, line);
    else if (removePrefix(line, "hex:") || !line.empty())
        add(Notation::Hex, line);
}

std::string_view PatternList::label(u32 pattern) const
{
    const u32 begin = pattern == 0 ? 0 : m_labelEnds[pattern - 1];
    return std::string_view(m_labels).substr(begin, m_labelEnds[pattern] - begin);
}

std::span<const PatternWord> PatternList::wordsOf(u32 pattern) const
{
    return {m_words.data() + m_extents[pattern].firstWord, (bits(pattern) + 31) / 32};
}

} // namespace unspool
